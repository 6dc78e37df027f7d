# yaml-language-server: $schema=schema.json
# Everything that the interface says. Each {} is filled in, in order.
texts:
  title: Orbarium
  name_player: Player
  name_bot: Bot

  menu_tagline: Three games in small worlds
  menu_alone: Single player
  menu_split: Split screen
  menu_replays: Replays
  menu_settings: Settings
  menu_credits: Credits
  menu_intro: Intro
  menu_players: Players
  menu_players_about: Up to four share the screen. Each has a pad, or a patch of the keyboard.
  menu_difficulty: Difficulty
  menu_difficulty_about: It changes your lives, the monsters' speed and the time on the clock.
  difficulty_easy: Easy
  difficulty_normal: Normal
  difficulty_hard: Hard
  level_endless: Endless
  level_endless_about: One new level after the other, each made for you, and ever harder.
  level_daily: Level of the day
  level_daily_about: A new one every day, and the same for everyone.
  intro_skip: Any key skips
  demo_any_key: Demo. Press any key to play
  replay_demo: Demo
  replay_today: today
  replay_days: "{} d ago"
  pad_connected: A pad is connected
  pad_gone: A pad has been unplugged
  menu_play: Play
  menu_host: Host a game
  menu_join: Join a game
  menu_orb: Orb
  menu_quality: Quality
  menu_quit: Quit
  menu_facts: "Pellets: {}     Monsters: {}"
  menu_medals: "Gold: {}     Silver: {}     Bronze: {}"
  menu_more: More levels
  menu_reading: "Reading the levels: {} of {}"
  menu_worlds: Worlds
  menu_made: Made on the spot
  menu_won: "Medals: {} of {}"
  menu_gold: "Gold: {}"
  game_maze: Maze
  game_marble: Marble
  game_sandbox: Sandbox
  menu_broken: broken
  quality_auto: "Auto: {}"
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
  form_players_here: Players here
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
  mode_coop_world: Build one world together
  mode_versus: Versus
  mode_versus_about: Shields and shots catch rivals; top score wins
  mode_versus_course: A race, and bumping is allowed
  mode_versus_world: Two teams sow cells; most cells alive wins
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
  lobby_no_drop: Leave this game first to open a file.
  parting_version: The host runs another version of Orbarium.
  parting_full: That game is full.
  parting_password: That game needs its password.
  parting_removed: The host has removed you from the game.
  parting_left: The host has left.
  parting_silent: The connection is lost. A player who joins again under the same name keeps the seat.
  parting_noanswer: No game answers at that address.
  parting_garbled: The host sent something that makes no sense.

  worlds: Your worlds
  worlds_about: Go on with a saved world, or make a new one. The worlds below are saved here too, once you have built in them.
  worlds_deleted: Deleted worlds
  world_chosen: World
  world_new: New world
  world_create: Create and play
  world_nameless: World
  world_size: Size
  world_terrain: Terrain
  world_seed: Seed
  world_rule: Rule
  world_creative: Creative
  world_creative_about: Every block, brushes, undo, weather and time
  world_adventure: Adventure
  world_adventure_about: Build with what you dig, and fill the journal
  world_life: Life
  world_life_about: A board of cells that are born and die by a rule
  world_damaged: Damaged
  world_newer: From a newer version
  world_backup: Backup
  world_rename: Press Enter to rename it
  world_copy: Copy
  world_copy_of: "{} copy"
  world_delete: Delete
  world_deleted: "{} is now among the deleted worlds"
  world_restore: Bring back
  world_restored: "{} is back among your worlds"
  world_saved: "Saved to {}"
  world_exported: "Exported to {}"
  world_left_out: "Left out: {}"
  world_minutes: "{} min"
  worlds_none: There are none
  world_unsaved: "{}. Leaving again gives up what is not saved."
  restore_points: Restore points
  restore_saved: Save
  restore_opening: Before opening
  restore_go_back: Go back to this
  restore_go_back_about: The world as it is now becomes a restore point
  restore_copy: Keep as a new world
  restore_copy_about: The world itself stays as it is
  restore_done: "{} is as it was at {} again"
  restore_copied: "{} is now among your worlds"
  restore_none: This level has no earlier saves yet
  restore_in_editor: "This is the level of {}. Save to keep it, or undo."
  restore_save_first: That one is too different to be undone, so save first

  tool_build: Build
  tool_draw: Draw
  tool_net: Net
  tool_shovel: Shovel
  tool_stamp: "Stamp: {}"
  tool_brush: "Brush: {}"
  tool_blocks: All blocks
  tool_journal: Journal
  tool_patterns: Patterns
  patterns_help: Point at a pattern to read about it. Click it to stamp with it.
  tool_start: Start flag
  tool_goal: Goal flag
  help_flag: Click where the flag should stand. Click it again to take it away.
  tool_undo: Undo
  tool_redo: Redo
  tool_weather: Next weather
  tool_later: Later in the day
  tool_step: Step
  tool_back: Step back
  tool_rewind: As it was built
  tool_clear: Clear
  tool_rule: Next rule
  tool_wraps: Wrap the edges
  tool_save: Save
  tool_export: Export
  pace_generations: "{}/s"
  help_build: "{}: left click builds, right click digs"
  help_draw: Drag to draw cells, or from a living one to erase
  help_net: Click an animal to lift it
  help_shovel: Click a plant to lift it
  help_put_down: Click where it should go; a right click lets go
  help_stamp: Click to stamp; choose the tool again for the next shape
  journal_title: "Journal: {} of {}"
  journal_help: Point at something to read about it. Click a block to take it in hand.
  journal_far: Other discoveries come first.
  journal_new: "New in your journal: {}"
  journal_next: "Find {}. {}"

  settings_unreadable: "This cannot be read or written, so changes are not kept: {}"
  settings_set_aside: "A damaged file has been set aside as {}, so the defaults apply. {}"
  settings_restored: "A damaged file has been set aside as {}, and its backup is in use. {}"
  crash_report: "Last time Orbarium ran into a fault of its own. The report is in {}"
  settings_page: Page
  settings_game: Game
  settings_picture: Picture
  settings_sound: Sound
  settings_controls: Controls
  settings_keys: Bindings
  settings_on: "On"
  settings_off: "Off"
  settings_language: Language
  settings_speed: Game speed
  settings_speed_about: Of mazes and courses, except on a LAN
  settings_palette: Colours
  settings_palette_none: Standard
  settings_palette_red: For weak red
  settings_palette_green: For weak green
  settings_palette_blue: For weak blue
  settings_shake: Camera shake
  settings_flashes: Flashes
  settings_lessons: Teach the controls again
  settings_lessons_reset: Each game's first level will teach its controls again.
  settings_resolution: Resolution
  settings_window: Display
  settings_window_window: Window
  settings_window_borderless: Borderless
  settings_window_fullscreen: Full screen
  settings_vsync: Vertical sync
  settings_scale: Interface size
  settings_volume: Volume
  settings_music: Music
  settings_effects: Effects
  settings_ambience: Ambience
  settings_preset: Layout
  settings_preset_none: Arrow keys
  settings_preset_wasd: WASD
  settings_mouse: Mouse sensitivity
  settings_stick: Stick sensitivity
  settings_dead_zone: Dead zone
  settings_rumble: Rumble
  settings_set: For
  settings_keys_about: Choose an action, then press its new key or button.
  settings_needed: Another action cannot do without that one.
  settings_press: Press it now ({})
  settings_reset: Reset these bindings
  keys_maze: Maze
  keys_marble: Marble
  keys_sandbox: Sandbox
  keys_camera: Camera
  keys_player1: Split screen 1
  keys_player2: Split screen 2
  keys_player3: Split screen 3
  keys_player4: Split screen 4
  keys_replay: Replays
  keys_editor: Editor
  keys_menu: Menus
  keys_form: Forms
  keys_window: Window

  lesson_walk: Hold this to move forwards.
  lesson_turn: Turn into a side path. You can press a little early.
  lesson_run: Hold this to run, until you are out of breath.
  lesson_pellets: Eat every pellet to clear the maze. A blue pill lets you catch the monsters.
  lesson_look: Swing the camera to look around.
  lesson_views: Try another view. Press again for the next.
  lesson_climb: At a ladder, climb up or down.
  lesson_items: Use the item that you carry, or choose another.
  lesson_roll: Roll to the chequered goal before the time is up.
  lesson_brake: Steer against the roll to brake.
  lesson_restart: This starts the course again at once.
  lesson_orbit: Turn the globe. A drag with the right mouse button does so too.
  lesson_zoom: Come closer. The mouse wheel does so too.
  lesson_build: Point at the land and click to build.
  lesson_dig: Dig with a right click.
  lesson_blocks: Open the list of all blocks, and take one.
  lesson_time: The world lives by itself. Stop its time, and start it again.

  credits: |
    Orbarium
    Three games in small worlds

    The game
    Code, levels, models, sounds and music by the Orbarium contributors
    Free software, under the MIT or the Apache licence

    The typeface
    Quicksand, by the Quicksand Project Authors, under the SIL Open Font License

    Built in Rust, with
    specs, for all that acts
    rapier and nalgebra, for all that rolls
    glium, glutin and winit, for the picture
    egui, for the words on it
    kira, for the sound
    gilrs, for the pads
    laminar, for the LAN
    serde, for the data
    and many more libraries

    Thank you for playing

  paused: Paused
  won: Cleared!
  lost: Game over
  time_up: Time is up
  choice_resume: Resume
  choice_again: Start again
  choice_next: Next level
  choice_keep: Keep the replay
  choice_keep_level: Keep as a level
  choice_world: Back to the world
  choice_menu: Choose a level
  choice_lobby: Back to the lobby
  choice_end: End the match
  result_winner: "{} wins"
  result_draw: A draw
  result_score: Score
  result_best_score: Best score
  result_high_score: New best score
  result_time: Time
  result_pellets: Pellets
  result_deaths: Lives lost
  result_goal: Goal!
  result_record: New best time
  result_best: Best time
  result_old_best: Old best time
  result_earlier: Earlier version
  result_points: "{} pts"
  result_points_in: "{} pts in {}"
  result_slowed: "{} at {}%"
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
  hud_goal: Goal
  hud_fell: Overboard!
  hud_forecast: "{} in {}"
  hud_dissolved: Dissolved!
  hud_swallowed: Swallowed!
  hud_waiting: You made it. Now the others…
  hud_generation: Generation {}
  hud_population: "{} alive   {}"
  hud_cells_left: "Your cells to place: {}"
  hud_duel_building: Sow your half
  hud_duel_running: Sow anywhere
  hud_duel_goal: The colour with most cells at the end wins
  status_shield: Shield
  status_safe: Safe
  status_haste: Swift
  status_cloak: Unnoticed
  status_magnet: Magnet
  status_double: Double score
  status_glow: Lantern
  status_radar: Radar

  hint_move: Move
  hint_roll: Roll
  hint_swing: Look around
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
  hint_orbit: Look around
  hint_zoom: Zoom, reset
  hint_style: Camera style
  hint_free: Free camera
  hint_wireframe: Wireframe
  hint_fly: Fly
  hint_sink_rise: Down, up
  hint_orbit_globe: Orbit
  hint_zoom_globe: Zoom, reset
  hint_run_life: Run, stop
  hint_eyes: An animal's eyes
  hint_focus: Orbit what is pointed at
  hint_pick: Take the block pointed at
  hint_turn_stamp: Turn the stamp
  hint_leave: Leave
  hint_next_player: Next player
  hint_hold: Pause
  hint_seek: Seek
  hint_pace: Speed
  hint_restart: To the start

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
  camera_globe_ego: Through an animal's eyes; the same key leaves them
  camera_globe_tracker: Orbiting
  camera_globe_free: Flying
  camera_free_cutaway: "Free camera: the arrows fly it"
  camera_free_whole: "Free camera: all floors"

  editor_new: New
  editor_new_about: Begins a maze or a course of any size.
  editor_open: Open
  editor_open_about: Opens a level by its name or its file.
  editor_save: Save
  editor_save_about: Changes only the lines that you have edited.
  editor_save_as: Save as
  editor_save_as_about: Saves under another name.
  editor_restore: Restore points
  editor_restore_about: Goes back to an earlier save of this level.
  editor_undo: Undo
  editor_undo_about: Takes back the last step, as far back as you like.
  editor_redo: Redo
  editor_redo_about: Makes a step again.
  editor_cut: Cut
  editor_cut_about: Copies the selection, and deletes it.
  editor_copy: Copy
  editor_copy_about: Copies the selection, for this level or another.
  editor_paste: Paste
  editor_paste_about: Click to put the copy down; with Shift it stays in hand. It can be turned and mirrored first.
  editor_erase: Delete
  editor_erase_about: Leaves air or the void in the selection.
  editor_turn: Turn
  editor_turn_about: Turns the selection, the copy or the brush a quarter clockwise.
  editor_mirror: Mirror
  editor_mirror_about: Mirrors the selection, the copy or the brush from east to west.
  editor_flip: Flip
  editor_flip_about: Mirrors the selection, the copy or the brush from north to south.
  editor_edit: Play
  editor_edit_about: Plays the level as it is. The same key comes back here.
  editor_try: Let the bot try
  editor_try_about: Watches the computer play the level.
  editor_help: Help
  editor_help_about: All tools and keys.
  editor_pause: Leave the editor
  editor_pause_about: Goes to the menu, or quits.
  editor_climb: Floor above
  editor_climb_about: Goes up a floor.
  editor_descend: Floor below
  editor_descend_about: Goes down a floor.
  editor_select: Select
  editor_select_about: Drag over cells to copy, turn or change them. Change the floor while dragging to take in several.
  editor_hand: Pencil
  editor_hand_about: Paints with what is chosen in the palette. On a course it makes tiles in the void.
  editor_line: Line
  editor_line_about: Drag to paint a straight line.
  editor_area: Box
  editor_area_about: Drag to paint a box; with Shift only its rim.
  editor_fill: Fill
  editor_fill_about: Paints all that is alike and hangs together. Begun in the selection, it stays in that.
  editor_rub: Eraser
  editor_rub_about: "Takes off what is on top: first items and creatures, then walls and surfaces, then the ground."
  editor_pick: Pick
  editor_pick_about: Makes a cell the brush, with all that is in it.
  editor_corner: Corner
  editor_corner_about: Drag a tile's corner or centre up or down. With Shift it comes apart from its neighbours, to make a step.
  editor_raise: Raise
  editor_raise_about: Hold to raise a hill. With Ctrl the ground sinks; with Shift it rises as a terrace.
  editor_smooth: Smooth
  editor_smooth_about: Hold to even the ground out, and to close steps.
  editor_ramp: Ramp
  editor_ramp_about: Drag from one tile to another for an even slope between them, also across the void.
  editor_path: Path
  editor_path_about: Click a platform, a creeper or a catapult, and then each place that it goes to. Two bare tiles make a leap.

  menu_edit: Level editor
  menu_author: By {}
  choice_edit: Edit the level
  form_add: Add one
  form_remove: Remove
  form_set: set
  form_picture: or a .png file

  editor_search: Search the palette
  editor_select_all: Select all
  editor_reset_view: Show everything
  editor_untitled: Untitled
  editor_unsaved_mark: not saved
  editor_no_file: This level has no file yet.
  editor_sound: No problems
  editor_checking: Checking…
  editor_at_height: height {}
  editor_tiles: "{} × {} tiles"
  editor_group_cell: Cells
  editor_group_item: Items
  editor_group_monster: Monsters
  editor_group_block: Blocks of the sandbox
  editor_group_surface: Surfaces
  editor_group_shape: Shapes
  editor_group_thing: Things
  editor_tab_tool: Tool
  editor_tab_selection: Selection
  editor_tab_level: Level
  editor_tab_plan: Plan
  editor_height: new tiles' height
  editor_tile_height: ground height
  editor_radius: radius
  editor_apart: Apart from the neighbours (Shift)
  editor_sinks: Sink (Ctrl)
  editor_nothing_selected: Nothing is selected. Take the select tool, or right-click a cell.
  editor_selected: "{} × {} × {} selected. A change goes to all that is like this:"
  editor_menu_settings: Settings
  editor_menu_pick: Take as the brush
  editor_menu_paint: Paint with the brush
  editor_menu_empty: Remove what stands here
  editor_no_room: There is no room to turn this; make the level larger first.
  editor_no_traveller: Click a tile, a platform, a creeper or a catapult first.
  editor_overtaken: Another program has saved this level. Your changes are still here.

  editor_reread: Another program has saved this level, and it has been read again.
  editor_hides: A level of this name exists. Yours will take its place in the menu.
  editor_on_floor: floor {}
  editor_to_worlds: To your worlds
  editor_to_menu: To the menu
  editor_create: Create
  editor_cancel: Cancel
  editor_close: Close
  editor_later: Later
  editor_discard: Discard
  editor_open_instead: Open a level
  editor_open_hint: A name, or the path of a file
  editor_world_about: A sandbox world is built while it lives. This leads to your worlds.
  editor_resize: Resize
  editor_resize_button: Resize from {} × {} × {}
  editor_width: West to east
  editor_depth: North to south
  editor_floors: Floors
  editor_width_before: change in the west
  editor_depth_before: change in the north
  editor_floors_before: change at the bottom
  editor_replace_title: Replace the file?
  editor_replace_about: "{} holds something else. If you replace it, that is kept as a restore point."
  editor_replace: Replace it
  editor_other_name: Choose another name
  editor_unsaved_title: Save your changes?
  editor_unsaved_about: "{} has changes that are not saved."
  editor_recover_title: Recover unsaved work?
  editor_recover_about: The editor was ended with unsaved changes to {}.
  editor_recover: Recover
  editor_help_tools: Tools
  editor_help_keys: Keys
  editor_help_view: The view
  editor_help_mouse: Drag with the right button to look around, and with the middle one to slide, as the arrow keys do. The wheel zooms. A right click opens a menu. Every tool works on the plan too, where a middle click moves the view. Click a problem to go to it.

  reload_broken: This cannot be used, so the last good version stays in force.
  reload_more: and {} more
  reload_later: This change takes effect the next time the level starts.

  inspector: Monster inspector
  inspector_hold: Freeze
  inspector_follow: Follow it with the camera
  inspector_none: There are no monsters here.
  inspector_keep: To keep these changes, go to the editor and save.
  inspector_plan: Searched {} cells; {} steps planned
  inspector_sends: Sends
  inspector_hears: Hears
  inspector_silence: Nothing lately
  inspector_sighted: orb at {}, {}, going {}
  inspector_route: "{} steps from the orb; claims {} cells"
  inspector_ago: "{} ({} s ago)"
  mood_asleep: asleep
  mood_roaming: roaming
  mood_hunting: hunting
  mood_calling: calling
  mood_fleeing: fleeing
  mood_stunned: stunned
  mood_caught: caught

  rules: Rules
  rules_block: Block
  rules_new_block: Name a new block, and press Enter
  rules_none: A rule changes the block that it belongs to. For a block that spreads, give a rule to the one that it grows on.
  rules_locked: This level's own data sets these rules.
  rules_add: Add a rule
  rules_earlier: Try this rule earlier
  rules_keep: Keep as YAML
  rules_forget: Forget
  rules_unkept: Your changes to the rules are not kept yet
  rule_becomes: becomes {}
  rule_spawns: brings forth {}
  rule_swaps: moves
  rule_working: "Rule {}: {}, {}%"
  rule_resting: No rule is at work; stopped at {}%
  rule_idle: No rule is at work

  # The actions in the settings. A name may end in that of a set of keys, where it means something else there.
  action_forward: Forward
  action_back: Backward
  action_left: Left
  action_right: Right
  action_forward_menu: Up
  action_back_menu: Down
  action_forward_form: Up
  action_back_form: Down
  action_climb: Climb
  action_descend: Descend
  action_step_left: Step left
  action_step_right: Step right
  action_run: Run
  action_previous_item: Previous item
  action_next_item: Next item
  action_next_item_marble: Next player
  action_next_item_replay: Next player
  action_previous_item_menu: Previous tab
  action_next_item_menu: Next tab
  action_previous_item_form: Letter before
  action_next_item_form: Letter after
  action_use: Use item
  action_use_form: Add a letter
  action_pause: Pause
  action_pause_menu: Go back
  action_pause_form: Go back
  action_ego: Ego view
  action_tracker: Tracker view
  action_bird: Bird view
  action_iso: Isometric view
  action_arcade: Arcade view
  action_free: Free camera
  action_next_view: Next view
  action_wireframe: Wireframe
  action_style: Camera style
  action_orbit_up: Orbit up
  action_orbit_down: Orbit down
  action_orbit_left: Orbit left
  action_orbit_right: Orbit right
  action_zoom_in: Zoom in
  action_zoom_out: Zoom out
  action_reset_view: Reset the view
  action_hold: Stop time
  action_faster: Faster
  action_slower: Slower
  action_rewind: Step back
  action_skip: Step on
  action_restart: Start again
  action_confirm: Confirm
  action_erase: Delete
  action_erase_menu: Reset a binding
  action_recall: To the checkpoint
  action_recall_sandbox: Board as built
  action_ghost: Ghost
  action_hand_sandbox: Build
  action_net: Net
  action_shovel: Shovel
  action_brush: Brush size
  action_stamp: Stamp
  action_journal: Journal
  action_marble: Roll through the world
  action_chase: Chase through the world
  action_mark_start: Mark the start
  action_mark_goal: Mark the goal
  action_focus: Orbit this
  action_weather: Next weather
  action_later: Later in the day
  action_edit: Edit or play
  action_inspect: Inspector, rules
  action_screenshot: Screenshot
  action_fullscreen: Full screen
  action_point_up: Pointer up
  action_point_down: Pointer down
  action_point_left: Pointer left
  action_point_right: Pointer right
  action_click: Click
  action_right_click: Right click
  action_slot1: Slot 1
  action_slot2: Slot 2
  action_slot3: Slot 3
  action_slot4: Slot 4
  action_slot5: Slot 5
  action_slot6: Slot 6
  action_slot7: Slot 7
  action_slot8: Slot 8
  action_slot9: Slot 9

  # What is printed on keys and buttons. The others go by their own names.
  key_arrowup: Up
  key_arrowdown: Down
  key_arrowleft: Left
  key_arrowright: Right
  key_escape: Esc
  key_space: Space
  key_shiftleft: Shift
  key_shiftright: Right Shift
  key_controlleft: Ctrl
  key_pageup: PgUp
  key_pagedown: PgDn
  key_home: Home
  key_end: End
  key_insert: Ins
  key_delete: Del
  key_backspace: Backspace
  key_enter: Enter
  key_minus: "-"
  key_equal: "="
  key_bracketleft: "["
  key_bracketright: "]"
  key_slash: "/"
  key_comma: ","
  key_period: "."
  key_padsouth: (A)
  key_padeast: (B)
  key_padwest: (X)
  key_padnorth: (Y)
  key_padup: D-pad up
  key_paddown: D-pad down
  key_padleft: D-pad left
  key_padright: D-pad right
  key_padl1: LB
  key_padr1: RB
  key_padl2: LT
  key_padr2: RT
  key_padl3: L3
  key_padr3: R3
  key_padselect: Select
  key_padstart: Start
  key_stickup: Left stick
  key_stickdown: Left stick
  key_stickleft: Left stick
  key_stickright: Left stick
  key_lookup: Right stick
  key_lookdown: Right stick
  key_lookleft: Right stick
  key_lookright: Right stick
