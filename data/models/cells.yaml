# yaml-language-server: $schema=../schema.json
# The shapes of cells, and the scenery around levels. A model faces north (-z) and stands on the origin.
models:
  frame:
    parts:
      - {shape: box, size: [0.05, 0.06, 1], at: [0.475, -0.02, 0], color: trim, pair: true}
      - {shape: box, size: [0.9, 0.06, 0.05], at: [0, -0.02, 0.475], color: trim}
      - {shape: box, size: [0.9, 0.06, 0.05], at: [0, -0.02, -0.475], color: trim}
  half_wall:
    parts:
      - {shape: box, size: [1, 0.42, 1], at: [0, 0.21, 0]}
      - {shape: box, size: [0.84, 0.08, 0.84], at: [0, 0.46, 0], color: trim}
  pillar:
    parts:
      - {shape: box, size: [0.8, 0.14, 0.8], at: [0, 0.07, 0]}
      - {shape: cylinder, size: [0.5, 0.66, 0.5], at: [0, 0.47, 0]}
      - {shape: box, size: [0.66, 0.1, 0.66], at: [0, 0.84, 0]}
  window:
    parts:
      - {shape: box, size: [1, 0.3, 0.6], at: [0, 0.15, 0]}
      - {shape: box, size: [0.18, 0.56, 0.6], at: [0.41, 0.58, 0], pair: true}
      - {shape: box, size: [1, 0.12, 0.6], at: [0, 0.91, 0], color: trim}
      - {shape: box, size: [0.05, 0.56, 0.06], at: [0, 0.58, 0], color: trim}
      - {shape: box, size: [0.64, 0.05, 0.05], at: [0, 0.58, 0], color: trim}
  rubble:
    parts:
      - {shape: box, size: [0.24, 0.16, 0.2], at: [0.32, 0.06, 0.28], turn: [10, 25, 0]}
      - {shape: box, size: [0.2, 0.14, 0.22], at: [-0.33, 0.05, -0.2], turn: [0, 50, 14]}
      - {shape: box, size: [0.13, 0.1, 0.13], at: [0.26, 0.04, -0.34], turn: [0, 10, 20]}
      - {shape: box, size: [0.12, 0.1, 0.15], at: [-0.25, 0.03, 0.35], turn: [15, 70, 0]}
  archway:
    parts:
      - &post {shape: box, size: [0.12, 0.8, 0.22], at: [0.45, 0.4, 0], pair: true, color: trim}
      - &haunch {shape: box, size: [0.32, 0.11, 0.2], at: [0.34, 0.84, 0], turn: [0, 0, -32], pair: true, color: trim}
      - &crown {shape: box, size: [0.48, 0.11, 0.22], at: [0, 0.915, 0], color: trim}
  tunnel:
    parts:
      - {shape: ring, size: [1.08, 0.16, 1.08], at: [0, 0.42, 0], turn: [90, 0, 0], glow: 0.8}
  bars:
    parts:
      - {shape: box, size: [0.06, 0.9, 0.06], at: [0.12, 0.45, 0], pair: true, glow: 0.7}
      - {shape: box, size: [0.06, 0.9, 0.06], at: [0.36, 0.45, 0], pair: true, glow: 0.7}
      - {shape: box, size: [1, 0.1, 0.14], at: [0, 0.92, 0], color: "#40384e"}
      - {shape: box, size: [1, 0.08, 0.14], at: [0, 0.04, 0], color: "#40384e"}
  door:
    parts:
      - *post
      - *haunch
      - *crown
      - {shape: box, size: [0.8, 0.86, 0.12], at: [0, 0.43, 0]}
      - {shape: box, size: [0.26, 0.24, 0.3], at: [0, 0.46, 0], color: "#ffc43d", glow: 0.5}
      - {shape: box, size: [0.06, 0.12, 0.32], at: [0, 0.45, 0], color: "#2a2230"}
  one_way:
    parts:
      - {shape: box, size: [0.08, 0.5, 0.1], at: [0.45, 0.25, 0], pair: true}
      - {shape: box, size: [0.4, 0.26, 0.04], at: [0.36, 0.3, -0.19], turn: [0, -65, 0], pair: true}
      - {shape: box, size: [0.34, 0.03, 0.1], at: [0.09, 0.01, -0.1], turn: [0, -45, 0], pair: true, glow: 0.8}
      - {shape: box, size: [0.1, 0.028, 0.5], at: [0, 0.01, 0.08], glow: 0.8}
  sanctuary:
    parts:
      - {shape: ring, size: [0.86, 0.06, 0.86], at: [0, 0.02, 0], glow: 1}
      - {shape: gem, size: [0.14, 0.3, 0.14], at: [0.4, 0.17, 0.4], pair: true, glow: 0.6}
      - {shape: gem, size: [0.14, 0.3, 0.14], at: [0.4, 0.17, -0.4], pair: true, glow: 0.6}
  ladder:
    parts:
      - &rails {shape: box, size: [0.07, 1, 0.08], at: [0.27, 0.5, -0.43], pair: true}
      - &rung1 {shape: box, size: [0.5, 0.05, 0.06], at: [0, 0.125, -0.42], color: "#ffe2ae"}
      - &rung2 {shape: box, size: [0.5, 0.05, 0.06], at: [0, 0.375, -0.42], color: "#ffe2ae"}
      - &rung3 {shape: box, size: [0.5, 0.05, 0.06], at: [0, 0.625, -0.42], color: "#ffe2ae"}
      - &rung4 {shape: box, size: [0.5, 0.05, 0.06], at: [0, 0.875, -0.42], color: "#ffe2ae"}
  ladder_foot: # with an arrow on the floor, as a ladder is thin from the side
    parts:
      - *rails
      - *rung1
      - *rung2
      - *rung3
      - *rung4
      - {shape: box, size: [0.4, 0.02, 0.11], at: [0.12, 0.012, -0.05], turn: [0, -42, 0], pair: true, color: "#4fe6a0", glow: 0.8}
  hatch:
    parts:
      - {shape: box, size: [0.06, 0.05, 1], at: [0.47, 0.01, 0], pair: true, glow: 0.6}
      - {shape: box, size: [0.88, 0.05, 0.06], at: [0, 0.01, 0.47], glow: 0.6}
      - {shape: box, size: [0.88, 0.05, 0.06], at: [0, 0.01, -0.47], glow: 0.6}
  updraft:
    parts:
      - {shape: cylinder, size: [0.8, 0.05, 0.8], at: [0, 0.02, 0], color: "#2c3444"}
      - {shape: ring, size: [0.78, 0.05, 0.78], at: [0, 0.2, 0]}
      - {shape: ring, size: [0.66, 0.05, 0.66], at: [0, 0.5, 0]}
      - {shape: ring, size: [0.54, 0.05, 0.54], at: [0, 0.8, 0]}
  chevrons:
    parts:
      - {shape: box, size: [0.36, 0.02, 0.08], at: [0.12, 0.01, -0.25], turn: [0, -35, 0], pair: true, glow: 0.4}
      - {shape: box, size: [0.36, 0.02, 0.08], at: [0.12, 0.01, 0.25], turn: [0, -35, 0], pair: true, glow: 0.4}
  thicket:
    parts:
      - {shape: gem, size: [0.2, 1.3, 0.2], at: [0.3, 0.02, 0.28], turn: [10, 0, -12], pair: true}
      - {shape: gem, size: [0.2, 1.1, 0.2], at: [0.33, 0.02, -0.26], turn: [-12, 30, -8], pair: true}
      - {shape: gem, size: [0.18, 0.9, 0.18], at: [0, 0.02, -0.36], turn: [-14, 0, 0], color: "#c8e86a"}
      - {shape: gem, size: [0.18, 0.9, 0.18], at: [0.03, 0.02, 0.36], turn: [14, 20, 0], color: "#c8e86a"}
      - {shape: gem, size: [0.16, 0.8, 0.16], at: [0.36, 0.02, 0.02], turn: [0, 0, -18], pair: true, color: "#c8e86a"}
  flames:
    parts:
      - {shape: cone, size: [0.22, 0.36, 0.22], at: [0.2, 0.18, 0.18], color: "#ffc02e", glow: 1}
      - {shape: cone, size: [0.26, 0.46, 0.26], at: [-0.16, 0.23, -0.12], color: "#ff8a1f", glow: 1}
      - {shape: cone, size: [0.16, 0.26, 0.16], at: [0.24, 0.13, -0.26], color: "#ffe06a", glow: 1}
      - {shape: cone, size: [0.16, 0.24, 0.16], at: [-0.26, 0.12, 0.28], color: "#ffe06a", glow: 1}

  cloud:
    parts:
      - {shape: box, size: [3.4, 0.7, 2], color: "#ffffff", glow: 0.6}
      - {shape: box, size: [1.9, 0.7, 1.4], at: [-0.3, 0.6, 0.1], color: "#ffffff", glow: 0.6}
      - {shape: box, size: [1.6, 0.5, 1.3], at: [1.8, -0.15, 0.8], color: "#ffffff", glow: 0.6}
  asteroid:
    parts:
      - {shape: gem, size: [1.7, 1.3, 1.5], turn: [20, 0, 35], color: "#7a7398"}
      - {shape: box, size: [0.85, 0.85, 0.9], turn: [40, 20, 10], color: "#6a648a"}
      - {shape: gem, size: [0.5, 0.4, 0.5], at: [1.4, 0.6, 0.4], turn: [50, 0, 0], color: "#7a7398"}
