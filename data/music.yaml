# yaml-language-server: $schema=schema.json
# Music. A `danger_` layer plays in step with its `music_` and fades in over it, so the two must keep the same
# `loop` and the same chords. `|` parts the bars. A voice that fits twice into the loop is repeated, which is why
# some that play only once end in rests.
sounds:
  # Eight slow bars. Bells in C major; then a flute drifts out to A flat and back.
  music_bridge:
    volume: 0.3
    loop: 48
    voices:
      - wave: sine # bells
        step: 0.75
        volume: 0.52
        attack: 0.006
        decay: 0.8
        release: 2
        ring: [2, 0.8]
        echo: [0.5625, 0.35]
        pan: -0.25
        notes: >-
          G4 . D5 E5 . . B4 . | A4 . E5 F#5 . . D5 . | G5 . E5 B4 D5 . . . | C5 . A4 E5 G4 . . . |
          . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . G5 D5
      - wave: triangle # flute
        step: 0.75
        start: 24
        volume: 0.56
        attack: 0.2
        decay: 3
        release: 0.35
        vibrato: [4.5, 0.09]
        muffle: 2200
        echo: [0.75, 0.25]
        pan: 0.25
        notes: >-
          C5 - Eb5 - G5 - - F5 | D5 - Bb4 - G4 - - . | Ab4 - C5 - G5 - F5 Eb5 | D5 - - C5 D5 - . . | . . . . . . . .
      - wave: saw # chords, left
        step: 6.0
        volume: 0.17
        attack: 1.8
        release: 1.5
        vibrato: [0.25, 0.05]
        muffle: 750
        pan: -0.75
        notes: >-
          G3+E4 | A3+F#4 | G3+D4 | A3+E4 | Ab3+Eb4 | G3+D4 | Ab3+Eb4 | G3+D4
      - wave: saw # chords, right
        step: 6.0
        volume: 0.15
        attack: 2.2
        release: 1.5
        vibrato: [0.33333, 0.05]
        muffle: 800
        pan: 0.75
        notes: >-
          B3+G4 | D4+A4 | B3+E4 | C4+G4 | C4+G4 | Bb3+G4 | C4+G4 | C4+G4
      - wave: triangle # bass
        step: 6.0
        volume: 0.28
        attack: 0.7
        decay: 16
        release: 0.7
        muffle: 450
        notes: >-
          C2 | - | E2 | F2 | Ab2 | Eb2 | F2 | G2
      - wave: sine # stars
        step: 0.75
        volume: 0.12
        attack: 0.01
        decay: 0.3
        release: 0.7
        echo: [0.375, 0.5]
        pan: 0.6
        notes: >-
          . . . . . G6 . D6 | . . . . . A6 . E6 | . . . . . . B5 G6 | . . . . . E6 . C6 |
          . Eb6 . . . C6 . G6 | . G6 . . . D6 . Bb5 | . C6 . . . Ab5 . . | . G6 . . D6 . . .

  # 125 beats a minute, all in the scale that the pellets climb. Eight bars of marimba in C major, eight of a reed
  # in A minor, and eight in which they answer each other.
  music_maze:
    volume: 0.3
    loop: 46.08
    voices:
      - wave: sine # marimba
        step: 0.24
        volume: 0.72
        attack: 0.003
        decay: 0.22
        release: 0.2
        ring: [3, 1.0]
        echo: [0.36, 0.2]
        pan: -0.2
        notes: >-
          E4 . G4 C5 . G4 A4 G4 | E4 . . C4 E4 - . . | F4 . A4 C5 . A4 D5 C5 | B4 - . G4 D4 - . . |
          E4 . G4 C5 . G4 D5 E5 | . B4 . G4 B4 - A4 G4 | A4 . C5 A4 G4 . D5 B4 | C5 - . G4 C4 . . . |
          . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . G4 E4 C4 . |
          . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . D4 G4 B4 . |
          A4 A4 . F4 . C5 . . | . . . . . . . . | G4 G4 . E4 . B4 . . | . . . . . . . . |
          F4 . A4 D5 . A4 F4 . | G4 . B4 E5 . B4 G4 . | A4 . C5 F5 . E5 D5 C5 | D5 - . B4 . G4 F4 .
      - wave: square # reed
        step: 0.24
        start: 15.36
        volume: 0.33
        attack: 0.03
        decay: 1.3
        release: 0.09
        vibrato: [5.2, 0.1]
        muffle: 1600
        echo: [0.48, 0.22]
        pan: 0.25
        notes: >-
          E5 - - - - D5 C5 - | B4 - - G4 - - E4 - | A4 - - C5 - - F5 - | E5 - - - - - . . |
          D5 - - - - E5 F5 - | E5 - - C5 - - A4 - | F4 - - A4 - - D5 C5 | B4 - - - - - . . |
          . . . . . . . . | . . D5 - B4 - G4 - | . . . . . . . . | . . C5 - A4 - E4 - |
          D4 - - - - - - . | E4 - - - - - - . | F4 - - - A4 - - - | G4 - - - - - . .
      - wave: triangle # bass
        step: 0.24
        volume: 0.7
        attack: 0.006
        decay: 0.35
        release: 0.05
        ring: [1, 0.5]
        muffle: 900
        notes: >-
          C3 . . C3 G3 . C4 . | A2 . . A2 E3 . A3 . | F2 . . F2 C3 . F3 . | G2 . . G2 D3 . G3 . |
          C3 . . C3 G3 . C4 . | E2 . . E2 B2 . E3 . | F2 . F3 . G2 . G3 D3 | C3 . C4 . C3 . C4 G3 |
          A2 - - E3 - - A3 . | E2 - - B2 - - E3 . | F2 - - C3 - - F3 . | C3 - - G3 - - C4 . |
          D3 - - A3 - - D4 . | A2 - - E3 - - A3 . | D3 - - A3 - - D4 . | G2 - - D3 - - G3 . |
          F2 . . F2 C3 . F3 . | G2 . . G2 D3 . G3 . | E2 . . E2 B2 . E3 . | A2 . . A2 E3 . A3 . |
          D3 . . D3 A3 . D4 . | E2 . . E2 B2 . E3 . | F2 . F3 . F2 . F3 C3 | G2 . G3 . G2 . G3 D3
      - wave: triangle # chords off the beat
        step: 0.24
        volume: 0.22
        attack: 0.005
        decay: 0.12
        release: 0.1
        echo: [0.24, 0.25]
        pan: 0.6
        notes: >-
          . . G3+C4+E4 . . G3+C4+E4 . . | . . A3+C4+E4 . . A3+C4+E4 . . |
          . . A3+C4+F4 . . A3+C4+F4 . . | . . G3+B3+D4 . . G3+B3+D4 . . |
          . . G3+C4+E4 . . G3+C4+E4 . . | . . G3+B3+E4 . . G3+B3+E4 . . |
          . . A3+C4+F4 . . G3+B3+D4 . . | . . G3+C4+E4 . . G3+C4+E4 . . |
          . . . . . . A3+C4+E4 . | . . . . . . G3+B3+E4 . |
          . . . . . . A3+C4+F4 . | . . . . . . G3+C4+E4 . |
          . . . . . . A3+D4+F4 . | . . . . . . A3+C4+E4 . |
          . . . . . . A3+D4+F4 . | . . . . . . G3+B3+D4 . |
          . . A3+C4+F4 . . A3+C4+F4 . . | . . G3+B3+D4 . . G3+B3+D4 . . |
          . . G3+B3+E4 . . G3+B3+E4 . . | . . A3+C4+E4 . . A3+C4+E4 . . |
          . . A3+D4+F4 . . A3+D4+F4 . . | . . G3+B3+E4 . . G3+B3+E4 . . |
          . . A3+C4+F4 . . A3+C4+F4 . . | . . G3+B3+D4 . . G3+B3+D4 . .
      - wave: saw # held chords
        step: 1.92
        start: 15.36
        volume: 0.075
        attack: 0.45
        release: 0.35
        vibrato: [4, 0.05]
        muffle: 850
        pan: -0.65
        notes: >-
          A3+C4+E4 | G3+B3+E4 | A3+C4+F4 | G3+C4+E4 | A3+D4+F4 | A3+C4+E4 | A3+D4+F4 | G3+B3+D4 |
          A3+C4+F4 | G3+B3+D4 | G3+B3+E4 | A3+C4+E4 | A3+D4+F4 | G3+B3+E4 | A3+C4+F4 | G3+B3+D4
      - {wave: sine, notes: 105 . . . 105 . . ., step: 0.24, volume: 0.35, decay: 0.05, slide: -18} # soft drum
      - {wave: band, notes: . 4200 . 5000 . 4200 . 5000, step: 0.24, volume: 0.1, attack: 0.01, decay: 0.025, narrow: 2, muffle: 6000, pan: -0.5} # shaker

  # Drums, a driving bass and a restless line over the chords.
  danger_maze:
    volume: 0.25
    loop: 46.08
    voices:
      - wave: sine # kick
        step: 0.24
        volume: 0.45
        decay: 0.065
        slide: -24
        notes: >-
          130 . 130 . 130 . 130 . | 130 . 130 . 130 . 130 130
      - {wave: band, notes: . . 1700 . . . 1700 ., step: 0.24, volume: 0.33, decay: 0.055, muffle: 4800, pan: 0.15} # snare
      - {wave: band, notes: . . 5500 4800 . . 5500 4800 . . 5500 4800 . . 5500 4800, step: 0.12, volume: 0.17, decay: 0.018, narrow: 2, muffle: 7000, pan: 0.55} # hat
      - wave: sine # toms
        step: 0.24
        volume: 0.22
        decay: 0.09
        slide: -5
        pan: -0.3
        notes: >-
          . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . 220 196 165 147
      - wave: saw # pulse
        step: 0.24
        volume: 0.45
        attack: 0.004
        decay: 0.2
        release: 0.03
        muffle: 1000
        pan: -0.2
        notes: >-
          C4 C4 C5 C4 C4 C5 C4 C5 | A3 A3 A4 A3 A3 A4 A3 A4 | F3 F3 F4 F3 F3 F4 F3 F4 | G3 G3 G4 G3 G3 G4 G3 G4 |
          C4 C4 C5 C4 C4 C5 C4 C5 | E3 E3 E4 E3 E3 E4 E3 E4 | F3 F3 F4 F3 G3 G4 G3 G4 | C4 C4 C5 C4 C4 C5 C4 C5 |
          A3 A3 A4 A3 A3 A4 A3 A4 | E3 E3 E4 E3 E3 E4 E3 E4 | F3 F3 F4 F3 F3 F4 F3 F4 | C4 C4 C5 C4 C4 C5 C4 C5 |
          D4 D4 D5 D4 D4 D5 D4 D5 | A3 A3 A4 A3 A3 A4 A3 A4 | D4 D4 D5 D4 D4 D5 D4 D5 | G3 G3 G4 G3 G3 G4 G3 G4 |
          F3 F3 F4 F3 F3 F4 F3 F4 | G3 G3 G4 G3 G3 G4 G3 G4 | E3 E3 E4 E3 E3 E4 E3 E4 | A3 A3 A4 A3 A3 A4 A3 A4 |
          D4 D4 D5 D4 D4 D5 D4 D5 | E3 E3 E4 E3 E3 E4 E3 E4 | F3 F3 F4 F3 F3 F4 F3 F4 | G3 G3 G4 G3 G3 G4 G3 G4
      - wave: square # counter-line
        step: 0.24
        volume: 0.17
        attack: 0.004
        decay: 0.12
        release: 0.03
        muffle: 2600
        echo: [0.36, 0.3]
        pan: 0.45
        notes: >-
          E6 C6 . E6 G5 . C6 E5 | E6 C6 . E6 A5 . C6 E5 | F6 C6 . F6 A5 . C6 F5 | G6 D6 . G6 B5 . D6 G5 |
          E6 C6 . E6 G5 . C6 E5 | E6 B5 . E6 G5 . B5 E5 | F6 C6 . F6 B5 . D6 G5 | E6 C6 . E6 G5 . C6 E5 |
          E6 C6 . E6 A5 . C6 E5 | E6 B5 . E6 G5 . B5 E5 | F6 C6 . F6 A5 . C6 F5 | E6 C6 . E6 G5 . C6 E5 |
          F6 D6 . F6 A5 . D6 F5 | E6 C6 . E6 A5 . C6 E5 | F6 D6 . F6 A5 . D6 F5 | G6 D6 . G6 B5 . D6 G5 |
          F6 C6 . F6 A5 . C6 F5 | G6 D6 . G6 B5 . D6 G5 | E6 B5 . E6 G5 . B5 E5 | E6 C6 . E6 A5 . C6 E5 |
          F6 D6 . F6 A5 . D6 F5 | E6 B5 . E6 G5 . B5 E5 | F6 C6 . F6 A5 . C6 F5 | G6 D6 . G6 B5 . D6 G5

  # A rolling 12/8 in G major. Eight bars of a bright tune, eight that glide across the beat, and a run-up of four.
  music_marble:
    volume: 0.3
    loop: 38.4
    voices:
      - wave: sine # tune
        step: 0.16
        volume: 0.7
        attack: 0.005
        decay: 0.4
        release: 0.12
        ring: [1, 1.6]
        echo: [0.48, 0.22]
        pan: -0.15
        notes: >-
          B4 - D5 G5 - - F#5 - G5 D5 - - | A4 - D5 F#5 - - E5 - D5 A4 - - |
          G4 - B4 E5 - - D5 - E5 G5 - F#5 | E5 - - - - - . . . C5 B4 A4 |
          B4 - D5 G5 - - F#5 - G5 B5 - - | A5 - G5 E5 - - C5 - D5 E5 - - |
          G5 - E5 C5 - - E5 - C5 G4 - B4 | A4 - - - - - . . . . . . |
          . . . . . . . . . . . . | . . . . . . . . . . . . |
          . . . . . . . . . . . . | . . . . . . . . . . . . |
          . . . . . . . . . . . . | . . . . . . . . . . . . |
          . . . . . . . . . . . . | . . . . . . . . . . . . |
          A4 . A4 C5 . E5 . . . . . . | B4 . B4 D5 . F#5 . . . . . . |
          C5 . C5 E5 . G5 . . E5 G5 . . | A5 - - F#5 - - D5 - - C5 - A4
      - wave: saw # glide
        step: 0.16
        start: 15.36
        volume: 0.55
        attack: 0.06
        decay: 1.8
        release: 0.14
        vibrato: [5.5, 0.12]
        muffle: 1600
        echo: [0.32, 0.25]
        pan: 0.2
        notes: >-
          B4 - - - E5 - - - G5 - - - | F#5 - - - - - - - D5 - - - |
          C5 - - - E5 - - - A5 - - - | G5 - - - - - - - - . . . |
          E5 - - - C5 - - - A4 - - - | B4 - - - - - - - G4 - - - |
          A4 - - - C5 - - - F5 - - - | E5 - - - - - D5 - - - . . |
          . . . . . . E4 - - A4 - - | . . . . . . F#4 - - B4 - - |
          G4 - - - - - C5 - - - - - | A4 - - - - - F#4 - - - . .
      - wave: triangle # rolling chords
        step: 0.16
        volume: 0.3
        attack: 0.004
        decay: 0.12
        release: 0.08
        echo: [0.32, 0.2]
        pan: 0.6
        notes: >-
          G3 B3 D4 G4 D4 B3 G3 B3 D4 G4 D4 B3 | A3 D4 F#4 A4 F#4 D4 A3 D4 F#4 A4 F#4 D4 |
          G3 B3 E4 G4 E4 B3 G3 B3 E4 G4 E4 B3 | G3 C4 E4 G4 E4 C4 G3 C4 E4 G4 E4 C4 |
          G3 B3 D4 G4 D4 B3 G3 B3 D4 G4 D4 B3 | A3 C4 E4 A4 E4 C4 A3 C4 E4 A4 E4 C4 |
          G3 C4 E4 G4 E4 C4 G3 C4 E4 G4 E4 C4 | A3 D4 F#4 A4 F#4 D4 A3 D4 F#4 A4 F#4 D4 |
          G3 B3 E4 G4 E4 B3 G3 B3 E4 G4 E4 B3 | B3 D4 F#4 B4 F#4 D4 B3 D4 F#4 B4 F#4 D4 |
          G3 C4 E4 G4 E4 C4 G3 C4 E4 G4 E4 C4 | G3 B3 D4 G4 D4 B3 G3 B3 D4 G4 D4 B3 |
          A3 C4 E4 A4 E4 C4 A3 C4 E4 A4 E4 C4 | G3 B3 E4 G4 E4 B3 G3 B3 E4 G4 E4 B3 |
          A3 C4 F4 A4 F4 C4 A3 C4 F4 A4 F4 C4 | A3 D4 F#4 A4 F#4 D4 A3 D4 F#4 A4 F#4 D4 |
          A3 C4 E4 A4 E4 C4 A3 C4 E4 A4 E4 C4 | B3 D4 F#4 B4 F#4 D4 B3 D4 F#4 B4 F#4 D4 |
          G3 C4 E4 G4 E4 C4 G3 C4 E4 G4 E4 C4 | A3 D4 F#4 A4 F#4 D4 A3 D4 F#4 A4 F#4 D4
      - wave: saw # held chords
        step: 1.92
        volume: 0.075
        attack: 0.35
        release: 0.3
        vibrato: [3, 0.05]
        muffle: 1000
        pan: -0.7
        notes: >-
          B3+D4+G4 | A3+D4+F#4 | B3+E4+G4 | C4+E4+G4 | B3+D4+G4 | A3+C4+E4 | C4+E4+G4 | A3+D4+F#4 |
          B3+E4+G4 | B3+D4+F#4 | C4+E4+G4 | B3+D4+G4 | A3+C4+E4 | B3+E4+G4 | A3+C4+F4 | A3+D4+F#4 |
          A3+C4+E4 | B3+D4+F#4 | C4+E4+G4 | A3+D4+F#4
      - wave: triangle # bass
        step: 0.16
        volume: 0.65
        attack: 0.006
        decay: 0.45
        release: 0.04
        ring: [1, 0.6]
        muffle: 900
        notes: >-
          G2 - . G3 . G2 D3 - . G3 . D3 | D3 - . D4 . D3 A3 - . D4 . A3 |
          E2 - . E3 . E2 B2 - . E3 . B2 | C3 - . C4 . C3 G3 - . C4 . G3 |
          G2 - . G3 . G2 D3 - . G3 . D3 | A2 - . A3 . A2 E3 - . A3 . E3 |
          C3 - . C4 . C3 G3 - . C4 . G3 | D3 - . D4 . D3 A3 - . D4 . A3 |
          E2 - - - - - B2 - - E3 - . | B2 - - - - - F#3 - - B3 - . |
          C3 - - - - - G3 - - C4 - . | G2 - - - - - D3 - - G3 - . |
          A2 - - - - - E3 - - A3 - . | E2 - - - - - B2 - - E3 - . |
          F2 - - - - - C3 - - F3 - . | D3 - - - - - A3 - - D4 - . |
          A2 - . A3 . A2 E3 - . A3 . E3 | B2 - . B3 . B2 F#3 - . B3 . F#3 |
          C3 - . C4 . C3 G3 - . C4 . G3 | D3 - . D4 . D3 A3 - . D4 . A3
      - {wave: sine, notes: 110 . . . . . 110 . . . . ., step: 0.16, volume: 0.4, decay: 0.055, slide: -14} # soft drum
      - {wave: band, notes: . . 4500 2200 . 4500 . . 4500 2200 . 4500, step: 0.16, volume: 0.12, attack: 0.006, decay: 0.03, narrow: 1.5, muffle: 5500, pan: -0.4} # brush

  # Galloping drums, brass off the beat and a ticking bell.
  danger_marble:
    volume: 0.25
    loop: 38.4
    voices:
      - {wave: sine, notes: 135 . . 135 . . 135 . . 135 . 135, step: 0.16, volume: 0.42, decay: 0.06, slide: -18} # kick
      - wave: band # snare
        step: 0.16
        volume: 0.3
        decay: 0.05
        muffle: 4800
        pan: -0.15
        notes: >-
          . . . 1800 . . . . . 1800 . . | . . . 1800 . . . . 1500 1800 . 1500
      - {wave: band, notes: . 5000 5600 . 5000 5600 . 5000 5600 . 5000 5600, step: 0.16, volume: 0.15, decay: 0.018, narrow: 2, muffle: 7000, pan: 0.55} # hat
      - wave: sine # toms
        step: 0.16
        volume: 0.2
        decay: 0.08
        slide: -4
        pan: 0.3
        notes: >-
          . . . . . . . . . . . . | . . . . . . . . . . . . |
          . . . . . . . . . . . . | . . . . . . 247 247 196 196 147 147
      - wave: saw # gallop
        step: 0.16
        volume: 0.4
        attack: 0.004
        decay: 0.2
        release: 0.03
        muffle: 950
        pan: 0.2
        notes: >-
          G3 . G3 G3 . G3 G3 . G3 D4 . G4 | D3 . D3 D3 . D3 D3 . D3 A3 . D4 |
          E3 . E3 E3 . E3 E3 . E3 B3 . E4 | C4 . C4 C4 . C4 C4 . C4 G4 . C5 |
          G3 . G3 G3 . G3 G3 . G3 D4 . G4 | A3 . A3 A3 . A3 A3 . A3 E4 . A4 |
          C4 . C4 C4 . C4 C4 . C4 G4 . C5 | D3 . D3 D3 . D3 D3 . D3 A3 . D4 |
          E3 . E3 E3 . E3 E3 . E3 B3 . E4 | B3 . B3 B3 . B3 B3 . B3 F#4 . B4 |
          C4 . C4 C4 . C4 C4 . C4 G4 . C5 | G3 . G3 G3 . G3 G3 . G3 D4 . G4 |
          A3 . A3 A3 . A3 A3 . A3 E4 . A4 | E3 . E3 E3 . E3 E3 . E3 B3 . E4 |
          F3 . F3 F3 . F3 F3 . F3 C4 . F4 | D3 . D3 D3 . D3 D3 . D3 A3 . D4 |
          A3 . A3 A3 . A3 A3 . A3 E4 . A4 | B3 . B3 B3 . B3 B3 . B3 F#4 . B4 |
          C4 . C4 C4 . C4 C4 . C4 G4 . C5 | D3 . D3 D3 . D3 D3 . D3 A3 . D4
      - wave: saw # brass
        step: 0.48
        volume: 0.2
        attack: 0.015
        decay: 0.22
        release: 0.05
        muffle: 2000
        echo: [0.32, 0.3]
        pan: -0.45
        notes: >-
          . D4+G4+B4 . D4+G4+B4 | . D4+F#4+A4 . D4+F#4+A4 | . E4+G4+B4 . E4+G4+B4 | . E4+G4+C5 . E4+G4+C5 |
          . D4+G4+B4 . D4+G4+B4 | . E4+A4+C5 . E4+A4+C5 | . E4+G4+C5 . E4+G4+C5 | . D4+F#4+A4 . D4+F#4+A4 |
          . E4+G4+B4 . E4+G4+B4 | . D4+F#4+B4 . D4+F#4+B4 | . E4+G4+C5 . E4+G4+C5 | . D4+G4+B4 . D4+G4+B4 |
          . E4+A4+C5 . E4+A4+C5 | . E4+G4+B4 . E4+G4+B4 | . F4+A4+C5 . F4+A4+C5 | . D4+F#4+A4 . D4+F#4+A4 |
          . E4+A4+C5 . E4+A4+C5 | . D4+F#4+B4 . D4+F#4+B4 | . E4+G4+C5 . E4+G4+C5 | . D4+F#4+A4 . D4+F#4+A4
      - wave: sine # bell
        step: 0.48
        volume: 0.2
        decay: 0.09
        ring: [2, 0.6]
        echo: [0.16, 0.35]
        pan: 0.5
        notes: >-
          G6 B5 G6 D6 | F#6 A5 F#6 D6 | G6 B5 G6 E6 | G6 C6 G6 E6 |
          G6 B5 G6 D6 | E6 A5 E6 C6 | G6 C6 G6 E6 | F#6 A5 F#6 D6 |
          G6 B5 G6 E6 | F#6 B5 F#6 D6 | G6 C6 G6 E6 | G6 B5 G6 D6 |
          E6 A5 E6 C6 | G6 B5 G6 E6 | F6 A5 F6 C6 | F#6 A5 F#6 D6 |
          E6 A5 E6 C6 | F#6 B5 F#6 D6 | G6 C6 G6 E6 | F#6 A5 F#6 D6

  # A slow waltz in F major. Eight bars of flute, eight of a music box in D minor, and eight of both.
  music_sandbox:
    volume: 0.28
    loop: 47.52
    voices:
      - wave: triangle # flute
        step: 0.33
        volume: 0.62
        attack: 0.07
        decay: 1.8
        release: 0.16
        vibrato: [4.8, 0.09]
        muffle: 2400
        echo: [0.495, 0.2]
        pan: -0.2
        notes: >-
          A4 - - C5 G4 A4 | F4 - - - D4 F4 | A4 - C5 - F5 E5 | D5 - C5 - - . |
          D5 - - F5 C5 D5 | Bb4 - - - F4 A4 | G4 - C5 - E4 G4 | F4 - - - . . |
          . . . . . . | . . . . . . | . . . . . . | . . . . . . |
          . . . . . . | . . . . . . | . . . . . . | . . . . . . |
          D5 - - - - F5 | C5 - - - . . | Bb4 - - - - D5 | A4 - - - . . |
          F4 - Bb4 - D5 - | C5 - - - A4 - | G4 - - A4 Bb4 - | G4 - - - . .
      - wave: sine # music box
        step: 0.33
        start: 15.84
        volume: 0.62
        attack: 0.003
        decay: 0.42
        release: 0.8
        ring: [4, 0.4]
        echo: [0.66, 0.25]
        pan: 0.3
        notes: >-
          A5 . F5 . D5 E5 | . C5 E5 . . . | F5 . D5 . Bb4 D5 | . A4 C5 . . . |
          Bb4 D5 G5 . A5 Bb5 | A5 . F5 . . D5 | G5 . D5 . Bb4 F5 | E5 . . . . . |
          . . . . . . | . . . A5 F5 C6 | . . . . . . | . . . F5 D5 A5 |
          . . . . . . | . . . . . . | . . . . . . | . . E5 G5 C6 .
      - wave: sine # harp
        step: 0.33
        volume: 0.27
        attack: 0.005
        decay: 0.38
        release: 0.5
        ring: [1, 1.1]
        pan: 0.55
        notes: >-
          . F3 A3 C4 F4 A3 | . F3 Bb3 D4 F4 Bb3 | . F3 A3 C4 F4 A3 | . G3 C4 E4 G4 C4 |
          . F3 A3 D4 F4 A3 | . F3 Bb3 D4 F4 Bb3 | . G3 C4 E4 G4 C4 | . F3 A3 C4 F4 A3 |
          F3 . A3 . D4 . | A3 . C4 . E4 . | F3 . Bb3 . D4 . | F3 . A3 . C4 . |
          G3 . Bb3 . D4 . | F3 . A3 . D4 . | G3 . Bb3 . D4 . | G3 . C4 . E4 . |
          . F3 Bb3 D4 F4 Bb3 | . F3 A3 C4 F4 A3 | . G3 Bb3 D4 G4 Bb3 | . F3 A3 D4 F4 A3 |
          . F3 Bb3 D4 F4 Bb3 | . F3 A3 C4 F4 A3 | . G3 Bb3 D4 G4 Bb3 | . G3 C4 E4 G4 C4
      - wave: saw # held chords
        step: 1.98
        volume: 0.06
        attack: 0.7
        release: 0.6
        vibrato: [3, 0.04]
        muffle: 700
        pan: -0.7
        notes: >-
          A3+C4+F4 | Bb3+D4+F4 | A3+C4+F4 | C4+E4+G4 | A3+D4+F4 | Bb3+D4+F4 | C4+E4+G4 | A3+C4+F4 |
          A3+D4+F4 | A3+C4+E4 | Bb3+D4+F4 | A3+C4+F4 | Bb3+D4+G4 | A3+D4+F4 | Bb3+D4+G4 | C4+E4+G4 |
          Bb3+D4+F4 | A3+C4+F4 | Bb3+D4+G4 | A3+D4+F4 | Bb3+D4+F4 | A3+C4+F4 | Bb3+D4+G4 | C4+E4+G4
      - wave: triangle # bass
        step: 0.66
        volume: 0.5
        attack: 0.02
        decay: 1.2
        release: 0.15
        muffle: 550
        notes: >-
          F2 - - | Bb2 - F3 | F2 - - | C3 - G3 | D3 - - | Bb2 - F3 | C3 - - | F2 - C3 |
          D3 - - | A2 - E3 | Bb2 - - | F2 - C3 | G2 - - | D3 - A3 | G2 - - | C3 - G3 |
          Bb2 - - | F2 - C3 | G2 - - | D3 - A3 | Bb2 - - | F2 - C3 | G2 - - | C3 - G3

  # For rain and night: a cello, a heartbeat and falling drops.
  danger_sandbox:
    volume: 0.2
    loop: 47.52
    voices:
      - wave: saw # cello
        step: 0.66
        volume: 0.5
        attack: 0.25
        decay: 3
        release: 0.3
        vibrato: [5, 0.1]
        muffle: 800
        echo: [0.33, 0.15]
        pan: 0.1
        notes: >-
          F3 - A3 | Bb3 - D4 | C4 - A3 | G3 - E3 | F3 - A3 | D4 - Bb3 | C4 - G3 | A3 - - |
          D4 - F4 | E4 - C4 | D4 - Bb3 | A3 - C4 | Bb3 - G3 | A3 - F3 | G3 - Bb3 | C4 - - |
          Bb3 - F3 | A3 - C4 | D4 - Bb3 | A3 - F3 | D3 - F3 | A3 - F3 | D3 - G3 | E3 - G3
      - {wave: sine, notes: 95 . . . . 85, step: 0.33, volume: 0.5, attack: 0.006, decay: 0.1, slide: -9} # heartbeat
      - wave: sine # drops
        step: 0.33
        volume: 0.2
        decay: 0.09
        release: 0.1
        echo: [0.495, 0.35]
        pan: 0.6
        notes: >-
          . F6 . . C6 . | . Bb6 . D6 . Bb5 | . F6 . . C6 . | . C7 . E6 . C6 |
          . F6 . . D6 . | . Bb6 . D6 . Bb5 | . G6 . . E6 . | . A6 . C6 . A5 |
          . F6 . . D6 . | . A6 . C6 . A5 | . F6 . . D6 . | . A6 . C6 . A5 |
          . G6 . . D6 . | . A6 . D6 . A5 | . G6 . . D6 . | . C7 . E6 . C6 |
          . F6 . . D6 . | . A6 . C6 . A5 | . G6 . . D6 . | . A6 . D6 . A5 |
          . F6 . . D6 . | . A6 . C6 . A5 | . G6 . . D6 . | . C7 . E6 . C6
      - {wave: band, notes: . . 2600 . 3000 ., step: 0.33, volume: 0.13, attack: 0.04, decay: 0.07, narrow: 1.5, muffle: 4500, pan: 0.3} # brush
