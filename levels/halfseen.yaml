# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Half Seen
about: The east wing mirrors the west, but its walls are unseen. Striped walls are false and let you across.
order: 24
medals: [99, 137, 206]
difficulty: 4
theme: orbit
legend:
  "P": {start: true, facing: west}
  "x": unseen_wall
  "n": {cell: half_wall, color: "#6eebaa"}
  "M": {cell: wall, color: "#ff8a5c", texture: panels}
  "F": {cell: false_wall, color: "#ffd0a0", texture: stripes}
  "R": radar
  "c": cloak
  "B": beacon
floors: # from the bottom up; north is at the top
  - |
    __##########Mnnnnnnnnnn__
    _##o....#a..M...xw...onn_
    ##..###.#.#.F.x.x.xxx..nn
    #..##.....#.M.x.....xx..n
    #.##..###...M...xxx..xx.n
    #....##...#.M.x...xx....n
    ##F#.#..###.M.xxx..x.x.xn
    #....#.##...F...xx.x....n
    T.##...#h-#BMcx-wx...xx.T
    #....#.##...F...xx.x....n
    ##F#.#..###.M.xxx..x.x.xn
    #....##...#.M.x...xx....n
    #.##..###...M...xxx..xx.n
    #..##..R..#.M.x.....xx..n
    ##..###.#.#.F.x.x.xxx..nn
    _##o...P#...M...x....onn_
    __##########Mnnnnnnnnnn__
