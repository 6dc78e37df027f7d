# yaml-language-server: $schema=schema.json
# The maze game's feel and balance. Times are in seconds, speeds in cells a second.
maze:
  lives: 5
  most_lives: 7 # an extra life beyond this waits in the inventory
  speed: 4.6 # of the orb
  run: 1.45 # times the speed, while running
  run_seconds: 2.5 # of running on full stamina
  rest_seconds: 5 # to get it all back
  haste: 1.35 # times the speed, with the status `haste`
  climb: 0.65 # times the speed, on a ladder, and flying up or down
  fall_speed: 8 # also that of an updraft
  corner: 0.3 # cells before or after a junction's centre within which the orb can turn
  turn_memory: 0.15 # how long a tapped turn waits for its opening
  dying_seconds: 1.5
  safe_seconds: 3 # after coming back
  magnet_radius: 2 # cells
  catch_score: 200 # points for the first monster caught under one shield
  catch_doublings: 3 # how often that doubles for further ones
  wake_seconds: 2.5 # until the first monster wakes
  wake_gap: 2 # between one monster waking and the next; the seventh wakes with the first
  return_seconds: 8 # until a caught monster comes back
  hunt_seconds: 20 # the length of a wave of hunting
  lull_seconds: 6 # the calm between two waves
  memory_seconds: 3 # how long a monster acts on where an orb was seen
  flee_radius: 10 # steps within which a monster flees a shielded orb
  flee_pace: 0.68 # times its speed, while it flees
  dark_sight: 0.5 # times its search radius, while the lights are off, and at night
  detour: 14 # the most extra steps that a pincer takes to come from another side
  pounce: 3 # steps within which any hunting monster comes straight on, even in a lull
  contest_seconds: 180 # the time limit of versus and of a chase, unless the level has `seconds`
  chaser_speed: 4.2 # of a player who steers a monster
  monster_pace: 1 # times every monster's speed
  sealed_seconds: 3 # in a living maze, until a way opens for an orb that is cut off from all pellets
  penned_seconds: 20 # and for a monster that is cut off from all orbs
  opened_seconds: 8 # that such a way stays open
  orb: pip # the orb that a player starts with
  theme: garden # of a level that names none, and of .lay files
  lay_monsters: [hunter, pincer, ambusher, scout] # what the G's of a .lay file become, in turn
