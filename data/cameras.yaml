# yaml-language-server: $schema=schema.json
# pitch: degrees below level. distance: cells from the orb. field: degrees from the top of the view to the bottom.
cameras:
  ego: {pitch: 8, distance: 0.33, field: 72}
  tracker: {pitch: 53, distance: 12.5, field: 42}
  bird: {pitch: 80, distance: 20, field: 40}
  iso: {pitch: 42, distance: 46, field: 14}
  arcade: {pitch: 38, distance: 56, field: 12} # orthographic, and as wide as this lens would be at the orb
  course_tracker: {pitch: 42, distance: 11.5, field: 46} # the tracker on a marble course
  globe: {pitch: 27, distance: 0.93, field: 38} # orbiting a sandbox; at a distance of 1 all of the globe is in view
  course_distance: 1.55 # times the distance on a course, except in the ego view and the free camera
  binoculars: 3.5 # how much they magnify
  cage: 3 # cells from the middle of the unseen box to its sides
  follow_seconds: 0.09 # the time constant of following the orb
  turn_seconds: 0.11 # and that of turning, tilting and zooming
  orbit_speed: 110 # degrees a second, by key
  mouse_orbit: 0.3 # degrees for each point that the mouse is dragged
  zoom_speed: 2.5 # times closer for each second of zooming
  fly_speed: 8 # cells a second, of the free camera
  wall_height: 0.55 # the share of their height that the walls around the orb keep, outside the ego view
  # A death moves the camera by sin(pace * t) * size / t along each of x, y and z.
  shake_pace: [31, 43, 37] # radians a second
  shake_size: [0.022, 0.015, 0.018] # cells times seconds
  flashes: 1 # how strongly the screen flashes and shields flicker
