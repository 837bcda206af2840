scenarios:
  uneasy-alliance:
    name: An Uneasy Alliance
    text: >-
      Two warbands have put off hating each other until the third is dealt with. That third has
      called in every favour, and starts between them. Rout the other alliance, or have the higher
      score after 20 rounds. Each round alone at the crossroads scores 10.
    table: [110, 70]
    rounds: 20
    options: {move_die: d10}
    prize_ground: {at: [55, 35]}
    sides:
      south:
        faction: cursed-legion
        zone: [[32, 4], [78, 20]]
        facing: 90
        reinforcements: {auxiliary: 9, outrider: 3}
      west:
        faction: humans
        zone: [[2, 58], [36, 69]]
        facing: 270
        alliance: league
      east:
        faction: elves
        zone: [[74, 58], [108, 69]]
        facing: 270
        alliance: league
    terrain:
      - kind: water
        outline: [[55, 47], [50, 49], [47, 54], [49, 59], [46, 65], [48, 70],
                  [62, 70], [64, 65], [61, 59], [63, 54], [60, 49]]
      - kind: wood
        outline: [[19, 33], [15, 34], [10, 31], [6, 30], [4, 25],
                  [7, 21], [11, 20], [15, 23], [20, 25], [21, 29]]
      - kind: wood
        outline: [[91, 33], [95, 34], [100, 31], [104, 30], [106, 25],
                  [103, 21], [99, 20], [95, 23], [90, 25], [89, 29]]
      - kind: rock
        outline: [[29.5, 39.5], [29, 37], [31.5, 36], [35, 36.5],
                  [36, 39], [34, 40], [32.5, 42], [29.5, 41.5]]
      - kind: rock
        outline: [[80.5, 39.5], [81, 37], [78.5, 36], [75, 36.5],
                  [74, 39], [76, 40], [77.5, 42], [80.5, 41.5]]
