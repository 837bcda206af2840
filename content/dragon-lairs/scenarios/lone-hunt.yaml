scenarios:
  lone-hunt:
    name: Alone Against the Red
    text: >-
      No rival, no witness, and nobody else to blame. Slay the Red Dragon within 20 rounds, before
      your warband routs. It strikes three figures a turn, so surround it, and keep the archers
      back.
    table: [80, 80]
    rounds: 20
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      red-dragon: {monster: red-dragon, at: [40, 60]}
    sides:
      south:
        faction: humans
        zone: [[20, 4], [60, 16]]
        facing: 90
        objectives: [{goal: slay, lair: red-dragon}]
    terrain:
      - kind: rock
        outline: [[4, 63], [7, 60], [12, 60], [14, 64], [18, 66],
                  [18, 73], [15, 77], [11, 77], [8, 72], [4, 68]]
      - kind: rock
        outline: [[73, 72], [69, 75], [67, 75], [66, 71], [63, 70], [64, 65],
                  [65, 59], [68, 57], [72, 57], [73, 61], [75, 62], [75, 67]]
      - kind: wood
        outline: [[23, 33], [28, 35], [29, 38], [28, 41], [24, 43], [19, 42],
                  [15, 40], [15, 36], [10, 34], [12, 31], [15, 29], [21, 30]]
      - kind: rock
        outline: [[54, 32.5], [56.5, 34.5], [54.5, 36], [52, 37],
                  [50, 35.5], [47.5, 34], [50, 31.5], [53, 31]]
      - kind: water
        outline: [[72, 30], [69, 29], [65, 31], [63, 29], [63, 26],
                  [67, 24], [70, 20], [73, 20], [76, 23], [75, 26]]
