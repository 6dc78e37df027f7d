# yaml-language-server: $schema=schema.json
# The sandbox's blocks, and the rules that they live by. docs/reference.md explains every key.
# The rules take six steps a second, so a chance of 0.01 comes up about every 17 seconds.
# A height counts from the sea's surface.
blocks:
  air:
    tags: [open]
    rules:
      # The sea fills whatever is dug beside it.
      - {when: {height: [-999, 0], any: [{beside: wet}, {above: wet}]}, becomes: water, step: 0.5}
      - {when: {below: spring}, becomes: water, step: 0.2}
      # A tree shoots up, and unfolds its crown.
      - {when: {below: shoot}, becomes: stem}
      - {when: {below: stem}, becomes: bough}
      - {when: {below: bough}, becomes: crown}
      - {when: {count: {of: crown, among: 8}}, becomes: twigs}
      - {when: {touching: [crown, twigs]}, becomes: leaves, chance: 0.6}
      # Plants come up where they have room.
      - {when: &meadow {hours: [5, 20], below: grass, count: {of: plant, among: 8, most: 0}}, becomes: tuft, chance: 0.0001}
      - {when: *meadow, becomes: carrot, chance: 0.00007}
      - {when: *meadow, becomes: bud, chance: 0.00003}
      - {when: {all: [*meadow], height: [2, 16], not: {above: something}}, becomes: sapling, chance: 0.0000025}
      - {when: {hours: [5, 20], below: grass, beside: pollen}, becomes: bud, chance: 0.00012}
      - {when: {weather: rain, below: grass, beside: trunk}, becomes: mushroom, chance: 0.0008}
      - when: {below: sand, height: [1, 2], pattern: {cells: [[[0, -1, -1], water]], turns: true}}
        becomes: reed
        chance: 0.00006
      - {when: {weather: clear, below: sand, height: [3, 999], count: {of: plant, among: 26, most: 0}}, becomes: cactus, chance: 0.00001}
      - {when: {weather: snow, below: [stone, snow], height: [13, 999], count: {of: solid, among: 8, least: 3}}, becomes: snow, chance: 0.001}

  # Rock and soil

  stone:
    title: Stone
    about: Water grinds it to sand, and rain crumbles it to earth.
    hint: Right-click the ground to dig.
    admits: nobody
    look: {block: true, color: "#9a9caa", texture: speckle}
    rules:
      - {when: {beside: water}, becomes: sand, step: 0.1, chance: 0.06}
      - {when: {weather: rain, above: air, height: [0, 12]}, becomes: earth, step: 0.25, chance: 0.009}
      - {when: {above: earth, weather: rain, touching: air}, becomes: gravel, step: 0.5, chance: 0.0002}
  gravel:
    title: Gravel
    about: It tumbles downhill, and rain packs it to earth.
    hint: Look for it in the rock, or under wet earth.
    after: stone
    admits: nobody
    rolls_as: sand
    look: {block: true, color: "#8f8a84", texture: leaves}
    rules:
      - &falls {when: {below: [air, water]}, swaps: [0, -1, 0]}
      - {when: &brink {pattern: {cells: [[[0, 0, -1], air], [[0, -1, -1], air]]}}, swaps: [0, 0, -1], turns: true, chance: 0.2}
      - {when: {weather: rain, above: air}, becomes: earth, step: 0.25, chance: 0.02}
  sand:
    title: Sand
    about: It falls through air and water. Lava melts it to glass.
    hint: Stone beside water wears down.
    after: stone
    admits: nobody
    rolls_as: sand
    look: {block: true, color: "#ecd9a0", texture: speckle}
    rules:
      - *falls
      - {when: {touching: lava}, becomes: glass, step: 0.2}
      - {when: {above: water, below: earth, height: [-999, -3]}, becomes: clay, step: 0.25, chance: 0.0002}
  earth:
    title: Earth
    about: Sunshine turns it green.
    hint: Leave stone out in the rain.
    after: stone
    admits: nobody
    tags: [soil]
    look: {block: true, color: "#9c7350", texture: speckle}
    rules:
      - {when: {all: [&sunny {weather: [clear, cloudy], hours: [6, 19]}], above: open, count: {of: grass, among: 26}}, becomes: grass, step: 0.25, chance: 0.04}
      - {when: {all: [*sunny], above: open}, becomes: grass, step: 0.25, chance: 0.007}
  grass:
    title: Grass
    about: Plants come up on it. Covered, it dies.
    hint: Earth needs sunshine.
    after: earth
    admits: nobody
    tags: [soil]
    look: {block: true, color: "#96764e", top: "#79c35a", texture: speckle}
    rules:
      - {when: {above: [solid, water, fire, lava]}, becomes: earth, step: 0.1, chance: 0.5}
      - {when: {weather: snow, above: open}, becomes: frost, step: 0.5, chance: 0.012}
  frost:
    admits: nobody
    tags: [soil]
    gives: snow
    look: {block: true, color: "#96764e", top: "#f1f6ff", texture: speckle}
    rules:
      - {when: {not: {weather: snow}}, becomes: grass, step: 0.5, chance: 0.02}
  clay:
    title: Clay
    about: Heat bakes it to brick.
    hint: It settles on the bed of the sea.
    after: sand
    admits: nobody
    look: {block: true, color: "#b8a6a0"}
    rules:
      - {when: {touching: hot}, becomes: brick, step: 0.25}
  coal:
    title: Coal
    about: It burns so hot that it melts.
    hint: Black veins run through the rock.
    after: stone
    admits: nobody
    look: {block: true, color: "#45424e", texture: leaves}
    rules:
      - {when: {touching: fire}, becomes: lava, step: 0.25}
  crystal:
    title: Crystal
    about: It glows. Beside coal it strikes a fire, and beside water it opens a spring.
    hint: It is rare, and lies deep in the rock.
    after: coal
    admits: nobody
    look: {block: true, color: "#c08cff", texture: cracks, glow: 0.7}
    rules:
      - {when: {touching: coal, above: air}, becomes: fire, step: 0.1}
      - {when: {beside: water, above: air}, becomes: spring, step: 0.05}
  basalt:
    title: Basalt
    about: Rain makes rich earth of it.
    hint: Quench lava.
    after: lava
    admits: nobody
    look: {block: true, color: "#57525f", texture: cracks}
    rules:
      - {when: {weather: rain, above: air}, becomes: earth, step: 0.25, chance: 0.004}

  # Water and fire

  water:
    title: Water
    about: It runs downhill, and the sea fills every hole beside it.
    hint: Right-click the sea.
    after: stone
    liquid: true
    tags: [wet]
    rolls_as: shallows
    walks_as: shallows
    look: &water {block: true, color: "#46aaf0", texture: waves, opacity: 0.72, shadow: false}
    rules:
      - {when: {touching: lava}, becomes: steam}
      - {when: {height: [1, 999], below: [air, plant]}, swaps: [0, -1, 0]}
      - {when: {height: [1, 999], all: [*brink]}, swaps: [0, 0, -1], turns: true, chance: 0.6}
      - {when: {height: [1, 999], above: water, north: air}, swaps: [0, 0, -1], turns: true, chance: 0.6}
      # What is left over on the sea or on a pond drains away, and a puddle creeps about and dries.
      - {when: {height: [1, 999], below: wet, above: air, beside: air}, becomes: air, step: 0.25}
      - {when: {height: [1, 999], below: solid, north: air}, swaps: [0, 0, -1], turns: true, chance: 0.08}
      - {when: {height: [1, 999], above: air, beside: air}, becomes: air, chance: 0.012}
      - {when: {weather: snow, above: air, beside: solid}, becomes: ice, chance: 0.006}
      - {when: {hours: [5, 20], below: sand, above: water, count: {of: kelp, among: 8, most: 0}}, becomes: kelp, chance: 0.0003}
  spring:
    title: Spring
    about: Water wells up from it for ever.
    hint: Set a crystal beside water, under the open sky.
    after: crystal
    admits: nobody
    look: {block: true, color: "#7f93b0", top: "#8fe0ff", texture: cracks}
  steam:
    gives: water
    look: {block: true, color: "#ffffff", opacity: 0.45, shadow: false}
    rules:
      - {becomes: air, chance: 0.15}
      - {when: {above: [air, water]}, swaps: [0, 1, 0]}
  ice:
    title: Ice
    about: It thaws in the sun, in rain, and beside heat.
    hint: The shore freezes while it snows.
    after: water
    admits: nobody
    rolls_as: ice
    walks_as: ice
    look: {block: true, color: "#c4ecff", texture: speckle}
    rules:
      - {when: {touching: hot}, becomes: water, step: 0.34}
      - {when: {weather: [clear, cloudy, rain], height: [-999, 12]}, becomes: water, step: 0.34, chance: 0.02}
  snow:
    title: Snow
    about: It lasts only on the peaks.
    hint: Dig the meadow when it is white.
    after: grass
    admits: nobody
    rolls_as: sand
    look: {block: true, color: "#f1f6ff", texture: speckle}
    rules:
      - *falls
      - {when: {touching: hot}, becomes: water, step: 0.5}
      - {when: {not: {weather: snow}, above: air, height: [-999, 12]}, becomes: water, step: 0.25, chance: 0.02}
  lava:
    title: Lava
    about: It creeps downhill, sets things alight, and cools to basalt.
    hint: Set fire to coal.
    after: coal
    liquid: true
    tags: [hot]
    rolls_as: magma
    walks_as: embers
    look: {block: true, color: "#ff7a26", texture: waves, glow: 1, shadow: false}
    rules:
      - {when: {touching: [wet, ice, snow]}, becomes: basalt}
      - {when: {below: air}, swaps: [0, -1, 0], step: 0.5}
      - {when: *brink, swaps: [0, 0, -1], turns: true, chance: 0.12}
      - {when: {above: lava, north: air}, swaps: [0, 0, -1], turns: true, chance: 0.12}
      - {when: {weather: [rain, snow], above: air}, becomes: basalt, chance: 0.01}
  fire:
    title: Fire
    about: It leaps through woods and meadows, and leaves ash.
    hint: Put a crystal on coal, under the open sky.
    after: coal
    tags: [hot]
    rolls_as: magma
    walks_as: embers
    look: {model: flame, color: "#ff9a30", glow: 1, shadow: false}
    rules:
      - {when: {any: [{weather: [rain, snow]}, {touching: wet}]}, becomes: air, chance: 0.3}
      - {when: {below: soil}, becomes: ash, step: 0.125, chance: 0.5}
      - {becomes: air, step: 0.125, chance: 0.5}
  ash:
    title: Ash
    about: Young trees love it.
    hint: It is what a fire leaves.
    after: fire
    tags: [open]
    look: {model: ash, color: "#6e6a70", shadow: false}
    rules:
      - {when: {below: not solid}, becomes: air}
      - {when: {weather: rain}, becomes: sapling, chance: 0.002}
      - {becomes: air, chance: 0.002}

  # Plants

  tuft:
    title: Tall grass
    about: Sheep come for it.
    hint: Give a meadow some daylight.
    after: grass
    plant: true
    tags: [plant, open]
    look: {model: tuft, color: "#5fae48", shadow: false}
    rules:
      - &burns {when: {count: {of: hot, among: 26}}, becomes: fire, chance: 0.12}
      - &uprooted {when: {below: not soil}, becomes: air, step: 0.1}
      - {when: {hours: [7, 18], count: {of: grass, among: 26, least: 9}}, spawns: sheep, chance: 0.000006}
      - &withers {becomes: air, chance: 0.0003}
  carrot:
    title: Carrot
    about: Rabbits come for it, and dig their burrows where it stood.
    hint: Some come up in every meadow.
    after: grass
    plant: true
    tags: [plant, open]
    look: {model: carrot, color: "#ff8c2e", shadow: false}
    rules:
      - *burns
      - *uprooted
      - {when: {hours: [6, 19]}, spawns: rabbit, step: 0.5, chance: 0.002}
      - {becomes: burrow, chance: 0.00012}
      - *withers
  bud:
    plant: true
    tags: [plant, open]
    gives: poppy
    look: {model: bud, color: "#8fd070", shadow: false}
    rules:
      - *burns
      - *uprooted
      - {when: {hours: [6, 19], height: [-999, 4]}, becomes: poppy, step: 0.25, chance: 0.015}
      - {when: {hours: [6, 19], height: [5, 999]}, becomes: bluebell, step: 0.25, chance: 0.015}
  poppy:
    title: Poppy
    about: Bees come for it, and spread it.
    hint: It blooms in low meadows.
    after: tuft
    plant: true
    tags: [plant, open, flower]
    look: {model: flower, color: "#f2483c", shadow: false}
    rules: &flower
      - *burns
      - *uprooted
      - {when: {weather: clear, hours: [7, 18]}, becomes: hive, chance: 0.00003}
      - *withers
  bluebell:
    title: Bluebell
    about: The poppy of the hills.
    hint: It blooms in high meadows.
    after: poppy
    plant: true
    tags: [plant, open, flower]
    look: {model: flower, color: "#7c8cff", shadow: false}
    rules: *flower
  pollen: # a flower that a bee has visited
    plant: true
    tags: [plant, open]
    gives: poppy
    look: {model: flower, color: "#ffd84a", shadow: false}
    rules:
      - *burns
      - *uprooted
      - {becomes: bud, step: 0.25, chance: 0.015}
      - *withers
  mushroom:
    title: Mushroom
    about: It glows faintly, and is gone after some sunshine.
    hint: Look under trees after rain.
    after: wood
    plant: true
    tags: [plant, open]
    look: {model: mushroom, color: "#e8604c", glow: 0.4, shadow: false}
    rules:
      - *uprooted
      - {when: {weather: clear}, becomes: air, chance: 0.001}
  reed:
    title: Reed
    about: It lines the shore.
    hint: It comes up on sand beside water.
    after: sand
    plant: true
    tags: [plant, open]
    look: {model: reed, color: "#86b04e", shadow: false}
    rules:
      - *burns
      - {when: {below: not solid}, becomes: air}
      - *withers
  cactus:
    title: Cactus
    about: Rain does not agree with it.
    hint: Pile sand well above the sea, and wait for sun.
    after: sand
    plant: true
    tags: [plant]
    look: {model: cactus, color: "#4fa868"}
    rules:
      - {when: {below: not sand}, becomes: air, step: 0.1}
      - {when: {weather: rain}, becomes: air, chance: 0.0005}
  kelp:
    title: Kelp
    about: Fish come for it.
    hint: It grows on sand in deep water.
    after: water
    plant: true
    tags: [wet]
    rolls_as: shallows
    walks_as: shallows
    look: {<<: *water, model: kelp}
    rules:
      - {when: {any: [{below: not solid}, {above: air}]}, becomes: water, step: 0.1}
      - {spawns: fish, chance: 0.00005}
      - {becomes: water, chance: 0.0004}

  # Trees

  sapling:
    title: Sapling
    about: In daylight it grows into a tree.
    hint: Now and then one comes up in a meadow.
    after: tuft
    plant: true
    tags: [plant, open]
    look: {model: sapling, color: "#57b052"}
    rules:
      - *burns
      - *uprooted
      - {when: {hours: [5, 20], above: air}, becomes: shoot, step: 0.1, chance: 0.06}
  shoot: &growing
    stands: true
    walks_as: wilderness
    admits: nobody
    gives: wood
    look: &bark {block: true, color: "#84603f", texture: leaves}
    rules:
      - {becomes: trunk}
  stem: *growing
  bough: *growing
  trunk:
    stands: true
    walks_as: wilderness
    admits: nobody
    gives: wood
    look: *bark
    rules:
      - &catches {when: {touching: hot}, becomes: fire, chance: 0.1}
      - {when: {any: [{above: air}, {below: air}]}, becomes: air, step: 0.1, chance: 0.2}
  crown:
    stands: true
    walks_as: wilderness
    admits: nobody
    gives: sapling
    look: &foliage {block: true, color: "#3f9a4c", top: "#55b058", texture: leaves}
    rules:
      - *catches
      - {when: {below: not solid}, becomes: air, step: 0.2}
      - {becomes: air, step: 0.25, chance: 0.0006}
  twigs:
    stands: true
    walks_as: wilderness
    admits: nobody
    gives: hedge
    look: *foliage
    rules:
      - *catches
      - {when: {count: {of: crown, among: 8, most: 0}}, becomes: air, chance: 0.05}
  leaves:
    stands: true
    walks_as: wilderness
    admits: nobody
    gives: hedge
    look: *foliage
    rules:
      - *burns
      - {when: {not: {touching: [crown, twigs]}}, becomes: air, chance: 0.08}

  # Nests

  burrow:
    title: Burrow
    about: Rabbits sleep in it, and foxes follow their scent to it.
    hint: It appears among carrots.
    after: carrot
    plant: true
    tags: [plant, open]
    look: {model: burrow, color: "#8a6444"}
    rules:
      - *uprooted
      - {when: {hours: [7, 18]}, spawns: fox, step: 0.25, chance: 0.0004}
      - {becomes: air, chance: 0.00015}
  hive:
    title: Hive
    about: Bees swarm from it, and sleep in it.
    hint: It appears among flowers on sunny days.
    after: poppy
    plant: true
    tags: [plant, open]
    look: {model: hive, color: "#e8b448"}
    rules:
      - *burns
      - *uprooted
      - {when: {hours: [7, 18]}, spawns: bee, chance: 0.004}
      - {becomes: air, chance: 0.0001}

  # For building

  wood:
    title: Wood
    about: Good to build with, and it burns.
    hint: Fell a tree.
    after: sapling
    admits: nobody
    look: {block: true, color: "#d2a468", texture: planks}
    rules: [*catches]
  hedge:
    title: Leaves
    about: These keep without a tree.
    hint: Pick them from a tree.
    after: sapling
    admits: nobody
    look: *foliage
    rules: [*burns]
  brick:
    title: Brick
    about: Nothing wears it down.
    hint: Put clay beside fire or lava.
    after: clay
    admits: nobody
    look: {block: true, color: "#c8654e", texture: bricks}
  glass:
    title: Glass
    about: Beside a crystal it becomes a lamp.
    hint: Let lava touch sand.
    after: lava
    admits: nobody
    look: {block: true, color: "#d8f4ff", texture: tiles, opacity: 0.35, shadow: false}
    rules:
      - {when: {touching: crystal}, becomes: lamp, step: 0.1}
  lamp:
    title: Lamp
    about: It shines all night.
    hint: Set glass beside a crystal.
    after: glass
    admits: nobody
    look: {block: true, color: "#ffe9a8", texture: tiles, glow: 1}
