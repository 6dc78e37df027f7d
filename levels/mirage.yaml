# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Mirage
about: Four oases lie round a shrine. Violet teleporters go from one to the next, and the others to the shrine.
order: 20
medals: [34, 47, 71]
difficulty: 2
theme: desert
data:
  cells:
    water: {admits: nobody, floor: true, look: {floor: own, color: "#2f9fe0", texture: waves}}
    cactus: {admits: nobody, look: {model: cactus, color: "#4f9e58", tall: true}}
legend:
  "P": {start: true, facing: north}
  "n": half_wall
  "I": pillar
  "~": water
  "t": thicket
  ":": {item: pellet, color: "#7fd6cc", texture: tiles}
  "X": teleporter
  "A": {item: teleporter, tint: "#ff5470"}
  "B": {item: teleporter, tint: "#ffd23d"}
  "C": {item: teleporter, tint: "#3fe07a"}
  "D": {item: teleporter, tint: "#3fa9ff"}
  "Y": cactus
  "h": {monster: hunter, speed: 3.2, search_radius: 5}
  "r": {monster: patroller, speed: 3}
  "3": melon
floors: # from the bottom up; north is at the top
  - |
    __nnnnn_________nnnnnnn
    nnn...nnn_______n..r..n
    nX..~.onn__Y__nnn.~t~.n
    nn.~~~.nn_____nXt.~.~on
    _n..w..n______nnn.~t~.n
    nn.~~~.n____Y___n.~~~.n
    nA..~..n__Y_____n..t..n
    nnn...nn________nnnBnnn
    __nnnnn_InnnnnI___nnn__
    _______nn:::::nn_______
    __Y____nA:I:I:Bn__Y____
    _______n#::P::#n_____Y_
    ____Y__nC:I:I:Dn_______
    _Y_____nn:::::nn___Y___
    __nnn___InnnnnI_nnnnn__
    nnnCnnn________nnDn3nn_
    n..o..n________n.....nn
    n.~t~.n____Y___n.~~~..n
    n.....nnn______n.~I~~.n
    n.~t~.tXn______n..~~~.n
    nh....nnn_Y____nn..tw.n
    nnnnnnn______Y__nnXnonn
    _________________nnnnn_
