# yaml-language-server: $schema=../data/schema.json
kind: sandbox
title: First Light
about: Bare rock in the rain. Dig what you find, follow the journal, and bring the first rabbit.
order: 210
mode: adventure
terrain: barren
size: [56, 40, 56]
seed: 3
