# yaml-language-server: $schema=schema.json
# What a course's tiles are made of. docs/reference.md explains every key.
surfaces:
  stone: {grip: 1.3, friction: 0.06, color: floor}
  rail: {grip: 1.3, friction: 0.06, color: trim}
  ice: {grip: 0.2, friction: 0.008, color: "#8fe4fa", texture: plain, glow: 0.3, model: glint}
  sand: {grip: 1.1, friction: 0.3, color: "#f4cc70", texture: leaves, glow: 0.2}
  rubber: {grip: 2.2, friction: 0.12, bounce: 0.9, color: "#e8486a", texture: stripes}
  acid: {grip: 0.8, friction: 0.3, deadly: true, color: "#8cf028", texture: waves, glow: 0.7}
  booster: {grip: 1.3, friction: 0.02, boosts: 16, color: "#ff8a24", glow: 0.4, model: slat}
  conveyor: {grip: 1.6, friction: 0.35, conveys: 4, color: "#3c4258", model: slat}
  crumbling: {grip: 1.3, friction: 0.06, crumbles: {after: 0.5, back: 3}, color: "#d9a066", texture: cracks}
  checkpoint: {grip: 1.3, friction: 0.06, checkpoint: true, color: "#35b8ff", texture: stripes, glow: 0.4}
  goal: {grip: 1.3, friction: 0.06, goal: true, color: "#ffe680", texture: checks, glow: 0.6}
  shallows: {grip: 1.3, friction: 0.14, color: "#c9c08e", texture: speckle} # the ground under a world's water
  magma: {grip: 0.8, friction: 0.3, deadly: true, color: "#b8401c", texture: cracks, glow: 0.6} # and under its fire
