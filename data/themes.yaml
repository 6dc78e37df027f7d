# yaml-language-server: $schema=schema.json
# Palettes and skies. `sun` and `shade` are the two lights; together they should come to about white.
themes:
  garden:
    title: The Garden
    wall: {color: "#5cb060", texture: leaves}
    cap: {color: "#79c267", texture: leaves}
    floor: {color: "#bdaea6", texture: tiles}
    trim: {color: "#efe6d4", texture: speckle}
    base: {color: "#a9805c", texture: speckle}
    zenith: "#4f9be8"
    horizon: "#dff1fb"
    nadir: "#78b6ee"
    sun: "#74664a"
    shade: "#a3adc4"
    scenery: cloud
  desert:
    title: The Desert
    wall: {color: "#d98f5a", texture: bricks}
    cap: {color: "#e8a468", texture: bricks}
    floor: {color: "#e0c8a4", texture: tiles}
    trim: {color: "#3fb3ac", texture: speckle}
    base: {color: "#c98a62", texture: speckle}
    zenith: "#6a6fd0"
    horizon: "#ffd9a8"
    nadir: "#e58f86"
    sun: "#6c5a40"
    shade: "#b2acc0"
    scenery: cloud
  foundry:
    title: The Foundry
    wall: {color: "#5f93b4", texture: panels}
    cap: {color: "#a5d0e4", texture: panels}
    floor: {color: "#7d8498", texture: planks}
    trim: {color: "#e3a13c"}
    base: {color: "#8a6a62", texture: speckle}
    zenith: "#27365e"
    horizon: "#f0a878"
    nadir: "#3f4a78"
    sun: "#6c5840"
    shade: "#a4a8c0"
    stars: 0.2
    scenery: cloud
  orbit:
    title: In Orbit
    wall: {color: "#8e9bd0", texture: panels}
    cap: {color: "#dfe6fa", texture: panels}
    floor: {color: "#505a8c", texture: panels}
    trim: {color: "#ff8a5c"}
    zenith: "#0e1236"
    horizon: "#4a2f80"
    nadir: "#14204e"
    sun: "#6e6a62"
    shade: "#8e92ba"
    stars: 1
    scenery: asteroid
  citadel:
    title: The Citadel
    wall: {color: "#9a94b8", texture: bricks}
    cap: {color: "#e4dce8", texture: speckle}
    floor: {color: "#8c8496", texture: tiles}
    trim: {color: "#d8b25c", texture: speckle}
    base: {color: "#6a6280", texture: speckle}
    zenith: "#141a44"
    horizon: "#6a5a9e"
    nadir: "#252b5c"
    sun: "#404458"
    shade: "#8688a6"
    stars: 0.7
    scenery: cloud
  # On a course, `floor` is the plain ground, `wall` its cliffs and `trim` its rails.
  meadow:
    title: The Downs
    wall: {color: "#c9a27a", texture: bricks}
    cap: {color: "#8fd070", texture: speckle}
    floor: {color: "#8fd073", texture: speckle}
    trim: {color: "#f6efdd"}
    base: {color: "#a9805c", texture: speckle}
    zenith: "#4f9be8"
    horizon: "#e2f3fb"
    nadir: "#86c0f0"
    sun: "#786c50"
    shade: "#9ca6bc"
    scenery: cloud
  canyon:
    title: The Canyon
    wall: {color: "#c9724e", texture: planks}
    cap: {color: "#e8a468", texture: speckle}
    floor: {color: "#e9d3b4", texture: tiles}
    trim: {color: "#3fb3ac"}
    base: {color: "#c98a62", texture: speckle}
    zenith: "#6a6fd0"
    horizon: "#ffd9a8"
    nadir: "#e58f86"
    sun: "#74603e"
    shade: "#a29cb4"
    scenery: cloud
  glacier:
    title: The Glacier
    wall: {color: "#6f95c8", texture: cracks}
    cap: {color: "#f2f6ff", texture: speckle}
    floor: {color: "#eef1f8", texture: speckle}
    trim: {color: "#5a78c8"}
    base: {color: "#6f95c8", texture: speckle}
    zenith: "#1b2a66"
    horizon: "#b8a0e0"
    nadir: "#33488e"
    sun: "#625a58"
    shade: "#949cc0"
    stars: 0.4
    scenery: cloud
  marsh:
    title: The Marsh
    wall: {color: "#8a80a4", texture: bricks}
    cap: {color: "#a89cc0", texture: speckle}
    floor: {color: "#c4bcd4", texture: tiles}
    trim: {color: "#e8c890"}
    base: {color: "#4c4860", texture: speckle}
    zenith: "#122430"
    horizon: "#5c9080"
    nadir: "#1d4448"
    sun: "#5c6450"
    shade: "#949ab0"
    stars: 0.4
    scenery: cloud
  ironworks:
    title: The Ironworks
    wall: {color: "#6f8cac", texture: panels}
    cap: {color: "#a5d0e4", texture: panels}
    floor: {color: "#c0c8d8", texture: panels}
    trim: {color: "#f0b040"}
    base: {color: "#8a6a62", texture: speckle}
    zenith: "#27365e"
    horizon: "#f0a878"
    nadir: "#6a4c6c"
    sun: "#705c44"
    shade: "#9ca0b8"
    stars: 0.2
    scenery: cloud
  aether:
    title: The Aether
    wall: {color: "#6a62b0", texture: panels}
    cap: {color: "#dfe6fa", texture: panels}
    floor: {color: "#d6d8f4", texture: tiles}
    trim: {color: "#ff8a5c"}
    zenith: "#0e1236"
    horizon: "#5a3490"
    nadir: "#18204e"
    sun: "#68625c"
    shade: "#9294ba"
    stars: 1
    scenery: asteroid
  wildwood:
    title: The Wildwood
    wall: {color: "#3f8a5c", texture: leaves}
    cap: {color: "#5aa868", texture: leaves}
    floor: {color: "#c2b49a", texture: planks}
    trim: {color: "#e8d8b0", texture: speckle}
    base: {color: "#7c6450", texture: speckle}
    zenith: "#3f86b8"
    horizon: "#d8f0dc"
    nadir: "#5fa898"
    sun: "#746848"
    shade: "#a0b0b8"
    scenery: cloud
  moor:
    title: The Moor
    wall: {color: "#6c5c70", texture: speckle}
    cap: {color: "#8c7c90", texture: speckle}
    floor: {color: "#a88cb8", texture: leaves}
    trim: {color: "#e8e0c8", texture: speckle}
    zenith: "#5c84c0"
    horizon: "#e4e0f0"
    nadir: "#8890c0"
    sun: "#706650"
    shade: "#a8acc4"
    scenery: cloud
