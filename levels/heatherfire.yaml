# yaml-language-server: $schema=../data/schema.json
kind: marble
title: Heather Fire
about: Rings of fire run through the heather. Let them pass you on the green moss, and dash when it rains.
order: 117
difficulty: 4
theme: moor
seconds: 40
medals: [12, 15, 20]
nature:
  hour: 17.5
  weather: [{kind: clear, seconds: 7}, {kind: cloudy, seconds: 2}, {kind: rain, seconds: 4}]
data:
  surfaces:
    sphagnum: {grip: 1.6, friction: 0.25, color: "#58b858", texture: leaves} # too wet to burn
legend:
  "e": heather
  "m": sphagnum
  "F": hearth
map: | # north is at the top
  .  .  .  .   .   .   .  .  7e 7e 7e 7e  7e 7e 7e  .  .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  6e 6e 6e 6e  6e 6e 6e .  .  .   .  .   .  .  .
  .  .  .  .   .   .   7e 7e 7e 7e 7e 7e  7e 7F 7e  7e 7e .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e .   .  .   .  .  .
  .  .  .  .   7e  7e  7e 7e 7e 7e 7e 7e  7e 7e 7e  7e 7e 7e 7e .   .  .  .  . . . . .  . .  .  .  .   6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e .   .  .  .
  .  .  .  7e  7e  7e  7e 7e 7e 7e 7e 7e  7e 7e 7e* 7e 7e 7e 7e 7e  .  .  .  . . . . .  . .  .  .  6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  .  .  .
  .  .  7e 7e  7e  7e  7e 7e 7m 7m 7m 7e  7e 7e 7e  7e 7e 7e 7e 7e  7e .  .  . . . . .  . .  .  6e 6e  6e 6e 6e 6e 6e 6e 6e 6e* 6e 6e 6e 6e 6e 6e  6e 6e  6e .  .
  .  .  7e 7e  7e  7e* 7e 7e 7m 7m 7m 7e  7e 7e 7e  7e 7e 7e 7e 7e  7e .  .  . . . . .  . .  .  6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6m 6m  6m 6e  6e .  .
  .  7e 7e 7e  7e  7e  7e 7e 7m 7m 7m 7e  7e 7e 7e  7e 7m 7m 7m 7e  7e 7e .  . . . . .  . .  6e 6e 6e  6m 6m 6m 6e 6e 6e 6e 6e  6e 6e 6e 6e 6m 6m+ 6m 6e  6e 6e .
  .  7e 7e 7e  7e  7e  7e 7e 7e 7e 7e 7e  7e 7e 7e  7e 7m 7m 7m 7e  7e 7e .  . . . . .  . .  6e 6e 6e  6m 6m 6m 6e 6e 6e 6e 6e  6e 6e 6e 6e 6m 6m  6m 6e  6e 6e .
  7e 7e 7e 7e  7e  7e  7e 7e 7e 7e 7e 7e  7e 7e 7e  7e 7m 7m 7m 7e  7e 7e 7e . . . . .  . 6e 6e 6e 6e  6m 6m 6m 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6F 6e 6e
  7e 7e 7e 7m  7m  7m  7e 7e 7e 7e 7e 7e  7e 7e 7e  7e 7e 7e 7e 7e  7e 7e 7  - - - 6 6C 6 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e 6e
  7e 7e 7e 7m  7m+ 7m  7e 7e 7e 7e 7m 7m  7m 7e 7e  7e 7e 7e 7e 7e  7e 7e 7  - - - 6 6C 6 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e 6e
  7e 7e 7e 7m  7m  7m  7e 7e 7e 7e 7m 7m  7m 7e 7e  7e 7e 7e 7e 7e  7e 7e 7  - - - 6 6C 6 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6m  6m 6m 6e 6e 6e 6e  6e 6e  6e 6e 6e
  7e 7e 7e 7e  7e  7e  7e 7e 7e 7e 7m 7m  7m 7e 7e  7e 7e 7e 7e 7e  7e 7e 7  - - - 6 6C 6 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6m  6m 6m 6e 6e 6e 6e  6e 6e* 6e 6e 6e
  7e 7e 7e 7e  7e  7e  7e 7e 7e 7e 7e 7e  7e 7e 7e  7e 7e 7e 7e 7e  7e 7e 7  - - - 6 6C 6 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6m  6m 6m 6e 6e 6e 6e  6e 6e  6e 6e 6e
  7e 7e 7e 7e  7e  7e  7e 7e 7e 7e 7e 7e  7e 7e 7e  7e 7e 7e 7e 7e  7e 7e 7e . . . . .  . 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e 6e
  .  7e 7e 7e  7e* 7e  7e 7e 7e 7e 7e 7e  7e 7e 7e  7e 7e 7e 7e 7e  7e 7e .  . . . . .  . .  6e 6e 6e  6m 6m 6m 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e .
  .  7e 7e 7e  7e  7e  7e 7m 7m 7m 7e 7e  7e 7e 7e  7m 7m 7m 7e 7e  7e 7e .  . . . . .  . .  6e 6e 6e  6m 6m 6m 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e .
  .  .  7e 7e  7e  7e  7e 7m 7m 7m 7e 7e  7e 7e 7e  7m 7m 7m 7e 7e  7e .  .  . . . . .  . .  .  6e 6e  6m 6m 6m 6e 6e 6e 6e 6e  6e 6e 6m 6m 6m 6e  6e 6e  6e .  .
  .  .  7e 7e  7e  7e  7e 7m 7m 7m 7e 7e  7e 7e 7e  7m 7m 7m 7e 7e  7e .  .  . . . . .  . .  .  6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6m 6m 6m 6e  6e 6e  6e .  .
  .  .  .  7e  7e  7e  7e 7e 7e 7e 7e 7e  7e 7e 7e  7e 7e 7e 7e 7e  .  .  .  . . . . .  . .  .  .  6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6m 6m 6m 6e  6e 6e  .  .  .
  .  .  .  .   7e  7e  7e 7e 7e 7e 7e 7e  7e 7e 7e  7e 7e 7e 7e .   .  .  .  . . . . .  . .  .  .  .   6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e .   .  .  .
  .  .  .  .   .   .   7e 7e 7e 7e 7e 7e  7e 7e 7e  7e 7e .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e .   .  .   .  .  .
  .  .  .  .   .   .   .  .  7e 7e 7e 7e  7e 7e 7e  .  .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e .   .  .   .  .  .
  .  .  .  .   .   .   .  .  .  7  7  7   7  7  .   .  .  .  .  .   .  .  .  . . . . .  . .  .  .  .   6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e .   .  .  .
  .  .  .  .   .   .   .  .  .  7C 7C 7C  7C 7C .   .  .  .  .  .   .  .  .  . . . . .  . .  .  .  6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  .  .  .
  .  .  .  .   .   .   .  .  .  7  7  7   7  7  .   .  .  .  .  .   .  .  .  . . . . .  . .  .  6e 6e  6e 6e 6e 6m 6m 6m 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e .  .
  .  .  .  .   .   .   .  .  .  |  |  |   |  |  .   .  .  .  .  .   .  .  .  . . . . .  . .  .  6e 6e  6e 6e 6e 6m 6m 6m 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e .  .
  .  .  .  .   .   .   .  .  .  |  |  |   |  |  .   .  .  .  .  .   .  .  .  . . . . .  . .  6e 6e 6e  6e 6e 6e 6m 6m 6m 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e .
  .  .  .  .   .   .   .  .  .  |  |  |   |  |  .   .  .  .  .  .   .  .  .  . . . . .  . .  6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6m 6m 6m 6e  6e 6e  6e 6e .
  .  .  .  .   .   .   .  .  8e 8  8  8   8  8  8e  .  .  .  .  .   .  .  .  . . . . .  . 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6m 6m 6m 6e  6e 6e  6e 6e 6e
  .  .  .  .   .   .   8e 8e 8e 8e 8e 8e  8e 8e 8e  8e 8e .  .  .   .  .  .  . . . . .  . 6e 6e 6e 6e* 6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6m 6m 6m 6e  6e 6e  6e 6e 6e
  .  .  .  .   8e  8e  8e 8e 8e 8e 8e 8e  8e 8e 8e  8e 8e 8e 8e .   .  .  .  . . . . .  . 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e 6e
  .  .  .  8e  8e  8e  8e 8e 8e 8e 8e 8e  8e 8e 8e  8e 8e 8e 8e 8e  .  .  .  . . . . .  . 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6F  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e 6e
  .  .  8e 8e  8m  8m  8m 8e 8e 8e 8e 8e  8e 8m 8m  8m 8e 8e 8e 8e  8e .  .  . . . . .  . 6e 6e 6e 6e  6e 6e 6m 6m 6m 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e 6e
  .  .  8e 8e  8m  8m  8m 8e 8e 8e 8e 8e  8e 8m 8m  8m 8e 8e 8e 8e  8e .  .  . . . . .  . 6e 6e 6e 6e  6e 6e 6m 6m 6m 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e* 6e 6e 6e
  .  8e 8e 8e  8m  8m  8m 8e 8e 8e 8e 8e  8e 8m 8m  8m 8e 8e 8e 8e* 8e 8e .  . . . . .  . 6e 6e 6e 6e  6e 6e 6m 6m 6m 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e 6e
  .  8e 8e 8e  8e  8e  8e 8e 8e 8e 8e 8e  8e 8e 8e  8e 8e 8e 8e 8e  8e 8e .  . . . . .  . .  6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  6e 6e .
  8e 8e 8e 8e  8e  8e  8e 8e 8e 8e 8e 8e* 8e 8e 8e  8e 8e 8e 8e 8e  8e 8e 8e . . . . .  . .  6e 6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6m 6m 6m 6e 6e 6e  6e 6e  6e 6e .
  8e 8e 8e 8e  8e  8e  8e 8m 8m 8m 8e 8e  8e 8e 8e  8e 8e 8m 8m 8m  8e 8e 8e . . . . .  . .  .  6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6m 6m 6m 6e 6e 6e  6e 6e  6e .  .
  8e 8e 8e 8F  8e  8e  8e 8m 8m 8m 8e 8e  8e 8e 8e  8e 8e 8m 8m 8m  8e 8e 8e . . . . .  . .  .  6e 6e  6e 6e 6e 6e 6e 6e 6e 6e  6m 6m 6m 6e 6e 6e  6e 6e  6e .  .
  8e 8e 8e 8e  8e  8e  8e 8m 8m 8m 8e 8e  8e 8e 8e  8e 8e 8m 8m 8m  8e 8e 8e . . . . .  . .  .  .  6e  6e 6e 6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e 6e  6e 6e  .  .  .
  8e 8e 8e 8e  8e  8e  8e 8e 8e 8e 8e 8e  8e 8e 8e  8e 8e 8e 8e 8e  8e 8e 8e . . . . .  . .  .  .  .   6e 6e 6e 6e 6e 6e 6e 6e* 6e 6e 6e 6e 6e 6e  6e .   .  .  .
  8e 8e 8e 8e  8e  8e  8e 8e 8e 8e 8e 8e  8e 8e 8e  8e 8e 8e 8e 8e  8e 8e 8e . . . . .  . .  .  .  .   .  .  6e 6e 6e 6e 6e 6e  6e 6e 6e 6e 6e .   .  .   .  .  .
  8e 8e 8e 8e* 8e  8e  8e 8e 8e 8e 8e 8e  8e 8e 8m  8m 8m 8e 8e 8e  8e 8e 8e . . . . .  . .  .  .  .   .  .  .  .  6e 6e 6e 6e  6e 6e 6e .  .  .   .  .   .  .  .
  .  8e 8e 8e  8e  8e  8e 8e 8e 8e 8e 8e  8e 8e 8m  8m 8m 8e 8e 8e  8e 8e .  . . . . .  . .  .  .  .   .  .  .  .  6  6  6  6   6  6  6  .  .  .   .  .   .  .  .
  .  8e 8e 8e  8e  8e  8m 8m 8m 8e 8e 8e  8e 8e 8m  8m 8m 8e 8e 8e  8e 8e .  . . . . .  . .  .  .  .   .  .  .  6# 6  6  6  6   6  6  6  6# .  .   .  .   .  .  .
  .  .  8e 8e  8e  8e  8m 8m 8m 8e 8e 8e  8e 8e 8e  8e 8e 8e 8e 8e  8e .  .  . . . . .  . .  .  .  .   .  .  .  6# 6  6G 6G 6G  6G 6G 6  6# .  .   .  .   .  .  .
  .  .  8e 8e  8e  8e  8m 8m 8m 8e 8e 8e  8e 8e 8e  8e 8e 8e 8e 8e  8e .  .  . . . . .  . .  .  .  .   .  .  .  6# 6  6G 6G 6G  6G 6G 6  6# .  .   .  .   .  .  .
  .  .  .  8e  8e  8e  8e 8e 8e 8e 8e 8e  8e 8e 8e  8e 8e 8e 8e 8e  .  .  .  . . . . .  . .  .  .  .   .  .  .  6# 6  6G 6G 6G  6G 6G 6  6# .  .   .  .   .  .  .
  .  .  .  .   8e  8e  8e 8e 8e 8e 8e 8e  8e 8e 8e  8e 8e 8e 8e .   .  .  .  . . . . .  . .  .  .  .   .  .  .  6# 6  6  6  6   6  6  6  6# .  .   .  .   .  .  .
  .  .  .  .   .   .   8e 8e 8e 8e 8e 8e  8e 8e 8e  8e 8e .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  6# 6# 6# 6# 6#  6# 6# 6# 6# .  .   .  .   .  .  .
  .  .  .  .   .   .   .  .  8e 8e 8e 8e  8e 8e 8e  .  .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
  .  .  .  .   .   .   .  .  .  8  8  8   8  8  .   .  .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
  .  .  .  .   .   .   .  8# 8# 8  8  8   8  8  8#  8# .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
  .  .  .  .   .   .   .  8# 8  8  8  8   8  8  8   8# .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
  .  .  .  .   .   .   .  8# 8  8  8  8   8  8  8   8# .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
  .  .  .  .   .   .   .  8# 8  8  8  8   8  8  8   8# .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
  .  .  .  .   .   .   .  8# 8  8  8  8P  8  8  8   8# .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
  .  .  .  .   .   .   .  8# 8  8  8  8   8  8  8   8# .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
  .  .  .  .   .   .   .  8# 8  8  8  8   8  8  8   8# .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
  .  .  .  .   .   .   .  8# 8  8  8  8   8  8  8   8# .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
  .  .  .  .   .   .   .  8# 8# 8# 8# 8#  8# 8# 8#  8# .  .  .  .   .  .  .  . . . . .  . .  .  .  .   .  .  .  .  .  .  .  .   .  .  .  .  .  .   .  .   .  .  .
