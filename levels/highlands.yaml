# yaml-language-server: $schema=../data/schema.json
kind: sandbox
title: Highlands
about: Snowy peaks, gorges and caves. A spring or some lava at the top has a long way down.
order: 220
terrain: mountainous
size: [112, 64, 112]
seed: 5
