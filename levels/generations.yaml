# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Generations
about: These walls play Conway's Life. A lit tile is about to rise, and a pale wall is about to fall.
order: 26
medals: [168, 234, 350]
difficulty: 2
theme: wildwood
nature: {step_seconds: 0.9}
legend:
  "P": {start: true, facing: east}
  "@": life_on # Kok's galaxy, of period 8, and a blinker in each corner
  ":": life_off
  ",": {cell: life_off, item: pellet}
  "*": {cell: life_off, item: power_pill}
  "n": half_wall
  "W": window
  "I": pillar
floors: # from the bottom up; north is at the top
  - |
    ####W#####W#W#####W####
    #:::-.o..#.h.#....-:@:#
    #@@@#.##...I...##.#:@:#
    #:::-....#...#....-:@:#
    #-#-Innn-nnnnn-nnnI-#-#
    #.#.n:::,,,,::::::n.#.#
    #.#.n:::,,,,,,::::n.#o#
    #.#.n::@@@@@@,@@::n.#.#
    #...-::@@@@@@,@@,,-...#
    ##.#n:,,,:,,,:@@,,n#.##
    W...n:,@@,,,,,@@,,n...W
    #rI.n,,@@,,*,,@@,,n.Is#
    W...n,,@@,,,,,@@,:n...W
    ##.#n,,@@:,,,:,,,:n#.##
    #...-,,@@,@@@@@@::-...#
    #.#.n::@@,@@@@@@::n.#.#
    #o#.n::::,,,,,,:::n.#.#
    #.#.n::::::,,,,:::n.#.#
    #-#-Innn-nnnnn-nnnI-#-#
    #:@:-....#.P.#....-:::#
    #:@:#.##...I...##.#@@@#
    #:@:-....#...#..o.-:::#
    ####W#####W#W#####W####
