# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Last Stand
about: Fourteen monsters, few pellets, one arena. Dash from refuge to thicket, and make every pill count.
order: 34
medals: [55, 77, 115]
difficulty: 5
theme: citadel
data:
  maze: {wake_seconds: 2, wake_gap: 0.5, return_seconds: 3}
legend:
  "P": {start: true, cell: sanctuary, facing: north}
  "%": {cell: wall, color: "#c9606a"}
  "~": {color: "#e0c08a", texture: speckle}
  ".": {item: pellet, color: "#b8504e", texture: tiles}
  "o": {item: power_pill, color: "#3f88b0", texture: tiles}
  "t": {item: torch, color: "#e0c08a", texture: speckle}
  ",": {color: "#5a3a68"}
  "*": thicket
  "S": sanctuary
  "I": pillar
  "W": window
  "n": half_wall
  "c": {item: cloak, color: "#e0c08a", texture: speckle}
  "Z": {item: hourglass, color: "#e0c08a", texture: speckle}
floors: # from the bottom up; north is at the top
  - |
    ________#W#W#W#W#________
    _____####w,sh,,w####_____
    ___###%%%%=%%%=%%%%###___
    __##%%%t~.~~c~~.~t%%%##__
    __#%%~.~~I~~~~~I~~.~%%#__
    _##%~.~~~~~~.~~~~~~.~%##_
    _#%%.S~~nn~nnn~nn~~S.%%#_
    _#%t~~~.~~.~*~.~~.~~~t%#_
    ##%~~~n~~~I~~~I~~~n~~~%##
    Wr%.I~n~~*~~o~~*~~n~I.%rW
    #,=~~~~.I~~~~~~~I.~~~~=,#
    W,%~~~n~~~~~S~~~~~n~~~%,W
    #p%Z~.n*~o~SPS~o~*n.~Z%a#
    W,%~~~n~~~~~S~~~~~n~~~%,W
    #,=~~~~.I~~~~~~~I.~~~~=,#
    Wr%.I~n~~*~~o~~*~~n~I.%rW
    ##%~~~n~~~I~~~I~~~n~~~%##
    _#%t~~~.~~.~*~.~~.~~~t%#_
    _#%%.S~~nn~nnn~nn~~S.%%#_
    _##%~.~~~~~~.~~~~~~.~%##_
    __#%%~.~~I~~~~~I~~.~%%#__
    __##%%%t~.~~c~~.~t%%%##__
    ___###%%%%=%%%=%%%%###___
    _____####w,,hr,w####_____
    ________#W#W#W#W#________
