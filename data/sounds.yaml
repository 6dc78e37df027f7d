# yaml-language-server: $schema=schema.json
# Effects and ambience. A name that is missing here drops its last `_word`, so `take` covers `take_pear`.
# Tunes keep close to C major, as the music does. What is heard often is quiet and short.
sounds:
  # Menus
  menu_move:
    volume: 0.15
    voices:
      - {wave: sine, notes: G5, step: 0.04, decay: 0.02, release: 0.03, ring: [2, 0.6]}
  menu_confirm:
    volume: 0.24
    voices:
      - {wave: sine, notes: G5 C6, step: 0.065, decay: 0.07, release: 0.2, ring: [2, 0.9]}
      - {wave: triangle, notes: C4 C5, step: 0.065, volume: 0.4, decay: 0.06, release: 0.15}
  menu_back:
    volume: 0.2
    voices:
      - {wave: sine, notes: D5 G4, step: 0.065, decay: 0.055, release: 0.15, ring: [2, 0.7]}
  lesson:
    volume: 0.22
    voices:
      - {wave: sine, notes: C5 G5 D6, step: 0.11, attack: 0.008, decay: 0.18, release: 0.55, ring: [3, 0.4]}

  # Things that are taken and used
  pellet: # the game raises it along a major scale
    volume: 0.2
    voices:
      - {wave: sine, notes: C5, step: 0.05, attack: 0.003, decay: 0.035, release: 0.05, ring: [2, 0.9]}
  take:
    volume: 0.3
    voices:
      - {wave: triangle, notes: G5 E5 C6, step: 0.055, decay: 0.07, release: 0.2}
      - {wave: sine, notes: C4, step: 0.05, volume: 0.6, decay: 0.04, release: 0.03, slide: 12}
  take_power_pill:
    volume: 0.42
    rumble: 0.35
    voices:
      - {wave: saw, notes: C3+G3, step: 0.32, volume: 0.4, attack: 0.05, release: 0.08, slide: 12, muffle: 1600}
      - {wave: triangle, notes: C4 G4 D5 E5 G5, step: 0.064, decay: 0.1, release: 0.1}
      - {wave: triangle, notes: E5+G5+C6, start: 0.32, step: 0.2, volume: 0.6, decay: 0.25, release: 0.5, vibrato: [7, 0.2]}
      - {wave: sine, notes: C3, start: 0.32, step: 0.2, volume: 0.7, decay: 0.2, release: 0.4}
  take_gem:
    volume: 0.28
    voices:
      - {wave: sine, notes: E6 B6, step: 0.1, decay: 0.13, release: 0.45, ring: [2, 0.5], pan: -0.3}
      - {wave: sine, notes: G6 C7, start: 0.05, step: 0.1, volume: 0.8, decay: 0.16, release: 0.5, pan: 0.3}
      - {wave: sine, notes: C5, step: 0.1, volume: 0.5, decay: 0.15, release: 0.4}
  take_key:
    volume: 0.3
    voices:
      - {wave: sine, notes: 2350 2900 2600, step: 0.04, volume: 0.4, decay: 0.035, release: 0.1, ring: [1.41, 0.7]}
      - {wave: sine, notes: A5 D6, start: 0.12, step: 0.1, decay: 0.16, release: 0.45, ring: [3, 0.6]}
  use:
    volume: 0.3
    rumble: 0.15
    voices:
      - {wave: band, notes: 1500, step: 0.02, volume: 0.6, decay: 0.01, narrow: 3, muffle: 4000}
      - {wave: triangle, notes: G4, step: 0.12, decay: 0.12, release: 0.12, slide: 12}
  use_teleporter:
    volume: 0.28
    voices:
      - {wave: sine, notes: C4+G4, step: 0.35, attack: 0.15, release: 0.15, slide: 12, tremolo: [22, 0.7], ring: [2, 1]}
  life:
    volume: 0.38
    rumble: 0.2
    voices:
      - {wave: triangle, notes: G4 C5 . A4 D5 . G5 - -, step: 0.075, decay: 0.25, release: 0.25, pan: -0.2}
      - {wave: sine, notes: E4 - - F4 - - C5+E5 - -, step: 0.075, volume: 0.55, decay: 0.3, release: 0.5, ring: [2, 0.8], pan: 0.2}
  shield:
    volume: 0.34
    rumble: 0.3
    voices:
      - {wave: triangle, notes: G3+D4, step: 0.16, attack: 0.06, release: 0.06, slide: 5}
      - {wave: sine, notes: C5+G5, start: 0.14, step: 0.2, attack: 0.02, decay: 0.3, release: 0.45, tremolo: [12, 0.5], ring: [2, 0.6]}
      - {wave: band, notes: 1200, step: 0.2, volume: 0.3, attack: 0.15, release: 0.2, slide: 14, narrow: 5, muffle: 5000}
  time:
    volume: 0.3
    voices:
      - {wave: sine, notes: G5 D5 G5 D5, step: 0.055, volume: 0.7, decay: 0.02, release: 0.03, ring: [2.7, 1]}
      - {wave: sine, notes: G5+D6, start: 0.22, step: 0.1, volume: 0.6, decay: 0.2, release: 0.55, ring: [3, 0.4]}

  # Fights and mishaps
  fire:
    volume: 0.3
    voices:
      - {wave: square, notes: E6, step: 0.16, volume: 0.6, decay: 0.08, release: 0.04, slide: -26, muffle: 3000}
      - {wave: band, notes: 1800, step: 0.1, volume: 0.5, decay: 0.04, release: 0.04, slide: -12, narrow: 2, muffle: 4000}
  stun:
    volume: 0.32
    rumble: 0.3
    voices:
      - {wave: sine, notes: 330, step: 0.08, decay: 0.05, release: 0.05, slide: -10, ring: [1.5, 2]}
      - {wave: triangle, notes: A5, start: 0.05, step: 0.45, volume: 0.55, attack: 0.02, decay: 0.3, release: 0.15, slide: -5, vibrato: [11, 2]}
  catch:
    volume: 0.42
    rumble: 0.5
    voices:
      - {wave: sine, notes: 260, step: 0.09, decay: 0.07, release: 0.04, slide: -17}
      - {wave: band, notes: 900, step: 0.05, volume: 0.5, decay: 0.025, narrow: 2, muffle: 3500}
      - {wave: triangle, notes: C5 G5 E6, start: 0.09, step: 0.06, volume: 0.65, decay: 0.08, release: 0.2}
  die: # a pop, and the pieces bounce away
    volume: 0.58
    rumble: 0.9
    voices:
      - {wave: sine, notes: 190, step: 0.2, decay: 0.12, release: 0.12, slide: -20}
      - {wave: band, notes: 1400, step: 0.2, volume: 0.7, decay: 0.07, release: 0.1, slide: -18, muffle: 4000}
      - {wave: triangle, notes: E5 . . . B4 . . F4 . D4 A3 - -, start: 0.12, step: 0.065, volume: 0.7, decay: 0.14, release: 0.25, ring: [2, 0.6]}
  die_fell:
    volume: 0.36
    rumble: 0.7
    voices:
      - {wave: sine, notes: E6, step: 0.9, volume: 0.7, attack: 0.04, decay: 0.6, release: 0.1, slide: -22, vibrato: [7, 0.3]}
      - {wave: band, notes: 900, step: 0.8, volume: 0.3, attack: 0.2, decay: 0.6, release: 0.2, slide: -16, narrow: 2, muffle: 3000}
      - {wave: sine, notes: 130, start: 1, step: 0.12, volume: 0.7, decay: 0.08, release: 0.15, slide: -10}
  die_dissolved:
    volume: 0.42
    rumble: 0.7
    voices:
      - {wave: band, notes: 3400, step: 0.8, volume: 0.5, attack: 0.04, decay: 0.4, release: 0.3, slide: -12, narrow: 2, tremolo: [27, 0.5], muffle: 5000}
      - {wave: sine, notes: 700 520 810 . 440 590 350 . 410 270 . 200, step: 0.08, volume: 0.8, decay: 0.035, release: 0.03, slide: 9}
  die_swallowed:
    volume: 0.42
    rumble: 0.9
    voices:
      - {wave: band, notes: 500, step: 0.16, volume: 0.5, attack: 0.1, release: 0.03, slide: 18, narrow: 5, muffle: 3500}
      - {wave: sine, notes: 420, start: 0.18, step: 0.14, attack: 0.01, decay: 0.14, release: 0.04, slide: -24, ring: [2, 1]}
      - {wave: sine, notes: 110, start: 0.36, step: 0.11, attack: 0.01, decay: 0.15, release: 0.05, slide: 17}
      - {wave: saw, notes: 98, start: 0.68, step: 0.2, volume: 0.6, attack: 0.03, release: 0.08, slide: -4, tremolo: [28, 0.8], muffle: 700}
  die_recalled:
    volume: 0.3
    rumble: 0.3
    voices:
      - {wave: sine, notes: G5 D5 C5 G4, step: 0.08, attack: 0.04, decay: 0.12, release: 0.25, ring: [2, 0.8]}
      - {wave: band, notes: 2200, step: 0.35, volume: 0.25, attack: 0.1, release: 0.2, slide: -24, narrow: 5, muffle: 4500}
  return:
    volume: 0.28
    rumble: 0.15
    voices:
      - {wave: sine, notes: C4, step: 0.2, volume: 0.6, attack: 0.15, release: 0.04, slide: 12, tremolo: [25, 0.5]}
      - {wave: sine, notes: C5+G5, start: 0.2, step: 0.08, volume: 0.7, decay: 0.12, release: 0.35, ring: [2, 0.8]}
  teleport:
    volume: 0.34
    rumble: 0.25
    voices:
      - {wave: sine, notes: G4, step: 0.24, attack: 0.05, release: 0.08, slide: 24, vibrato: [24, 2], pan: -0.5}
      - {wave: sine, notes: G6, start: 0.24, step: 0.22, attack: 0.03, decay: 0.25, release: 0.2, slide: -19, vibrato: [24, 1], pan: 0.5}
      - {wave: band, notes: 700, step: 0.25, volume: 0.35, attack: 0.22, release: 0.25, slide: 24, narrow: 4, muffle: 4500}

  # The course of a match
  checkpoint:
    volume: 0.32
    rumble: 0.15
    voices:
      - {wave: sine, notes: D5 G5 C5+G5+C6, step: 0.09, decay: 0.18, release: 0.55, ring: [2, 0.8]}
  crack:
    volume: 0.26
    voices:
      - {wave: band, notes: 1900 . 1300 2400 . . 1600 . 900, step: 0.018, decay: 0.008, narrow: 4, muffle: 5000}
      - {wave: sine, notes: 210, step: 0.04, volume: 0.35, decay: 0.02, release: 0.03, slide: -5}
  crumble:
    volume: 0.36
    voices:
      - {wave: band, notes: 220, step: 0.35, decay: 0.2, release: 0.25, slide: -10, narrow: 1.5, muffle: 1200}
      - {wave: band, notes: 1200 800 . 1500 650 . 950 . . 520 . 700, step: 0.04, volume: 0.55, decay: 0.016, narrow: 5, muffle: 3500}
  lights:
    volume: 0.3
    voices:
      - {wave: band, notes: 1700 900, step: 0.05, decay: 0.01, narrow: 4, muffle: 4500}
      - {wave: saw, notes: C3+G3, start: 0.05, step: 0.2, volume: 0.55, attack: 0.02, decay: 0.18, release: 0.25, tremolo: [18, 0.6], muffle: 900}
  reverse:
    volume: 0.3
    rumble: 0.2
    voices:
      - {wave: triangle, notes: C4, step: 0.4, attack: 0.12, release: 0.15, slide: 19, vibrato: [9, 0.7], pan: -0.5}
      - {wave: triangle, notes: G5, step: 0.4, attack: 0.12, release: 0.15, slide: -19, vibrato: [9, 0.7], pan: 0.5}
  won:
    volume: 0.58
    rumble: 0.4
    voices:
      - {wave: square, notes: E5 G5 . F5 A5 . G5 D6 C6 - - -, step: 0.085, volume: 0.5, attack: 0.008, decay: 0.6, release: 0.07, muffle: 2600, pan: -0.2}
      - {wave: triangle, notes: G4+C5 - . A4+C5 - . B4+D5 -, step: 0.085, volume: 0.4, decay: 0.3, release: 0.05, pan: 0.3}
      - {wave: triangle, notes: C3 - . F3 - . G3 -, step: 0.085, volume: 0.7, decay: 0.3, release: 0.05}
      - {wave: sine, notes: C3+G4+E5+C6, start: 0.68, step: 0.3, volume: 0.45, decay: 0.55, release: 0.5, ring: [2, 0.7]}
      - {wave: sine, notes: E6 G6 C7, start: 0.85, step: 0.085, volume: 0.25, decay: 0.13, release: 0.35, pan: 0.5}
  lost:
    volume: 0.42
    rumble: 0.4
    voices:
      - {wave: triangle, notes: E5 C5 D5 B4 A4 - -, step: 0.16, attack: 0.015, decay: 0.45, release: 0.15, vibrato: [5, 0.15], pan: -0.15}
      - {wave: sine, notes: F3+A4 - E3+G4 - A2+C4+E4 - -, step: 0.16, volume: 0.5, attack: 0.02, decay: 0.5, release: 0.35, ring: [1, 0.8], pan: 0.15}
  ready:
    volume: 0.26
    voices:
      - {wave: sine, notes: D5, step: 0.12, decay: 0.12, release: 0.2, ring: [2, 1.1]}
  go:
    volume: 0.46
    rumble: 0.25
    voices:
      - {wave: sine, notes: G4+D5+G5+B5, step: 0.25, decay: 0.3, release: 0.45, ring: [2, 1]}
      - {wave: band, notes: 600, step: 0.25, volume: 0.6, attack: 0.03, decay: 0.2, release: 0.2, slide: 22, narrow: 2, muffle: 4000}
  hurry:
    volume: 0.3
    rumble: 0.1
    voices:
      - {wave: sine, notes: B5 . B5, step: 0.055, decay: 0.04, release: 0.06, ring: [2, 1.2]}

  # A marble's hits
  bump:
    volume: 0.55
    rumble: 0.6
    voices:
      - {wave: sine, notes: 170, step: 0.06, decay: 0.035, release: 0.06, slide: -7}
      - {wave: sine, notes: 820, step: 0.04, volume: 0.7, decay: 0.016, release: 0.03, ring: [1.6, 1.4]}
      - {wave: band, notes: 2000, step: 0.02, volume: 0.5, decay: 0.007, narrow: 2, muffle: 5000}
  bump_rubber:
    volume: 0.4
    rumble: 0.5
    voices:
      - {wave: sine, notes: 140, step: 0.2, attack: 0.004, decay: 0.11, release: 0.12, slide: 11, vibrato: [22, 1.5], ring: [2, 1.6]}
  bump_ice:
    volume: 0.38
    rumble: 0.5
    voices:
      - {wave: sine, notes: 1760+2710, step: 0.06, volume: 0.5, decay: 0.06, release: 0.2, ring: [1.4, 0.4]}
      - {wave: sine, notes: 260, step: 0.04, decay: 0.025, release: 0.04, slide: -5}
  bump_sand:
    volume: 0.36
    rumble: 0.4
    voices:
      - {wave: sine, notes: 150, step: 0.07, volume: 0.6, attack: 0.005, decay: 0.04, release: 0.06, slide: -6}
      - {wave: band, notes: 900, step: 0.12, volume: 0.7, attack: 0.008, decay: 0.055, release: 0.08, slide: -8, muffle: 2800}

  # The sandbox
  dig:
    volume: 0.24
    rumble: 0.12
    voices:
      - {wave: band, notes: 750 480, step: 0.05, attack: 0.006, decay: 0.03, release: 0.05, narrow: 1.5, muffle: 2600}
      - {wave: sine, notes: 170, step: 0.06, volume: 0.6, decay: 0.035, release: 0.04, slide: -7}
  build:
    volume: 0.24
    rumble: 0.12
    voices:
      - {wave: sine, notes: 220, step: 0.05, decay: 0.035, release: 0.06, slide: 5, ring: [2.3, 1]}
      - {wave: band, notes: 900, step: 0.03, volume: 0.4, decay: 0.014, narrow: 2, muffle: 3000}
  dig_stone:
    volume: 0.26
    rumble: 0.15
    voices:
      - {wave: sine, notes: 1480, step: 0.03, volume: 0.7, decay: 0.02, release: 0.05, ring: [1.47, 1]}
      - {wave: band, notes: 1100 700 . 900 560, step: 0.028, decay: 0.014, narrow: 3, muffle: 3800}
      - {wave: sine, notes: 180, step: 0.05, volume: 0.6, decay: 0.03, release: 0.04, slide: -5}
  build_stone:
    volume: 0.26
    rumble: 0.15
    voices:
      - {wave: sine, notes: 190, step: 0.06, decay: 0.04, release: 0.06, slide: -3}
      - {wave: sine, notes: 610 730, step: 0.035, volume: 0.6, decay: 0.013, release: 0.03, ring: [1.7, 1.5]}
  dig_water:
    volume: 0.22
    rumble: 0.08
    voices:
      - {wave: sine, notes: 380 560 760, step: 0.05, attack: 0.005, decay: 0.03, release: 0.03, slide: 8}
      - {wave: band, notes: 1000, step: 0.14, volume: 0.3, attack: 0.05, decay: 0.1, release: 0.08, slide: 10, narrow: 2, muffle: 3500}
  build_water:
    volume: 0.24
    rumble: 0.08
    voices:
      - {wave: sine, notes: 260 . 520 410, step: 0.055, attack: 0.004, decay: 0.035, release: 0.03, slide: 10}
      - {wave: band, notes: 2000, step: 0.2, volume: 0.5, attack: 0.015, decay: 0.09, release: 0.12, slide: -9, narrow: 1.5, muffle: 4200}
  graze:
    volume: 0.17
    voices:
      - {wave: band, notes: 1500 1150 1350, step: 0.1, attack: 0.01, decay: 0.022, narrow: 3, muffle: 3200}
  sow:
    volume: 0.17
    rumble: 0.06
    voices:
      - {wave: sine, notes: F5, step: 0.04, decay: 0.03, release: 0.05, slide: 4, ring: [3, 0.4]}
  discover:
    volume: 0.36
    rumble: 0.2
    voices:
      - {wave: sine, notes: F5 C6 A5 G6, step: 0.13, decay: 0.25, release: 0.8, ring: [3, 0.4], pan: 0.25}
      - {wave: triangle, notes: F4+A4+C5, step: 0.6, volume: 0.25, attack: 0.25, release: 0.75, vibrato: [5, 0.06], pan: -0.25}
  born:
    volume: 0.2
    voices:
      - {wave: sine, notes: G5 Bb5, step: 0.08, attack: 0.015, decay: 0.07, release: 0.1, slide: 2}
      - {wave: sine, notes: 350, step: 0.04, volume: 0.6, decay: 0.025, release: 0.02, slide: 12}
  call_rabbit:
    volume: 0.17
    voices:
      - {wave: sine, notes: 1500 . 1650 1800, step: 0.06, attack: 0.02, decay: 0.04, release: 0.02, slide: 3}
      - {wave: sine, notes: 130 130, start: 0.32, step: 0.11, volume: 0.7, decay: 0.025, slide: -6}
  call_sheep:
    volume: 0.24
    voices:
      - {wave: saw, notes: 290, step: 0.55, attack: 0.06, release: 0.14, slide: -2, vibrato: [9, 0.5], tremolo: [9, 0.6], muffle: 1900}
      - {wave: sine, notes: 870, start: 0.04, step: 0.48, volume: 0.45, attack: 0.08, release: 0.14, slide: -2, vibrato: [9, 0.5], tremolo: [9, 0.6], ring: [0.3333, 1.5]}
  call_fox:
    volume: 0.22
    voices:
      - {wave: triangle, notes: 620 . 680, step: 0.08, attack: 0.015, decay: 0.07, release: 0.03, slide: 7, ring: [1, 1.2], muffle: 3200}
      - {wave: triangle, notes: 980, start: 0.34, step: 0.2, attack: 0.025, decay: 0.15, release: 0.07, slide: -7, ring: [1, 1.2], muffle: 3200}
  call_fish:
    volume: 0.18
    voices:
      - {wave: sine, notes: 330 . . 470 . 640, step: 0.06, attack: 0.005, decay: 0.035, release: 0.03, slide: 11}
  call_bee:
    volume: 0.15
    voices:
      - {wave: saw, notes: 225, step: 0.6, attack: 0.3, release: 0.4, slide: -1.5, vibrato: [3.5, 0.7], tremolo: [31, 0.3], muffle: 1900}

  # Loops. A steady one holds a note for the whole loop, with an attack as long as its release. A steady tone
  # must also fit a whole number of waves into the loop, or it dips where it meets its own tail.
  walk:
    volume: 0.1
    loop: 1.32
    voices:
      - {wave: sine, notes: 210 175 220 170 205 180 225 172, step: 0.165, attack: 0.004, decay: 0.02, slide: -8}
      - {wave: band, notes: 900 700, step: 0.165, volume: 0.35, decay: 0.012, narrow: 2, muffle: 2200}
  climb:
    volume: 0.09
    loop: 1.2
    voices:
      - {wave: sine, notes: 392 523 400 515 386 530, step: 0.2, decay: 0.022, ring: [2.4, 0.9]}
  shielded:
    volume: 0.11
    loop: 2
    voices:
      - {wave: sine, notes: 262+392, step: 2, attack: 0.5, release: 0.5, tremolo: [6, 0.4]}
      - {wave: sine, notes: C6 G6 D6 G6 E6 G6 D6 G6, step: 0.125, volume: 0.4, attack: 0.03, decay: 0.1, release: 0.15}

  # Each monster has a register and a rhythm of its own, so that it can be told from the others.
  monster: # a slow throb
    volume: 0.18
    loop: 1.2
    voices:
      - {wave: triangle, notes: A2 E3, step: 0.3, attack: 0.06, decay: 0.2, release: 0.1, ring: [2, 0.8]}
  monster_blob: # low and wet
    volume: 0.19
    loop: 2
    voices:
      - {wave: sine, notes: 110 . 140 . 104 . 150 125, step: 0.25, attack: 0.04, decay: 0.13, release: 0.06, slide: 12, vibrato: [13, 0.8], ring: [2, 1.3]}
      - {wave: band, notes: 420, step: 0.5, volume: 0.25, attack: 0.08, decay: 0.1, slide: 20, narrow: 7, muffle: 1800}
  monster_imp: # a snigger at a gallop
    volume: 0.25
    loop: 1.6
    voices:
      - {wave: saw, notes: E4 D4 C4 A3 . . . . F4 E4 D4 C4 A3 . . ., step: 0.1, attack: 0.012, decay: 0.05, slide: -2, muffle: 1700}
      - {wave: sine, notes: 170 . 140 140, step: 0.1, volume: 0.4, decay: 0.03, slide: -6}
  monster_moth: # a high flutter
    volume: 0.23
    loop: 2
    voices:
      - {wave: band, notes: 1100, step: 2, attack: 0.5, release: 0.5, vibrato: [1, 3], tremolo: [17, 1], narrow: 3, muffle: 2800}
      - {wave: sine, notes: E5 G5, step: 1, volume: 0.6, attack: 0.4, release: 0.4, vibrato: [3, 0.5], tremolo: [17, 0.8]}
  monster_sentry: # a motor and a searching ping
    volume: 0.2
    loop: 2.4
    voices:
      - {wave: sine, notes: A5, step: 1.2, attack: 0.005, decay: 0.08, echo: [0.2, 0.35]}
      - {wave: square, notes: 110, step: 2.4, volume: 0.3, attack: 0.4, release: 0.4, tremolo: [5, 0.7], muffle: 650}
  monster_crab: # claws that clack
    volume: 0.27
    loop: 1.8
    voices:
      - {wave: sine, notes: 980 760 . . 980 760 . . 1040 980 760 . . . 640 . . ., step: 0.1, decay: 0.016, ring: [1.55, 1.3]}
      - {wave: band, notes: 380 460, step: 0.15, volume: 0.4, attack: 0.02, decay: 0.04, narrow: 4, muffle: 1500}
  monster_spider: # a scuttle over a plucked thread
    volume: 0.29
    loop: 2.4
    voices:
      - {wave: band, notes: 2600 2100 2900 2300 2700 2000 2500 2200 . . . . . . . . 2800 2200 2600 2000 . . . ., step: 0.05, decay: 0.008, narrow: 7, muffle: 4500}
      - {wave: triangle, notes: B3 . C4 . B3 F3, step: 0.4, volume: 0.6, decay: 0.2, release: 0.2, vibrato: [7.5, 0.4], ring: [3, 0.8]}

  # A marble on each surface. The game plays these higher and louder as it speeds up.
  roll:
    volume: 0.28
    loop: 3
    voices:
      - {wave: band, notes: 170, step: 3, attack: 0.5, release: 0.5, tremolo: [7, 0.25], narrow: 2, muffle: 900}
      - {wave: band, notes: 620, step: 3, volume: 0.45, attack: 0.5, release: 0.5, tremolo: [7, 0.35], narrow: 3, muffle: 1800}
  roll_ice:
    volume: 0.17
    loop: 3
    voices:
      - {wave: band, notes: 2300, step: 3, attack: 0.5, release: 0.5, vibrato: [1, 0.6], narrow: 5, muffle: 4000}
      - {wave: band, notes: 1175+1760, step: 3, volume: 0.45, attack: 0.5, release: 0.5, narrow: 45, muffle: 3500}
      - {wave: band, notes: 300, step: 3, volume: 0.5, attack: 0.5, release: 0.5, narrow: 2, muffle: 900}
  roll_sand:
    volume: 0.22
    loop: 3
    voices:
      - {wave: band, notes: 1200, step: 3, attack: 0.5, release: 0.5, tremolo: [23, 0.35], muffle: 2800}
      - {wave: band, notes: 240, step: 3, volume: 0.6, attack: 0.5, release: 0.5, tremolo: [5, 0.3], muffle: 700}
  roll_rubber:
    volume: 0.24
    loop: 3
    voices:
      - {wave: band, notes: 140, step: 3, attack: 0.5, release: 0.5, narrow: 3, muffle: 450}
      - {wave: triangle, notes: 165, step: 3, attack: 0.5, release: 0.5, vibrato: [9, 1], tremolo: [9, 0.7]}
  roll_rail:
    volume: 0.26
    loop: 3
    voices:
      - {wave: band, notes: 392+1060+1590, step: 3, volume: 0.4, attack: 0.5, release: 0.5, narrow: 35, muffle: 3000}
      - {wave: band, notes: 180, step: 3, volume: 0.6, attack: 0.5, release: 0.5, narrow: 2, muffle: 700}
      - {wave: sine, notes: 520 440 . . ., step: 0.1, decay: 0.02, ring: [2.76, 1.2]}
  roll_conveyor:
    volume: 0.26
    loop: 3
    voices:
      - {wave: band, notes: 520 380 450 380, step: 0.075, decay: 0.022, narrow: 4, muffle: 2000}
      - {wave: saw, notes: 82, step: 3, volume: 0.4, attack: 0.5, release: 0.5, muffle: 500}
      - {wave: band, notes: 180, step: 3, volume: 0.35, attack: 0.5, release: 0.5, narrow: 2, muffle: 700}
  roll_booster:
    volume: 0.28
    loop: 2
    voices:
      - {wave: saw, notes: 196, step: 0.25, volume: 0.7, attack: 0.1, release: 0.1, slide: 12, muffle: 1600}
      - {wave: band, notes: 900, step: 2, volume: 0.7, attack: 0.5, release: 0.5, narrow: 1.5, muffle: 2600}
      - {wave: triangle, notes: 98, step: 2, volume: 0.5, attack: 0.5, release: 0.5}
  roll_crumbling:
    volume: 0.28
    loop: 3
    voices:
      - {wave: band, notes: 190, step: 3, volume: 0.6, attack: 0.5, release: 0.5, tremolo: [11, 0.5], narrow: 1.5, muffle: 900}
      - {wave: band, notes: 1100 . 700 1500 . . 850 1250 . 600 . 1700 950 . . 760 1350 . 1000 ., step: 0.0375, decay: 0.012, narrow: 4, muffle: 3500}
  flight:
    volume: 0.22
    loop: 4
    voices:
      - {wave: band, notes: 650, step: 4, attack: 1, release: 1, vibrato: [0.5, 2], narrow: 1.5, muffle: 2200, pan: -0.5}
      - {wave: band, notes: 850, step: 4, attack: 1, release: 1, vibrato: [0.75, 2], narrow: 2, muffle: 2200, pan: 0.5}

  # What lives and works on a marble course
  thing_rival:
    volume: 0.24
    loop: 3
    voices:
      - {wave: band, notes: 110, step: 3, attack: 0.5, release: 0.5, narrow: 3, muffle: 500}
      - {wave: sine, notes: 147, step: 3, volume: 0.9, attack: 0.5, release: 0.5, tremolo: [4, 0.7], ring: [2.333333, 1.4]}
  thing_hopper:
    volume: 0.2
    loop: 1.5
    voices:
      - {wave: sine, notes: 175 . . 220 . ., step: 0.25, attack: 0.015, decay: 0.13, release: 0.1, slide: 12, vibrato: [18, 1.2], ring: [1, 1.3]}
  thing_creeper:
    volume: 0.18
    loop: 3
    voices:
      - {wave: sine, notes: 210 . 330 260 . . 180 390 . 240 . . 300 200 . 350 . 230 280 ., step: 0.15, attack: 0.01, decay: 0.05, release: 0.03, slide: 12}
      - {wave: band, notes: 2400, step: 3, volume: 0.14, attack: 0.5, release: 0.5, tremolo: [19, 0.6], narrow: 2, muffle: 4000}
  thing_fan:
    volume: 0.24
    loop: 3
    voices:
      - {wave: band, notes: 480, step: 3, attack: 0.5, release: 0.5, tremolo: [14, 0.6], muffle: 1800}
      - {wave: triangle, notes: 112, step: 3, volume: 0.5, attack: 0.5, release: 0.5, tremolo: [14, 0.4]}
  thing_hammer: # its ratchet and axle, which need not keep time with the swing
    volume: 0.2
    loop: 2.6
    voices:
      - {wave: sine, notes: 480 360 420 360, step: 0.13, volume: 0.7, decay: 0.015, ring: [2.76, 1.5]}
      - {wave: band, notes: 260, step: 2.6, volume: 0.5, attack: 0.5, release: 0.5, vibrato: [0.76923, 4], narrow: 4, muffle: 900}
  thing_platform:
    volume: 0.13
    loop: 2
    voices:
      - {wave: triangle, notes: 131+196, step: 2, attack: 0.5, release: 0.5, tremolo: [3, 0.35]}
      - {wave: sine, notes: 392, step: 2, volume: 0.3, attack: 0.5, release: 0.5, vibrato: [3, 0.3]}

  # Ambience
  engine:
    volume: 0.34
    loop: 6
    voices:
      - {wave: band, notes: 95, step: 6, attack: 1, release: 1, muffle: 500, pan: -0.5}
      - {wave: band, notes: 130, step: 6, attack: 1, release: 1, muffle: 700, pan: 0.5}
      - {wave: saw, notes: 65.5+98, step: 6, volume: 0.45, attack: 1, release: 1, tremolo: [6, 0.2], muffle: 420}
      - {wave: band, notes: 784, step: 6, volume: 0.18, attack: 1, release: 1, vibrato: [0.16667, 0.5], narrow: 25, muffle: 2000}
  rain:
    volume: 0.2
    loop: 8
    voices:
      - {wave: band, notes: 2000, step: 8, attack: 2, release: 2, muffle: 3800, pan: -0.8}
      - {wave: band, notes: 1700, step: 8, attack: 2, release: 2, muffle: 3800, pan: 0.8}
      - {wave: band, notes: 420, step: 8, volume: 0.6, attack: 2, release: 2, muffle: 1500}
      - {wave: sine, notes: 1500 . . 2100 . 1250 . . . 1800 . . 2400 1350 . . . . 1650 . 1150 . . 1950 ., step: 0.16, volume: 0.8, decay: 0.012, slide: 14, pan: -0.5}
      - {wave: sine, notes: . 1900 . . 1300 . . 2250 . . . 1050 . 1700 . . 1450 . . . 2050 . 1200 . . . 1600 . . 2300 . ., step: 0.25, volume: 0.8, decay: 0.014, slide: 18, pan: 0.5}
  wind:
    volume: 0.16
    loop: 9
    voices:
      - {wave: band, notes: 380, step: 9, attack: 2, release: 2, vibrato: [0.11111, 4], tremolo: [0.22222, 0.3], narrow: 3, muffle: 1200, pan: -0.6}
      - {wave: band, notes: 520, step: 9, volume: 0.8, attack: 2, release: 2, vibrato: [0.22222, 3], tremolo: [0.33333, 0.4], narrow: 6, muffle: 1400, pan: 0.6}
      - {wave: band, notes: 160, step: 9, volume: 0.6, attack: 2, release: 2, muffle: 600}
  birds:
    volume: 0.12
    loop: 9
    voices: # the long rests keep each song to once a loop
      - {wave: sine, notes: 2500 2800 . 3100 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 2600 2600 2900 ., start: 0.4, step: 0.11, attack: 0.03, decay: 0.06, release: 0.02, slide: 4, echo: [0.21, 0.18], pan: -0.7}
      - {wave: sine, notes: 2900 2350 . . . . . . . . . . . . . . . ., start: 2.3, step: 0.26, volume: 0.5, attack: 0.07, decay: 0.2, release: 0.05, slide: -2, echo: [0.27, 0.2], pan: 0.6}
      - {wave: sine, notes: 3600 . . . . . . . . ., start: 7, step: 0.55, volume: 0.35, attack: 0.2, release: 0.12, slide: -3, vibrato: [19, 1.5], tremolo: [19, 0.9], pan: 0.3}
      - {wave: sine, notes: 523 466 . . . . . . . . . . . . . ., start: 3.7, step: 0.32, volume: 0.2, attack: 0.08, decay: 0.25, release: 0.1, slide: -0.5, pan: -0.3}
      - {wave: band, notes: 1100, step: 9, volume: 0.035, attack: 2, release: 2, tremolo: [0.22222, 0.4], muffle: 2400}
  night:
    volume: 0.08
    loop: 9
    voices:
      - {wave: sine, notes: 3700 . . 3700 . . 3700 . . 3700 . . . . . 3700 . . 3700 . . . . . ., step: 0.18, volume: 0.6, attack: 0.04, release: 0.04, tremolo: [33.3333, 1], pan: -0.7}
      - {wave: sine, notes: . 3150 . . 3150 . . . 3150 ., step: 0.3, volume: 0.35, attack: 0.1, release: 0.08, tremolo: [26, 1], pan: 0.7}
      - {wave: sine, notes: 392 . 349 - . . . . . . . . . . . . . . . ., start: 5, step: 0.25, volume: 0.6, attack: 0.08, decay: 0.35, release: 0.12, slide: -0.5, echo: [0.35, 0.25], pan: 0.3}
      - {wave: band, notes: 300, step: 9, volume: 0.15, attack: 2, release: 2, muffle: 900}
