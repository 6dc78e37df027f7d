# yaml-language-server: $schema=../schema.json
# The sandbox's plants and animals. A world has thousands of plants, so each is a few boxes and gems.
models:
  tuft:
    parts:
      - {shape: gem, size: [0.2, 0.9, 0.2], at: [0.15, 0.14, 0.08], turn: [0, 0, -16], pair: true}
      - {shape: gem, size: [0.2, 1.2, 0.2], at: [0, 0.14, -0.1]}
  carrot:
    parts:
      - {shape: box, size: [0.26, 0.24, 0.26], at: [0, 0.12, 0]}
      - {shape: gem, size: [0.18, 0.5, 0.18], at: [0.09, 0.42, 0], turn: [0, 0, -24], pair: true, color: "#3f9a44"}
  bud:
    parts:
      - {shape: gem, size: [0.22, 0.6, 0.22], at: [0, 0.14, 0]}
  flower:
    parts:
      - {shape: gem, size: [0.12, 1, 0.12], at: [0, 0.1, 0], color: "#3f9a44"}
      - {shape: box, size: [0.36, 0.16, 0.36], at: [0, 0.52, 0], turn: [0, 30, 0]}
  mushroom:
    parts:
      - {shape: box, size: [0.16, 0.3, 0.16], at: [0, 0.15, 0], color: "#f4ecd8"}
      - {shape: box, size: [0.46, 0.18, 0.46], at: [0, 0.36, 0]}
  reed:
    parts:
      - {shape: gem, size: [0.13, 1.9, 0.13], at: [0.17, 0.1, 0], turn: [0, 0, -5], pair: true}
      - {shape: box, size: [0.11, 0.3, 0.11], at: [0.23, 0.82, 0], color: "#7a5236"}
  cactus:
    parts:
      - {shape: box, size: [0.34, 1.3, 0.34], at: [0, 0.65, 0]}
      - {shape: box, size: [0.9, 0.18, 0.2], at: [0, 0.55, 0]}
      - {shape: box, size: [0.18, 0.36, 0.2], at: [0.36, 0.8, 0], pair: true}
  kelp:
    parts:
      - {shape: gem, size: [0.3, 2.2, 0.14], at: [0.16, 0.3, 0], turn: [0, 30, -8], pair: true, color: "#2c8a4c"}
  sapling:
    parts:
      - {shape: box, size: [0.1, 0.5, 0.1], at: [0, 0.25, 0], color: "#84603f"}
      - {shape: box, size: [0.44, 0.4, 0.44], at: [0, 0.66, 0]}
  flame:
    parts:
      - {shape: gem, size: [0.6, 1.1, 0.6], at: [0.22, 0.3, 0.1], pair: true, color: "#ff5a26", glow: 1}
      - {shape: gem, size: [0.7, 1.6, 0.7], at: [0, 0.4, -0.08], color: "#ffc23c", glow: 1}
  ash:
    parts:
      - {shape: gem, size: [0.9, 0.4, 0.9]}
  burrow:
    parts:
      - {shape: box, size: [0.96, 0.3, 0.96], at: [0, 0.15, 0]}
      - {shape: box, size: [0.7, 0.26, 0.7], at: [0, 0.42, 0]}
      - {shape: box, size: [0.4, 0.36, 1], at: [0, 0.2, 0], color: "#2c2028"}
  hive:
    parts:
      - {shape: box, size: [0.7, 0.5, 0.7], at: [0, 0.25, 0]}
      - {shape: box, size: [0.54, 0.22, 0.54], at: [0, 0.61, 0], color: "#c8903a"}
      - {shape: box, size: [0.32, 0.16, 0.32], at: [0, 0.8, 0]}
      - {shape: box, size: [0.2, 0.16, 0.72], at: [0, 0.22, 0], color: "#2c2028"}

  rabbit:
    limbs:
      ears: {pivot: [0, 0.55, -0.22]}
    parts:
      - {shape: box, size: [0.42, 0.38, 0.56], at: [0, 0.21, 0.06]}
      - {shape: box, size: [0.34, 0.3, 0.32], at: [0, 0.44, -0.26]}
      - {shape: box, size: [0.16, 0.16, 0.14], at: [0, 0.3, 0.4], color: "#ffffff"}
      - {shape: box, size: [0.36, 0.07, 0.07], at: [0, 0.48, -0.33], color: "#2c2028"}
      - {shape: box, size: [0.08, 0.06, 0.04], at: [0, 0.41, -0.43], color: "#f59aa8"}
      - {shape: box, size: [0.1, 0.36, 0.07], at: [0.1, 0.75, -0.2], pair: true, color: "#f5c8c8", limb: ears}
    animations:
      idle:
        - {limb: ears, turn: [10, 0, 0], rate: 0.5}
      moving:
        - {limb: ears, turn: [30, 0, 0], wave: hold}
        - {turn: [14, 0, 0], rate: 2.5}
      asleep: &asleep
        - {grow: [0.08, -0.35, 0.05], wave: hold}
        - {grow: [0, 0.04, 0], rate: 0.4}
  sheep:
    limbs: &legs
      fore: {pivot: [0, 0.3, -0.25]}
      hind: {pivot: [0, 0.3, 0.28]}
    parts:
      - {shape: box, size: [0.68, 0.56, 0.9], at: [0, 0.56, 0.04]}
      - {shape: box, size: [0.34, 0.36, 0.34], at: [0, 0.72, -0.54], color: "#4a4048"}
      - {shape: box, size: [0.6, 0.08, 0.12], at: [0, 0.8, -0.46], color: "#4a4048"}
      - {shape: box, size: [0.36, 0.07, 0.07], at: [0, 0.76, -0.63], color: "#ffffff"}
      - {shape: box, size: [0.14, 0.32, 0.14], at: [0.2, 0.16, -0.25], pair: true, color: "#4a4048", limb: fore}
      - {shape: box, size: [0.14, 0.32, 0.14], at: [0.2, 0.16, 0.28], pair: true, color: "#4a4048", limb: hind}
    animations: &trot
      idle:
        - {turn: [3, 0, 0], rate: 0.4}
      moving:
        - {limb: fore, turn: [32, 0, 0], rate: 2}
        - {limb: hind, turn: [-32, 0, 0], rate: 2}
      asleep: *asleep
  fox:
    limbs: *legs
    parts:
      - {shape: box, size: [0.36, 0.34, 0.76], at: [0, 0.42, 0.02]}
      - {shape: box, size: [0.4, 0.32, 0.32], at: [0, 0.58, -0.48]}
      - {shape: box, size: [0.18, 0.14, 0.2], at: [0, 0.5, -0.72], color: "#fff4e4"}
      - {shape: box, size: [0.42, 0.06, 0.07], at: [0, 0.63, -0.58], color: "#2c2028"}
      - {shape: box, size: [0.11, 0.17, 0.07], at: [0.13, 0.82, -0.42], pair: true, color: "#4a3030"}
      - {shape: box, size: [0.24, 0.24, 0.42], at: [0, 0.52, 0.58], turn: [-18, 0, 0]}
      - {shape: box, size: [0.2, 0.2, 0.16], at: [0, 0.61, 0.85], turn: [-18, 0, 0], color: "#fff4e4"}
      - {shape: box, size: [0.1, 0.3, 0.1], at: [0.12, 0.15, -0.25], pair: true, color: "#4a3030", limb: fore}
      - {shape: box, size: [0.1, 0.3, 0.1], at: [0.12, 0.15, 0.28], pair: true, color: "#4a3030", limb: hind}
    animations: *trot
  fish:
    limbs:
      tail: {pivot: [0, 0.45, 0.25]}
    parts:
      - {shape: box, size: [0.22, 0.36, 0.6], at: [0, 0.45, -0.04]}
      - {shape: box, size: [0.24, 0.37, 0.1], at: [0, 0.45, 0.02], color: "#ffffff"}
      - {shape: box, size: [0.24, 0.07, 0.07], at: [0, 0.5, -0.24], color: "#2c2028"}
      - {shape: box, size: [0.06, 0.4, 0.24], at: [0, 0.45, 0.38], limb: tail}
    animations:
      idle:
        - {limb: tail, turn: [0, 15, 0], rate: 0.8}
      moving:
        - {limb: tail, turn: [0, 35, 0], rate: 2}
  bee:
    limbs:
      wings: {pivot: [0, 0.82, 0], except: [asleep]}
    parts:
      - {shape: box, size: [0.24, 0.24, 0.36], at: [0, 0.72, 0]}
      - {shape: box, size: [0.26, 0.26, 0.09], at: [0, 0.72, 0.04], color: "#2c2028"}
      - {shape: box, size: [0.25, 0.06, 0.06], at: [0, 0.75, -0.16], color: "#2c2028"}
      - {shape: box, size: [0.22, 0.03, 0.16], at: [0.16, 0.9, 0], turn: [0, 0, 25], pair: true, color: "#eaf6ff", limb: wings}
    animations:
      idle: &buzz
        - {limb: wings, grow: [0, 0.9, 0], rate: 4, phase: 0.25}
        - {shift: [0, 0.06, 0], rate: 1}
      moving: *buzz
      asleep:
        - {shift: [0, -0.58, 0], wave: hold}

  plinth:
    parts:
      - {shape: cylinder, size: [1.9, 0.05, 1.9], at: [0, -0.025, 0], color: "#e9e2d6"}
      - {shape: cylinder, size: [2.02, 0.05, 2.02], at: [0, -0.045, 0], color: "#e3b04c"}
      - {shape: cylinder, size: [2.08, 0.17, 2.08], at: [0, -0.15, 0], color: "#7c4e3a"}
