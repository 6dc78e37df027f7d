# yaml-language-server: $schema=../data/schema.json
kind: sandbox
title: Meadow
about: Hills, woods and a sea, with all five kinds of animal. Build whatever you like, or just watch.
order: 200
seed: 7
