# yaml-language-server: $schema=schema.json
# What the other two difficulties put in place of the data's own numbers.
difficulties:
  # monster_pace: times every monster's speed. clock: times the seconds of every course.
  easy: {lives: 7, monster_pace: 0.8, clock: 1.6}
  hard: {lives: 3, monster_pace: 1.08, clock: 0.88}
