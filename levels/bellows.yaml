# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Bellows
about: Rivers of embers part the three halls. Ride the updrafts to the gantries, and drop in on the far side.
order: 16
medals: [91, 127, 190]
difficulty: 2
theme: foundry
legend:
  "P": {start: true, facing: east}
  "U": updraft
  "v": {cell: hatch, color: "#ffc43d"} # a drop into the hall below
  "e": embers
  "n": half_wall
  "W": window
  ":": {item: pellet, color: "#e3a13c", texture: grid}
  "B": {item: beacon, color: "#e3a13c", texture: grid}
  "z": stunner
floors: # from the bottom up; north is at the top
  - |
    ##W#W##ee##W#W##ee##W#W##
    #o....neen..h..neen....o#
    W.nUn.neen.n.n.neen.nUn.W
    #.nnn.neen.n.n.neen.nnn.#
    W.....neen.....neen.....W
    #.eee.neen.nUn.neen.eee.#
    W.eee.neen.nnn.neen.eee.W
    #.-w..neen..z..neen..w-.#
    W.eee.neen.nnn.neen.eee.W
    #.eee.neen.nUn.neen.eee.#
    W.....neen.....neen.....W
    #.nnn.neen.n.n.neen.nnn.#
    W.nUn.neen.n.n.neen.nUn.W
    #o....neen..P..neen....o#
    ##W#W##ee##W#W##ee##W#W##
  - |
    _________________________
    __nnnnnnnnnnnnnnnnnnnnn__
    __nO::::::::r::::::::On__
    __nnnnn:nnnn:nnnn:nnnnn__
    ______n:n__n:n__n:n______
    ______n:n__nOn__n:n______
    __nnnnn:nnnnnnnnn:nnnnn__
    __nv:::B::vn_nv::B:::vn__
    __nnnnn:nnnnnnnnn:nnnnn__
    ______n:n__nOn__n:n______
    ______n:n__n:n__n:n______
    __nnnnn:nnnn:nnnn:nnnnn__
    __nO::::::::o::::::::On__
    __nnnnnnnnnnnnnnnnnnnnn__
    _________________________
