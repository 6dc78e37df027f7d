# yaml-language-server: $schema=../schema.json
# The models of the marble game. A ball is one tile high, and turns about its middle.
models:
  marble:
    parts:
      - &sphere {shape: ball, size: [0.98, 0.98, 0.98], at: [0, 0.5, 0]}
      - &band {shape: cylinder, size: [0.99, 0.17, 0.99], at: [0, 0.5, 0], color: "#ffffff"}
      - {shape: ball, size: [0.4, 0.12, 0.4], at: [0, 0.94, 0], color: "#27306a"}
      - {shape: ball, size: [0.4, 0.12, 0.4], at: [0, 0.06, 0], color: "#27306a"}
  beach_ball:
    parts:
      - *sphere
      - {<<: *band, color: "#3fa9ff"}
      - {<<: *band, turn: [90, 0, 0], color: "#ff5a6e"}
  steel_ball:
    parts:
      - *sphere
      - {<<: *band, size: [0.99, 0.1, 0.99], color: "#ff4030", glow: 1}
      - {<<: *band, size: [0.99, 0.1, 0.99], turn: [90, 0, 0], color: "#ff4030", glow: 1}

  gulper:
    limbs:
      lid: {pivot: [0, 0.5, 0.42]}
    parts:
      - {shape: dome, size: [1, 0.45, 1], at: [0, 0.28, 0], turn: [180, 0, 0]}
      - {shape: cylinder, size: [0.86, 0.04, 0.86], at: [0, 0.5, 0], color: "#4a1030"}
      - {shape: dome, size: [0.3, 0.16, 0.44], at: [0.3, 0.08, -0.12], pair: true, color: "#ffd83d"}
      - {shape: cone, size: [0.14, 0.18, 0.14], at: [0.17, 0.58, -0.35], pair: true, color: "#ffffff"}
      - {shape: dome, size: [1, 0.4, 1], at: [0, 0.71, 0], limb: lid}
      - {shape: ball, size: [0.28, 0.3, 0.28], at: [0.2, 0.92, -0.16], pair: true, color: "#ffffff", limb: lid}
      - {shape: ball, size: [0.14, 0.16, 0.1], at: [0.2, 0.96, -0.28], pair: true, color: "#241f38", limb: lid}
    animations:
      idle:
        - {grow: [0.06, -0.1, 0.06], rate: 2}
        - {limb: lid, turn: [16, 0, 0], wave: bounce, rate: 4}
      moving:
        - {grow: [-0.08, 0.15, -0.08], wave: hold}
        - {limb: lid, turn: [50, 0, 0], wave: hold}
  ooze:
    limbs:
      bubbles: {pivot: [0, 0.1, 0]}
    parts:
      - {shape: dome, size: [1.25, 0.26, 1.3], at: [0, 0.13, 0], glow: 0.6}
      - {shape: dome, size: [0.5, 0.14, 0.6], at: [0.42, 0.07, 0.45], pair: true, glow: 0.6}
      - {shape: ball, size: [0.22, 0.24, 0.22], at: [0.17, 0.3, -0.26], pair: true, color: "#ffffff"}
      - {shape: ball, size: [0.11, 0.13, 0.08], at: [0.17, 0.34, -0.35], pair: true, color: "#241f38"}
      - {shape: ball, size: [0.2, 0.2, 0.2], at: [0.2, 0.24, 0.25], color: "#e4ff9a", glow: 0.8, limb: bubbles}
      - {shape: ball, size: [0.13, 0.13, 0.13], at: [-0.25, 0.22, 0.15], color: "#e4ff9a", glow: 0.8, limb: bubbles}
    animations:
      idle: &seethe
        - {grow: [0.08, 0.2, -0.08], rate: 1.1}
        - {limb: bubbles, shift: [0, 0.12, 0], wave: loop, rate: 1.4}
      moving: *seethe

  mallet: # hangs from the origin, with its head three tiles under it, and swings from west to east
    limbs:
      rotor: {}
    parts:
      - {shape: cylinder, size: [0.12, 2.7, 0.12], at: [0, -1.35, 0], color: "#d8dce8"}
      - {shape: cylinder, size: [1, 0.8, 1], at: [0, -3, 0], turn: [0, 0, 90]}
      - {shape: dome, size: [0.96, 0.22, 0.96], at: [0.5, -3, 0], turn: [0, 0, -90], pair: true, color: "#f4f1ea"}
      - {shape: ball, size: [0.34, 0.34, 0.34], color: "#7ff6ff", glow: 1}
      - {shape: ring, size: [0.8, 0.07, 0.8], turn: [90, 0, 0], color: "#d8dce8", limb: rotor}
    animations:
      idle:
        - {limb: rotor, turn: [0, 360, 0], wave: loop, rate: 0.5}
  blower:
    limbs:
      blades: {pivot: [0, 0.8, 0]}
    parts:
      - {shape: cone, size: [0.8, 0.7, 0.8], at: [0, 0.35, 0.15], color: "#3c4258"}
      - {shape: ring, size: [1.6, 0.34, 1.6], at: [0, 0.8, -0.2], turn: [90, 0, 0]}
      - {shape: ball, size: [0.44, 0.44, 0.8], at: [0, 0.8, 0]}
      - {shape: ball, size: [1.3, 0.3, 0.08], at: [0, 0.8, -0.26], color: "#ffffff", limb: blades}
      - {shape: ball, size: [0.3, 1.3, 0.08], at: [0, 0.8, -0.26], color: "#ffffff", limb: blades}
    animations:
      moving:
        - {limb: blades, turn: [0, 0, 360], wave: loop, rate: 3.3}
  springboard: # throws towards the north; `moving` runs backwards from the moment of the throw
    limbs:
      board: {pivot: [0, 0.03, -0.45]}
    parts:
      - {shape: box, size: [1, 0.04, 1], at: [0, 0.01, 0], color: "#2a2440"}
      - {shape: box, size: [0.86, 0.05, 0.86], at: [0, 0.03, 0], glow: 0.5, limb: board}
      - {shape: cone, size: [0.6, 0.36, 0.04], at: [0, 0.06, -0.18], turn: [-90, 0, 0], color: "#ffffff", glow: 1, limb: board}
      - {shape: box, size: [0.2, 0.02, 0.36], at: [0, 0.06, 0.17], color: "#ffffff", glow: 1, limb: board}
    animations:
      idle:
        - {limb: board, turn: [-6, 0, 0], wave: bounce, rate: 3}
      moving:
        - {limb: board, turn: [-70, 0, 0], wave: once}
  raft: # its top is at the origin, and it is stretched to the platform's size
    parts:
      - {shape: box, size: [1, 0.39, 1], at: [0, -0.205, 0], color: "#3c4258"}
      - {shape: box, size: [0.92, 0.1, 0.92], at: [0, -0.05, 0]}
      - {shape: cone, size: [0.5, 0.7, 0.5], at: [0, -0.75, 0], turn: [180, 0, 0], color: "#7ff6ff", glow: 1}
  slat:
    parts:
      - {shape: box, size: [0.44, 0.02, 0.1], at: [0.16, 0.012, 0], turn: [0, -30, 0], pair: true, color: "#ffe9a8", glow: 0.8}
  glint:
    parts:
      - {shape: box, size: [0.5, 0.01, 0.05], at: [-0.1, 0.008, -0.12], turn: [0, 45, 0], color: "#e8fcff", glow: 0.7}
  pennant:
    limbs:
      cloth: {}
    parts:
      - {shape: cylinder, size: [0.08, 2.2, 0.08], at: [0, 1.1, 0], color: "#f4efe4"}
      - {shape: cone, size: [0.6, 1, 0.06], at: [0.52, 1.85, 0], turn: [0, 0, -90], limb: cloth}
    animations:
      idle:
        - {limb: cloth, turn: [0, 18, 0], rate: 0.9}
