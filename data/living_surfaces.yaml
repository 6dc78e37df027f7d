# yaml-language-server: $schema=schema.json
# Surfaces with rules. A course that draws one of them lives; its `nature` sets the weather, the day and the pace.
surfaces:
  # A dune gives way a second after a ball, taking the tiles beside it along, and is back four seconds later.
  dune:
    grip: 1.2
    friction: 0.1
    color: "#f6d488"
    texture: waves
    rules:
      - {when: {above: ball}, becomes: dune_trodden}
      - {when: {beside: dune_trodden}, becomes: dune_sliding}
  dune_trodden:
    grip: 1.2
    friction: 0.1
    color: "#d89850"
    texture: cracks
    rules: [{becomes: dune_sliding}]
  dune_sliding:
    grip: 1.2
    friction: 0.1
    color: "#c07838"
    texture: cracks
    rules: [{becomes: dune_blown, step: 0.17}]
  dune_blown:
    gone: true
    rules: [{becomes: dune, step: 0.042}]

  # Slate turns damp and then slick in the rain. Under a clear sky it dries, from its edges first.
  slate:
    grip: 1.5
    friction: 0.05
    color: "#d4d0c8"
    texture: tiles
    tags: [dry]
    rules: [{when: {weather: rain}, becomes: slate_damp, step: 0.5, chance: 0.4}]
  slate_damp:
    grip: 0.7
    friction: 0.04
    color: "#8894a8"
    texture: tiles
    rules:
      - {when: {weather: rain}, becomes: slate_wet, step: 0.25, chance: 0.6}
      - {when: {weather: clear}, becomes: slate, step: 0.25, chance: 0.7}
  slate_wet:
    grip: 0.25
    friction: 0.015
    color: "#3c5c94"
    texture: tiles
    glow: 0.15
    model: glint
    rules:
      - {when: {weather: clear, beside: not slate_wet}, becomes: slate_damp, step: 0.5, chance: 0.7}
      - {when: {weather: clear}, becomes: slate_damp, step: 0.25, chance: 0.2}

  # By day a floe cracks and melts from its edges, a tile in about four seconds. Night or snow closes the gap again.
  floe:
    grip: 0.5
    friction: 0.01
    color: "#d8f6ff"
    texture: plain
    glow: 0.35
    model: glint
    rules:
      - when: {hours: [6, 19], not: {weather: snow}, beside: [air, floe_melted]}
        becomes: floe_thin
        step: 0.1
        chance: 0.8
  floe_thin:
    grip: 0.5
    friction: 0.02
    color: "#48a8e0"
    texture: cracks
    glow: 0.25
    rules:
      - {when: &freezing {any: [{hours: [19, 6]}, {weather: snow}]}, becomes: floe, step: 0.25}
      - {becomes: floe_melted, step: 0.075, chance: 0.9}
  floe_melted:
    gone: true
    rules: [{when: {all: [*freezing, {beside: not floe_melted}]}, becomes: floe_thin, step: 0.5, chance: 0.8}]

  # A hearth lights heather, which glows before it burns and then grows back. Rain puts out all but the hearth.
  hearth: {grip: 1.1, friction: 0.2, deadly: true, color: "#902810", glow: 0.6, model: flame, tags: [alight]}
  heather:
    grip: 1.3
    friction: 0.08
    color: "#b060b8"
    texture: leaves
    rules: [{when: {beside: alight, not: {weather: rain}}, becomes: heather_glowing, step: 0.5}]
  heather_glowing:
    grip: 1.3
    friction: 0.08
    color: "#ffb048"
    texture: leaves
    glow: 0.4
    tags: [alight]
    rules:
      - {when: {weather: rain}, becomes: heather}
      - {becomes: heather_burning, step: 0.25}
  heather_burning:
    grip: 1.3
    friction: 0.08
    deadly: true
    color: "#e03c14"
    texture: cracks
    glow: 0.8
    model: flame
    rules:
      - {when: {weather: rain}, becomes: heather_burnt}
      - {becomes: heather_burnt, step: 0.34}
  heather_burnt:
    grip: 1.3
    friction: 0.08
    color: "#484048"
    texture: speckle
    rules: [{becomes: heather, step: 0.034}]
