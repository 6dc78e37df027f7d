# yaml-language-server: $schema=schema.json
# Palettes for weak red (protanopia), green (deuteranopia) and blue (tritanopia). Each row is what a new channel
# takes of the old red, green and blue. They are fitted to part the monsters and the hazards with the least change.
palettes:
  red: {red: [0.62, 0.24, 0.14], green: [-0.64, 1.36, 0.28], blue: [-0.28, 0.2, 1.08]}
  green: {red: [0.66, 0.27, 0.07], green: [-0.61, 1.3, 0.31], blue: [-0.24, 0.11, 1.13]}
  blue: {red: [0.58, 0.37, 0.05], green: [-0.16, 1.01, 0.15], blue: [0.05, -0.14, 1.09]}
