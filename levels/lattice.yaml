# yaml-language-server: $schema=../data/schema.json
kind: life
title: Lattice
about: Life in three dimensions, where each cell has 26 neighbours.
order: 310
size: [28, 20, 28]
rule: B6/S5678
soup: 0.11
