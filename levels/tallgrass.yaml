# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Tall Grass
about: Two sharp-eyed hunters prowl round the pond. Dash from thicket to thicket, where they lose sight of you.
order: 12
medals: [45, 63, 94]
difficulty: 1
theme: garden
data:
  cells:
    water: {admits: nobody, floor: true, look: {floor: own, color: "#2f9fe0", texture: waves}}
legend:
  "P": {start: true, facing: east}
  ".": {item: pellet, color: "#d8c88a", texture: speckle}
  "n": {cell: half_wall, color: "#b9875a", texture: planks}
  "#": {cell: wall, color: "#3f8a55", texture: leaves}
  "t": thicket
  "~": water
  "I": pillar
  "h": {monster: hunter, speed: 3.7, search_radius: 20}
  "c": cloak
  "2": pear
floors: # from the bottom up; north is at the top
  - |
    ______nnnnnnn______
    ____nnn..t..nnn____
    __nnn...#t#...nnn__
    __no.tt#.c.#tt.on__
    _nn.#tt..#..tt#.nn_
    _n..#.##.w.##.#..n_
    nn.##...#t#...##.nn
    n..tt.#.....#.tt..n
    n.#tt.#.~~~.#.tt#.n
    nh..#...~I~...#..hn
    n.#tt.#.~~~.#.tt#.n
    n..tt.#.....#.tt..n
    nn.##...#t#...##.nn
    _n..#.##.P.##.#..n_
    _nn.#tt..#..tt#.nn_
    __no.tt#.2.#tt.on__
    __nnn...#t#...nnn__
    ____nnn..t..nnn____
    ______nnnnnnn______
