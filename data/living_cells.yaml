# yaml-language-server: $schema=schema.json
# Cells with rules. A maze that draws one of them lives; its `nature` sets the weather, the day and the pace.
# All but the Life cells are tuned for four steps a second.
cells:
  # Brambles creep out from a root until they touch a brazier, and burn back to the root like a fuse.
  bramble_root:
    admits: nobody
    tags: [creeping]
    look: {block: true, color: "#5e2848", texture: cracks}
  brazier:
    admits: nobody
    floor: true
    tags: [alight]
    look: {floor: "#4a4048", model: flame, color: "#ff8a1f", tall: true}
  clearing:
    floor: true
    look: {floor: own, color: "#a9c474", texture: leaves}
    rules:
      - {when: {beside: creeping}, becomes: runners, step: 0.25}
  runners:
    floor: true
    tags: [creeping]
    look: {floor: "#d49ab4", model: thicket, color: "#b04a84", tall: true}
    rules:
      - {when: {beside: blaze}, becomes: cinders}
      - {becomes: bramble, step: 0.1}
  bramble:
    admits: nobody
    floor: true
    tags: [creeping]
    look: {block: true, color: "#a8487e", texture: leaves}
    rules:
      - {when: {beside: alight}, becomes: smouldering}
  smouldering:
    admits: nobody
    floor: true
    tags: [alight]
    look: {block: true, color: "#ff9440", texture: cracks, glow: 0.6}
    rules: [{becomes: blaze, step: 0.25}]
  blaze:
    floor: true
    deadly: true
    tags: [alight]
    look: {floor: own, color: "#ff6a1f", texture: cracks, glow: 1, model: flames, tall: true}
    rules: [{becomes: cinders, step: 0.2}]
  cinders:
    floor: true
    look: {floor: own, color: "#77727a", texture: speckle}
    rules: [{becomes: clearing, step: 0.035}]

  # In the rain, water spreads from the drains. Orbs swim in it, and monsters keep out.
  storm_drain:
    floor: true
    tags: [wet]
    look: {floor: own, color: "#44586c", texture: grid}
  cellar:
    floor: true
    look: {floor: own, color: "#d2b48c", texture: tiles}
    rules:
      - {when: {weather: rain, beside: wet}, becomes: puddle, step: 0.34}
  puddle:
    floor: true
    pace: 0.9
    tags: [wet]
    look: {floor: own, color: "#8cc8e0", texture: waves}
    rules:
      - {when: {weather: rain}, becomes: floodwater, step: 0.125}
      - {when: {weather: clear}, becomes: cellar, step: 0.125}
  floodwater:
    admits: orbs
    floor: true
    pace: 0.6
    tags: [wet]
    look: {block: true, floor: "#2f7fd0", color: "#3f9fe8", texture: waves, opacity: 0.35, shadow: false}
    rules:
      - {when: {weather: clear}, becomes: puddle, step: 0.2, chance: 0.6}

  # Walls that play Life, with a generation in every second step. Between two, each shows what it is about to be.
  life_off:
    floor: true
    look: {floor: own, color: "#46587c", texture: grid}
    rules:
      - {when: {count: {of: alive, among: 8, least: 3, most: 3}}, becomes: life_coming}
  life_coming:
    floor: true
    look: {floor: own, color: "#58e0c0", texture: grid, glow: 0.4}
    rules: [{becomes: life_on}]
  life_on:
    admits: nobody
    floor: true
    tags: [alive]
    look: {block: true, color: "#58e0c0", texture: grid, glow: 0.3}
    rules:
      - {when: {not: {count: {of: alive, among: 8, least: 2, most: 3}}}, becomes: life_going}
  life_going:
    admits: nobody
    floor: true
    tags: [alive]
    look: {block: true, floor: "#46587c", color: "#58e0c0", texture: grid, opacity: 0.55}
    rules: [{becomes: life_off}]

  # Foxfire glows from dusk, as a warning of the night. Moonflowers open then, and hide an orb.
  foxfire:
    floor: true
    look: {floor: own, color: "#8a7cb0", texture: leaves}
    rules:
      - {when: {hours: [19, 5]}, becomes: foxfire_lit, chance: 0.4}
  foxfire_lit:
    floor: true
    look: {floor: own, color: "#9a6cf0", texture: leaves, glow: 0.7}
    rules:
      - {when: {hours: [5, 19]}, becomes: foxfire, chance: 0.4}
  moonbud:
    floor: true
    look: {floor: own, color: "#c8d8d0", texture: leaves}
    rules:
      - {when: {hours: [19, 5]}, becomes: moonflower}
  moonflower:
    floor: true
    hides: true
    look: {floor: own, model: thicket, color: "#e8fff8", glow: 0.8, tall: true}
    rules:
      - {when: {hours: [6, 19]}, becomes: moonbud}

  # While it snows, a mere freezes from its banks, wet paths glaze over, and drifts fill the hollows.
  mere:
    admits: nobody
    floor: true
    tags: [unfrozen]
    look: {floor: own, color: "#2562b0", texture: waves}
    rules:
      - {when: {weather: snow, beside: not unfrozen}, becomes: mere_freezing, step: 0.5}
  mere_freezing:
    admits: nobody
    floor: true
    look: {floor: own, color: "#6ca8dc", texture: speckle}
    rules: [{becomes: mere_ice, step: 0.25}]
  mere_ice:
    floor: true
    slippery: true
    pace: 1.3
    look: {floor: own, color: "#b9ecff", texture: waves}
    rules:
      - {when: {weather: clear}, becomes: mere_thawing, step: 0.25, chance: 0.8}
  mere_thawing:
    floor: true
    look: {floor: own, color: "#7cb8e4", texture: cracks}
    rules: [{becomes: mere, step: 0.07}]
  wet_path:
    floor: true
    look: {floor: own, color: "#8c9890", texture: tiles}
    rules:
      - {when: {weather: snow}, becomes: glazed_path, step: 0.2, chance: 0.6}
  glazed_path:
    floor: true
    slippery: true
    pace: 1.3
    look: {floor: own, color: "#b9ecff", texture: tiles}
    rules:
      - {when: {weather: clear}, becomes: wet_path, step: 0.2, chance: 0.6}
  hollow:
    floor: true
    look: {floor: own, color: "#e4e8e0", texture: speckle}
    rules:
      - {when: {weather: snow}, becomes: loose_snow, step: 0.125, chance: 0.8}
  loose_snow:
    floor: true
    pace: 0.7
    look: {floor: own, model: rubble, color: "#ffffff", glow: 0.2}
    rules:
      - {when: {weather: snow}, becomes: snowdrift, step: 0.07}
      - {when: {weather: clear}, becomes: hollow, step: 0.1}
  snowdrift:
    admits: nobody
    floor: true
    look: {block: true, color: "#ffffff", texture: speckle, glow: 0.2}
    rules:
      - {when: {weather: clear}, becomes: loose_snow, step: 0.2, chance: 0.8}
