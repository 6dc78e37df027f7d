# yaml-language-server: $schema=../data/schema.json
kind: life
title: Duel
about: Host it as versus. Each team sows its half, and a newborn cell takes the colour of most of its parents.
order: 320
wrap: true
size: [64, 1, 40]
