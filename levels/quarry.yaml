# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Quarry
about: Fetch the hammer from the pit and break into the old galleries. Some were sealed for a good reason.
order: 19
medals: [84, 117, 175]
difficulty: 1
theme: desert
legend:
  "P": {start: true, facing: west}
  "#": {cell: wall, color: "#c2714c", texture: speckle}
  "c": {cell: cracked_wall, color: "#fff0d0"}
  "B": {cell: half_wall, color: "#f2e2c4", texture: bricks}
  "n": half_wall
  ":": {item: pellet, color: "#b08a68", texture: planks}
  "^": {cell: ladder, facing: north}
  "v": {cell: ladder, facing: south}
  "u": rubble
  "t": torch
  "M": hammer
  "g": gem
  "h": {monster: hunter, speed: 3.3, search_radius: 6}
  "r": {monster: patroller, speed: 3}
  "L": extra_life
floors: # from the bottom up; north is at the top
  - |
    ###################
    #g::t#:::h:::#t::h#
    #:##:#:##:##:#:##:#
    #::::c:::g:::c::::#
    ##c######c######c##
    #:::#t.^.....t#:::#
    #:#:#.BB.B.BB.#:#:#
    #:#:c....M....c:#:#
    #o#:#.B.BBB.B.#:#o#
    #:::#....w....#:::#
    ##c##.BB.B.BB.##c##
    #L:tcu.....v.uct:g#
    ###################
    _#################_
  - |
    ___________________
    ___________________
    ___________________
    ___nnnnnnnnnnnnn___
    ___no....r.....n___
    ___n.__O______.n___
    ___n._________.n___
    ___n._________.n___
    ___n._________.n___
    ___n._________.n___
    ___n._________.n___
    ___n.______O__.n___
    ___n.....P.....n___
    ___nnnnnnnnnnnnn___
