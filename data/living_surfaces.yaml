# yaml-language-server: $schema=schema.json
# Surfaces with rules. A course that draws one of them lives; its `nature` sets the weather, the day and the pace.
surfaces:
  # A dune crumbles behind the ball, and the wind builds it up again.
  dune:
    grip: 1.1
    friction: 0.12
    color: "#f0c878"
    texture: waves
    rules: [{when: {above: ball}, becomes: sliding}]
  sliding:
    grip: 1.1
    friction: 0.2
    color: "#c89850"
    texture: cracks
    rules: [{becomes: blown, step: 0.25}]
  blown:
    gone: true
    rules: [{becomes: dune, step: 0.05}]
