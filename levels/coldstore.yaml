# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Cold Store
about: You cannot stop on the ice. Slide from one red mat to the next, and watch the patrols before you push off.
order: 15
medals: [49, 68, 101]
difficulty: 2
theme: foundry
legend:
  "P": {start: true, facing: north}
  "i": {cell: ice, item: pellet}
  "~": ice
  "m": {item: pellet, color: "#e0604a", texture: grid} # a mat, on which the orb can stop
  "C": {cell: wall, color: "#c9925a", texture: planks}
  "G": glass_wall
  "W": window
  "A": archway
  "S": sanctuary
  "z": stunner
  "3": melon
floors: # from the bottom up; north is at the top
  - |
    ###W###W###W###W###
    #oiiimiiirCmiiiiio#
    #i~C~i~~i~~i~~C~~i#
    Wi~~~iC~i~~i~~~~CiW
    #miiimiimiimiimiim#
    #iC~~i~~~CC~~~i~~i#
    Wi~~~i~G~3~G~~iC~iW
    #riiimiiimiiiimiih#
    #i~~Ci~G~i~G~Ci~~i#
    Wi~C~i~~~i~~~~i~~iW
    #miiimiiimiiiimiio#
    ##GGGAGGGSGGGGAGG##
    _#z.....#.#......#_
    _#.CC.C..P..C.CC.#_
    _#......#.#......#_
    _####W#######W####_
