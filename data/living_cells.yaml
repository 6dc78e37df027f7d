# yaml-language-server: $schema=schema.json
# Cells with rules. A maze that draws one of them lives; its `nature` sets the weather, the day and the pace.
cells:
  # Brambles grow shut, and burn open.
  clearing:
    floor: true
    look: {floor: own, color: "#8fae62", texture: leaves}
    rules:
      - {when: {beside: [bramble, wall]}, becomes: shoots, step: 0.1, chance: 0.12}
  shoots:
    floor: true
    look: {floor: "#8fae62", model: thicket, color: "#c06090", tall: true}
    rules:
      - {when: {beside: blaze}, becomes: blaze}
      - {becomes: bramble, step: 0.08}
  bramble:
    admits: nobody
    floor: true
    look: {block: true, color: "#9a4a78", texture: leaves}
    rules:
      - {when: {beside: blaze}, becomes: blaze, step: 0.5}
      - {when: {weather: clear}, becomes: blaze, step: 0.1, chance: 0.1}
  blaze:
    floor: true
    deadly: true
    look: {floor: own, color: "#ff6a1f", texture: cracks, glow: 1, model: flames, tall: true}
    rules:
      - {when: {weather: rain}, becomes: cinders}
      - {becomes: cinders, step: 0.15}
  cinders:
    floor: true
    look: {floor: own, color: "#6e6a70", texture: speckle}
    rules:
      - {becomes: clearing, step: 0.05}

  # Walls that play Life, with a generation in every second step. Between two, each shows what it is about to be.
  life_off:
    floor: true
    look: {floor: own, color: floor}
    rules:
      - {when: {count: {of: alive, among: 8, least: 3, most: 3}}, becomes: life_coming}
  life_coming:
    floor: true
    look: {floor: own, color: "#ffc43d", texture: grid, glow: 0.4}
    rules: [{becomes: life_on}]
  life_on:
    admits: nobody
    floor: true
    tags: [alive]
    look: {block: true, color: "#ffc43d", texture: grid, glow: 0.3}
    rules:
      - {when: {not: {count: {of: alive, among: 8, least: 2, most: 3}}}, becomes: life_going}
  life_going:
    admits: nobody
    floor: true
    tags: [alive]
    look: {block: true, floor: floor, color: "#ffc43d", texture: grid, opacity: 0.45}
    rules: [{becomes: life_off}]
