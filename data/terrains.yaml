# yaml-language-server: $schema=schema.json
# What new worlds are made of. docs/reference.md explains every key.
terrains:
  hilly: &green
    title: Hilly
    ground: 0.305 # the mean height of the land, as a share of the world's
    relief: 0.16 # how far it rises and falls
    sea: 0.25
    span: 52 # blocks from one hill to the next
    caves: 0.5
    gorges: 0.25
    rock: stone
    liquid: water
    veins: &veins {coal: 0.03, gravel: 0.012, crystal: 0.005}
    seabed: {top: sand, under: earth}
    biomes: # the first that fits
      - {below: 1, top: sand, under: sand, scatter: {reed: 0.03}}
      - {above: 17, top: snow, under: stone}
      - {above: 12, top: stone, under: stone}
      - {drier: 0.24, top: sand, under: earth, scatter: {cactus: 0.02}}
      - {wetter: 0.62, top: grass, under: earth, scatter: {shoot: 0.025, tuft: 0.06, mushroom: 0.01, bluebell: 0.02}}
      - top: grass
        under: earth
        scatter: {shoot: 0.003, tuft: 0.07, carrot: 0.04, poppy: 0.025, burrow: 0.002, hive: 0.001}
    animals: {rabbit: 3, sheep: 1, fox: 0.45, fish: 1.5, bee: 1.2} # for each 1000 columns
    weather: clear
  flat: {<<: *green, title: Flat, ground: 0.3, relief: 0, caves: 0, gorges: 0}
  plain: {<<: *green, title: Plain, ground: 0.29, relief: 0.08, span: 70, gorges: 0.35}
  mountainous: {<<: *green, title: Mountainous, ground: 0.4, relief: 0.42, span: 60, caves: 0.7, gorges: 0.4}
  barren:
    title: Barren rock
    ground: 0.3
    relief: 0.17
    sea: 0.25
    span: 44
    caves: 0.5
    gorges: 0
    rock: stone
    liquid: water
    veins: *veins
    seabed: {top: stone, under: stone}
    biomes: [{top: stone, under: stone}]
    weather: rain
