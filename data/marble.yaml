# yaml-language-server: $schema=schema.json
# The marble game's feel and balance. Lengths are in tiles, times in seconds, speeds in tiles a second.
marble:
  gravity: 24 # tiles a second, each second
  push: 16 # what steering adds to the speed each second, from rest; it falls to nothing at the top speed
  speed: 11 # the top speed by steering alone
  turn: 3.5 # the share of its spin that steering swings round each second
  spin_fade: 1.2 # the share of its spin that a ball loses each second in the air
  boost: 70 # what a booster adds to the speed each second
  haste: 1.35 # times the top speed, with the status `haste`
  landing_bounce: 0.22 # the share of its speed that comes back after a hard landing
  wall_bounce: 0.4 # after a knock against a wall
  ball_bounce: 0.8 # after a bump with another ball
  magnet_radius: 3
  seconds: 60 # on the clock of a course that names none
  clock: 1 # times the seconds of every course
  ready_seconds: 0.8 # before the clock starts, alone
  lan_ready_seconds: 3 # and on a LAN
  return_seconds: 0.9 # until a lost ball is back
  safe_seconds: 1.5 # after that, in which nothing harms or bumps it
  checkpoint_seconds: 5 # added to the clock by each checkpoint
  second_score: 10 # points for each second left at the goal
  surface: stone # of tiles that name none, and of platforms
  model: marble # of a player's ball
  pennant: pennant # the model that stands beside checkpoints and goals
  theme: meadow # of a course that names none
  legend: # the symbols that every course has
    "P": {start: true}
    "G": goal
    "C": checkpoint
    "#": {surface: rail, shape: raise, height: 0.5}
    "i": ice
    "s": sand
    "r": rubber
    "a": acid
    "c": crumbling
    "^": {surface: booster, facing: north}
    ">": {surface: booster, facing: east}
    "v": {surface: booster, facing: south}
    "<": {surface: booster, facing: west}
    "*": gem
    "+": time_bonus
    "o": loose_ball
    "R": rival
    "h": hopper
    "x": creeper
    "u": {shape: pipe, height: 1.6, width: 3}
    "b": {shape: bowl, height: 1.5}
    "n": {shape: hill, height: 1.2}
