# yaml-language-server: $schema=schema.json
# Kinds of cell. docs/reference.md explains every key.
cells:
  air: {}
  floor:
    floor: true
    look: {floor: own, color: floor}
  glass_floor:
    floor: true
    look: {floor: own, color: "#a8e4ff", opacity: 0.35, model: frame, texture: tiles}
  false_floor: # looks like a floor, and is a hole
    look: {floor: own, color: floor}
  crumbling_floor:
    floor: true
    crumbles: {into: air, after: 0.6, back: 5}
    look: {floor: own, color: floor, texture: cracks}

  wall:
    admits: nobody
    look: {block: true}
  half_wall:
    admits: nobody
    floor: true
    look: {floor: floor, model: half_wall}
  glass_wall:
    admits: nobody
    floor: true
    look: {block: true, floor: floor, color: "#a8e4ff", opacity: 0.42, texture: tiles}
  pillar:
    admits: nobody
    floor: true
    look: {floor: floor, model: pillar, color: trim, tall: true}
  window:
    admits: nobody
    floor: true
    look: {floor: floor, model: window}
  false_wall:
    floor: true
    look: {block: true}
  unseen_wall:
    admits: nobody
    floor: true
    look: {floor: own, color: floor}
  cracked_wall:
    admits: nobody
    opens: {with: hammer, into: rubble}
    look: {block: true, texture: cracks}
  rubble:
    floor: true
    pace: 0.8
    look: {floor: floor, model: rubble}

  archway:
    floor: true
    look: {floor: floor, model: archway, color: trim, tall: true}
  tunnel:
    floor: true
    tunnel: true
    look: {floor: floor, model: tunnel, color: "#58e6ff", tall: true}
  monster_door:
    admits: monsters
    floor: true
    look: {floor: floor, model: bars, color: "#ff5470"}
  locked_door:
    admits: nobody
    floor: true
    opens: {with: key, into: archway}
    look: {floor: floor, model: door, color: "#9a5a30", texture: planks, tall: true}
  one_way:
    floor: true
    one_way: true
    look: {floor: floor, model: one_way, color: "#ff9d2e", tall: true}
  sanctuary:
    admits: orbs
    floor: true
    look: {floor: floor, model: sanctuary, color: "#6effc0", tall: true}

  ladder: # the foot of a ladder; draw a hatch, or more rungs, over it
    floor: true
    ladder: true
    look: {floor: floor, model: ladder_foot, color: "#c9823c", tall: true}
  rungs:
    ladder: true
    look: {model: ladder, color: "#c9823c", tall: true}
  hatch: # air, with a rim to show that a ladder ends here
    look: {model: hatch, color: "#6eebaa", tall: true}
  updraft:
    floor: true
    updraft: true
    look: {floor: trim, model: updraft, color: "#9ff3ff", opacity: 0.45, glow: 1, tall: true}

  ice:
    floor: true
    slippery: true
    pace: 1.3
    look: {floor: own, color: "#b9ecff", texture: waves}
  mud:
    floor: true
    pace: 0.55
    look: {floor: own, color: "#7a5636", texture: leaves}
  conveyor:
    floor: true
    conveys: 2.5
    look: {floor: "#343a4a", model: chevrons, color: "#ffc43d", tall: true}
  thicket:
    floor: true
    hides: true
    look: {floor: "#5d9a48", model: thicket, color: "#9bd650", tall: true}
  embers:
    floor: true
    deadly: true
    look: {floor: own, color: "#ff6a1f", texture: cracks, glow: 1, model: flames, tall: true}
  shallows:
    floor: true
    pace: 0.7
    look: {floor: own, color: "#6cc0ea", texture: waves}
  wilderness: # where a maze lies over a world: nobody goes there, and the world shows
    admits: nobody
  field_wall: # and its walls there
    admits: nobody
    look: {block: true, color: "#e6dac4", texture: bricks}
