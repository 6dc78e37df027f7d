# yaml-language-server: $schema=schema.json
# What moves on a course. A course's legend can change any number. Lengths are in tiles and times in seconds.
things:
  # mass: in balls
  loose_ball: {behaviour: ball, model: beach_ball, color: "#f4f1ea", mass: 0.5}
  # Rams any ball within `reach` of its home. speed: its top speed
  rival: {behaviour: rival, model: steel_ball, color: "#4a5268", mass: 2.5, speed: 7, reach: 8}
  # Hops once in each `period`, within `reach` of its home, and swallows a ball that it meets
  hopper: {behaviour: hopper, model: gulper, color: "#ff5fa8", period: 1.5, reach: 5}
  # Follows its `path`, or else creeps after any ball within `reach` of its home, and dissolves it
  creeper: {behaviour: creeper, model: ooze, color: "#f4ec30", speed: 1.6, reach: 6}
  # Swings across its facing, there and back in each `period`. reach: the length of its arm
  hammer: {behaviour: hammer, model: mallet, color: "#e0483c", period: 2.6, reach: 3}
  # force: what it adds to a ball's speed each second. With a `period`, it rests for half of each
  fan: {behaviour: fan, model: blower, color: "#3fa9ff", force: 12, reach: 8}
  # Throws a ball `to` a tile. height: of its arc, over the higher end
  catapult: {behaviour: catapult, model: springboard, color: "#b45cff", height: 4}
  # Goes to and fro along its `path`, at this mean speed, with a `pause` at each stop
  platform: {behaviour: platform, model: raft, color: "#ffb84a", speed: 4, pause: 1.4}
