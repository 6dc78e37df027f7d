# yaml-language-server: $schema=schema.json
# The colours of a floor's plan, in the editor and in an SVG file.
plan:
  empty: "#14162a"
  floor: "#343a5e"
  wall: "#8c97c8"
  special: "#2f8f78"
  danger: "#dc5032"
  pellet: "#ffc43d"
  start: "#ffffff"
  path: "#ff9de0"
