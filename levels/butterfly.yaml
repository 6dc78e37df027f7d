# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Butterfly
about: Mirrored wings for two, in co-op or versus, or for one. Each wing holds the key to the other's doors.
order: 13
medals: [103, 143, 215]
difficulty: 4
theme: garden
data:
  cells:
    blue_door:
      admits: nobody
      floor: true
      opens: {with: blue_key, into: archway}
      look: {floor: floor, model: door, color: "#3f7bff", texture: planks, tall: true}
  items:
    orange_key:
      title: Orange key
      about: Opens the orange doors.
      lasting: true
      effects: [{open: key}]
      model: key
      color: "#ff8a1f"
    blue_key:
      title: Blue key
      about: Opens the blue doors.
      lasting: true
      effects: [{open: blue_key}]
      model: key
      color: "#3f7bff"
legend:
  "P": {start: true, facing: south}
  "%": {cell: wall, color: "#f29a3c", texture: leaves}
  "&": {cell: wall, color: "#6f9cf2", texture: leaves}
  "D": {cell: locked_door, color: "#ff8a1f"}
  "E": blue_door
  "j": orange_key
  "k": blue_key
  ":": {item: pellet, color: "#ffdca0", texture: tiles}
  ";": {item: pellet, color: "#c4dcff", texture: tiles}
  "t": thicket
  "h": {monster: hunter, speed: 3.5}
  "1": pear
  "3": melon
floors: # from the bottom up; north is at the top
  - |
    _%%%%%___#___#___&&&&&_
    %%...%%%__#_#__&&&...&&
    %o.%...%%_###_&&...&.o&
    %.%%%%.w%#.h.#&w.&&&&.&
    %.%:::%.%#.#.#&.&;;;&.&
    %.%:1:D.........E;1;&.&
    %.%%%%%.%#.#.#&.&&&&&.&
    %.....k.%#.r.#&.j.....&
    %%%.%%%.%#.#.#&.&&&.&&&
    __%.................&__
    __%%%.%%%#.#.#&&&.&&&__
    __%%....P#...#P....&&__
    _%%..%D%.##t##.&E&..&&_
    _%..%::%.%#t#&.&;;&..&_
    _%.%%%%%.%#3#&.&&&&&.&_
    _%o......%###&......o&_
    _%%%%%%%%%___&&&&&&&&&_
