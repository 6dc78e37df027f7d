# yaml-language-server: $schema=../data/schema.json
kind: life
title: Petri
about: Conway's Life on a board whose edges wrap. Draw cells, stamp gliders, and let them run.
order: 300
wrap: true
size: [96, 1, 64]
pattern: "b2o$2o$bo!"
