# yaml-language-server: $schema=schema.json
# The ship whose bridge is the menu. It measures in cells east, up and south.
bridge:
  seconds: 7 # of the intro
  idle_seconds: 45 # until a demo plays
  flight:
    - {from: [130, 46, 290], to: [0, 0, 0]}
    - {from: [74, 22, 130], to: [0, 0, 6]}
    - {from: [34, 13, 58], to: [0, 1, 6]}
    - {from: [6, 10.5, 29], to: [0, 2.6, 0]}
    - {from: [0, 8.4, 19], to: [0, 3.1, 0]}
  theme:
    wall: {color: "#8e9bd0", texture: panels}
    cap: {color: "#c4cdea", texture: tiles}
    floor: {color: "#5a6498", texture: panels}
    trim: {color: "#c4cdea", texture: tiles}
    zenith: "#080a26"
    horizon: "#2c1e5c"
    nadir: "#0c143a"
    sun: "#787064"
    shade: "#8288b4"
    stars: 1
  globes:
    - at: [-4.8, 3.4, 0]
      radius: 2.15
      level: |
        kind: maze
        data: {themes: {garden: {base: null}}}
        floors:
          - |
            #########
            #o.....h#
            #.##.##.#
            #.#...#.#
            #...#...#
            #.#...#.#
            #.##.##.#
            #w..P..o#
            #########
    - at: [0, 3.4, -0.9]
      radius: 2.15
      level: |
        kind: marble
        map: |
          5#  5#  5#  5#  .   .   .   4#  4#  4#  4#
          5#  5P  5   5   -   -   -   4   4   4   4#
          5#  5   5   5   -   -   -   4   4*  4   4#
          5#  5#  5#  5#  .   .   .   4#  4   4   4#
          .   .   .   .   .   .   .   .   |   |   .
          .   .   .   .   .   .   .   .   |   |   .
          .   .   .   .   .   .   .   .   |   |   .
          1#  1#  1#  .   .   .   .   2#  2   2   2#
          1#  1G  1   -   -   -   2i  2i  2*  2   2#
          1#  1G  1   -   -   -   2i  2i  2   2   2#
          1#  1#  1#  .   .   .   .   2#  2#  2#  2#
    - at: [4.8, 3.4, 0]
      radius: 2.15
      level: |
        kind: sandbox
        seed: SEED
        size: [32, 28, 32]
        data: {sandbox: {day_seconds: 120}}
  ship:
    limbs:
      flames: {pivot: [0, 0, 36]}
    animations:
      idle:
        - {limb: flames, grow: [0, 0, 0.08], rate: 3}
    parts:
      # The hull, with the bow to the north
      - {shape: dome, size: [27, 7, 32], at: [0, -3.9, 0], turn: [180, 0, 0], color: "#d5dbec"}
      - {shape: ring, size: [29, 1.6, 34], at: [0, -0.9, 0], color: "#d5dbec"}
      - {shape: ring, size: [29.6, 0.3, 34.6], at: [0, -0.9, 0], color: "#ffc43d", glow: 0.5}
      - {shape: cone, size: [9, 13, 2.6], at: [0, -1.6, -20], turn: [-90, 0, 0], color: "#d5dbec"}
      - {shape: ball, size: [8, 4.6, 30], at: [0, -3, 22], color: "#d5dbec"}
      - {shape: box, size: [0.5, 6, 8], at: [0, 1.2, 31], turn: [28, 0, 0], color: "#ffc43d"}
      - {shape: box, size: [15, 0.7, 7], at: [9, -2.6, 26], turn: [0, -22, 8], color: wall, pair: true}
      - {shape: cylinder, size: [4, 15, 4], at: [16, -1.6, 28], turn: [90, 0, 0], color: "#d5dbec", pair: true}
      - {shape: dome, size: [4, 3, 4], at: [16, -1.6, 19], turn: [-90, 0, 0], color: "#ff8a5c", pair: true}
      - {shape: cylinder, size: [4.4, 1.6, 4.4], at: [16, -1.6, 35], turn: [90, 0, 0], color: "#48527c", pair: true}
      - {shape: cone, size: [3.2, 9, 3.2], at: [16, -1.6, 40.2], turn: [90, 0, 0], color: "#6fe6ff", glow: 1, pair: true, limb: flames}
      - {shape: cone, size: [2.6, 7, 2.2], at: [0, -3, 39.5], turn: [90, 0, 0], color: "#6fe6ff", glow: 1, limb: flames}
      # The deck
      - {shape: cylinder, size: [24, 0.6, 28], at: [0, -0.36, 0], color: "#48527c"}
      - {shape: box, size: [16.4, 0.2, 19], at: [0, -0.1, 0], color: floor}
      - {shape: box, size: [20.6, 0.2, 10], at: [0, -0.11, 0], color: floor}
      - {shape: box, size: [9, 0.2, 24.6], at: [0, -0.12, 0], color: floor}
      - {shape: box, size: [15.4, 0.16, 5.4], at: [0, 0.08, -0.4], color: trim}
      - {shape: box, size: [15.7, 0.08, 5.7], at: [0, 0.04, -0.4], color: "#6fe6ff", glow: 1}
      - {shape: box, size: [0.12, 0.04, 9], at: [1.3, 0.02, 7.2], color: "#ffc43d", glow: 0.8, pair: true}
      # The stands of the globes
      - {shape: cylinder, size: [2.5, 0.3, 2.5], at: [0, 0.3, -0.9], color: "#48527c"}
      - {shape: cylinder, size: [1.1, 0.9, 1.1], at: [0, 0.8, -0.9], color: "#d5dbec"}
      - {shape: dome, size: [2.5, 0.5, 2.5], at: [0, 1.3, -0.9], turn: [180, 0, 0], color: "#ffc43d"}
      - {shape: ring, size: [2.9, 0.08, 2.9], at: [0, 0.42, -0.9], color: "#6fe6ff", glow: 1}
      - {shape: cylinder, size: [2.5, 0.3, 2.5], at: [4.8, 0.3, 0], color: "#48527c", pair: true}
      - {shape: cylinder, size: [1.1, 0.9, 1.1], at: [4.8, 0.8, 0], color: "#d5dbec", pair: true}
      - {shape: dome, size: [2.5, 0.5, 2.5], at: [4.8, 1.3, 0], turn: [180, 0, 0], color: "#ffc43d", pair: true}
      - {shape: ring, size: [2.9, 0.08, 2.9], at: [4.8, 0.42, 0], color: "#6fe6ff", glow: 1, pair: true}
      # The desks and the window ribs along the bow
      - {shape: box, size: [4.3, 1.3, 1.3], at: [1.98, 0.65, -11.98], turn: [0, -11, 0], color: wall, pair: true}
      - {shape: box, size: [3.3, 0.9, 0.1], at: [1.9, 1.5, -11.49], turn: [-32, -11, 0], color: "#58c8ff", glow: 0.9, pair: true}
      - {shape: box, size: [4.3, 1.3, 1.3], at: [5.66, 0.65, -10.23], turn: [0, -33, 0], color: wall, pair: true}
      - {shape: box, size: [3.3, 0.9, 0.1], at: [5.42, 1.5, -9.81], turn: [-32, -33, 0], color: "#6eeba9", glow: 0.9, pair: true}
      - {shape: box, size: [4.3, 1.3, 1.3], at: [8.52, 0.65, -7], turn: [0, -55, 0], color: wall, pair: true}
      - {shape: box, size: [3.3, 0.9, 0.1], at: [8.15, 1.5, -6.71], turn: [-32, -55, 0], color: "#ffb45c", glow: 0.9, pair: true}
      - {shape: box, size: [4.3, 1.3, 1.3], at: [10.13, 0.65, -2.74], turn: [0, -77, 0], color: wall, pair: true}
      - {shape: box, size: [3.3, 0.9, 0.1], at: [9.69, 1.5, -2.63], turn: [-32, -77, 0], color: "#ff7fb8", glow: 0.9, pair: true}
      - {shape: box, size: [0.5, 6.4, 0.7], at: [4.2, 3, -12.15], turn: [7, -22, 0], color: "#d5dbec", pair: true}
      - {shape: box, size: [0.42, 6.6, 0.55], at: [3.28, 8.4, -9.55], turn: [46, -22, 0], color: "#d5dbec", pair: true}
      - {shape: box, size: [0.5, 6.4, 0.7], at: [10.23, 3, -5.33], turn: [7, -66, 0], color: "#d5dbec", pair: true}
      - {shape: box, size: [0.42, 6.6, 0.55], at: [7.99, 8.4, -4.19], turn: [46, -66, 0], color: "#d5dbec", pair: true}
      - {shape: box, size: [0.5, 6.4, 0.7], at: [10.52, 3, 4.48], turn: [7, -110, 0], color: "#d5dbec", pair: true}
      - {shape: box, size: [0.42, 6.6, 0.55], at: [8.22, 8.4, 3.52], turn: [46, -110, 0], color: "#d5dbec", pair: true}
      - {shape: ring, size: [15, 0.6, 17.4], at: [0, 10.7, 0], color: "#d5dbec"}
      - {shape: ring, size: [13.4, 0.2, 15.6], at: [0, 10.4, 0], color: "#6fe6ff", glow: 1}
  scenery:
    parts:
      - {shape: ball, size: [300, 300, 300], at: [190, -150, -620], color: "#e08a5e"}
      - {shape: ring, size: [560, 3, 560], at: [190, -150, -620], turn: [16, 0, 14], color: "#f2d6a8", glow: 0.35}
      - {shape: ring, size: [440, 3, 440], at: [190, -150, -620], turn: [16, 0, 14], color: "#b88a8e", glow: 0.3}
      - {shape: ball, size: [56, 56, 56], at: [-250, -40, -640], color: "#9fb6e8"}
      - {shape: ball, size: [90, 90, 90], at: [-330, -140, 120], color: "#5fb8a8"}
      - {shape: gem, size: [9, 7, 12], at: [70, 14, 150], turn: [30, 20, 50], color: "#7c7898"}
      - {shape: gem, size: [5, 6, 4], at: [128, 44, 190], turn: [10, 50, 20], color: "#7c7898"}
      - {shape: gem, size: [7, 5, 6], at: [14, 6, 110], turn: [70, 10, 20], color: "#7c7898"}
