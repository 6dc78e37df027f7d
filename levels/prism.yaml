# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Prism
about: Three decks of coloured glass. You see every monster coming, and a stunner stops all in its line.
order: 23
medals: [128, 178, 266]
difficulty: 3
theme: orbit
legend:
  "P": {start: true, facing: east}
  "V": {cell: glass_wall, color: "#c08cff"}
  "A": {cell: glass_wall, color: "#58d6ff"}
  "E": {cell: glass_wall, color: "#6eff9a"}
  "B": {cell: glass_wall, color: "#ff6fc8"}
  "C": {cell: glass_wall, color: "#ffd84d"}
  ":": {cell: glass_floor, item: pellet, color: "#ffb8e4"}
  ";": {cell: glass_floor, item: pellet, color: "#fff0a8"}
  "L": {cell: ladder, facing: north}
  "q": {cell: glass_floor, monster: patroller, color: "#ffb8e4"}
  "y": {cell: glass_floor, item: stunner, color: "#ffb8e4"}
  "m": {cell: glass_floor, item: melon, color: "#fff0a8"}
  "x": {cell: glass_floor, item: power_pill, color: "#fff0a8"}
  "z": stunner
floors: # from the bottom up; north is at the top
  - |
    _______VVVVVVV_______
    _____VVV.....VVV_____
    ___VVV...AoA...VVV___
    __VV...A.....A...VV__
    __V..AAAAA.AAAAA..V__
    _VV.AA.........AA.VV_
    _V..A..EEEHEEE..A..V_
    VV.AA.EEEEEEEEE.AA.VV
    V...A.E---w---E.A...V
    V.A...E-EE-EE-E...A.V
    T.AAA.z.--h--.z.AAA.T
    V.A...E-EE-EE-E...A.V
    V...A.E---r---E.A...V
    VV.AA.EEEEEEEEE.AA.VV
    _V..A..EEEHEEE..A..V_
    _VV.AA.........AA.VV_
    __V..AAAAA.AAAAA..V__
    __VV...A..z..A...VV__
    ___VVV...AoA...VVV___
    _____VVV..P..VVV_____
    _______VVVVVVV_______
  - |
    _____________________
    _____________________
    _____________________
    _______BBBBBBB_______
    _____BBB::q::BBB_____
    ____BB:::B:B:::BB____
    ____B::B::O::B::B____
    ___BB:BB:BBB:BB:BB___
    ___B:::::BBB:::::B___
    ___B:BB:BBBBB:BB:B___
    ___B::::::L::::::B___
    ___B:BB:BBBBB:BB:B___
    ___B:::::BBB:::::B___
    ___BB:BB:BBB:BB:BB___
    ____B::B::O::B::B____
    ____BB:::B:B:::BB____
    _____BBB::y::BBB_____
    _______BBBBBBB_______
    _____________________
    _____________________
    _____________________
  - |
    _____________________
    _____________________
    _____________________
    _____________________
    _____________________
    _____________________
    ________CCCCC________
    _______CC;m;CC_______
    ______CC;;C;;CC______
    ______C;;CCC;;C______
    ______C;;;O;;;C______
    ______C;;CCC;;C______
    ______CC;;C;;CC______
    _______CC;x;CC_______
    ________CCCCC________
    _____________________
    _____________________
    _____________________
    _____________________
    _____________________
    _____________________
