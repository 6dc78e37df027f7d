# yaml-language-server: $schema=schema.json
sounds:
  pellet: {volume: 0.2, voices: [{wave: triangle, notes: C5, step: 0.08, decay: 0.04}]}
