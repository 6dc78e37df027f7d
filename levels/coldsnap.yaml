# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Cold Snap
about: Snow blocks the lanes and freezes the mere. Skate out for its pellets, and be ashore when the ice cracks.
order: 29
medals: [133, 185, 277]
difficulty: 4
theme: wildwood
nature:
  weather: [{kind: clear, seconds: 5}, {kind: snow, seconds: 19}, {kind: clear, seconds: 11}]
  hour: 10
  step_seconds: 0.25
legend:
  "P": {start: true, facing: east}
  "#": {cell: wall, color: "#3c6e68"}
  "~": mere
  "*": {cell: mere, item: pellet}
  "i": {cell: wet_path, item: pellet}
  "d": {cell: hollow, item: pellet}
  "n": {cell: half_wall, color: "#a8b0b8", texture: bricks}
  "W": {cell: window, color: "#a8b0b8", texture: bricks}
  "I": pillar
  "3": melon
floors: # from the bottom up; north is at the top
  - |
    _####W####W####W####_
    ##hiii..ddddd..iiir##
    #o.#n##.#####.##n#..#
    #i##....ddddd.p..##i#
    #i#..#-nn~~~nn-#..#i#
    #i..##~~~***~~~##..i#
    #.#.-~~***~***~~-.#.#
    #.#.n~**~~~~~**~n.#.#
    #d#dn~*~~IoI~~*~nd#d#
    Wd#d~~***-3-***~~d#dW
    #d#dn~*~~IoI~~*~nd#d#
    #.#.n~**~~~~~**~n.#.#
    #.#.-~~***~***~~-.#.#
    #i..##~~~***~~~##..i#
    #i#..#-nn~~~nn-#..#i#
    #i##..P.ddddd....##i#
    #..#n##.#####.##n#.o#
    ##.iii..ddddd..iiis##
    _####W####W####W####_
