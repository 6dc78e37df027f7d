# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Wet Cellars
about: Rain floods the cellars. You can swim and the monsters cannot, but the sun soon lets them back in.
order: 27
medals: [92, 128, 192]
difficulty: 2
theme: wildwood
nature:
  weather: [{kind: clear, seconds: 6}, {kind: rain, seconds: 15}, {kind: clear, seconds: 11}]
  hour: 11
  step_seconds: 0.25
legend:
  "P": {start: true, facing: north}
  "#": {cell: wall, color: "#b8705a", texture: bricks}
  "f": {cell: false_wall, color: "#d08c70", texture: bricks} # a walled-up store
  "C": {cell: wall, color: "#a8763e", texture: planks}
  "n": {cell: half_wall, color: "#b8705a", texture: bricks}
  "W": {cell: window, color: "#b8705a", texture: bricks}
  "I": pillar
  "R": {cell: rungs, facing: east}
  "G": storm_drain
  ",": {cell: cellar, item: pellet}
  "o": {cell: cellar, item: power_pill}
  "1": melon
  "2": extra_life
  "3": pear
floors: # from the bottom up; north is at the top
  - |
    #####################
    #####################
    #####H#########H#####
    ###o,,,,,,h,,,,,,o###
    ###,C,I,C#,#C,I,C,###
    ###,,,G,,,,,,,G,,,###
    ###,C,I,C###C,I,C,###
    ###,,,,,,###,,,,,,###
    ####,###,###,###,####
    #1f,,,G,,,r,,,G,,,f2#
    ####,###,###,###,####
    ###,,,,,,###,,,,,,###
    ###,C,I,C###C,I,C,###
    ###,,,G,,,,,,,G,,,###
    ###,C,I,C#,#C,I,C,###
    ###o,,,,,,p,,,,,,o###
    #####H#########H#####
    #####################
    #####################
  - |
    InnWnnnWnnInnWnnnWnnI
    n.........s.........n
    n.nnnOnnnI-InnnOnnn.n
    W.n______n-n______n.W
    n.n______n-n______n.n
    n.n______n-n______n.n
    n.n______n-n______n.n
    W.n______n-n______n.W
    n.n______I-I______n.n
    n.I______nPn______I.n
    n.n______I-I______n.n
    W.n______n-n______n.W
    n.n______n-n______n.n
    n.n______n-n______n.n
    n.n______n-n______n.n
    W.n______n-n______n.W
    n.nnnRnnnI-InnnRnnn.n
    n.........3.........n
    InnWnnnWnnInnWnnnWnnI
