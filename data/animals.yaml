# yaml-language-server: $schema=schema.json
# The sandbox's animals. docs/reference.md explains every key. Times are in seconds, and distances in blocks.
animals:
  rabbit:
    title: Rabbit
    about: It breeds fast, and sleeps in burrows.
    hint: Plant carrots, and wait by day.
    after: carrot
    model: rabbit
    color: "#f4ece0"
    gait: hop
    walks_on: &land [soil, sand, stone, gravel, snow, ice, clay, basalt, wood, brick]
    lives_in: open
    eats: {carrot: air}
    nest: burrow
    sight: 16
    speed: 2.5
    stomach: 150
    meal: 62
    youth: 60
    lifespan: 800
    breeding: 120
    litter: 1
  sheep:
    title: Sheep
    about: Slow, long-lived and always chewing.
    hint: They come to wide meadows with tall grass.
    after: tuft
    model: sheep
    color: "#fbf8f2"
    gait: walk
    walks_on: *land
    lives_in: open
    eats: {tuft: air, reed: air, sapling: air}
    sight: 24
    speed: 1.4
    stomach: 320
    meal: 28
    youth: 120
    lifespan: 1300
    breeding: 330
    litter: 1
  fox:
    title: Fox
    about: It hunts rabbits, and keeps them few.
    hint: It follows rabbits to their burrows.
    after: burrow
    model: fox
    color: "#ea7a34"
    gait: walk
    walks_on: *land
    lives_in: open
    hunts: [rabbit]
    sight: 30
    speed: 3
    stomach: 360
    meal: 130
    youth: 120
    lifespan: 1100
    breeding: 480
    litter: 1
  fish:
    title: Fish
    about: It grazes on kelp.
    hint: Give the sea a sandy bed, and wait for kelp.
    after: water
    model: fish
    color: "#ffa63c"
    gait: swim
    lives_in: wet
    eats: {kelp: water}
    sight: 18
    speed: 2
    stomach: 200
    meal: 30
    youth: 60
    lifespan: 700
    breeding: 170
    litter: 1
  bee:
    title: Bee
    about: The flowers that it visits turn yellow, and spread.
    hint: It swarms from a hive.
    after: poppy
    model: bee
    color: "#ffd23c"
    gait: fly
    lives_in: open
    eats: {poppy: pollen, bluebell: pollen}
    nest: hive
    sight: 20
    speed: 3
    stomach: 140
    meal: 16
    youth: 40
    lifespan: 420
    breeding: 220
    litter: 1
