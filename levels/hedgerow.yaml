# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Hedgerow
about: A garden maze under a terrace. Eat every pellet; a blue power pill turns the chase around.
order: 10
medals: [53, 74, 110]
difficulty: 1
theme: garden
legend:
  "P": {start: true, facing: north}
  "H": {cell: ladder, facing: north}
  "A": archway
  "I": pillar
  "n": {cell: half_wall, color: "#d9cdb8", texture: bricks}
  "W": {cell: window, color: "#d9cdb8", texture: bricks}
  "t": {cell: thicket}
  ":": {item: pellet, color: "#b9875a", texture: planks}
  "1": plums
  "2": pear
  "3": {item: first_aid, color: "#b9875a", texture: planks}
  "g": {item: stunner, color: "#b9875a", texture: planks}
floors: # from the bottom up; north is at the top
  - |
    ###############
    #o.....#.....o#
    #.####.#.####.#
    #..H.......H..#
    #.##.#####.##.#
    #......1......#
    ###.###=###.###
    T-A.#ph-as#.A-T
    ###.#######.###
    #.............#
    #.#n#.#.#.#n#.#
    #o..#..P..#..o#
    #.#t#.###.#t#.#
    #......2......#
    ###############
  - |
    __nnnInnnInnn__
    __n:::::::::n__
    __n:nI:H:In:n__
    __nO:::g:::On__
    __nnnInnnInnn__
    _______________
    _______________
    _______________
    _______________
    _______________
    _______________
    _______________
    _______________
    _______________
    _______________
  - |
    _____IWWWI_____
    _____W:3:W_____
    _____W:O:W_____
    _____W:::W_____
    _____IWWWI_____
    _______________
    _______________
    _______________
    _______________
    _______________
    _______________
    _______________
    _______________
    _______________
    _______________
