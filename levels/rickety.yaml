# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Rickety
about: The bridges between the mesas give way behind you. Keep rolling, or drop in on the hunters below.
order: 18
medals: [80, 110, 165]
difficulty: 1
theme: desert
data:
  cells:
    rail: {admits: nobody} # keeps the orb from running off the side of a bridge
legend:
  "P": {start: true, facing: west}
  "n": half_wall
  "B": {cell: half_wall, color: "#b86a48", texture: speckle}
  "I": pillar
  "|": rail
  "c": {cell: crumbling_floor, item: pellet, color: "#a8683c"}
  "<": {cell: ladder, facing: west}
  ">": {cell: ladder, facing: east}
  "h": {monster: hunter, speed: 3.8}
  "3": melon
floors: # from the bottom up; north is at the top
  - |
    #####nnnnnnnnn#####
    #####.........#####
    #####.BB.B.BB.#####
    #####<.......>#####
    #####.BBB.BBB.#####
    n......-.h.-......n
    n.B.B.B#####B.B.B.n
    n.Bo..B#####B...B.n
    n......#####......n
    n.B...B#####B..oB.n
    n.B.B.B#####B.B.B.n
    n......-.h.-......n
    #####.BBB.BBB.#####
    #####<.......>#####
    #####.BB.B.BB.#####
    #####.........#####
    #####nnnnnnnnn#####
  - |
    nnnnn|||||||||nnnnn
    no.r.ccccccccc...on
    n.I.n|||||||||n.I.n
    n....O_______O....n
    n.nnn_________nnn.n
    |c|_____________|c|
    |c|____nnnnn____|c|
    |c|||||n.3.n|||||c|
    |.ccccc..I..ccccc.|
    |c|||||n.P.n|||||c|
    |c|____nnnnn____|c|
    |c|_____________|c|
    n.nnn_________nnn.n
    n....O_______O....n
    n.I.n|||||||||n.I.n
    no...ccccccccc.w.on
    nnnnn|||||||||nnnnn
