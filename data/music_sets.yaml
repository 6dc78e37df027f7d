# yaml-language-server: $schema=schema.json
# Music for the sets of levels, in pairs of layers as in music.yaml. Each tune is an A part and then a B part, of
# four chords each. An instrument is written out where it first plays. The mazes keep to the modes of C major, the
# scale that the pellets climb.
sounds:
  # E Phrygian in 3+3+2: a reed over a lute and hand drums.
  music_maze_desert:
    volume: 0.21
    loop: 19.2
    voices:
      - &reed {wave: square, attack: 0.03, decay: 1.4, release: 0.08, vibrato: [5.5, 0.16], muffle: 1900, volume: 0.36,
        step: 0.3, notes: E4 - F4 G4 - F4 E4 . | F4 - A4 C5 - B4 A4 F4 | G4 - B4 E5 - D5 B4 G4 | A4 G4 F4 D4 - F4 E4 - |
        E5 - - C5 - D5 E5 F5 | D5 - - B4 - C5 D5 - | C5 B4 A4 F4 - A4 G4 F4 | E4 - - - - . B3 D4}
      - &pluck {wave: sine, decay: 0.3, release: 0.25, ring: [1, 1.4], pan: 0.5, volume: 0.22, step: 0.3,
        notes: . B3 G3 . E3 B3 G3 . | . C4 A3 . F3 C4 A3 . | . B3 G3 . E3 B3 G3 . | . A4 F4 . D4 A4 F4 . |
        . E4 C4 . A3 E4 C4 . | . D4 B3 . G3 D4 B3 . | . C4 A3 . F3 C4 A3 . | . B3 G3 . E3 B3 G3 .}
      - &bass {wave: triangle, attack: 0.006, decay: 0.5, release: 0.05, ring: [1, 0.6], muffle: 800, volume: 0.55,
        step: 0.3, notes: E2 - - B2 - - E2 . | F2 - - C3 - - F2 . | E2 - - B2 - - E2 . | D2 - - A2 - - D2 . |
        A2 - - E3 - - A2 . | G2 - - D3 - - G2 . | F2 - - C3 - - F2 . | E2 - - B2 - - E2 .}
      - &pad {wave: saw, attack: 0.4, release: 0.35, vibrato: [4, 0.05], muffle: 900, pan: -0.6, volume: 0.06,
        step: 2.4, notes: &desert G3+B3+E4 A3+C4+F4 G3+B3+E4 A3+D4+F4 A3+C4+E4 G3+B3+D4 A3+C4+F4 G3+B3+E4}
      - &drum {wave: sine, decay: 0.06, slide: -14, volume: 0.3, step: 0.15, notes: 120 . . . 260 . 120 . . . 260 260
        190 . 260 .}
  danger_maze_desert:
    volume: 0.17
    loop: 19.2
    voices:
      - {<<: *drum, volume: 0.45, notes: 130 . 220 220 . 220 130 . 220 . 220 220 130 . 175 175}
      - &snare {wave: band, decay: 0.045, muffle: 4800, pan: 0.3, volume: 0.2, step: 0.15, notes: . 4500 3000 4500}
      - &pulse {wave: saw, attack: 0.004, decay: 0.2, release: 0.03, muffle: 1100, pan: -0.2, volume: 0.45, step: 0.3,
        notes: E3 E3 E4 E3 E3 E4 B3 E4 | F3 F3 F4 F3 F3 F4 C4 F4 | E3 E3 E4 E3 E3 E4 B3 E4 | D3 D3 D4 D3 D3 D4 A3 D4 |
        A3 A3 A4 A3 A3 A4 E4 A4 | G3 G3 G4 G3 G3 G4 D4 G4 | F3 F3 F4 F3 F3 F4 C4 F4 | E3 E3 E4 E3 E3 E4 B3 E4}
      - &strings {wave: saw, attack: 0.1, release: 0.1, muffle: 2000, pan: 0.45, tremolo: [6.667, 0.8], volume: 0.13,
        step: 2.4, notes: *desert}

  # D Dorian in 7/8: struck pipes, a growling bass and an anvil.
  music_maze_foundry:
    volume: 0.28
    loop: 22.4
    voices:
      - &metal {wave: sine, decay: 0.3, release: 0.2, ring: [3.5, 0.9], pan: -0.2, volume: 0.6, step: 0.2,
        notes: D4 . D4 . A4 G4 F4 | A4 . D5 . C5 A4 . | B4 . G4 . D4 E4 G4 | B4 - A4 . G4 . . | D4 . D4 . A4 G4 F4 |
        A4 . D5 . F5 E5 D5 | E5 . C5 . G4 A4 C5 | G4 - - - . . . | F5 - - - C5 - A4 | F5 - E5 - C5 - - |
        D5 - - - B4 - G4 | D5 - E5 - B4 - - | G5 - - - E5 - B4 | G4 A4 B4 D5 E5 - - | C5 . A4 . E5 C5 A4 |
        E4 . G4 . A4 . .}
      - {<<: *pulse, decay: 0.35, muffle: 700, volume: 0.5, step: 0.4, notes: D2 D2 A2 . D2 D3 A2 |
        G2 G2 D3 . G2 G3 D3 | D2 D2 A2 . D2 D3 A2 | C3 C3 G3 . C3 C4 G3 | F2 F2 C3 . F2 F3 C3 | G2 G2 D3 . G2 G3 D3 |
        E2 E2 B2 . E2 E3 B2 | A2 A2 E3 . A2 A3 E3}
      - {<<: *pad, wave: square, volume: 0.08, step: 2.8, notes: &foundry A3+D4+F4 G3+B3+D4 A3+D4+F4 G3+C4+E4 A3+C4+F4
        G3+B3+D4 G3+B3+E4 A3+C4+E4}
      - {<<: *drum, volume: 0.4, step: 0.2, notes: 100 . . . 100 . .}
      - {<<: *metal, decay: 0.06, pan: 0.6, volume: 0.12, notes: . . 1175 . . 880 880}
  danger_maze_foundry:
    volume: 0.22
    loop: 22.4
    voices:
      - {<<: *drum, volume: 0.45, step: 0.2, notes: 130 . 130 . 130 . 130}
      - {<<: *snare, volume: 0.26, step: 0.2, notes: . 5000 1600 5000 . 1600 1600}
      - {<<: *pulse, echo: [0.2, 0.5], step: 0.4, notes: D3 D4 A3 D4 D3 F4 D4 | G3 G4 D4 G4 G3 B4 G4 |
        D3 D4 A3 D4 D3 F4 D4 | C4 C5 G4 C5 C4 E5 C5 | F3 F4 C4 F4 F3 A4 F4 | G3 G4 D4 G4 G3 B4 G4 |
        E3 E4 B3 E4 E3 G4 E4 | A3 A4 E4 A4 A3 C5 A4}
      - {<<: *strings, tremolo: [5, 0.8], step: 2.8, notes: *foundry}

  # F Lydian in a slow 5/4: glass bells and a beacon.
  music_maze_orbit:
    volume: 0.25
    loop: 27.2
    voices:
      - &bell {wave: sine, attack: 0.005, decay: 0.7, release: 0.6, ring: [2, 0.7], pan: -0.2, echo: [0.51, 0.3],
        volume: 0.5, step: 0.34, notes: C5 - - F5 - - B5 - A5 - | G5 - - D5 - - - - B4 - | C5 - - F5 - - B5 - C6 - |
        B5 - - G5 - - E5 - - - | A4 C5 E5 A5 - - G5 - E5 - | G4 C5 E5 G5 - - E5 - D5 - | F5 - - A5 - - D5 - F5 E5 |
        D5 - - - - - B4 - G4 -}
      - {<<: *pluck, ring: [4, 0.3], echo: [0.34, 0.45], volume: 0.2, step: 0.68, notes: F4 C5 F5 C5 A5 |
        G3 D4 G4 D4 B4 | F4 C5 F5 C5 A5 | E4 B4 E5 B4 G5 | A3 E4 A4 E4 C5 | C4 G4 C5 G4 E5 | D4 A4 D5 A4 F5 |
        G3 D4 G4 D4 B4}
      - {<<: *bass, decay: 3, volume: 0.4, step: 0.68, notes: F2 - - C3 - | G2 - - D3 - | F2 - - C3 - | E2 - - B2 - |
        A2 - - E3 - | C3 - - G3 - | D2 - - A2 - | G2 - - D3 -}
      - {<<: *pad, attack: 1.2, release: 0.8, volume: 0.11, step: 3.4, notes: &orbit A3+C4+F4 G3+B3+D4 A3+C4+F4 G3+B3+E4
        A3+C4+E4 G3+C4+E4 A3+D4+F4 G3+B3+D4}
  danger_maze_orbit:
    volume: 0.23
    loop: 27.2
    voices:
      - {<<: *drum, volume: 0.45, step: 0.34, notes: 115 . . 115 . . 115 . 115 .}
      - {<<: *snare, narrow: 4, volume: 0.17, step: 0.17, notes: . 5200 . 4000 5200}
      - {<<: *pulse, wave: square, decay: 0.1, echo: [0.17, 0.6], volume: 0.35, step: 0.68, notes: F3 F4 C4 F4 A3 |
        G3 G4 D4 G4 B3 | F3 F4 C4 F4 A3 | E3 E4 B3 E4 G3 | A3 A4 E4 A4 C4 | C4 C5 G4 C5 E4 | D3 D4 A3 D4 F3 |
        G3 G4 D4 G4 B3}
      - {<<: *strings, tremolo: [5.882, 0.8], volume: 0.1, step: 3.4, notes: *orbit}

  # A minor, a dotted march: horns, an organ and kettledrums.
  music_maze_citadel:
    volume: 0.25
    loop: 23.04
    voices:
      - &brass {wave: saw, attack: 0.035, decay: 1.5, release: 0.08, vibrato: [5, 0.06], muffle: 1700, volume: 0.6,
        step: 0.18, notes: A3 - - E4 A4 - - - G4 - - A4 E4 - - . | F4 - - E4 D4 - A4 - D5 - - - A4 - - . |
        B4 - - A4 G4 - E4 - G4 - - A4 B4 - D5 - | C5 - - B4 A4 - - - - - - - . . G4 G4 |
        A4 - - - - - C5 - F5 - - - E5 - - D5 | E5 - - - - - C5 - G4 - - - C5 - - E5 |
        D5 - - - F5 - - E5 D5 - A4 - F4 - - A4 | B4 - - - - - G4 - E4 - - - - - . .}
      - {<<: *bass, step: 0.72, notes: A2 E3 A3 E3 | D2 A2 D3 A2 | E2 B2 E3 B2 | A2 E3 A3 E3 | F2 C3 F3 C3 |
        C3 G3 C4 G3 | D2 A2 D3 A2 | E2 B2 E3 B2}
      - {<<: *pad, wave: square, attack: 0.1, volume: 0.09, step: 2.88, notes: &citadel A3+C4+E4 A3+D4+F4 G3+B3+E4
        A3+C4+E4 A3+C4+F4 G3+C4+E4 A3+D4+F4 G3+B3+E4}
      - {<<: *drum, decay: 0.16, slide: -1, volume: 0.4, step: 0.36, notes: 110 . . . 82 . . 82}
  danger_maze_citadel:
    volume: 0.22
    loop: 23.04
    voices:
      - {<<: *drum, volume: 0.45, step: 0.36, notes: 125 . 125 . 125 . 125 125}
      - {<<: *snare, volume: 0.3, step: 0.18, notes: 1900 . 1900 1900 1500 . . 1900}
      - {<<: *pulse, step: 0.36, notes: A3 A3 E4 A3 A4 A3 E4 C4 | D3 D3 A3 D3 D4 D3 A3 F3 | E3 E3 B3 E3 E4 E3 B3 G3 |
        A3 A3 E4 A3 A4 A3 E4 C4 | F3 F3 C4 F3 F4 F3 C4 A3 | C4 C4 G4 C4 C5 C4 G4 E4 | D3 D3 A3 D3 D4 D3 A3 F3 |
        E3 E3 B3 E3 E4 E3 B3 G3}
      - {<<: *strings, tremolo: [5.556, 0.8], volume: 0.14, step: 2.88, notes: *citadel}

  # G Mixolydian in 9/8: a flute, a harp and falling drops.
  music_maze_wildwood:
    volume: 0.21
    loop: 20.16
    voices:
      - &flute {wave: triangle, attack: 0.06, decay: 2, release: 0.15, vibrato: [4.8, 0.1], muffle: 2600,
        echo: [0.42, 0.2], volume: 0.6, step: 0.28, notes: D5 - B4 G4 - A4 B4 - D5 | C5 - A4 F4 - - A4 - C5 |
        D5 - F5 E5 - D5 A4 - C5 | B4 - A4 G4 - - - . . | G5 - - - - E5 B4 - - | E5 - - - - C5 A4 B4 C5 |
        F5 - - A5 - G5 F5 - C5 | D5 - - A4 - - F4 - .}
      - {<<: *pluck, volume: 0.24, step: 0.28, notes: G3 D4 G4 B4 . G4 D4 . . | F3 C4 F4 A4 . F4 C4 . . |
        D3 A3 D4 F4 . D4 A3 . . | G3 D4 G4 B4 . G4 D4 . . | E3 B3 E4 G4 . E4 B3 . . | A3 E4 A4 C5 . A4 E4 . . |
        F3 C4 F4 A4 . F4 C4 . . | D3 A3 D4 F4 . D4 A3 . .}
      - {<<: *bass, decay: 1.2, volume: 0.45, step: 0.84, notes: G2 - D3 | F2 - C3 | D2 - A2 | G2 - D3 | E2 - B2 |
        A2 - E3 | F2 - C3 | D2 - A2}
      - {<<: *pad, volume: 0.05, step: 2.52, notes: &wildwood G3+B3+D4 A3+C4+F4 A3+D4+F4 G3+B3+D4 G3+B3+E4 A3+C4+E4
        A3+C4+F4 A3+D4+F4}
      - {<<: *drum, slide: 12, pan: -0.7, volume: 0.08, step: 0.28, notes: . . . . 1175 . . . . . . 1568 . . . . 880 .}
  danger_maze_wildwood:
    volume: 0.19
    loop: 20.16
    voices:
      - {<<: *drum, volume: 0.5, step: 0.28, notes: 105 . 90 105 . . 105 . 90}
      - {<<: *snare, narrow: 3, volume: 0.18, step: 0.28, notes: . 2600 900}
      - {<<: *brass, attack: 0.15, muffle: 900, volume: 0.4, step: 0.84, notes: G3 B3 D4 | F3 A3 C4 | D3 F3 A3 |
        G3 B3 D4 | E3 G3 B3 | A3 C4 E4 | F3 A3 C4 | D3 F3 A3}
      - {<<: *strings, tremolo: [7.143, 0.8], volume: 0.09, step: 2.52, notes: *wildwood}

  # E Mixolydian at a canter: a twanging string and hooves.
  music_marble_canyon:
    volume: 0.27
    loop: 17.92
    voices:
      - {<<: *pluck, decay: 0.45, ring: [1, 2.6], pan: -0.15, volume: 0.7, step: 0.14,
        notes: B3 . E4 F#4 G#4 - B4 - . G#4 B4 . E5 - - - | D5 - . A4 F#4 - A4 - . F#4 E4 . D4 - - - |
        C#4 . E4 F#4 A4 - C#5 - . B4 A4 . F#4 - A4 - | G#4 - - E4 - - - - . . . . B4 - D5 - |
        E5 - - - - - G#5 - - - E5 - C#5 - - - | E5 - - - - - F#5 - E5 - C#5 - A4 - - - |
        D5 - - - - - F#5 - - - D5 - B4 - - - | A4 - F#4 - A4 B4 A4 - F#4 - D4 - - - . .}
      - {<<: *bass, decay: 0.25, volume: 0.6, step: 0.56, notes: E2 B2 E2 B2 | D2 A2 D2 A2 | A2 E3 A2 E3 | E2 B2 E2 B2 |
        C#3 G#3 C#3 G#3 | A2 E3 A2 E3 | B2 F#3 B2 F#3 | D2 A2 D2 A2}
      - {<<: *pad, wave: square, pan: 0.6, volume: 0.09, step: 2.24, notes: &canyon G#3+B3+E4 A3+D4+F#4 A3+C#4+E4
        G#3+B3+E4 G#3+C#4+E4 A3+C#4+E4 B3+D4+F#4 A3+D4+F#4}
      - {<<: *snare, decay: 0.02, narrow: 8, step: 0.14, notes: 700 . 1000 850}
  danger_marble_canyon:
    volume: 0.18
    loop: 17.92
    voices:
      - {<<: *drum, volume: 0.45, step: 0.14, notes: 135 . . 135 135 . . .}
      - {<<: *snare, volume: 0.28, step: 0.14, notes: . . 5000 . 1800 . 5000 5000}
      - {<<: *pulse, step: 0.28, notes: E3 E4 B3 E4 E3 E4 G#3 B3 | D3 D4 A3 D4 D3 D4 F#3 A3 | A3 A4 E4 A4 A3 A4 C#4 E4 |
        E3 E4 B3 E4 E3 E4 G#3 B3 | C#4 C#5 G#4 C#5 C#4 C#5 E4 G#4 | A3 A4 E4 A4 A3 A4 C#4 E4 |
        B3 B4 F#4 B4 B3 B4 D4 F#4 | D3 D4 A3 D4 D3 D4 F#3 A3}
      - {<<: *strings, tremolo: [7.143, 0.8], step: 2.24, notes: *canyon}

  # B minor, a skating waltz: a celesta and sleigh bells.
  music_marble_glacier:
    volume: 0.24
    loop: 24
    voices:
      - {<<: *bell, decay: 0.45, ring: [4, 0.5], volume: 0.55, step: 0.25, echo: null, notes: F#5 - - D5 B4 D5 |
        F#5 - B5 - F#5 - | G5 - - D5 B4 D5 | G5 - B5 - A5 - | G5 - - F#5 E5 B4 | E5 - G5 - E5 - | C#5 - - A#4 C#5 E5 |
        F#5 - - - . . | A5 - - - D6 - | A5 - F#5 - D5 - | E5 - - - C#6 - | A5 - E5 - C#5 - | D5 G5 B5 D6 B5 G5 |
        B5 - G5 - D5 - | C#5 - F#5 - A#5 - | F#5 - E5 - C#5 -}
      - {<<: *pluck, volume: 0.24, step: 0.5, notes: . D4 F#4 . F#4 B4 | . B3 D4 . D4 G4 | . G4 B4 . B4 E5 |
        . A#3 C#4 . C#4 F#4 | . F#4 A4 . A4 D5 | . C#4 E4 . E4 A4 | . B3 D4 . D4 G4 | . A#3 C#4 . C#4 F#4}
      - {<<: *bass, decay: 0.9, volume: 0.5, step: 1.5, notes: B2 F#3 | G2 D3 | E2 B2 | F#2 C#3 | D2 A2 | A2 E3 |
        G2 D3 | F#2 C#3}
      - {<<: *pad, wave: triangle, volume: 0.13, step: 3, notes: &glacier B3+D4+F#4 G3+B3+D4 G3+B3+E4 A#3+C#4+F#4
        A3+D4+F#4 A3+C#4+E4 G3+B3+D4 A#3+C#4+F#4}
      - {<<: *snare, narrow: 6, volume: 0.07, step: 0.25, notes: . . 5500 . 5500 6000}
  danger_marble_glacier:
    volume: 0.23
    loop: 24
    voices:
      - {<<: *drum, volume: 0.45, step: 0.25, notes: 125 . . . 125 .}
      - {<<: *snare, volume: 0.25, step: 0.25, notes: . 5000 2200 5000 2200 5000}
      - {<<: *pulse, echo: [0.25, 0.45], step: 0.5, notes: B3 F#4 B4 D5 B4 F#4 | G3 D4 G4 B4 G4 D4 | E3 B3 E4 G4 E4 B3 |
        F#3 C#4 F#4 A#4 F#4 C#4 | D3 A3 D4 F#4 D4 A3 | A3 E4 A4 C#5 A4 E4 | G3 D4 G4 B4 G4 D4 | F#3 C#4 F#4 A#4 F#4 C#4}
      - {<<: *strings, tremolo: [8, 0.8], step: 3, notes: *glacier}

  # A G minor blues, in a lazy shuffle: a low reed, a walking bass and frogs.
  music_marble_marsh:
    volume: 0.2
    loop: 21.12
    voices:
      - {<<: *reed, muffle: 1100, volume: 0.42, step: 0.22, notes: G3 - Bb3 . . D4 Db4 - C4 Bb3 - . |
        G3 . G3 Bb3 - D4 F4 - - D4 - . | C4 - Eb4 . . G4 F#4 - F4 Eb4 - C4 | D4 - Bb3 G3 - - . . . D4 - F4 |
        G4 - - - - Bb4 G4 - - Eb4 - F4 | G4 - - - - C5 Bb4 - G4 Eb4 - - | F#4 - A4 . . F#4 D4 - - C4 - D4 |
        A3 - - . . D4 C4 - A3 F#3 - .}
      - {<<: *bass, volume: 0.65, step: 0.66, notes: G2 Bb2 D3 Bb2 | G2 Bb2 D3 Bb2 | C3 Eb3 G3 Eb3 | G2 Bb2 D3 Bb2 |
        Eb2 G2 Bb2 G2 | C3 Eb3 G3 Eb3 | D2 F#2 A2 F#2 | D2 F#2 A2 F#2}
      - {<<: *pad, wave: triangle, tremolo: [4.545, 0.6], volume: 0.16, step: 2.64, notes: &marsh G3+Bb3+D4 G3+Bb3+D4
        G3+C4+Eb4 G3+Bb3+D4 G3+Bb3+Eb4 G3+C4+Eb4 A3+D4+F#4 A3+D4+F#4}
      - {<<: *snare, volume: 0.1, step: 0.22, notes: . . . 2400 . 3600}
      - {<<: *pulse, decay: 0.1, pan: 0.7, tremolo: [28, 1], slide: 5, volume: 0.16, step: 0.66, notes: . . . G3 . . . .
        . . . D3 . . G3 .}
  danger_marble_marsh:
    volume: 0.21
    loop: 21.12
    voices:
      - {<<: *drum, volume: 0.45, step: 0.22, notes: 115 . . . . 115 115 . . . . .}
      - {<<: *snare, volume: 0.3, step: 0.22, notes: 5000 . 5000 1500 . 5000}
      - {<<: *pulse, echo: [0.44, 0.5], volume: 0.5, step: 0.66, notes: G3 D4 G4 D4 | G3 D4 G4 D4 | C4 G4 C5 G4 |
        G3 D4 G4 D4 | Eb3 Bb3 Eb4 Bb3 | C4 G4 C5 G4 | D3 A3 D4 A3 | D3 A3 D4 A3}
      - {<<: *strings, tremolo: [4.545, 0.8], step: 2.64, notes: *marsh}

  # C harmonic minor in driving sixteenths: a buzzing lead, pistons and steam.
  music_marble_ironworks:
    volume: 0.29
    loop: 16
    voices:
      - {<<: *brass, attack: 0.004, decay: 0.5, muffle: 2400, volume: 0.5, step: 0.125,
        notes: C5 . C5 . G4 . C5 D5 Eb5 - . D5 . C5 G4 . | C5 . C5 . Ab4 . C5 D5 Eb5 - . F5 . Eb5 C5 . |
        F5 . F5 . C5 . Ab4 C5 F5 - . Eb5 . D5 C5 . | B4 - - D5 - - G4 - . . G4 Ab4 B4 . D5 . |
        Eb5 - - - - - Ab5 - - - - - G5 - Eb5 - | F5 - - - - - C5 - - - - - Ab4 - C5 - |
        Eb5 - - G5 - - Eb5 - D5 - - C5 - - Eb5 - | D5 - - - B4 - - - G4 . G4 . Ab4 . B4 .}
      - {<<: *pulse, muffle: 700, volume: 0.55, step: 0.25, notes: C2 C3 C2 C3 C2 C3 G2 C3 |
        Ab2 Ab3 Ab2 Ab3 Ab2 Ab3 Eb3 Ab3 | F2 F3 F2 F3 F2 F3 C3 F3 | G2 G3 G2 G3 G2 G3 D3 G3 |
        Ab2 Ab3 Ab2 Ab3 Ab2 Ab3 Eb3 Ab3 | F2 F3 F2 F3 F2 F3 C3 F3 | C2 C3 C2 C3 C2 C3 G2 C3 | G2 G3 G2 G3 G2 G3 D3 G3}
      - {<<: *pad, volume: 0.08, step: 2, notes: &ironworks G3+C4+Eb4 Ab3+C4+Eb4 Ab3+C4+F4 G3+B3+D4 Ab3+C4+Eb4 Ab3+C4+F4
        G3+C4+Eb4 G3+B3+D4}
      - {<<: *drum, slide: -30, volume: 0.4, step: 0.5, notes: 110}
      - {<<: *snare, decay: 0.09, volume: 0.13, step: 0.25, notes: . 4000 . 4000 . 4000 2500 -}
  danger_marble_ironworks:
    volume: 0.17
    loop: 16
    voices:
      - {<<: *drum, volume: 0.4, step: 0.125, notes: 140 . . 140 . . 140 .}
      - {<<: *snare, volume: 0.28, step: 0.125, notes: . 5500 5500 . 1700 . 5500 5500}
      - {<<: *metal, decay: 0.12, echo: [0.125, 0.4], volume: 0.3, step: 0.25, notes: . C5 G4 . C5 Eb4 G4 C4 |
        . Ab5 Eb5 . Ab5 C5 Eb5 Ab4 | . F5 C5 . F5 Ab4 C5 F4 | . G5 D5 . G5 B4 D5 G4 | . Ab5 Eb5 . Ab5 C5 Eb5 Ab4 |
        . F5 C5 . F5 Ab4 C5 F4 | . C5 G4 . C5 Eb4 G4 C4 | . G5 D5 . G5 B4 D5 G4}
      - {<<: *strings, tremolo: [8, 0.8], volume: 0.15, step: 2, notes: *ironworks}

  # D flat major in a floating 3/2: a long wavering tone over a rippling harp.
  music_marble_aether:
    volume: 0.18
    loop: 28.8
    voices:
      - {<<: *flute, wave: sine, attack: 0.25, decay: 4, release: 0.5, volume: 0.45, step: 0.6, echo: null,
        notes: Ab4 - Db5 Eb5 F5 - | Gb5 - - F5 Db5 - | Bb4 - Db5 F5 Ab5 F5 | Eb5 - - - - . | Bb5 - - Ab5 Gb5 Db5 |
        Ab5 - - F5 Db5 F5 | Gb5 - Eb5 - Bb4 Db5 | C5 - Eb5 - Ab4 .}
      - {<<: *pluck, echo: [0.3, 0.5], volume: 0.24, step: 0.6, notes: Db4 Ab4 Db5 F5 Db5 Ab4 |
        Gb3 Db4 Gb4 Bb4 Gb4 Db4 | Bb3 F4 Bb4 Db5 Bb4 F4 | Ab3 Eb4 Ab4 C5 Ab4 Eb4 | Gb3 Db4 Gb4 Bb4 Gb4 Db4 |
        Db4 Ab4 Db5 F5 Db5 Ab4 | Eb4 Bb4 Eb5 Gb5 Eb5 Bb4 | Ab3 Eb4 Ab4 C5 Ab4 Eb4}
      - {<<: *bass, attack: 0.2, decay: 4, volume: 0.35, step: 3.6, notes: Db2 Gb2 Bb2 Ab2 Gb2 Db2 Eb2 Ab2}
      - {<<: *pad, attack: 1.4, release: 1, volume: 0.1, step: 3.6, notes: &aether Ab3+Db4+F4 Bb3+Db4+Gb4 Bb3+Db4+F4
        Ab3+C4+Eb4 Bb3+Db4+Gb4 Ab3+Db4+F4 Bb3+Eb4+Gb4 Ab3+C4+Eb4}
  danger_marble_aether:
    volume: 0.25
    loop: 28.8
    voices:
      - {<<: *drum, volume: 0.45, step: 0.3, notes: 110 . . 110 . .}
      - {<<: *snare, notes: . . 4500 5500 2500 . 4500 5500}
      - {<<: *pulse, decay: 0.1, echo: [0.15, 0.6], step: 0.6, notes: Db3 Db4 Ab3 Db4 F3 Db4 | Gb3 Gb4 Db4 Gb4 Bb3 Gb4 |
        Bb3 Bb4 F4 Bb4 Db4 Bb4 | Ab3 Ab4 Eb4 Ab4 C4 Ab4 | Gb3 Gb4 Db4 Gb4 Bb3 Gb4 | Db3 Db4 Ab3 Db4 F3 Db4 |
        Eb3 Eb4 Bb3 Eb4 Gb3 Eb4 | Ab3 Ab4 Eb4 Ab4 C4 Ab4}
      - {<<: *strings, volume: 0.1, step: 3.6, notes: *aether}

  # F sharp Dorian, a jig: pipes and a frame drum in the wind.
  music_marble_moor:
    volume: 0.24
    loop: 18.24
    voices:
      - {<<: *reed, wave: saw, attack: 0.012, vibrato: [6, 0.05], volume: 0.5, step: 0.19, notes: F#4 - C#5 C#5 B4 A4 |
        C#5 - F#5 E5 C#5 A4 | B4 - G#4 E4 G#4 B4 | E5 D#5 C#5 B4 - G#4 | F#4 - C#5 C#5 B4 A4 | C#5 E5 F#5 A5 - F#5 |
        D#5 - B4 F#5 D#5 C#5 | B4 - - F#4 - . | E5 - - A5 - E5 | C#5 - E5 A5 G#5 F#5 | G#5 - - E5 - B4 |
        G#4 B4 E5 G#5 - E5 | F#5 - - D#5 - B4 | D#5 E5 F#5 B4 - D#5 | E5 - C#5 G#4 - C#5 | B4 A4 G#4 E4 - G#4}
      - {<<: *bass, decay: 0.9, volume: 0.5, step: 0.57, notes: F#2 - C#3 F#2 | E2 - B2 E2 | F#2 - C#3 F#2 |
        B2 - F#3 B2 | A2 - E3 A2 | E2 - B2 E2 | B2 - F#3 B2 | C#3 - G#3 C#3}
      - {<<: *pad, volume: 0.09, step: 2.28, notes: &moor A3+C#4+F#4 G#3+B3+E4 A3+C#4+F#4 B3+D#4+F#4 A3+C#4+E4 G#3+B3+E4
        B3+D#4+F#4 G#3+C#4+E4}
      - {<<: *drum, slide: -6, volume: 0.35, step: 0.19, notes: 100 . 150 125 . 150}
      - {<<: *snare, decay: 9, attack: 2, release: 2, narrow: 6, volume: 0.06, step: 4.56, notes: 600 850}
  danger_marble_moor:
    volume: 0.18
    loop: 18.24
    voices:
      - {<<: *drum, volume: 0.45, step: 0.19, notes: 130 . . 130 . 130}
      - {<<: *snare, volume: 0.27, step: 0.19, notes: . 2600 2600 1700 . 2600}
      - {<<: *pulse, step: 0.38, notes: F#3 C#4 F#4 F#3 C#4 F#4 | E3 B3 E4 E3 B3 E4 | F#3 C#4 F#4 F#3 C#4 F#4 |
        B3 F#4 B4 B3 F#4 B4 | A3 E4 A4 A3 E4 A4 | E3 B3 E4 E3 B3 E4 | B3 F#4 B4 B3 F#4 B4 | C#4 G#4 C#5 C#4 G#4 C#5}
      - {<<: *strings, tremolo: [5.263, 0.8], volume: 0.14, step: 2.28, notes: *moor}
