scenarios:
  lone-raid:
    name: A Quiet Burglary
    text: >-
      The Blue Dragon has five hundred coins and only one head. Carry its hoard 10 steps from the
      lair within 20 rounds, before your warband routs. Draw it round one side of the tarn while a
      rider slips round the other.
    table: [110, 70]
    rounds: 20
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      blue-dragon: {monster: blue-dragon, at: [92, 48]}
    sides:
      south:
        faction: humans
        zone: [[24, 2], [56, 14]]
        facing: 90
        objectives: [{goal: plunder, lair: blue-dragon}]
    terrain:
      - kind: water
        outline: [[70, 37], [69, 42], [66, 46], [61, 48], [57, 47], [55, 45],
                  [57, 39], [55, 33], [59, 29], [63, 26], [67, 28], [67, 33]]
      - kind: wood
        outline: [[80, 9], [87, 10], [91, 8], [97, 10], [99, 14], [99, 17],
                  [96, 20], [90, 18], [85, 21], [80, 18], [75, 14], [77, 11]]
      - kind: wood
        outline: [[44, 62], [40, 63], [33, 63], [30, 57], [24, 55], [24, 51],
                  [27, 48], [34, 47], [39, 47], [42, 53], [47, 55], [48, 59]]
      - kind: rock
        outline: [[19, 34], [15, 35], [11, 34], [7, 32], [9, 30],
                  [9, 26], [13, 25], [17, 26], [21, 28], [19, 31]]
      - kind: rock
        outline: [[65, 63], [63, 64.5], [61, 66.5], [58.5, 66], [56, 64.5],
                  [54.5, 63], [57.5, 62], [59, 60], [61.5, 59.5], [64, 61]]
