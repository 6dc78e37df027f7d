# yaml-language-server: $schema=../schema.json
# One model for each kind of monster, so that shape tells them apart as well as colour.
# Brows show while it hunts, and its eyes shut while it sleeps or is stunned.
models:
  imp:
    pivot: [0, 0.3, 0]
    limbs: &face
      eyes: {except: [asleep, stunned]}
      lids: {only: [asleep, stunned]}
      brows: {only: [hunting]}
      left: {pivot: [-0.2, 0.4, 0]}
      right: {pivot: [0.2, 0.4, 0]}
    parts:
      - {shape: ball, size: [0.66, 0.62, 0.64], at: [0, 0.38, 0]}
      - {shape: cone, size: [0.16, 0.3, 0.16], at: [0.23, 0.72, 0], turn: [0, 0, -24], pair: true, color: "#fff0d0"}
      - {shape: cone, size: [0.13, 0.34, 0.13], at: [0, 0.3, 0.42], turn: [65, 0, 0]}
      - {shape: cone, size: [0.07, 0.1, 0.05], at: [0.08, 0.26, -0.3], turn: [180, 0, 0], pair: true, color: "#ffffff"}
      - {shape: dome, size: [0.2, 0.12, 0.26], at: [-0.17, 0.06, -0.03], color: "#3a2436", limb: left}
      - {shape: dome, size: [0.2, 0.12, 0.26], at: [0.17, 0.06, -0.03], color: "#3a2436", limb: right}
      - &eyes {shape: ball, size: [0.2, 0.2, 0.16], at: [0.125, 0.5, -0.235], pair: true, color: "#ffffff", limb: eyes}
      - &pupils {shape: ball, size: [0.09, 0.11, 0.07], at: [0.115, 0.515, -0.3], pair: true, color: "#241f38", limb: eyes}
      - &lids {shape: box, size: [0.15, 0.03, 0.1], at: [0.125, 0.49, -0.27], pair: true, color: "#241f38", limb: lids}
      - &brows {shape: box, size: [0.23, 0.06, 0.12], at: [0.125, 0.6, -0.26], turn: [0, 0, 24], pair: true, color: "#241f38", limb: brows}
    animations:
      <<: &moods
        asleep:
          - {grow: [0.04, -0.06, 0.04], rate: 0.5}
        hunting:
          - {turn: [-10, 0, 0], wave: hold}
        fleeing:
          - {turn: [0, 0, 7], rate: 9}
          - {grow: [-0.12, -0.12, -0.12], wave: hold}
        stunned:
          - {turn: [10, 0, 0], rate: 1.2}
          - {turn: [0, 0, 10], rate: 1.2, phase: 0.25}
      moving:
        - {shift: [0, 0.06, 0], wave: bounce, rate: 7}
        - {limb: left, turn: [35, 0, 0], rate: 3.5}
        - {limb: right, turn: [-35, 0, 0], rate: 3.5}

  blob:
    limbs: *face
    parts:
      - {shape: dome, size: [0.74, 0.7, 0.7], at: [0, 0.35, 0]}
      - {shape: ball, size: [0.86, 0.16, 0.82], at: [0, 0.07, 0]}
      - {shape: ball, size: [0.16, 0.12, 0.16], at: [0.13, 0.63, 0.1], color: "#e6ffd0"}
      - {shape: ball, size: [0.12, 0.1, 0.12], at: [-0.17, 0.56, 0.16], color: "#e6ffd0"}
      - *eyes
      - *pupils
      - *lids
      - *brows
    animations:
      <<: *moods
      moving:
        - {grow: [0.08, -0.14, 0.08], rate: 2.6}

  moth:
    pivot: [0, 0.45, 0]
    limbs: *face
    parts:
      - {shape: ball, size: [0.46, 0.42, 0.5], at: [0, 0.46, -0.04]}
      - {shape: cone, size: [0.3, 0.34, 0.3], at: [0, 0.42, 0.32], turn: [100, 0, 0], color: "#1d4a68"}
      - {shape: gem, size: [0.06, 0.34, 0.06], at: [0.12, 0.76, -0.14], turn: [-20, 0, -22], pair: true, color: "#fff3a8"}
      - {shape: ball, size: [0.42, 0.04, 0.46], at: [-0.36, 0.54, 0.06], turn: [0, 25, 0], color: "#e4fbff", limb: left}
      - {shape: ball, size: [0.42, 0.04, 0.46], at: [0.36, 0.54, 0.06], turn: [0, -25, 0], color: "#e4fbff", limb: right}
      - *eyes
      - *pupils
      - *lids
      - *brows
    animations:
      <<: *moods
      moving:
        - {shift: [0, 0.05, 0], rate: 1.8}
        - {limb: left, turn: [0, 0, 32], rate: 7}
        - {limb: right, turn: [0, 0, -32], rate: 7}
      calling:
        - {grow: [0.1, 0.1, 0.1], wave: bounce, rate: 6}

  sentry:
    limbs: *face
    parts:
      - {shape: box, size: [0.56, 0.5, 0.5], at: [0, 0.42, 0]}
      - {shape: cylinder, size: [0.36, 0.06, 0.36], at: [0, 0.69, 0], color: "#2c3150"}
      - {shape: dome, size: [0.22, 0.18, 0.22], at: [0, 0.8, 0], color: "#ffb43d", glow: 1}
      - {shape: box, size: [0.3, 0.07, 0.04], at: [0, 0.29, -0.25], color: "#2c3150"}
      - {shape: ball, size: [0.18, 0.24, 0.66], at: [0.29, 0.12, 0], pair: true, color: "#2c3150"}
      - *eyes
      - *pupils
      - *lids
      - *brows
    animations:
      <<: *moods
      moving:
        - {turn: [0, 12, 0], rate: 0.9}
        - {shift: [0, 0.015, 0], wave: bounce, rate: 14}

  crab:
    pivot: [0, 0.3, 0]
    limbs: *face
    parts:
      - {shape: ball, size: [0.7, 0.42, 0.56], at: [0, 0.32, 0.02]}
      - {shape: gem, size: [0.4, 0.07, 0.07], at: [0.34, 0.13, 0.08], turn: [0, -10, -40], pair: true, color: "#5a2446"}
      - {shape: gem, size: [0.4, 0.07, 0.07], at: [0.29, 0.13, 0.24], turn: [0, -40, -40], pair: true, color: "#5a2446"}
      - {shape: ball, size: [0.2, 0.2, 0.28], at: [-0.38, 0.34, -0.26], limb: left}
      - {shape: cone, size: [0.13, 0.24, 0.13], at: [-0.31, 0.34, -0.45], turn: [-90, -35, 0], color: "#fff0d0", limb: left}
      - {shape: ball, size: [0.2, 0.2, 0.28], at: [0.38, 0.34, -0.26], limb: right}
      - {shape: cone, size: [0.13, 0.24, 0.13], at: [0.31, 0.34, -0.45], turn: [-90, 35, 0], color: "#fff0d0", limb: right}
      - *eyes
      - *pupils
      - *lids
      - *brows
    animations:
      <<: *moods
      moving:
        - {turn: [0, 0, 6], rate: 5}
        - {limb: left, turn: [0, 18, 0], rate: 3}
        - {limb: right, turn: [0, -18, 0], rate: 3}

  spider:
    pivot: [0, 0.3, 0]
    limbs: *face
    parts:
      - {shape: ball, size: [0.42, 0.38, 0.4], at: [0, 0.42, -0.1]}
      - {shape: ball, size: [0.52, 0.48, 0.54], at: [0, 0.46, 0.2]}
      - {shape: gem, size: [0.18, 0.08, 0.26], at: [0, 0.69, 0.22], color: "#ffe14d"}
      - {shape: gem, size: [0.56, 0.09, 0.09], at: [-0.32, 0.22, -0.2], turn: [0, -30, 42], color: "#2e2150", limb: left}
      - {shape: gem, size: [0.56, 0.09, 0.09], at: [-0.36, 0.22, 0.03], turn: [0, 0, 42], color: "#2e2150", limb: left}
      - {shape: gem, size: [0.56, 0.09, 0.09], at: [-0.34, 0.22, 0.27], turn: [0, 30, 42], color: "#2e2150", limb: left}
      - {shape: gem, size: [0.56, 0.09, 0.09], at: [0.32, 0.22, -0.2], turn: [0, 30, -42], color: "#2e2150", limb: right}
      - {shape: gem, size: [0.56, 0.09, 0.09], at: [0.36, 0.22, 0.03], turn: [0, 0, -42], color: "#2e2150", limb: right}
      - {shape: gem, size: [0.56, 0.09, 0.09], at: [0.34, 0.22, 0.27], turn: [0, -30, -42], color: "#2e2150", limb: right}
      - *eyes
      - *pupils
      - *lids
      - *brows
    animations:
      <<: *moods
      moving:
        - {limb: left, turn: [0, 20, 6], rate: 5}
        - {limb: right, turn: [0, 20, 6], rate: 5}

  moods: # drawn over every monster, facing the camera
    limbs:
      alarm: {pivot: [0, 1.1, 0], only: [hunting]}
      call: {pivot: [0, 0.5, 0], only: [calling]}
      sweat: {only: [fleeing]}
      stars: {only: [stunned]}
      snore: {pivot: [-0.25, 0.9, 0], only: [asleep]}
    parts:
      - {shape: cone, size: [0.15, 0.32, 0.15], at: [0, 1.24, 0], turn: [180, 0, 0], color: "#ff3b30", glow: 1, limb: alarm}
      - {shape: gem, size: [0.13, 0.13, 0.13], at: [0, 0.98, 0], color: "#ff3b30", glow: 1, limb: alarm}
      - {shape: ring, size: [0.7, 0.03, 0.7], at: [0, 0.8, 0], color: "#ffffff", glow: 1, limb: call}
      - {shape: gem, size: [0.1, 0.18, 0.1], at: [0.32, 0.8, 0], turn: [0, 0, -30], pair: true, color: "#5fc8ff", glow: 1, limb: sweat}
      - {shape: gem, size: [0.15, 0.15, 0.15], at: [0.28, 0.92, 0], pair: true, color: "#ffe14d", glow: 1, limb: stars}
      - {shape: box, size: [0.2, 0.045, 0.04], at: [-0.25, 1.12, 0], color: "#ffffff", glow: 1, limb: snore}
      - {shape: box, size: [0.28, 0.045, 0.04], at: [-0.25, 1.01, 0], turn: [0, 0, -52], color: "#ffffff", glow: 1, limb: snore}
      - {shape: box, size: [0.2, 0.045, 0.04], at: [-0.25, 0.9, 0], color: "#ffffff", glow: 1, limb: snore}
    animations:
      hunting:
        - {limb: alarm, shift: [0, 0.08, 0], wave: bounce, rate: 4}
      calling:
        - {limb: call, grow: [1.2, 0, 1.2], wave: loop, rate: 2}
      fleeing:
        - {limb: sweat, shift: [0, 0.1, 0], grow: [0.3, 0, 0], wave: loop, rate: 3}
      stunned:
        - {limb: stars, turn: [0, 360, 0], wave: loop, rate: 1.2}
      asleep:
        - {limb: snore, shift: [-0.1, 0.2, 0], grow: [0.3, 0.3, 0.3], wave: loop, rate: 0.7}
