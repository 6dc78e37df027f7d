# yaml-language-server: $schema=../data/schema.json
kind: sandbox
title: Palm Island
about: One green island in a warm sea, with palms on its beaches and fish all round.
order: 230
terrain: palmisland
size: [72, 40, 72]
seed: 7671
data:
  terrains:
    palmisland:
      title: Palm Island
      ground: 0.265
      relief: 0.25
      sea: 0.3
      span: 56
      caves: 0
      gorges: 0
      rock: stone
      liquid: water
      veins: {coal: 0.03, crystal: 0.005}
      seabed: {top: sand, under: sand}
      biomes:
        - {below: 1, top: sand, under: sand}
        - {below: 3, top: sand, under: sand, scatter: {palm: 0.03}}
        - {top: grass, under: earth, scatter: {palm: 0.012, tuft: 0.08, poppy: 0.08, carrot: 0.06, hive: 0.004}}
      animals: {fish: 5, rabbit: 1, bee: 1}
      weather: clear
  weathers:
    snow: {odds: 0}
    rain: {odds: 1}
  blocks:
    water: {look: {color: "#22c4dc", opacity: 0.62}}
    kelp: {look: {color: "#22c4dc", opacity: 0.62}}
    sand: {look: {color: "#f8ecc4"}}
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
