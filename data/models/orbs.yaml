# yaml-language-server: $schema=../schema.json
# The orbs that a player can be, and their models.
orbs:
  pip: {title: Pip, model: walker, color: "#ff9330"}
  ollie: {title: Ollie, model: skater, color: "#ffc933"}
  bolt: {title: Bolt, model: gunner, color: "#f4f1ea"}
  sable: {title: Sable, model: fencer, color: "#ffb38a"}

# What a player can paint an orb for LAN play. Who chooses none gets the first that is free.
colors:
  ["#ff9330", "#55b4ff", "#ffd83d", "#ff8fc4", "#2fd6b4", "#b48cff", "#f4f1ea", "#8fe04a",
   "#e0543c", "#3a62d8", "#c9a66b", "#d040b0", "#1f8f7a", "#6b4fb0", "#7d8496", "#4f9a2c"]

models:
  walker:
    pivot: [0, 0.4, 0]
    limbs:
      left: {pivot: [0, 0.3, 0]}
      right: {pivot: [0, 0.3, 0]}
      sprout: {pivot: [0, 0.7, 0]}
    parts:
      - &body {shape: ball, size: [0.62, 0.6, 0.62], at: [0, 0.42, 0]}
      - &eyes {shape: ball, size: [0.19, 0.23, 0.14], at: [0.115, 0.52, -0.235], turn: [20, -20, 0], pair: true, color: "#ffffff"}
      - &pupils {shape: ball, size: [0.1, 0.13, 0.07], at: [0.115, 0.535, -0.29], turn: [20, -15, 0], pair: true, color: "#241f38"}
      - &mouth {shape: dome, size: [0.14, 0.06, 0.07], at: [0, 0.34, -0.28], turn: [180, 0, 0], color: "#7a2a2a"}
      - {shape: dome, size: [0.2, 0.14, 0.3], at: [-0.15, 0.07, -0.03], color: "#2f6fe0", limb: left}
      - {shape: dome, size: [0.2, 0.14, 0.3], at: [0.15, 0.07, -0.03], color: "#2f6fe0", limb: right}
      - {shape: ball, size: [0.14, 0.14, 0.14], at: [0.35, 0.33, 0], color: "#ffffff", limb: left}
      - {shape: ball, size: [0.14, 0.14, 0.14], at: [-0.35, 0.33, 0], color: "#ffffff", limb: right}
      - {shape: ball, size: [0.22, 0.05, 0.12], at: [0.09, 0.77, 0.02], turn: [0, 0, 30], pair: true, color: "#3fce5a", limb: sprout}
    animations:
      idle:
        - &breathe {grow: [0.015, -0.025, 0.015], rate: 0.7}
        - {limb: sprout, turn: [0, 0, 10], rate: 0.5}
      moving:
        - {shift: [0, 0.06, 0], wave: bounce, rate: 7}
        - {turn: [-8, 0, 0], wave: hold}
        - {limb: left, turn: [42, 0, 0], shift: [0, 0, -0.06], rate: 3.5}
        - {limb: right, turn: [-42, 0, 0], shift: [0, 0, 0.06], rate: 3.5}
      shielded:
        - {grow: [0.12, 0.12, 0.12], wave: hold}
        - {limb: sprout, turn: [0, 360, 0], wave: loop, rate: 4}
      dying:
        - {turn: [0, 900, 0], shift: [0, 0.7, 0], wave: once}
        - &vanish {grow: [-1, -1, -1], wave: once, rate: 2.5, phase: -1.3}

  skater:
    pivot: [0, 0.3, 0]
    limbs:
      board: {pivot: [0, 0.1, 0]}
    parts:
      - *body
      - *eyes
      - *pupils
      - *mouth
      - {shape: dome, size: [0.5, 0.2, 0.5], at: [0, 0.69, 0.04], turn: [14, 0, 0], color: "#12b5a5"}
      - {shape: ball, size: [0.32, 0.04, 0.3], at: [0, 0.56, 0.33], turn: [14, 0, 0], color: "#0c8a80"}
      - {shape: ball, size: [0.42, 0.06, 0.94], at: [0, 0.11, 0], color: "#7a4de0", limb: board}
      - {shape: cylinder, size: [0.11, 0.08, 0.11], at: [0.16, 0.055, 0.25], turn: [0, 0, 90], pair: true, color: "#ffffff", limb: board}
      - {shape: cylinder, size: [0.11, 0.08, 0.11], at: [0.16, 0.055, -0.25], turn: [0, 0, 90], pair: true, color: "#ffffff", limb: board}
    animations:
      idle:
        - {turn: [5, 0, 0], rate: 0.6}
      moving:
        - {turn: [0, 9, 11], rate: 1.4}
      shielded:
        - {shift: [0, 0.2, 0], wave: bounce, rate: 2}
        - {limb: board, turn: [0, 0, 360], wave: loop, rate: 2}
      dying:
        - {turn: [360, 0, 0], shift: [0, 0.5, 0], wave: once, rate: 1.5}
        - {limb: board, shift: [0, -0.6, -0.6], turn: [0, 540, 0], wave: once}
        - *vanish

  gunner:
    pivot: [0, 0.4, 0]
    limbs:
      guns: {pivot: [0, 0.4, 0.05]}
      helmet: {pivot: [0, 0.6, 0]}
      jets: {pivot: [0, 0.3, 0.35], only: [moving]}
    parts:
      - *body
      - *eyes
      - *pupils
      - {shape: dome, size: [0.58, 0.22, 0.56], at: [0, 0.69, 0.04], turn: [18, 0, 0], color: "#f27b1f", limb: helmet}
      - {shape: box, size: [0.08, 0.06, 0.4], at: [0, 0.78, 0.07], turn: [18, 0, 0], color: "#ffffff", limb: helmet}
      - {shape: cylinder, size: [0.17, 0.42, 0.17], at: [0.35, 0.38, -0.1], turn: [90, 0, 0], pair: true, color: "#46507a", limb: guns}
      - {shape: ball, size: [0.13, 0.13, 0.13], at: [0.35, 0.38, -0.32], pair: true, color: "#7ff6ff", glow: 1, limb: guns}
      - {shape: cylinder, size: [0.16, 0.26, 0.16], at: [0.1, 0.38, 0.33], pair: true, color: "#46507a"}
      - {shape: cone, size: [0.13, 0.24, 0.13], at: [0.1, 0.16, 0.39], turn: [155, 0, 0], pair: true, color: "#ffcf4d", glow: 1, limb: jets}
    animations:
      idle:
        - {shift: [0, 0.03, 0], rate: 0.8}
      moving:
        - {turn: [-14, 0, 0], wave: hold}
        - {limb: jets, grow: [0, 0.35, 0], rate: 11}
      shielded:
        - {limb: guns, shift: [0, 0, 0.08], wave: bounce, rate: 9}
        - {limb: guns, grow: [0.1, 0.3, 0.3], wave: hold}
      dying:
        - {turn: [0, 0, 100], wave: once, rate: 2}
        - {limb: helmet, shift: [0, 0.8, 0], turn: [300, 0, 0], wave: once, rate: 1.5}
        - *vanish

  fencer:
    pivot: [0, 0.35, 0]
    limbs:
      sword: {pivot: [0.33, 0.36, -0.05]}
      cape: {pivot: [0, 0.55, 0.2]}
    parts:
      - *body
      - *eyes
      - *pupils
      - *mouth
      - {shape: cylinder, size: [0.6, 0.03, 0.6], at: [0, 0.68, 0.05], turn: [16, 0, 0], color: "#27306a"}
      - {shape: dome, size: [0.36, 0.17, 0.36], at: [0, 0.76, 0.07], turn: [16, 0, 0], color: "#27306a"}
      - {shape: ball, size: [0.08, 0.1, 0.42], at: [-0.17, 0.82, 0.18], turn: [-20, -15, 0], color: "#ffffff"}
      - {shape: dome, size: [0.17, 0.12, 0.26], at: [0.14, 0.06, -0.02], pair: true, color: "#27306a"}
      - {shape: cone, size: [0.62, 0.5, 0.2], at: [0, 0.33, 0.29], turn: [-16, 0, 0], color: "#ffb020", limb: cape}
      - {shape: ball, size: [0.17, 0.17, 0.13], at: [0.35, 0.37, -0.1], color: "#ffc43d", limb: sword}
      - {shape: gem, size: [0.07, 0.07, 0.7], at: [0.35, 0.46, -0.36], turn: [18, 0, 0], color: "#eef4ff", limb: sword}
    animations:
      idle:
        - *breathe
        - {limb: sword, turn: [40, 0, 0], wave: hold}
      moving:
        - {shift: [0, 0.09, 0], wave: bounce, rate: 5}
        - {limb: cape, turn: [-28, 0, 0], wave: hold}
        - {limb: cape, turn: [10, 0, 5], rate: 5}
      shielded:
        - {limb: sword, turn: [15, 55, 0], rate: 4}
      dying:
        - {turn: [90, 0, 0], wave: once, rate: 2.5}
        - {limb: sword, shift: [0.2, 0, -0.7], turn: [720, 0, 0], wave: once}
        - *vanish
