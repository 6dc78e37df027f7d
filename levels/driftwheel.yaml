# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Driftwheel
about: A station with no gravity. Climb and descend to fly through the ringed shafts and the open core.
order: 25
medals: [337, 469, 703]
difficulty: 4
theme: orbit
gravity: false
data:
  cells:
    shaft: {look: {model: shaft, color: "#6eebaa", glow: 1, opacity: 0.6, tall: true}}
    pane: {admits: nobody, look: {block: true, color: "#a8e4ff", opacity: 0.3, texture: tiles}}
  models:
    shaft:
      parts:
        - {shape: ring, size: [0.9, 0.05, 0.9], at: [0, 0.1, 0]}
        - {shape: ring, size: [0.9, 0.05, 0.9], at: [0, 0.85, 0]}
legend:
  "P": {start: true, facing: north}
  "O": {cell: shaft, item: pellet}
  "U": shaft
  "C": {cell: wall, color: "#ff8a5c", texture: stripes}
  "G": pane
  "B": beacon
  "X": teleporter
  "R": radar
  "c": cloak
  "F": feather
  "3": melon
floors: # from the bottom up; north is at the top
  - |
    ___#######___
    __#########__
    _###########_
    #############
    #############
    #############
    #############
    #############
    #############
    #############
    _###########_
    __#########__
    ___#######___
  - |
    ___#######___
    __##..B..##__
    _##..#.#..##_
    ##U.##.##.U##
    #..#.....#..#
    #.##.-.-.##.#
    #o....C....o#
    #.##.-.-.##.#
    #..#.....#..#
    ##U.##.##.U##
    _##..#.#..##_
    __##..P..##__
    ___#######___
  - |
    ___#######___
    __#########__
    _###########_
    ##O#######O##
    ####.___.####
    ####_____####
    ####__C__####
    ####_____####
    ####.___.####
    ##O#######O##
    _###########_
    __#########__
    ___#######___
  - |
    ___###T###___
    __##..U..##__
    _##..#G#..##_
    ##..##R##..##
    #..#-...-#..#
    #.##.-p-.##.#
    TU....C....UT
    #.##.-a-.##.#
    #..#-...-#..#
    ##..##c##..##
    _##..#G#..##_
    __##..U..##__
    ___###T###___
  - |
    ___#######___
    __####O####__
    _###########_
    #############
    ####.___.####
    ####_____####
    #O##__C__##O#
    ####_____####
    ####.___.####
    #############
    _###########_
    __####O####__
    ___#######___
  - |
    ___#######___
    __##.....##__
    _##o.#.#.F##_
    ##X.##.##..##
    #..G.....G..#
    #.#G.---.G#.#
    #....-3-....#
    #.#G.---.G#.#
    #..G..h..G..#
    ##..##.##.X##
    _##..#.#.o##_
    __##..B..##__
    ___#######___
  - |
    ___#######___
    __#########__
    _###########_
    ###GGGGGGG###
    ###GGGGGGG###
    ###GGGGGGG###
    ###GGGGGGG###
    ###GGGGGGG###
    ###GGGGGGG###
    ###GGGGGGG###
    _###########_
    __#########__
    ___#######___
