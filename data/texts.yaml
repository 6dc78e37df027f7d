# Everything that the interface says. Each {} is filled in, in order.
texts:
  title: Orbarium
  name_player: Player
  name_bot: Bot

  menu_tagline: Small worlds, many floors, no mercy
  menu_play: Play
  menu_orb: Orb
  menu_quality: Quality
  menu_quit: Quit
  menu_facts: "Pellets: {}     Monsters: {}"
  menu_broken: broken
  quality_low: Low
  quality_medium: Medium
  quality_high: High

  paused: Paused
  won: Cleared!
  lost: Game over
  choice_resume: Resume
  choice_again: Start again
  choice_next: Next level
  choice_menu: Choose a level
  result_score: Score
  result_time: Time
  result_pellets: Pellets
  result_deaths: Lives lost
  replay_end: The end

  hud_floor: Floor {} of {}
  hud_pellet: "{} pellet left"
  hud_pellets: "{} pellets left"
  hud_lacking: "You need: {}"
  hud_empty: No items
  status_shield: Shield
  status_safe: Safe
  status_haste: Swift
  status_cloak: Unnoticed
  status_magnet: Magnet
  status_double: Double score
  status_glow: Lantern
  status_radar: Radar

  hint_move: Move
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
  camera_free_cutaway: "Free camera: the arrows fly it"
  camera_free_whole: "Free camera: all floors"
