# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Cogwheel
about: Two belts turn against each other, linked by one-way gates. Four equal starts for co-op or versus, or go alone.
order: 14
medals: [72, 99, 149]
difficulty: 1
theme: foundry
legend:
  "P": {start: true}
  ">": {cell: conveyor, facing: east, item: pellet}
  "v": {cell: conveyor, facing: south, item: pellet}
  "<": {cell: conveyor, facing: west, item: pellet}
  "^": {cell: conveyor, facing: north, item: pellet}
  "N": {cell: one_way, facing: north}
  "E": {cell: one_way, facing: east}
  "S": {cell: one_way, facing: south}
  "W": {cell: one_way, facing: west}
  "Y": {cell: wall, color: "#e3a13c", texture: panels}
  "G": glass_wall
  "I": pillar
  "h": {monster: hunter, speed: 3.4, search_radius: 7}
  "r": {monster: patroller, speed: 3}
  "*": star
floors: # from the bottom up; north is at the top
  - |
    #####__#######__#####
    #o..#__#..P..#__#..o#
    #.#.####.###.####.#.#
    #..>>>>>>>>>>>>>>v..#
    ###^###S#####.###v###
    __#^#I#o#GGG#N#I#v#__
    __#^##v<<<<<<<<##v#__
    ###^.WvYYY.YYY^oWv###
    #..^##vYh...rY^##v..#
    #.#^#GvY.G.G.Y^G#v#.#
    #P#^#Gv...*...^G#v#P#
    #.#^#GvY.G.G.Y^G#v#.#
    #..^##vYr...hY^##v..#
    ###^EovYYY.YYY^E.v###
    __#^##>>>>>>>>^##v#__
    __#^#I#S#GGG#o#I#v#__
    ###^###.#####N###v###
    #..^<<<<<<<<<<<<<<..#
    #.#.####.###.####.#.#
    #o..#__#..P..#__#..o#
    #####__#######__#####
