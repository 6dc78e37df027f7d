# yaml-language-server: $schema=schema.json
# Kinds of item. docs/reference.md explains every key and effect.
items:
  pellet:
    pellet: true
    effects: [{score: 10}]
    bead: 0.095
    color: "#ffc81f"
  power_pill:
    title: Power pill
    about: A shield. While it lasts, you catch the monsters.
    effects: [{score: 50}, {grant: {status: shield, seconds: 8}}]
    model: pill
    color: "#4be8ff"
  plums:
    title: Plums
    effects: [{score: 100}]
    model: plums
    color: "#a24bd6"
  pear:
    title: Pear
    effects: [{score: 300}]
    model: pear
    color: "#b6dc3c"
  melon:
    title: Melon
    effects: [{score: 500}]
    model: melon
    color: "#ff5a6e"
  first_aid:
    title: First-aid box
    effects: [{score: 750}]
    model: first_aid
    color: "#2fbf71"
  gem:
    title: Gem
    effects: [{score: 100}]
    model: cut_gem
    color: "#ff4fa3"
  time_bonus:
    title: Time bonus
    about: On a course, five more seconds.
    effects: [{time: 5}]
    model: hourglass
    color: "#6eebaa"
  extra_life:
    title: Extra life
    about: One more try.
    effects: [life]
    model: heart
    color: "#ff4d79"

  key:
    title: Key
    about: Opens every locked door that you push against.
    lasting: true
    effects: [{open: key}]
    model: key
    color: "#ffc43d"
  hammer:
    title: Hammer
    about: Breaks every cracked wall that you push against.
    lasting: true
    effects: [{open: hammer}]
    model: hammer
    color: "#9fb0c8"
  stunner:
    title: Stunner
    about: Stuns all monsters down the corridor ahead. Three shots.
    charges: 3
    effects: [{stun: {reach: corridor, seconds: 5}}]
    model: stunner
    color: "#3fa9ff"
  hourglass:
    title: Hourglass
    about: Every monster stands still for a while.
    effects: [{stun: {reach: everywhere, seconds: 5}}]
    model: hourglass
    color: "#ffd98a"
  boots:
    title: Swift boots
    about: You are faster for a while.
    effects: [{grant: {status: haste, seconds: 12}}]
    model: boot
    color: "#ff7a3d"
  cloak:
    title: Shadow hat
    about: Monsters do not notice you, but they still bite.
    effects: [{grant: {status: cloak, seconds: 12}}]
    model: hat
    color: "#7356d8"
  magnet:
    title: Magnet
    about: Pulls in pellets, even through walls.
    effects: [{grant: {status: magnet, seconds: 10}}]
    model: magnet
    color: "#f0414f"
  star:
    title: Lucky star
    about: Everything scores double for a while.
    effects: [{grant: {status: double, seconds: 15}}]
    model: star
    color: "#ffe14d"
  lantern:
    title: Lantern
    about: Lights the way around you.
    effects: [{grant: {status: glow, seconds: 45}}]
    model: lantern
    color: "#ffcf6e"
  radar:
    title: Radar
    about: Your map shows every monster on the floor.
    effects: [{grant: {status: radar, seconds: 60}}]
    model: dish
    color: "#6eebaa"
  feather:
    title: Homing feather
    about: Use it to be back at your start at once.
    effects: [recall]
    model: feather
    color: "#f2f6ff"

  torch:
    fixed: true
    light: {radius: 4.5, flicker: 0.14}
    model: torch
    color: "#ffa445"
  beacon:
    fixed: true
    light: {radius: 7, sweep: 0.3}
    model: beacon
    color: "#ff5340"
  light_switch:
    title: Light switch
    about: In the dark, monsters see only half as far.
    fixed: true
    effects: [switch_lights]
    model: switch
    color: "#ffe14d"
  teleporter:
    fixed: true
    effects: [teleport]
    model: teleporter
    color: "#c77dff"
  flag:
    title: Flag
    about: From now on you come back here.
    fixed: true
    effects: [checkpoint]
    model: flag
    color: "#2fd68a"
