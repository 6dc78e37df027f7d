# yaml-language-server: $schema=../data/schema.json
kind: marble
title: Ricochet
about: A race down a tilted table of ice. Rivals pick their lines between the bumpers, or are handed new ones.
order: 131
difficulty: 3
theme: glacier
seconds: 30
medals: [15, 20, 25]
data:
  surfaces:
    gold_rubber: {grip: 2.2, friction: 0.12, bounce: 1, color: "#ffc22e", texture: stripes, glow: 0.3}
legend:
  "B": {surface: rubber, shape: raise, height: 0.9}
  "Y": {surface: gold_rubber, shape: raise, height: 1.1}
map: | # north is at the top
  .   .   .   .     .     .     .     .     11.5B 11.5B 11.5B 11.5B 11.5B 11.5B 11.5B 11.5B 11.5B .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     .     11.5B 11.5s 11.5s 11.5s 11.5s 11.5s 11.5s 11.5s 11.5B .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     .     11.5B 11.5s 11.5s 11.5s 11.5s 11.5s 11.5s 11.5s 11.5B .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     .     11.5B 11.5G 11.5G 11.5G 11.5G 11.5G 11.5G 11.5G 11.5B .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     .     11.5B 11.5G 11.5G 11.5G 11.5G 11.5G 11.5G 11.5G 11.5B .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     .     11.5B 11.5  11.5  11.5  11.5  11.5  11.5  11.5  11.5B .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     .     11.5B 11.5  11.5  11.5  11.5  11.5  11.5  11.5  11.5B .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     .     11.5B 11.5  11.5  11.5  11.5  11.5  11.5  11.5  11.5B .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     .     |B    |i    |i    |i    |i    |i    |i    |i    |B    .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     .     |B    |i    |i    |i    |i    |i    |i    |i    |B    .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     .     |B    |i    |i    |i    |i    |i    |i    |i    |B    .     .     .     .     .     .   .   .
  .   .   .   .     .     .     .     |B    |B    |i    |i    |i    |i    |i    |i    |i    |B    |B    .     .     .     .     .   .   .
  .   .   .   .     .     .     |B    |B    |i    |i    |i    |i    |Y    |i    |i    |i    |i    |B    |B    .     .     .     .   .   .
  .   .   .   .     .     |B    |B    |i    |i    |i*   |i    |Y    |Y    |Y    |i    |i*   |i    |i    |B    |B    .     .     .   .   .
  .   .   .   .     |B    |B    |i    |i    |i    |i    |i    |i    |Y    |i    |i    |i    |i    |i    |i    |B    |B    .     .   .   .
  .   .   .   |B    |B    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B    |B    .   .   .
  .   .   |B  |B    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B    |B  .   .
  .   |B  |B  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B  |B  .
  13B 13B 13  13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13  13B 13B
  13B 13  13  13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13  13  13B
  13B 13C 13C 13C   13C   13C   13C   13C   13C   13C   13C   13C   13C   13C   13C   13C   13C   13C   13C   13C   13C   13C   13C 13C 13B
  13B 13  13  13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13  13  13B
  13B 13  13  13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13    13  13  13B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |Y    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |Y    |Y    |Y    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |Y    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |B    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |B    |B    |B    |i    |i    |i    |i    |i    |i+   |i    |i    |i    |i    |i    |B    |B    |B    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |B    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    .     .     .     |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    .     .     .     |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |^  |^  |i    |i    |i    |i    |i    |i    |i    .     .     .     .     .     |i    |i    |i    |i    |i    |i    |i    |^  |^  |B
  |B  |^  |^  |i    |i    |i*   |i    |i    |i    |i    .     .     .     .     .     |i    |i    |i    |i    |i*   |i    |i    |^  |^  |B
  |B  |^  |^  |i    |i    |i    |i    |i    |i    |i    .     .     .     .     .     |i    |i    |i    |i    |i    |i    |i    |^  |^  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    .     .     .     |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    .     .     .     |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |B    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |B    |B    |B    |i    |i    |i    |Y    |Y    |Y    |Y    |Y    |i    |i    |i    |B    |B    |B    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |B    |i    |i    |i    |i    |i    |Y    |Y    |Y    |i    |i    |i    |i    |i    |B    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |B  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |B  |B
  .   |B  |B  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B  |B  .
  .   .   |B  |B    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B    |B  .   .
  .   .   .   |B    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B    .   .   .
  .   .   .   16.5B 16.5B 16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5B 16.5B .   .   .
  .   .   .   .     16.5B 16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5B .     .   .   .
  .   .   .   .     16.5B 16.5C 16.5C 16.5C 16.5C 16.5C 16.5C 16.5C 16.5C 16.5C 16.5C 16.5C 16.5C 16.5C 16.5C 16.5C 16.5B .     .   .   .
  .   .   .   .     16.5B 16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5B .     .   .   .
  .   .   .   .     16.5B 16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5B .     .   .   .
  .   .   .   .     16.5B 16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5  16.5B .     .   .   .
  .   .   .   |B    |B    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B    |B    .   .   .
  .   .   .   |B    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B    .   .   .
  .   .   |B  |B    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B    |B  .   .
  .   |B  |B  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |B  |B  .
  |B  |B  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |B  |B
  |B  |i  |i  |i    |i    |i    |B    |i    |i    |i    |i    |i    |B    |i    |i    |i    |i    |i    |B    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |B    |B    |B    |i    |i*   |i    |B    |B    |B    |i    |i*   |i    |B    |B    |B    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |B    |i    |i    |i    |i    |i    |B    |i    |i    |i    |i    |i    |B    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |Y    |i    |i    |i    |i    |i    |Y    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i*   |i    |i    |i    |i    |Y    |Y    |Y    |i    |i*   |i    |Y    |Y    |Y    |i    |i    |i    |i    |i*   |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |Y    |i    |i    |i    |i    |i    |Y    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |B    |i    |i    |i    |i    |i    |B    |i    |i    |i    |i    |i    |B    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |B    |B    |B    |i    |i*   |i    |B    |B    |B    |i    |i*   |i    |B    |B    |B    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |B    |i    |i    |i    |i    |i    |B    |i    |i    |i    |i    |i    |B    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  |B  |i  |i  |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i    |i  |i  |B
  20B 20B 20  20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20  20B 20B
  .   20B 20B 20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20B 20B .
  .   .   20B 20B   20    20    20    20    20    20    20    20    20P   20    20    20    20    20    20    20    20    20B   20B .   .
  .   .   .   20B   20B   20    20    20    20    20    20    20    20    20    20    20    20    20    20    20    20B   20B   .   .   .
  .   .   .   .     20B   20B   20    20    20    20    20    20    20    20    20    20    20    20    20    20B   20B   .     .   .   .
  .   .   .   .     .     20B   20B   20    20    20    20    20    20    20    20    20    20    20    20B   20B   .     .     .   .   .
  .   .   .   .     .     .     20B   20B   20    20    20    20    20    20    20    20    20    20B   20B   .     .     .     .   .   .
  .   .   .   .     .     .     .     20B   20B   20B   20B   20B   20B   20B   20B   20B   20B   20B   .     .     .     .     .   .   .
