scenarios:
  pitched-battle:
    name: Pitched Battle
    text: >-
      Two warbands, one field, and a milestone that nobody wanted until today. Rout the enemy, or
      have the higher score after 20 rounds. Each round alone by the milestone scores 10.
    table: [80, 60]
    rounds: 20
    options: {move_die: d10}
    prize_ground: {at: [40, 30]}
    sides:
      south: {faction: humans, zone: [[15, 0], [65, 10]], facing: 90}
      north: {faction: humans, zone: [[15, 50], [65, 60]], facing: 270}
    terrain:
      - kind: wood
        outline: [[4, 22], [7, 17], [12, 16], [15, 19], [19, 20], [20, 25], [16, 27], [14, 31], [9, 30], [8, 26]]
      - kind: wood
        outline: [[76, 38], [73, 43], [68, 44], [65, 41], [61, 40], [60, 35], [64, 33], [66, 29], [71, 30], [72, 34]]
      - kind: rock
        outline: [[12, 39], [14, 37], [17, 38], [20, 37], [21, 40], [19, 42], [16, 42], [13, 43]]
      - kind: rock
        outline: [[68, 21], [66, 23], [63, 22], [60, 23], [59, 20], [61, 18], [64, 18], [67, 17]]
