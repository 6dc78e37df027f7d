# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Curfew
about: The torches are out, and the watch sees half as far. Go by lantern, or throw a switch and be seen.
order: 33
medals: [226, 315, 472]
difficulty: 5
theme: citadel
dark: true
legend:
  "P": {start: true, facing: east}
  "%": {cell: wall, color: "#d98a94"}
  "&": {cell: wall, color: "#7fc4c0"}
  "$": {cell: wall, color: "#e0bd7a"}
  "W": window
  "A": archway
  "I": pillar
  ":": {item: pellet, color: "#a8584e", texture: planks}
  ",": {color: "#d8c8a8", texture: checks}
  "B": {item: beacon, color: "#d8c8a8", texture: checks}
  "*": {item: lantern, color: "#a8584e", texture: planks}
  "2": {item: lantern, color: "#a8584e", texture: planks}
  "c": {item: cloak, color: "#a8584e", texture: planks}
  "t": torch
  "l": lantern
  "/": light_switch
floors: # from the bottom up; north is at the top
  - |
    ###W###W###W###W###W###
    #o...t...h.#..s.t....l#
    #.%%%%.%%%.#.&&&&&.&&.#
    #.%::A.%%%...&:::&.&&.#
    #.%:*%....t&.A:2:A..r.#
    #.%A%%.$$$.&.&:::&.%%t#
    #t.....$$$...&&A&&.%%.#
    ###.$$....,r,.....t...#
    #/..$$.&&,I,I,$$$.$$.##
    #.$.w..&&,,B,,$$$.$$./#
    #.$.%%...,I,I,......$.#
    #t..%%.$$.,,,.%%A%%...#
    #.&....$$t-&&.%:::%.&t#
    #.&&A&&...&&&.A:c:A.&.#
    #.&:::&.%.....%:::%...#
    #.A:o:A.%.$$$.%%%%%.$.#
    #.&&&&&...$/$t......$.#
    #.....t.%..Pl..&&&...o#
    ###W###W###W###W###W###
