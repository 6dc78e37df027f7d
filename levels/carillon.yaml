# yaml-language-server: $schema=../data/schema.json
kind: marble
title: Carillon
about: Climb the bell, gallery by gallery. The higher you get, the smaller the hammers, and the faster they ring.
order: 118
difficulty: 1
theme: ironworks
seconds: 40
medals: [19, 24, 31]
data:
  surfaces:
    bronze: {grip: 1.3, friction: 0.06, color: "#b98a4e", texture: panels}
    strike: {grip: 1.3, friction: 0.06, color: "#4a3038", texture: stripes}
legend:
  "P": {start: true, facing: east}
  "z": bronze
  "m": strike
  "A": {thing: hammer, facing: east, reach: 4.5, period: 4.2, phase: 0}
  "B": {thing: hammer, facing: east, reach: 4.5, period: 4.2, phase: 0.78}
  "D": {thing: hammer, facing: east, reach: 4.5, period: 4.2, phase: 0.56}
  "E": {thing: hammer, facing: east, reach: 4.5, period: 4.2, phase: 0.34}
  "F": {thing: hammer, facing: west, reach: 3.6, period: 3.4, phase: 0}
  "H": {thing: hammer, facing: west, reach: 3.6, period: 3.4, phase: 0.78}
  "I": {thing: hammer, facing: west, reach: 3.6, period: 3.4, phase: 0.56}
  "J": {thing: hammer, facing: west, reach: 3.6, period: 3.4, phase: 0.34}
  "K": {thing: hammer, facing: east, reach: 3, period: 2.8, phase: 0}
  "L": {thing: hammer, facing: east, reach: 3, period: 2.8, phase: 0.78}
  "M": {thing: hammer, facing: east, reach: 3, period: 2.8, phase: 0.56}
  "N": {thing: hammer, facing: west, reach: 2.5, period: 2.4, phase: 0}
  "O": {thing: hammer, facing: west, reach: 2.5, period: 2.4, phase: 0.78}
  "Q": {thing: hammer, facing: west, reach: 2.5, period: 2.4, phase: 0.56}
map: | # north is at the top
  .  .  .  .  .   .  .  .  .    .    .    .    .    .    .    .     .    .     .     .    .     .    10#   10#  10#   .     .     .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    10#  10#  10#  10#  10#  10#  10#   .    .     .     .    .     10#  10G   10G  10G   10#   .     .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    10#  10z  10z  10z  10z  10z  10z   10z  10z   10z   10z  10z   10G  10G   10G  10G   10G   10#   .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    10#  10z  10z  10z  10z  10z  10z   10z  10z   10z   10z  10z   10G  10G   10G  10G   10G   10#   .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    10#  10z  10z  10z  10z  10z  10z   10z  10z   10z   10z  10z   10G  10G   10G  10G   10G   10#   .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    10#  10z  10z  10z  10z  10z  10#   .    .     .     .    .     10#  10G   10G  10G   10#   .     .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    |#   |    |    |    |    |    .     .    .     .     .    .     .    10#   10#  10#   .     .     .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    |#   |    |    |    |    |    .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    |#   |    |    |    |    |    .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    8.5# 8.5z 8.5z 8.5z 8.5z 8.5z 8.5#  .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    8.5# 8.5z 8.5z 8.5z 8.5z 8.5z 8.5#  .    .     .     .    .     .    .     .    .     .     .     .     .    8.5# 8.5#  8.5# 8.5# 8.5# 8.5# 8.5# .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    8.5# 8.5z 8.5z 8.5z 8.5z 8.5z 8.5z  8.5z 8.5z  8.5m  8.5z 8.5z  8.5z 8.5m  8.5z 8.5z  8.5z  8.5m  8.5z  8.5z 8.5z 8.5z  8.5z 8.5z 8.5z 8.5z 8.5# .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    8.5# 8.5z 8.5z 8.5z 8.5z 8.5z 8.5z  8.5z 8.5z  8.5mQ 8.5z 8.5z  8.5z 8.5mO 8.5z 8.5z* 8.5z  8.5mN 8.5z  8.5z 8.5z 8.5z  8.5z 8.5z 8.5z 8.5z 8.5# .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    8.5# 8.5z 8.5z 8.5z 8.5z 8.5z 8.5z  8.5z 8.5z  8.5m  8.5z 8.5z  8.5z 8.5m  8.5z 8.5z  8.5z  8.5m  8.5z  8.5z 8.5z 8.5z  8.5z 8.5z 8.5z 8.5z 8.5# .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    8.5# 8.5z 8.5z 8.5z 8.5z 8.5z 8.5#  .    .     .     .    .     .    .     .    .     .     .     .     .    8.5# 8.5z  8.5z 8.5z 8.5z 8.5z 8.5# .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    8.5# 8.5# 8.5# 8.5# 8.5# 8.5# 8.5#  .    .     .     .    .     .    .     .    .     .     .     .     .    .    |     |    |    |    |    |#   .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    .    .    .    .    .    .    .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    |     |    |    |    |    |#   .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    .    .    .    .    .    .    .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    |     |    |    |    |    |#   .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  .    .    .    .    .    .    .    .     .    .     .     .    .     .    .     .    .     .     .     .     .    7#   7C    7C   7C   7C   7C   7#   .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  7#   7#   7#   7#   7#   7#   7#   .     .    .     .     .    .     .    .     .    .     .     .     .     .    7#   7z    7z   7z   7z   7z   7#   .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  7#   7z   7z   7z   7z   7z   7z   7z    7z   7m    7z    7z   7z    7z   7m    7z   7z    7z    7z    7m    7z   7z   7z    7z   7z   7z   7z   7#   .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  7#   7z   7z   7z   7z   7z   7z   7z    7z   7mK   7z    7z*  7z    7z   7mL   7z   7z    7z    7z    7mM   7z   7z   7z    7z   7z   7z   7z   7#   .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  7#   7z   7z   7z   7z   7z   7z   7z    7z   7m    7z    7z   7z    7z   7m    7z   7z    7z    7z    7m    7z   7z   7z    7z   7z   7z   7z   7#   .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  7#   7z   7z   7z   7z   7z   7#   .     .    .     .     .    .     .    .     .    .     .     .     .     .    7#   7z    7z   7z   7z   7z   7#   .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  |#   |    |    |    |    |    .    .     .    .     .     .    .     .    .     .    .     .     .     .     .    7#   7#    7#   7#   7#   7#   7#   .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  |#   |    |    |    |    |    .    .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  |#   |    |    |    |    |    .    .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  5.5# 5.5C 5.5C 5.5C 5.5C 5.5C 5.5# .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    .    .    .    .    .    .    .    .   .  .
  .  .  .  .  .   .  .  .  5.5# 5.5z 5.5z 5.5z 5.5z 5.5z 5.5# .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    5.5# 5.5# 5.5# 5.5# 5.5# 5.5# 5.5# .   .  .
  .  .  .  .  .   .  .  .  5.5# 5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5m  5.5z 5.5z  5.5z  5.5z 5.5m  5.5z 5.5z  5.5z 5.5z  5.5m  5.5z  5.5z  5.5z 5.5z 5.5m  5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5# .   .  .
  .  .  .  .  .   .  .  .  5.5# 5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5mJ 5.5z 5.5z* 5.5z  5.5z 5.5mI 5.5z 5.5z  5.5z 5.5z  5.5mH 5.5z  5.5z* 5.5z 5.5z 5.5mF 5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5# .   .  .
  .  .  .  .  .   .  .  .  5.5# 5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5m  5.5z 5.5z  5.5z  5.5z 5.5m  5.5z 5.5z  5.5z 5.5z  5.5m  5.5z  5.5z  5.5z 5.5z 5.5m  5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5z 5.5# .   .  .
  .  .  .  .  .   .  .  .  5.5# 5.5z 5.5z 5.5z 5.5z 5.5z 5.5# .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    5.5# 5.5z 5.5z 5.5z 5.5z 5.5z 5.5# .   .  .
  .  .  .  .  .   .  .  .  5.5# 5.5# 5.5# 5.5# 5.5# 5.5# 5.5# .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    .    |    |    |    |    |    |#   .   .  .
  .  .  .  .  .   .  .  .  .    .    .    .    .    .    .    .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    .    |    |    |    |    |    |#   .   .  .
  .  .  .  .  .   .  .  .  .    .    .    .    .    .    .    .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    .    |    |    |    |    |    |#   .   .  .
  4# 4# 4# 4# 4#  4# 4# .  .    .    .    .    .    .    .    .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    4#   4C   4C   4C   4C   4C   4#   4#  4# 4#
  4# 4z 4z 4z 4z  4z 4z 4z 4z   4z   4z   4z   4m   4z   4z   4z    4z   4z    4m    4z   4z    4z   4z    4z   4m    4z    4z    4z    4z   4z   4m    4z   4z   4z   4z   4z   4z   4z   4z   4z   4z  4z 4#
  4# 4z 4z 4z 4z  4z 4z 4z 4z   4z   4z   4z   4m   4z   4z   4z    4z   4z    4m    4z   4z    4z   4z    4z   4m    4z    4z    4z    4z   4z   4m    4z   4z   4z   4z   4z   4z   4z   4z   4z   4z  4z 4#
  4# 4z 4z 4z 4zP 4z 4z 4z 4z   4z   4z   4z   4mA  4z   4z   4z*   4z   4z    4mB   4z   4z    4z   4z    4z   4mD   4z    4z    4z*   4z   4z   4mE   4z   4z   4z   4z   4z   4z   4z   4z   4z   4z+ 4z 4#
  4# 4z 4z 4z 4z  4z 4z 4z 4z   4z   4z   4z   4m   4z   4z   4z    4z   4z    4m    4z   4z    4z   4z    4z   4m    4z    4z    4z    4z   4z   4m    4z   4z   4z   4z   4z   4z   4z   4z   4z   4z  4z 4#
  4# 4z 4z 4z 4z  4z 4z 4z 4z   4z   4z   4z   4m   4z   4z   4z    4z   4z    4m    4z   4z    4z   4z    4z   4m    4z    4z    4z    4z   4z   4m    4z   4z   4z   4z   4z   4z   4z   4z   4z   4z  4z 4#
  4# 4# 4# 4# 4#  4# 4# .  .    .    .    .    .    .    .    .     .    .     .     .    .     .    .     .    .     .     .     .     .    .    .     .    .    4#   4#   4#   4#   4#   4#   4#   4#  4# 4#
