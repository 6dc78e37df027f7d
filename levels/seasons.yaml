# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Seasons
about: Four gardens, one for each season, and no bridge between them. The tunnels take you round the year.
order: 11
medals: [32, 45, 67]
difficulty: 1
theme: garden
data:
  cells:
    water: {admits: nobody, floor: true, look: {floor: own, color: "#2f9fe0", texture: waves}}
legend:
  "P": {start: true, facing: north}
  "%": {cell: wall, color: "#f4a6c8", texture: leaves} # spring
  "&": {cell: wall, color: "#e58a34", texture: leaves} # autumn
  "*": {cell: wall, color: "#eef4ff", texture: speckle} # winter
  "~": water
  "I": pillar
  "t": {cell: thicket, item: pellet}
  "i": {cell: ice, item: pellet}
  "h": {monster: hunter, speed: 3.2, search_radius: 6}
  "1": plums
  "2": pear
  "3": melon
floors: # from the bottom up; north is at the top
  - |
    %%%%T%%%%~####T####
    %1......%~#.......#
    %.%%.%%.%~#.#t#t#.#
    T.......%~#3..w...T
    %.%%.%%.%~#.#t#t#.#
    %o....P.%~#o......#
    %%%%%%%%~~~########
    ~~~~~~~~~I~~~~~~~~~
    ********~~~&&&&&&&&
    *h.....o*~&o..&..2&
    *.**i**.*~&.&...&.&
    T.iiiii.*~&...&...T
    *.**i**.*~&.&&&&&.&
    *.......*~&...w...&
    ****T****~&&&&T&&&&
