kind: life
title: Lattice
about: Life in three dimensions, where each cell has 26 neighbours.
order: 310
size: [28, 20, 28]
rule: B6/S567
soup: 0.13
