# yaml-language-server: $schema=../data/schema.json
kind: maze
title: Dragnet
about: Co-op or versus from four keeps. The scout calls, pincers close in and ambushers wait. Watch the radar.
order: 32
medals: [61, 84, 126]
difficulty: 3
theme: citadel
legend:
  "P": {start: true, color: "#a8584e", texture: planks}
  "%": {cell: wall, color: "#d98a94"}
  "&": {cell: wall, color: "#7fc4c0"}
  "$": {cell: wall, color: "#e0bd7a"}
  "@": {cell: wall, color: "#86a4f0"}
  "~": {color: "#a8584e", texture: planks}
  "R": {item: radar, color: "#a8584e", texture: planks}
  "*": {item: torch, color: "#a8584e", texture: planks}
  "+": {item: power_pill, color: "#a8584e", texture: planks}
  "p": {monster: pincer, speed: 3.6}
  "a": {monster: ambusher, speed: 3.6}
  "t": torch
  ",": {color: "#5a3a68", texture: checks}
  "S": sanctuary
  "W": window
  "n": half_wall
  "z": stunner
floors: # from the bottom up; north is at the top
  - |
    %%%%%%%_________&&&&&&&
    %P~R~*%_________&*~R~P&
    %~%%%~%##W###W##&~&&&~&
    %~%+~~S.........S~~+&~&
    %~%~%%%.###.###.&&&~&~&
    %*~~%...#..o..#...&~~*&
    %%%S%.#...#.#...#.&S&&&
    __#...#-##---##-#...#__
    __#.#.--t--z--t--.#.#__
    __W.##.#-nn=nn-#.##.W__
    __#.#..#-n,p,n-#..#.#__
    __#..o--z=asa=z--o..#__
    __#.#..#-n,p,n-#..#.#__
    __W.##.#-nn=nn-#.##.W__
    __#.#.--t--z--t--.#.#__
    __#...#-##---##-#...#__
    $$$S$.#...#.#...#.@S@@@
    $*~~$...#..o..#...@~~*@
    $~$~$$$.###.###.@@@~@~@
    $~$+~~S.........S~~+@~@
    $~$$$~$##W###W##@~@@@~@
    $P~R~*$_________@*~R~P@
    $$$$$$$_________@@@@@@@
