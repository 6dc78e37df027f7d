# yaml-language-server: $schema=../data/schema.json
kind: sandbox
title: Volcano
about: A black mountain under a red sky. Lava wells up at its top and creeps down the slopes.
order: 240
terrain: volcano
size: [72, 48, 72]
seed: 3211
data:
  terrains:
    volcano:
      title: Volcano
      ground: 0.4
      relief: 0.54
      sea: 0.28
      span: 56
      caves: 0
      gorges: 0
      rock: basalt
      liquid: water
      veins: {crystal: 0.003}
      seabed: {top: basalt, under: basalt}
      biomes:
        - {above: 24, top: magma, under: magma, scatter: {vent: 0.1}}
        - {above: 21, top: basalt, under: basalt, scatter: {vent: 0.025}}
        - {above: 1, below: 4, top: grass, under: earth, scatter: {tuft: 0.1, poppy: 0.03}}
        - {top: basalt, under: basalt}
      weather: clear
  sandbox: {ripening: 250} # so that the lava is on its way
  weathers:
    clear:
      zenith: &zenith [[4, "#1c0e1e"], [8, "#6a3450"], [17, "#6a3450"], [21, "#1c0e1e"]]
      horizon: &horizon [[4, "#58222a"], [8, "#f59a68"], [17, "#f59a68"], [21, "#58222a"]]
      cloud: &cloud [[4, "#4a3038"], [8, "#94787c"], [17, "#94787c"], [21, "#4a3038"]]
    cloudy: {zenith: *zenith, horizon: *horizon, cloud: *cloud, cover: [[0, 0.35]]}
    rain: {odds: 0}
    snow: {odds: 0}
  blocks:
    air: # as shipped, but with vents
      rules:
        - {when: {height: [-999, 0], any: [{beside: wet}, {above: wet}]}, becomes: water, step: 0.5}
        - {when: {below: spring}, becomes: water, step: 0.2}
        - {when: {below: shoot}, becomes: stem}
        - {when: {below: stem}, becomes: bough}
        - {when: {below: bough}, becomes: crown}
        - {when: {count: {of: crown, among: 8}}, becomes: twigs}
        - {when: {touching: [crown, twigs]}, becomes: leaves, chance: 0.6}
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
        - {when: {below: vent}, becomes: lava, chance: 0.06}
    vent:
      title: Vent
      about: Lava wells up from it for ever.
      admits: nobody
      look: {block: true, color: "#57525f", top: "#ffc040", texture: cracks}
    magma:
      title: Hot rock
      about: It glows where lava has passed, and cools to basalt.
      admits: nobody
      look: {block: true, color: "#e8401a", texture: cracks, glow: 0.8}
      rules:
        - {when: {height: [-999, 23], above: not lava}, becomes: basalt, step: 0.25, chance: 0.03}
    basalt:
      rules:
        - {when: {above: lava}, becomes: magma, chance: 0.5}
        - {when: {weather: rain, above: air}, becomes: earth, step: 0.25, chance: 0.004}
    lava:
      about: It creeps downhill, and boils away in water.
      rules:
        - {when: {touching: [wet, ice, snow]}, becomes: steam}
        - {when: {below: air}, swaps: [0, -1, 0]}
        - {when: {pattern: {cells: [[[0, 0, -1], air], [[0, -1, -1], air]]}}, swaps: [0, 0, -1], turns: true, chance: 0.3}
        - {when: {north: air}, swaps: [0, 0, -1], turns: true, chance: 0.08}
        - {when: {weather: [rain, snow], above: air}, becomes: basalt, chance: 0.01}
        # It seeps away in the open, or it would bury the land.
        - {when: {above: air, beside: air}, becomes: air, chance: 0.015}
