scenarios:
  dragon-hunt:
    name: The Dragon Hunt
    text: >-
      There is one bounty on the Red Dragon, and it is paid for the last blow, whoever struck the
      others. Slay it, rout your rivals, or have the higher score after 24 rounds. Each round
      alone by the bait stake scores 10.
    table: [90, 90]
    rounds: 24
    options: {move_die: d10}
    prize_ground: {at: [61, 45]}
    fallback: pitched-battle
    lairs:
      red-dragon: {monster: red-dragon, at: [22, 45]}
    sides:
      south:
        faction: humans
        zone: [[44, 2], [84, 13]]
        facing: 90
        objectives: [{goal: slay, lair: red-dragon}]
      north:
        faction: elves
        zone: [[44, 77], [84, 88]]
        facing: 270
        objectives: [{goal: slay, lair: red-dragon}]
    terrain:
      - kind: wood
        outline: [[40, 22], [43, 22], [44, 25], [46, 28], [43, 30],
                  [38, 32], [35, 32], [35, 29], [33, 27], [35, 24]]
      - kind: wood
        outline: [[40, 68], [43, 68], [44, 65], [46, 62], [43, 60],
                  [38, 58], [35, 58], [35, 61], [33, 63], [35, 66]]
      - kind: rock
        outline: [[15, 20], [10, 20], [7, 16], [3, 13], [5, 11],
                  [9, 10], [14, 11], [16, 14], [20, 16], [19, 20]]
      - kind: rock
        outline: [[15, 70], [10, 70], [7, 74], [3, 77], [5, 79],
                  [9, 80], [14, 79], [16, 76], [20, 74], [19, 70]]
      - kind: rock
        outline: [[70, 28.5], [72.5, 29], [75.5, 29.5], [76, 32],
                  [74, 33.5], [71.5, 33], [69, 32.5], [68.5, 30.5]]
      - kind: rock
        outline: [[70, 61.5], [72.5, 61], [75.5, 60.5], [76, 58],
                  [74, 56.5], [71.5, 57], [69, 57.5], [68.5, 59.5]]
      - kind: water
        outline: [[73, 45], [75, 41], [79, 41.5], [83, 39], [87, 42],
                  [86, 45], [87, 48], [83, 51], [79, 48.5], [75, 49]]
