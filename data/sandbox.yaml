# yaml-language-server: $schema=schema.json
sandbox:
  day_seconds: 300
  first_hour: 8.5 # of a new world
  night: [20.5, 5] # the hours between which animals sleep
  blend_seconds: 8 # from one weather's look to the next
  ripening: 9 # steps of the rules that a new world has had, so that its trees stand
  # Shares of a full stomach: under the first an animal looks for food, and over the second it can breed, at this cost.
  hungry: 0.72
  thriving: 0.72
  birth_cost: 0.3
  most_animals: 20000 # in a world, of all kinds together; at this many none is born or arrives
  alarm: 4 # blocks within which prey notices a hunter
  flight: 1.6 # times their speed, at which both then run
  duel_building_seconds: 30
  duel_running_seconds: 60
  duel_cells: 60 # for each player at first, and then more while the board runs
  duel_cells_a_second: 2
  cell_colors: ["#ffc43d", "#4fd8ff"] # of living cells, and of a duel's second team
  board_color: "#2f365c"
  hotbar: [grass, stone, sand, water, wood, brick, sapling, carrot, lava] # in a creative world
  # What a new world and a new Life board can be given in the window.
  sizes: [[48, 40, 48], [80, 48, 80], [160, 64, 160], [256, 64, 256], [512, 128, 512]]
  board_sizes: [[64, 1, 48], [128, 1, 96], [512, 1, 512], [2048, 1, 2048], [8192, 1, 8192], [32, 24, 32]]
  life_rules: # that a board's button goes through: with one layer, and with more
    - [B3/S23, B36/S23, B3678/S34678, B2/S, B3/S12345, B35678/S5678]
    - [B6/S5678, B6/S567, B5/S45, B4/S2]
  first_animal: rabbit # that an adventure's hints lead to
  plinth: plinth # the model under the globe, which has a radius of 1 around the origin
  terrain: hilly
  theme: garden
