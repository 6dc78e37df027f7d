# yaml-language-server: $schema=../data/schema.json
kind: sandbox
title: Oasis
about: Golden sand and cacti round one pool, with a ring of grass and palms. It never rains by itself.
order: 260
terrain: oasis
size: [72, 40, 72]
seed: 10788
data:
  terrains:
    oasis:
      title: Oasis
      ground: 0.3
      relief: 0.24
      sea: 0.235
      span: 68
      caves: 0
      gorges: 0
      rock: stone
      liquid: water
      veins: {crystal: 0.005}
      seabed: {top: sand, under: sand}
      biomes:
        - {below: 2, top: grass, under: earth, scatter: {palm: 0.04, reed: 0.04, tuft: 0.08, carrot: 0.05}}
        - {top: sand, under: sand, scatter: {cactus: 0.006}}
      animals: {rabbit: 0.6, fish: 0.6}
      weather: clear
  weathers:
    clear: &dry
      horizon: [[4, "#27356a"], [6, "#ffb480"], [8, "#ffe8bc"], [17, "#ffe0a8"], [19, "#ff8e58"], [21, "#27356a"]]
      cover: [[0, 0]]
    cloudy: {<<: *dry, seconds: [20, 40], cover: [[0, 0.15]]}
    rain: {odds: 0}
    snow: {odds: 0}
  blocks:
    sand: {look: {color: "#f2c472"}}
    stone: {look: {color: "#c87c4c"}}
    cactus:
      rules:
        - {when: {below: not sand}, becomes: air, step: 0.1}
        - {becomes: air, chance: 0.0006} # or they would fill the desert
    palm:
      title: Palm
      about: It stands on any firm ground, and it burns.
      plant: true
      tags: [plant]
      look: {model: palm, color: "#3fae4e"}
      rules:
        - {when: {touching: hot}, becomes: fire, chance: 0.1}
        - {when: {below: not solid}, becomes: air}
  models:
    palm:
      parts:
        - {shape: box, size: [0.5, 2, 0.5], at: [0, 1, 0], color: "#9a7248"}
        - {shape: box, size: [0.4, 2, 0.4], at: [0, 2.9, 0], color: "#ae8656"}
        - {shape: box, size: [0.8, 0.4, 0.8], at: [0, 3.5, 0], color: "#6a4a2c"}
        - {shape: box, size: [2.8, 0.25, 0.8], at: [0, 3.95, 0]}
        - {shape: box, size: [0.8, 0.25, 2.8], at: [0, 3.96, 0]}
        - {shape: box, size: [0.8, 0.4, 0.6], at: [1.7, 3.65, 0], pair: true}
        - {shape: box, size: [0.6, 0.4, 0.8], at: [0, 3.65, 1.7]}
        - {shape: box, size: [0.6, 0.4, 0.8], at: [0, 3.65, -1.7]}
