# Everything that the interface says. Each {} is filled in, in order.
texts:
  title: Orbarium
  name_player: Player
  name_bot: Bot

  menu_tagline: Small worlds, many floors, no mercy
  menu_play: Play
  menu_host: Host a game
  menu_join: Join a game
  menu_orb: Orb
  menu_quality: Quality
  menu_quit: Quit
  menu_facts: "Pellets: {}     Monsters: {}"
  menu_medals: "Gold: {}     Silver: {}     Bronze: {}"
  game_maze: Maze
  game_marble: Marble
  menu_broken: broken
  quality_low: Low
  quality_medium: Medium
  quality_high: High

  form_open: Open the lobby
  form_level: Level
  form_mode: Mode
  form_listen: Listen on
  form_everywhere: All addresses
  form_port: Port
  form_bad_port: A port is a number from 1 to 65535
  form_port_taken: Another program uses this port; choose another
  form_join: Join this address
  form_password: Password
  form_password_needed: Type the game's password, then press Enter
  form_name: Name
  form_color: Colour
  form_part: I want to
  form_watch: Watch
  form_back: Back
  form_searching: Looking for games…
  form_players: "{} of 16"
  form_locked: password
  form_running: under way
  form_address: Address
  form_address_about: Or type an address or a host name
  form_address_good: Press Enter to join
  form_resolving: Looking it up…
  mode_coop: Co-op
  mode_coop_about: Clear the maze together
  mode_coop_course: One clock, and everyone must arrive
  mode_versus: Versus
  mode_versus_about: Shields and shots catch rivals; top score wins
  mode_versus_course: A race, and bumping is allowed
  mode_chase: Chase
  mode_chase_about: Be the monsters; catch the orb to become it

  lobby: Lobby
  lobby_knocking: Waiting for the host to answer…
  lobby_receiving: Receiving the level
  lobby_start: Start the match
  lobby_address: "Friends can join at {}"
  lobby_not_all_ready: Not everyone is ready yet
  lobby_will_watch: You will watch
  lobby_be_ready: I am ready
  lobby_unready: Wait for me
  lobby_add_bot: Add a bot
  lobby_remove: Remove
  lobby_chat: Chat
  lobby_ready: ready
  lobby_waiting: not ready
  lobby_loading: loading
  lobby_watching: watching
  lobby_ping: "{} ms"
  lobby_joined: "{} has joined"
  lobby_left: "{} has left"
  lobby_running: Still running
  parting_version: The host runs another version of Orbarium.
  parting_full: That game is full.
  parting_password: That game needs its password.
  parting_removed: The host has removed you from the game.
  parting_left: The host has left.
  parting_silent: The connection is lost. A player who joins again under the same name keeps the seat.
  parting_noanswer: No game answers at that address.
  parting_garbled: The host sent something that makes no sense.

  settings_unreadable: "Your settings cannot be read, so the defaults apply and no change is saved. {}"

  paused: Paused
  won: Cleared!
  lost: Game over
  time_up: Time is up
  choice_resume: Resume
  choice_again: Start again
  choice_next: Next level
  choice_menu: Choose a level
  choice_lobby: Back to the lobby
  choice_end: End the match
  result_winner: "{} wins"
  result_draw: A draw
  result_score: Score
  result_time: Time
  result_pellets: Pellets
  result_deaths: Lives lost
  result_goal: Goal!
  result_record: New best time
  result_best: Best time
  result_old_best: Old best time
  result_falls: Balls lost
  medal_gold: Gold
  medal_silver: Silver
  medal_bronze: Bronze
  medal_gold_won: Gold medal!
  medal_silver_won: Silver medal!
  medal_bronze_won: Bronze medal!
  medal_gold_needs: Gold needs
  medal_silver_needs: Silver needs
  medal_bronze_needs: Bronze needs
  replay_end: The end

  hud_floor: Floor {} of {}
  hud_pellet: "{} pellet left"
  hud_pellets: "{} pellets left"
  hud_lacking: "You need: {}"
  hud_deaths: "died {}×"
  hud_hunted: You are the orb. Eat, and run!
  hud_chaser: You are a monster. Catch the orb!
  hud_empty: No items
  hud_ready: Ready
  hud_go: Go!
  hud_ghost: Ghost
  hud_fell: Overboard!
  hud_dissolved: Dissolved!
  hud_swallowed: Swallowed!
  hud_waiting: You made it. Now the others…
  status_shield: Shield
  status_safe: Safe
  status_haste: Swift
  status_cloak: Unnoticed
  status_magnet: Magnet
  status_double: Double score
  status_glow: Lantern
  status_radar: Radar

  hint_move: Move
  hint_roll: Roll, or left button
  hint_swing: Look, or right button
  hint_recall: To the checkpoint
  hint_ghost: Ghost on or off
  hint_turn: Turn
  hint_sidestep: Sidestep
  hint_vertical: Climb, descend
  hint_climb: Climb
  hint_descend: Descend
  hint_run: Run
  hint_camera: Cameras
  hint_items: Browse, use item
  hint_orbit: Orbit, or drag
  hint_zoom: Zoom, reset
  hint_style: Camera style
  hint_free: Free camera
  hint_wireframe: Wireframe
  hint_leave: Leave
  hint_next_player: Next player
  hint_hold: Pause
  hint_seek: Seek
  hint_pace: Speed
  hint_restart: Start

  camera_ego_plain: Ego view
  camera_ego_binoculars: Binoculars
  camera_tracker_behind: "Tracker: behind the orb"
  camera_tracker_orbit: "Tracker: free orbit"
  camera_bird_turning: "Bird: turning with the orb"
  camera_bird_fixed: "Bird: fixed"
  camera_bird_caged: "Bird: caged"
  camera_iso_following: "Isometric: following"
  camera_iso_caged: "Isometric: caged"
  camera_arcade_following: "Arcade: following"
  camera_arcade_caged: "Arcade: caged"
  camera_free_cutaway: "Free camera: the arrows fly it"
  camera_free_whole: "Free camera: all floors"
