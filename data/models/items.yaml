# yaml-language-server: $schema=../schema.json
# The shapes of items. Most of them hover and turn.
models:
  pill:
    pivot: [0, 0.38, 0]
    parts:
      - {shape: gem, size: [0.42, 0.56, 0.42], at: [0, 0.38, 0], glow: 0.6}
      - {shape: ring, size: [0.6, 0.05, 0.6], at: [0, 0.38, 0], turn: [20, 0, 0], color: "#ffffff", glow: 1}
    animations:
      idle:
        - {turn: [0, 360, 0], wave: loop, rate: 0.5}
        - {grow: [0.12, 0.12, 0.12], rate: 1.5}
  plums:
    parts:
      - {shape: ball, size: [0.27, 0.31, 0.27], at: [0.13, 0.28, 0], turn: [0, 0, 15], pair: true}
      - {shape: box, size: [0.03, 0.22, 0.03], at: [0.05, 0.51, 0], turn: [0, 0, 25], pair: true, color: "#6b4423"}
      - {shape: gem, size: [0.26, 0.05, 0.14], at: [0.1, 0.62, 0], turn: [0, 0, 15], color: "#4fc24a"}
    animations: &hover
      idle:
        - {turn: [0, 360, 0], wave: loop, rate: 0.3}
        - {shift: [0, 0.04, 0], rate: 0.7}
  pear:
    parts:
      - {shape: ball, size: [0.38, 0.36, 0.38], at: [0, 0.28, 0]}
      - {shape: ball, size: [0.23, 0.34, 0.23], at: [0, 0.46, 0]}
      - {shape: box, size: [0.03, 0.14, 0.03], at: [0.01, 0.66, 0], turn: [0, 0, -15], color: "#6b4423"}
      - {shape: gem, size: [0.22, 0.04, 0.12], at: [-0.1, 0.67, 0], color: "#2f9a44"}
    animations: *hover
  melon:
    parts:
      - {shape: dome, size: [0.56, 0.28, 0.44], at: [0, 0.28, 0], turn: [180, 0, 0], color: "#2f9a44"}
      - {shape: cylinder, size: [0.47, 0.03, 0.36], at: [0, 0.43, 0]}
      - {shape: gem, size: [0.05, 0.03, 0.07], at: [0.1, 0.45, 0.06], pair: true, color: "#2a2230"}
      - {shape: gem, size: [0.05, 0.03, 0.07], at: [0.05, 0.45, -0.08], pair: true, color: "#2a2230"}
    animations: *hover
  first_aid:
    parts:
      - {shape: box, size: [0.48, 0.34, 0.22], at: [0, 0.34, 0]}
      - {shape: box, size: [0.24, 0.08, 0.24], at: [0, 0.34, 0], color: "#ffffff"}
      - {shape: box, size: [0.08, 0.24, 0.24], at: [0, 0.34, 0], color: "#ffffff"}
      - {shape: ring, size: [0.22, 0.05, 0.18], at: [0, 0.52, 0], turn: [90, 0, 0], color: "#ffffff"}
    animations: *hover
  cut_gem:
    parts:
      - {shape: gem, size: [0.42, 0.54, 0.42], at: [0, 0.4, 0], glow: 0.3}
    animations:
      idle:
        - {turn: [0, 360, 0], wave: loop, rate: 0.4}
        - {shift: [0, 0.04, 0], rate: 0.7}
  heart:
    parts:
      - {shape: ball, size: [0.3, 0.3, 0.22], at: [0.115, 0.48, 0], pair: true, glow: 0.3}
      - {shape: cone, size: [0.47, 0.3, 0.2], at: [0, 0.26, 0], turn: [180, 0, 0], glow: 0.3}
    animations: *hover
  key:
    parts:
      - {shape: ring, size: [0.3, 0.08, 0.3], at: [0, 0.6, 0], turn: [90, 0, 0], glow: 0.4}
      - {shape: box, size: [0.07, 0.38, 0.07], at: [0, 0.29, 0], glow: 0.4}
      - {shape: box, size: [0.14, 0.06, 0.06], at: [0.09, 0.14, 0], glow: 0.4}
      - {shape: box, size: [0.11, 0.06, 0.06], at: [0.08, 0.25, 0], glow: 0.4}
    animations: *hover
  hammer:
    parts:
      - {shape: cylinder, size: [0.07, 0.5, 0.07], at: [0, 0.34, 0], turn: [0, 0, -18], color: "#b9773c"}
      - {shape: box, size: [0.4, 0.2, 0.2], at: [0.08, 0.58, 0], turn: [0, 0, -18]}
    animations: *hover
  stunner:
    parts:
      - {shape: ball, size: [0.36, 0.22, 0.22], at: [-0.05, 0.44, 0]}
      - {shape: cone, size: [0.2, 0.24, 0.2], at: [0.17, 0.44, 0], turn: [0, 0, 90], color: "#e8eef8"}
      - {shape: ball, size: [0.11, 0.11, 0.11], at: [0.31, 0.44, 0], color: "#7ff6ff", glow: 1}
      - {shape: box, size: [0.1, 0.24, 0.09], at: [-0.14, 0.27, 0], turn: [0, 0, -18], color: "#39405a"}
    animations: *hover
  hourglass:
    parts:
      - {shape: cone, size: [0.3, 0.26, 0.3], at: [0, 0.3, 0]}
      - {shape: cone, size: [0.3, 0.26, 0.3], at: [0, 0.5, 0], turn: [180, 0, 0], color: "#c8ecff"}
      - {shape: cylinder, size: [0.38, 0.05, 0.38], at: [0, 0.15, 0], color: "#8a5228"}
      - {shape: cylinder, size: [0.38, 0.05, 0.38], at: [0, 0.65, 0], color: "#8a5228"}
    animations: *hover
  boot:
    parts:
      - {shape: cylinder, size: [0.22, 0.34, 0.22], at: [-0.06, 0.42, 0]}
      - {shape: dome, size: [0.46, 0.18, 0.25], at: [0.04, 0.27, 0]}
      - {shape: box, size: [0.46, 0.05, 0.25], at: [0.04, 0.16, 0], color: "#ffffff"}
      - {shape: gem, size: [0.34, 0.14, 0.3], at: [-0.2, 0.54, 0], turn: [0, 0, -30], color: "#ffffff"}
    animations: *hover
  hat:
    parts:
      - {shape: cylinder, size: [0.56, 0.04, 0.56], at: [0, 0.22, 0]}
      - {shape: cone, size: [0.34, 0.48, 0.34], at: [0, 0.47, 0]}
      - {shape: cylinder, size: [0.34, 0.06, 0.34], at: [0, 0.27, 0], color: "#ffc43d"}
    animations: *hover
  magnet:
    parts:
      - {shape: box, size: [0.42, 0.13, 0.14], at: [0, 0.2, 0]}
      - {shape: box, size: [0.13, 0.26, 0.14], at: [0.16, 0.36, 0], pair: true}
      - {shape: box, size: [0.13, 0.12, 0.14], at: [0.16, 0.55, 0], pair: true, color: "#eef2fa"}
    animations: *hover
  star:
    parts:
      - {shape: gem, size: [0.22, 0.4, 0.14], at: [0, 0.52, 0], glow: 0.6}
      - {shape: gem, size: [0.22, 0.4, 0.14], at: [0.114, 0.437, 0], turn: [0, 0, -72], pair: true, glow: 0.6}
      - {shape: gem, size: [0.22, 0.4, 0.14], at: [0.07, 0.303, 0], turn: [0, 0, -144], pair: true, glow: 0.6}
    animations: *hover
  lantern:
    parts:
      - {shape: cylinder, size: [0.24, 0.26, 0.24], at: [0, 0.33, 0], glow: 1}
      - {shape: cylinder, size: [0.32, 0.06, 0.32], at: [0, 0.18, 0], color: "#4a4058"}
      - {shape: cone, size: [0.36, 0.14, 0.36], at: [0, 0.52, 0], color: "#4a4058"}
      - {shape: ring, size: [0.18, 0.04, 0.18], at: [0, 0.64, 0], turn: [90, 0, 0], color: "#4a4058"}
    animations: *hover
  dish:
    parts:
      - {shape: cone, size: [0.26, 0.26, 0.26], at: [0, 0.23, 0], color: "#59617e"}
      - {shape: dome, size: [0.46, 0.14, 0.46], at: [0, 0.44, 0], turn: [-130, 0, 0], color: "#eef2fa"}
      - {shape: ball, size: [0.12, 0.12, 0.12], at: [0, 0.56, 0.14], glow: 1}
    animations: *hover
  feather:
    parts:
      - {shape: ball, size: [0.22, 0.52, 0.05], at: [0.04, 0.46, 0], turn: [0, 0, -20]}
      - {shape: box, size: [0.025, 0.6, 0.06], at: [0, 0.36, 0], turn: [0, 0, -20], color: "#59b8ff"}
    animations: *hover

  torch:
    limbs:
      flame: {pivot: [0, 0.52, -0.37]}
    parts:
      - {shape: cone, size: [0.15, 0.34, 0.15], at: [0, 0.36, -0.4], turn: [-165, 0, 0], color: "#4a3426"}
      - {shape: gem, size: [0.2, 0.34, 0.2], at: [0, 0.64, -0.35], glow: 1, limb: flame}
    animations:
      idle:
        - {limb: flame, grow: [-0.1, 0.2, -0.1], rate: 3.3}
        - {limb: flame, turn: [0, 360, 0], wave: loop, rate: 0.4}
  beacon: # turns as fast as the item's `sweep`, so that it points along its beam
    limbs:
      head: {}
    parts:
      - {shape: cylinder, size: [0.6, 0.06, 0.6], at: [0, 0.03, 0], color: "#39405a"}
      - {shape: dome, size: [0.34, 0.26, 0.34], at: [0, 0.19, 0], glow: 1}
      - {shape: box, size: [0.06, 0.2, 0.22], at: [0.18, 0.16, 0], pair: true, color: "#39405a", limb: head}
    animations:
      idle:
        - {limb: head, turn: [0, -360, 0], wave: loop, rate: 0.3}
  switch:
    parts:
      - {shape: box, size: [0.62, 0.04, 0.62], at: [0, 0.02, 0], color: "#39405a"}
      - {shape: ring, size: [0.46, 0.05, 0.46], at: [0, 0.05, 0], glow: 1}
      - {shape: box, size: [0.07, 0.05, 0.26], at: [0, 0.06, -0.1], color: "#ffffff", glow: 1}
  teleporter:
    limbs:
      hoop: {}
    parts:
      - {shape: cylinder, size: [0.82, 0.05, 0.82], at: [0, 0.025, 0], color: "#2c2848"}
      - {shape: cylinder, size: [0.56, 0.07, 0.56], at: [0, 0.035, 0], glow: 1}
      - {shape: ring, size: [0.76, 0.05, 0.76], at: [0, 0.08, 0], glow: 1, limb: hoop}
    animations:
      idle:
        - {limb: hoop, shift: [0, 0.7, 0], grow: [-0.5, -0.5, -0.5], wave: loop, rate: 0.9}
  flag:
    limbs:
      cloth: {pivot: [-0.36, 0, -0.36]}
    parts:
      - {shape: cylinder, size: [0.05, 0.94, 0.05], at: [-0.36, 0.47, -0.36], color: "#f4efe4"}
      - {shape: ring, size: [0.6, 0.03, 0.6], at: [0, 0.02, 0], glow: 0.5}
      - {shape: cone, size: [0.3, 0.46, 0.04], at: [-0.12, 0.77, -0.36], turn: [0, 0, -90], limb: cloth}
    animations:
      idle:
        - {limb: cloth, turn: [0, 18, 0], rate: 0.9}
