# yaml-language-server: $schema=../data/schema.json
kind: marble
title: Crucibles
about: Ride the ladles from pot to pot. Steel balls live in each, and would love to shove you into the melt.
order: 121
difficulty: 4
theme: ironworks
seconds: 50
medals: [25, 32, 41]
data:
  surfaces:
    melt: {grip: 0.8, friction: 0.3, deadly: true, color: "#ff5a14", texture: waves, glow: 0.9}
    firebrick: {grip: 1.3, friction: 0.06, color: "#c9a08a", texture: bricks}
legend:
  "P": {start: true, facing: north}
  "m": melt
  "k": firebrick
  "b": {shape: bowl, height: 1}
  "R": {thing: rival, reach: 5, speed: 5.5}
  "A": {thing: platform, path: [[0, 3, -6]], speed: 5}
  "B": {thing: platform, path: [[4, 3, 0]], speed: 4}
  "D": {thing: platform, path: [[-4, -4, 7]], speed: 6}
map: | # north is at the top
  .  .  .   .   .    7#   7#  7#  7#   7#  7#  7#   .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    10#   10#  10#  10#   10#  10#  10#  .     .    .    .   .
  .  .  .   .   7#   7#   7k  7k  7k   7k  7k  7#   7#   .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    10#  10#   10k  10k  10k   10k  10k  10#  10#   .    .    .   .
  .  .  7#b 7#b 7kb  7kb  7kb 7kb 7kb  7kb 7kb 7kb  7kb  7#b 7#b .  .  . .  . .  .  .  .  . . . .  .  .   .   .    10#b 10#b 10kb 10kb  10kb 10kb 10kb  10kb 10kb 10kb 10kb  10#b 10#b .   .
  .  .  7#b 7kb 7kb  7kb  7kb 7kb 7kb  7kb 7kb 7kb  7kb  7kb 7#b .  .  . .  . .  .  .  .  . . . .  .  .   .   .    10#b 10kb 10kb 10kb  10kb 10kb 10kb  10kb 10kb 10kb 10kb  10kb 10#b .   .
  .  7# 7kb 7kb 7kb  7kb  7kb 7kb 7kb  7kb 7kb 7kb  7kb  7kb 7kb 7# .  . .  . .  .  .  .  . . . .  .  .   .   10#  10kb 10kb 10kb 10kb  10kb 10kb 10kb* 10kb 10kb 10kb 10kb  10kb 10kb 10# .
  7# 7# 7kb 7kb 7kb  7kb  7kb 7kb 7kb  7kb 7kb 7kb  7kbR 7kb 7kb 7# 7# . .  . .  .  .  .  . . . .  .  .   10# 10#  10kb 10kb 10kb 10kb  10kb 10kb 10kb  10kb 10kb 10kb 10kb  10kb 10kb 10# 10#
  7# 7k 7kb 7kb 7kb  7kb  7kb 7kb 7kb  7kb 7kb 7kb  7kb  7kb 7kb 7k 7# . .  7 7B 7B 7B 7B . . . .  10 .   10# 10k  10kb 10kb 10kb 10kb  10kb 10kb 10kb  10kb 10kb 10kb 10kb  10kb 10kb 10k 10#
  7# 7k 7kb 7kb 7kb  7kb  7kb 7mb 7mb  7mb 7kb 7kb  7kb  7kb 7kb 7  7  7 7C 7 7B 7B 7B 7B . . . .  10 10  10  10   10kb 10kb 10kb 10kb  10kb 10mb 10mb  10mb 10kb 10kb 10kb  10kb 10kb 10k 10#
  7# 7k 7kb 7kb 7kb* 7kb  7kb 7mb 7mb  7mb 7kb 7kb  7kb  7kb 7kb 7  7  7 7C 7 7B 7B 7B 7B . . . .  10 10  10  10   10kb 10kb 10kb 10kb  10kb 10mb 10mb  10mb 10kb 10kb 10kbR 10kb 10kb 10k 10#
  7# 7k 7kb 7kb 7kb  7kb  7kb 7mb 7mb  7mb 7kb 7kb  7kb  7kb 7kb 7  7  7 7C 7 7B 7B 7B 7B . . . .  10 10  10  10   10kb 10kb 10kb 10kb  10kb 10mb 10mb  10mb 10kb 10kb 10kb  10kb 10kb 10k 10#
  7# 7k 7kb 7kb 7kb  7kb  7kb 7kb 7kb  7kb 7kb 7kb  7kb  7kb 7kb 7k 7# . .  7 7B 7B 7B 7B . . . .  10 .   10# 10k  10kb 10kb 10kb 10kb  10kb 10kb 10kb  10kb 10kb 10kb 10kb  10kb 10kb 10k 10#
  7# 7# 7kb 7kb 7kb  7kb  7kb 7kb 7kb  7kb 7kb 7kb* 7kb  7kb 7kb 7# 7# . .  . .  .  .  .  . . . .  .  .   10# 10#  10kb 10kb 10kb 10kb  10kb 10kb 10kb  10kb 10kb 10kb 10kb  10kb 10kb 10# 10#
  .  7# 7kb 7kb 7kb  7kb  7kb 7kb 7kb* 7kb 7kb 7kb  7kb  7kb 7kb 7# .  . .  . .  .  .  .  . . . .  .  .   .   10#  10kb 10kb 10kb 10kbR 10kb 10kb 10kb* 10kb 10kb 10kb 10kb  10kb 10kb 10# .
  .  .  7#b 7kb 7kb  7kb  7kb 7kb 7kb  7kb 7kb 7kb  7kb  7kb 7#b .  .  . .  . .  .  .  .  . . . .  .  .   .   .    10#b 10kb 10kb 10kb  10kb 10kb 10kb  10kb 10kb 10kb 10kb  10kb 10#b .   .
  .  .  7#b 7#b 7kb  7kb  7kb 7kb 7kb  7kb 7kb 7kb  7kb  7#b 7#b .  .  . .  . .  .  .  .  . . . .  .  .   .   .    10#b 10#b 10kb 10kb  10kb 10kb 10kb  10kb 10kb 10kb 10kb  10#b 10#b .   .
  .  .  .   .   7#   7#   7k  7   7    7   7k  7#   7#   .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    10#  10#   10k  10   10    10   10k  10#  10#   .    .    .   .
  .  .  .   .   .    7#   7#  7   7    7   7#  7#   .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    10#   10#  10   10    10   10#  10#  .     .    .    .   .
  .  .  .   .   .    .    .   7   7    7   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    10   10    10   .    .    .     .    .    .   .
  .  .  .   .   .    .    7   7   7    7   7   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    10C  10C   10C  .    .    .     .    .    .   .
  .  .  .   .   .    .    .   .   .    .   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     10   10   10    10   10   .    .     .    .    .   .
  .  .  .   .   .    .    .   .   .    .   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     10D  10D  10D   10D  10D  .    .     .    .    .   .
  .  .  .   .   .    .    .   .   .    .   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     10D  10D  10D   10D  10D  .    .     .    .    .   .
  .  .  .   .   .    .    .   .   .    .   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     10D  10D  10D   10D  10D  .    .     .    .    .   .
  .  .  .   .   .    .    .   .   .    .   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     10D  10D  10D   10D  10D  .    .     .    .    .   .
  .  .  .   .   .    .    .   .   .    .   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    .    4A  4A  4A   4A  4A  .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    .    4A  4A  4A   4A  4A  .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    .    4A  4A  4A   4A  4A  .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    .    4A  4A  4A   4A  4A  .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    .    4   4   4    4   4   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    .    .   4C  4C   4C  .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    .    4#  4   4    4   4#  .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    6    6    6    6     6    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   4#   4#   4k  4   4    4   4k  4#   4#   .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    6    6    6     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   4#b 4kb  4kb  4kb 4kb 4kb  4kb 4kb 4kb  4kb  4#b .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    6#   6    6    6     6#   .    .     .    .    .    .     .    .    .   .
  .  .  4#  4kb 4kb  4kb  4kb 4kb 4kb  4kb 4kb 4kb  4kb  4kb 4#  .  .  . .  . .  .  .  .  . . . .  .  .   6#  6#   6k   6    6    6     6k   6#   6#    .    .    .    .     .    .    .   .
  .  .  4#  4kb 4kb  4kb  4kb 4kb 4kb  4kb 4kb 4kb  4kb  4kb 4#  .  .  . .  . .  .  .  .  . . . .  .  6#b 6kb 6kb  6kb  6kb  6kb  6kb   6kb  6kb  6kb   6#b  .    .    .     .    .    .   .
  .  4# 4k  4kb 4kb  4kb  4kb 4kb 4kbR 4kb 4kb 4kb  4kb  4kb 4k  4# .  . .  . .  .  .  .  . . . .  6# 6kb 6kb 6kb  6kb  6mb  6mb  6mb   6kb  6kb  6kb   6kb  6#   .    .     .    .    .   .
  .  4# 4k  4kb 4kb  4kb  4kb 4kb 4kb  4kb 4kb 4kb  4kb  4kb 4k  4# .  . .  . .  .  .  .  . . . .  6# 6kb 6kb 6kb  6kb  6kb  6mb  6kb   6kb  6kb  6kb   6kb  6#   .    .     .    .    .   .
  .  4# 4k  4kb 4kb  4kb* 4kb 4kb 4kb  4kb 4kb 4kb* 4kb  4kb 4k  4# .  . .  . .  .  .  .  . . . 6# 6k 6kb 6kb 6kb  6kb  6kb  6kb  6kb   6kb  6kb  6kb   6kb  6k   6#   .     .    .    .   .
  .  4# 4k  4kb 4kb  4kb  4kb 4kb 4kb  4kb 4kb 4kb  4kb  4kb 4k  4# .  . .  . .  .  .  .  . . . 6# 6k 6kb 6kb 6kb  6kb  6kb  6Gb  6kb   6kb  6kb  6kb   6kb  6k   6#   .     .    .    .   .
  .  4# 4k  4kb 4kb  4kb  4kb 4kb 4kb  4kb 4kb 4kb  4kb  4kb 4k  4# .  . .  . .  .  .  .  . . . 6# 6k 6kb 6kb 6kbR 6kb  6Gb  6Gb  6Gb   6kb  6kbR 6kb   6kb  6k   6#   .     .    .    .   .
  .  .  4#  4kb 4kb  4kb  4kb 4kb 4kb  4kb 4kb 4kb  4kb  4kb 4#  .  .  . .  . .  .  .  .  . . . 6# 6k 6kb 6kb 6kb  6kb  6kb  6Gb  6kb   6kb  6kb  6kb   6kb  6k   6#   .     .    .    .   .
  .  .  4#  4kb 4kb  4kb  4kb 4kb 4kb  4kb 4kb 4kb  4kb  4kb 4#  .  .  . .  . .  .  .  .  . . . 6# 6k 6kb 6kb 6kb  6kb  6kb  6kb  6kb   6kb  6kb  6kb   6kb  6k   6#   .     .    .    .   .
  .  .  .   4#b 4kb  4kb  4kb 4kb 4kb  4kb 4kb 4kb  4kb  4#b .   .  .  . .  . .  .  .  .  . . . .  6# 6kb 6kb 6kb  6kb  6kb  6kb  6kb   6kb  6kb  6kb   6kb  6#   .    .     .    .    .   .
  .  .  .   .   4#   4#   4k  4   4    4   4k  4#   4#   .   .   .  .  . .  . .  .  .  .  . . . .  6# 6kb 6kb 6kb  6kb  6kb  6kb  6kb   6kb  6kb  6kb   6kb  6#   .    .     .    .    .   .
  .  .  .   .   .    .    4#  4   4    4   4#  .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  6#b 6kb 6kb  6kb  6kb  6kb  6kb   6kb  6kb  6kb   6#b  .    .    .     .    .    .   .
  .  .  .   .   .    .    .   4   4    4   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   6#  6#   6k   6k   6k   6k    6k   6#   6#    .    .    .    .     .    .    .   .
  .  .  .   .   .    .    .   4   4    4   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    6#   6#   6#   6#    6#   .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    .    .   4   4    4   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    .    .   4   4    4   .   .    .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    4#   4   4   4    4   4   4#   .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    4#   4   4   4P   4   4   4#   .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    4#   4   4   4    4   4   4#   .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    4#   4   4   4    4   4   4#   .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    4#   4   4   4    4   4   4#   .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
  .  .  .   .   .    4#   4#  4#  4#   4#  4#  4#   .    .   .   .  .  . .  . .  .  .  .  . . . .  .  .   .   .    .    .    .    .     .    .    .     .    .    .    .     .    .    .   .
