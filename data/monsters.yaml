# yaml-language-server: $schema=schema.json
# speed: cells a second. search_radius: steps within which it notices an orb.
# talk_radius: cells within which other monsters hear it; 0 for one that keeps quiet.
monsters:
  wanderer:
    {strategy: wanderer, speed: 3.2, search_radius: 12, talk_radius: 0, model: blob, color: "#5fd068"}
  hunter:
    {strategy: hunter, speed: 4.1, search_radius: 10, talk_radius: 0, model: imp, color: "#ef3e4a"}
  scout:
    {strategy: scout, speed: 4.4, search_radius: 8, talk_radius: 18, model: moth, color: "#2fc6e8"}
  patroller:
    {strategy: patroller, speed: 3.5, search_radius: 5, talk_radius: 8, model: sentry, color: "#5a7bff"}
  pincer:
    {strategy: pincer, speed: 3.9, search_radius: 10, talk_radius: 18, model: crab, color: "#ff5fb0"}
  ambusher:
    {strategy: ambusher, speed: 3.9, search_radius: 10, talk_radius: 18, model: spider, color: "#9b5cf6"}
