# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Twin Moons
about: Co-op or versus, with a hollow moon each. Fly through the rings, and let magnets sweep the decks.
order: 22
medals: [48, 66, 99]
difficulty: 2
theme: orbit
gravity: false
data:
  cells:
    shaft: {look: {model: shaft, color: "#6eebaa", glow: 1, opacity: 0.6, tall: true}}
    pane: {admits: nobody, look: {block: true, color: "#a8e4ff", opacity: 0.3, texture: tiles}}
  models:
    shaft:
      parts:
        - {shape: ring, size: [0.9, 0.05, 0.9], at: [0, 0.1, 0]}
        - {shape: ring, size: [0.9, 0.05, 0.9], at: [0, 0.85, 0]}
legend:
  "P": {start: true}
  "%": {cell: wall, color: "#e8a468", texture: speckle}
  "&": {cell: wall, color: "#6fc4d8", texture: speckle}
  "$": {cell: wall, color: "#ffd9a0", texture: cracks}
  "@": {cell: wall, color: "#c4f0ff", texture: cracks}
  "X": {cell: wall, color: "#5a5a8c", texture: speckle}
  "G": pane
  "U": shaft
  "O": {cell: shaft, item: pellet}
  "C": {cell: wall, color: "#fff0a8", texture: stripes}
  "m": magnet
  "S": star
floors: # from the bottom up; north is at the top
  - |
    _________________________
    ____XXX___________XXX____
    __XXXXXXX_______XXXXXXX__
    __XXXXXXX_______XXXXXXX__
    _XXXXXXXXX_____XXXXXXXXX_
    _XXXXXXXXX_____XXXXXXXXX_
    _XXXXXXXXX_____XXXXXXXXX_
    __XXXXXXX_______XXXXXXX__
    __XXXXXXX_______XXXXXXX__
    ____XXX___________XXX____
    _________________________
  - |
    ____%%%___________&&&____
    __%%%O%%%_______&&&O&&&__
    _%%o....%%GGGGG&&....o&&_
    _%..$.$..%GGGGG&..@.@..&_
    %%.$$.$$.%%GGG&&.@@.@@.&&
    %O.P.m...O%GGG&O...m.P.O&
    %%.$$.$$.%%GGG&&.@@.@@.&&
    _%..$.$..%GGGGG&..@.@..&_
    _%%.....%%GGGGG&&.....&&_
    __%%%O%%%_______&&&O&&&__
    ____%%%___________&&&____
  - |
    ___%%%%%_________&&&&&___
    _%%%-U-%%%_____&&&-U-&&&_
    _%..-%-..%GGGGG&..-&-..&_
    %%.$...$.-.....-.@...@.&&
    %-.$$.$$.-%GhG&-.@@.@@.-&
    TU-..C..-U--S--U-..C..-UT
    %-.$$.$$.-%GpG&-.@@.@@.-&
    %%.$...$.-.....-.@...@.&&
    _%..-%-..%GGGGG&..-&-..&_
    _%%%-U-%%%_____&&&-U-&&&_
    ___%%%%%_________&&&&&___
  - |
    ____%%%___________&&&____
    __%%%O%%%_______&&&O&&&__
    _%%..w..%%GGGGG&&..w..&&_
    _%..$.$..%GGGGG&..@.@..&_
    %%.$$.$$.%%GGG&&.@@.@@.&&
    %O...m...O%GGG&O...m...O&
    %%.$$.$$.%%GGG&&.@@.@@.&&
    _%..$.$..%GGGGG&..@.@..&_
    _%%o....%%GGGGG&&....o&&_
    __%%%O%%%_______&&&O&&&__
    ____%%%___________&&&____
  - |
    _________________________
    ____GGG___________GGG____
    __GGGGGGG_______GGGGGGG__
    __GGGGGGG_______GGGGGGG__
    _GGGGGGGGG_____GGGGGGGGG_
    _GGGGGGGGG_____GGGGGGGGG_
    _GGGGGGGGG_____GGGGGGGGG_
    __GGGGGGG_______GGGGGGG__
    __GGGGGGG_______GGGGGGG__
    ____GGG___________GGG____
    _________________________
