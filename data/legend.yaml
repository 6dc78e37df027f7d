# yaml-language-server: $schema=schema.json
# The symbols that every level can use. A level's own legend adds to these or replaces them.
# An entry with no `cell` stands on a floor, or in air where there is no gravity.
legend:
  " ": {}
  "-": {}
  "_": air
  "#": wall
  ".": pellet
  "o": power_pill
  "P": {start: true}
  "H": ladder
  "O": hatch
  "T": tunnel
  "=": monster_door
  "w": wanderer
  "h": hunter
  "s": scout
  "r": patroller
  "p": pincer
  "a": ambusher
