# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Switchback
about: No floor of the old foundry runs all the way through. Go up, along and down again, and mind the belts.
order: 17
medals: [96, 134, 200]
difficulty: 5
theme: foundry
legend:
  "P": {start: true, facing: north}
  "H": {cell: ladder, facing: north}
  ">": {cell: conveyor, facing: east, item: pellet}
  "<": {cell: conveyor, facing: west, item: pellet}
  "}": {cell: one_way, facing: east}
  "U": updraft
  "W": window
  "G": glass_wall
  "g": {cell: glass_floor, item: pellet}
  "n": half_wall
  "i": {cell: ice, item: pellet}
  "c": {cell: crumbling_floor, item: pellet}
  "?": false_floor
  "x": unseen_wall
  "e": embers
  "S": sanctuary
  "B": beacon
  "t": torch
  "/": light_switch
  "z": stunner
  "Z": hourglass
  "f": flag
  "1": plums
  "3": melon
floors: # from the bottom up; north is at the top
  - |
    ######################
    #...H.#.H...o#.H...t.#
    T.#G#.#.#ee#.#.#####.T
    #P....#...B..}..>>>.w#
    ##W#W####W#W####W#W###
  - |
    ######################
    #o.HO...O.#U...O..H..#
    #.###.###.#-#G#.####.#
    #..>>>>..z#t.iiiii.h.#
    ##W#W##W#W###W#W#W#W##
  - |
    ######################
    #H.O...t#.._.H.#..O.H#
    #.##n##.#.nn.n.#.#/#.#
    #..<<<.Z#r.B..?#..So.#
    ##W#W#W###W#W####W#W##
  - |
    nnnnnnnnnnnnnnnnnnnnnn
    nO..ggg..f...O..cc..On
    n.nnnnn.nnxnn.nn.nnn.n
    n1..p..cc..B...ggg.p3n
    nnnnnnnnnnnnnnnnnnnnnn
