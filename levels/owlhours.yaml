# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Owl Hours
about: Hunters rule the lanes by day, and owls the fairy ring by night. At other hours each is nearly blind.
order: 28
medals: [111, 155, 232]
difficulty: 4
theme: wildwood
nature: {weather: [{kind: clear, seconds: 60}], hour: 16, day_seconds: 36, step_seconds: 0.25}
legend:
  "P": {start: true, facing: east}
  "S": sanctuary # the gates of the ring, which no monster passes
  "u": {cell: unseen_wall, color: "#7fa868", texture: leaves, item: toadstool} # the fairy ring
  "Y": {cell: wall, color: "#54487c"}
  ":": {cell: foxfire, item: pellet}
  "*": {cell: foxfire, item: melon}
  "Q": {cell: foxfire, item: power_pill}
  "m": moonbud
  "L": pillar
  "n": half_wall
  "W": window
  "N": owl
floors: # from the bottom up; north is at the top
  - |
    _####W###W###W###W####_
    ##o....#.......#....o##
    #..###.#.##n##.#.###..#
    #.##.......s.......##.#
    #....#LuuuuSuuuuL#....#
    #.##.uu::::Q::::uu.##.#
    #.#..u::Y:Y:Y:Y::u..#.#
    #...#u:mY:::::Ym:u#...#
    ##n..u:Y::YmY::Y:u..n##
    T-h..S:::YN*NY:::S..r-T
    ##n..u:Y::YmY::Y:u..n##
    #...#u:mY:::::Ym:u#...#
    #.#..u::Y:Y:Y:Y::u..#.#
    #.##.uu::::Q::::uu.##.#
    #....#LuuuuSuuuuL#....#
    #.##.......P.......##.#
    #..###.#.##n##.#.###..#
    ##o....#.......#....o##
    _####W###W###W###W####_
data:
  maze: {dark_sight: 0.1, pounce: 1}
  items:
    toadstool: {fixed: true, model: mushroom, color: "#e8483c"}
  monsters:
    hunter: {search_radius: 16}
    patroller: {search_radius: 10}
    scout: {search_radius: 12}
    owl: {strategy: hunter, speed: 3.7, search_radius: 3, dark_sight: 4, talk_radius: 0, model: owl, color: "#f0dcc0"}
  models:
    owl:
      parts:
        - {shape: ball, size: [0.66, 0.78, 0.62], at: [0, 0.42, 0]}
        - {shape: gem, size: [0.2, 0.62, 0.44], at: [0.34, 0.38, 0.04], turn: [0, 0, 16], pair: true, color: "#9a6a44"}
        - {shape: cone, size: [0.16, 0.26, 0.16], at: [0.2, 0.84, 0], pair: true, color: "#9a6a44"}
        - {shape: ball, size: [0.27, 0.27, 0.14], at: [0.14, 0.58, -0.25], pair: true, color: "#ffb81f", glow: 1}
        - {shape: ball, size: [0.12, 0.12, 0.08], at: [0.14, 0.58, -0.31], pair: true, color: "#201828"}
        - {shape: gem, size: [0.1, 0.2, 0.14], at: [0, 0.44, -0.32], color: "#e07a2c"}
