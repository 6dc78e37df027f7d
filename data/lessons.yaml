# yaml-language-server: $schema=schema.json
# The prompts of each game's first level. One is over soon after one of its `keys`, or after its `seconds`.
lessons:
  hedgerow:
    - {say: lesson_walk, keys: [forward]}
    - {say: lesson_turn, keys: [left, right]}
    - {say: lesson_run, keys: [run], seconds: 12}
    - {say: lesson_pellets, seconds: 6}
    - {say: lesson_look, keys: [orbit_left, orbit_right], seconds: 9}
    - {say: lesson_views, keys: [next_view], seconds: 9}
    - {say: lesson_climb, keys: [climb, descend], seconds: 8}
    - {say: lesson_items, keys: [use, next_item], seconds: 8}
  greenway:
    - {say: lesson_roll, keys: [forward, left, right, click]}
    - {say: lesson_brake, keys: [back], seconds: 5}
    - {say: lesson_look, keys: [orbit_left, orbit_right], seconds: 5}
    - {say: lesson_restart, keys: [restart], seconds: 5}
  meadow:
    - {say: lesson_orbit, keys: [orbit_left, orbit_right], seconds: 25}
    - {say: lesson_zoom, keys: [zoom_in, zoom_out], seconds: 12}
    - {say: lesson_build, keys: [click]}
    - {say: lesson_dig, keys: [right_click]}
    - {say: lesson_blocks, keys: [journal], seconds: 15}
    - {say: lesson_time, keys: [hold], seconds: 10}
