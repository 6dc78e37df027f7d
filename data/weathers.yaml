# yaml-language-server: $schema=schema.json
# A weather lasts between its two `seconds`, and is followed by another, chosen by their `odds`.
# Each colour and number is a curve of [hour, value]. `sun` and `shade` are the two lights, `cover` is the share
# of the sky that has clouds, and `stars` how brightly those shine.
weathers:
  clear:
    title: Clear
    odds: 5
    seconds: [90, 170]
    zenith: [[4, "#0d1234"], [6, "#5468b8"], [8, "#4f9be8"], [17, "#4f9be8"], [19, "#5a58a8"], [21, "#0d1234"]]
    horizon: [[4, "#27356a"], [6, "#ffc49a"], [8, "#dff1fb"], [17, "#e6f0f4"], [19, "#ff9e78"], [21, "#27356a"]]
    sun: [[4, "#2c3654"], [5, "#000000"], [6.5, "#80583a"], [9, "#7c7052"], [16, "#7c6c4c"], [18.5, "#885030"], [20, "#000000"], [21, "#2c3654"]]
    shade: [[4, "#6470a8"], [6, "#8c88ac"], [8, "#a0aac2"], [17, "#a0aac2"], [19, "#9484a8"], [21, "#6470a8"]]
    cloud: [[4, "#4c5888"], [6, "#ffd8c4"], [8, "#ffffff"], [17, "#ffffff"], [19, "#ffb8a8"], [21, "#4c5888"]]
    cover: [[6, 0.24], [15, 0.3]]
    stars: [[4.5, 1], [6, 0], [19, 0], [20.5, 1]]
  cloudy:
    title: Cloudy
    odds: 3
    seconds: [50, 100]
    zenith: [[4, "#121732"], [7.5, "#7ca4d0"], [17.5, "#7ca4d0"], [21, "#121732"]]
    horizon: [[4, "#2a3458"], [6, "#dcb8a8"], [8, "#dde6ee"], [17, "#dde6ee"], [19, "#d8a094"], [21, "#2a3458"]]
    sun: &dull [[4, "#141a2c"], [5, "#000000"], [8, "#48443a"], [17, "#48443a"], [20, "#000000"], [21, "#141a2c"]]
    shade: [[4, "#6670a0"], [7.5, "#b2b8c8"], [17.5, "#b2b8c8"], [21, "#6670a0"]]
    cloud: [[4, "#485078"], [7.5, "#f0f2f8"], [17.5, "#f0f2f8"], [21, "#485078"]]
    cover: [[6, 0.46], [15, 0.55]]
    stars: [[4.5, 0.5], [6, 0], [19, 0], [20.5, 0.5]]
  rain:
    title: Rain
    odds: 3
    seconds: [35, 70]
    falls: rain
    zenith: [[4, "#10142a"], [7.5, "#56688c"], [17.5, "#56688c"], [21, "#10142a"]]
    horizon: [[4, "#262e4a"], [7.5, "#aab8ca"], [17.5, "#aab8ca"], [21, "#262e4a"]]
    sun: *dull
    shade: [[4, "#606a98"], [7.5, "#929eb8"], [17.5, "#929eb8"], [21, "#606a98"]]
    cloud: [[4, "#3a4264"], [7.5, "#a8b2c6"], [17.5, "#a8b2c6"], [21, "#3a4264"]]
    cover: [[0, 0.7]]
    stars: [[0, 0]]
  snow:
    title: Snow
    odds: 1
    seconds: [35, 60]
    falls: snow
    zenith: [[4, "#1a2040"], [7.5, "#8498c0"], [17.5, "#8498c0"], [21, "#1a2040"]]
    horizon: [[4, "#384470"], [7.5, "#dce2f0"], [17.5, "#dce2f0"], [21, "#384470"]]
    sun: *dull
    shade: [[4, "#6470a4"], [7.5, "#b4bcd6"], [17.5, "#b4bcd6"], [21, "#6470a4"]]
    cloud: [[4, "#586490"], [7.5, "#eef0fa"], [17.5, "#eef0fa"], [21, "#586490"]]
    cover: [[0, 0.62]]
    stars: [[0, 0]]
