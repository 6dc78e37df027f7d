# yaml-language-server: $schema=../data/schema.json
kind: sandbox
title: Winterwood
about: Snowy firs round a frozen lake, where winter never ends. Rabbits and foxes live among them.
order: 250
terrain: winterwood
size: [72, 40, 72]
seed: 3044
data:
  terrains:
    winterwood:
      title: Winterwood
      ground: 0.33
      relief: 0.24
      sea: 0.26
      span: 56
      caves: 0
      gorges: 0
      rock: stone
      liquid: water
      veins: {coal: 0.03, crystal: 0.01}
      seabed: {top: clay, under: earth}
      biomes:
        - {below: 1, top: frost, under: earth}
        - {wetter: 0.5, top: grass, under: earth, scatter: {fir: 0.045, carrot: 0.03}}
        - {top: grass, under: earth, scatter: {fir: 0.012, carrot: 0.05, burrow: 0.003}}
      animals: {rabbit: 3, fox: 0.45}
      weather: snow
  weathers:
    snow: {odds: 6, seconds: [60, 120], cover: [[0, 0.35]]}
    rain: {odds: 0}
  blocks:
    # Nothing thaws but by heat. The grass is white, so that plants still come up.
    grass: {look: {color: "#d4deee", top: "#f1f6ff"}}
    frost: {look: {color: "#d4deee"}, rules: [{when: {touching: hot}, becomes: earth}]}
    snow:
      about: Only heat melts it.
      rules:
        - {when: {below: [air, water]}, swaps: [0, -1, 0]}
        - {when: {touching: hot}, becomes: water, step: 0.5}
    ice:
      about: Only heat thaws it.
      look: {color: "#8fd2f6"}
      rules: [{when: {touching: hot}, becomes: water, step: 0.34}]
    water:
      about: It freezes in the open air.
      rules:
        - {when: {touching: lava}, becomes: steam}
        - {when: {height: [1, 999], below: [air, plant]}, swaps: [0, -1, 0]}
        - {when: {above: air, not: {touching: hot}}, becomes: ice, step: 0.2}
    sapling:
      rules:
        - {when: {below: not soil}, becomes: air, step: 0.1}
        - {when: {hours: [5, 20], above: air}, becomes: fir, step: 0.1, chance: 0.06}
    bud: {rules: [{becomes: air, chance: 0.1}]}
    fir:
      title: Fir
      about: It stays green under the snow, and it burns.
      plant: true
      tags: [plant]
      look: {model: fir, color: "#23684c"}
      rules:
        - {when: {touching: hot}, becomes: fire, chance: 0.1}
        - {when: {below: not solid}, becomes: air}
  models:
    fir:
      parts:
        - {shape: box, size: [0.5, 1, 0.5], at: [0, 0.5, 0], color: "#6a4a34"}
        - {shape: box, size: [2.4, 0.8, 2.4], at: [0, 1.1, 0]}
        - {shape: box, size: [2.2, 0.15, 2.2], at: [0, 1.55, 0], color: "#f1f6ff"}
        - {shape: box, size: [1.8, 0.8, 1.8], at: [0, 2, 0]}
        - {shape: box, size: [1.6, 0.15, 1.6], at: [0, 2.45, 0], color: "#f1f6ff"}
        - {shape: box, size: [1.2, 0.8, 1.2], at: [0, 2.9, 0]}
        - {shape: box, size: [1.0, 0.15, 1.0], at: [0, 3.35, 0], color: "#f1f6ff"}
        - {shape: box, size: [0.6, 0.8, 0.6], at: [0, 3.8, 0]}
        - {shape: box, size: [0.4, 0.15, 0.4], at: [0, 4.25, 0], color: "#f1f6ff"}
