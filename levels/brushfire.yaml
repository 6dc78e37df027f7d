# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Brushfire
about: Brambles choke each garden until they touch its brazier. Follow the fire in, and leave before they regrow.
order: 30
medals: [196, 272, 408]
difficulty: 5
theme: wildwood
nature: {step_seconds: 0.25}
legend:
  "P": {start: true, facing: south}
  "R": bramble_root
  "F": brazier
  ",": {cell: clearing, item: pellet}
  "*": {cell: clearing, item: power_pill}
  "%": {cell: bramble, item: pellet}
  "Q": {cell: bramble, item: power_pill}
  "n": {cell: half_wall, color: "#d9cdb8", texture: bricks}
  "I": pillar
floors: # from the bottom up; north is at the top
  - |
    #########nTn#########
    #R%%%%%%%#h#,,%%%%%R#
    #%##%###%-.-,###%##%#
    #%##%%Q#%#.#,#,,%##%#
    #%%%%#%%%#.#,,,#,%%%#
    #%#%##%#n#.#,#,##,#%#
    #%#%%%%,-..-,,,,,*#%#
    #%##%#,F#I.I#F,#,##,#
    #%%%%,,#.....#-n,,,,#
    n#-###-I.I-I.I.###-#n
    Ts.......-P-.......-T
    n#-###.I.I-I.I-###-#n
    #,,,,n-#.....#,,,,,,#
    #,##,#,F#I.I#F,#,##,#
    #,#*,,,,,-..-,,,,,#,#
    #,#,##,#,#.#n#,##,#,#
    #,,,,#,,,#.#,,,#,,,,#
    #%##,,,#,#.#,#*,,##,#
    #%##,###,-.-,###,##,#
    #R%%,,,,,#r#,,,,,,,R#
    #########nTn#########
