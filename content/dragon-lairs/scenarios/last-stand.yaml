scenarios:
  last-stand:
    name: The Last Stand
    text: >-
      Cliffs behind, too many in front, and help promised by dawn. The defenders win by lasting 12
      rounds or by routing the attackers. The attackers, with four more foot and a rider, must
      rout them first.
    table: [70, 60]
    rounds: 12
    options: {move_die: d10}
    prize_ground: {at: [35, 44]}
    sides:
      defenders:
        faction: humans
        zone: [[18, 41], [52, 53]]
        facing: 270
        objectives: [{goal: survive, rounds: 12}]
      attackers:
        faction: orcs
        zone: [[8, 2], [62, 14]]
        facing: 90
        reinforcements: {auxiliary: 4, outrider: 1}
    terrain:
      - kind: rock
        outline: [[0, 60], [0, 45], [5, 47], [9, 52], [15, 54], [25, 56], [34, 55],
                  [44, 56.5], [55, 54], [61, 50], [65, 45], [70, 44], [70, 60]]
      - kind: rock
        outline: [[19.5, 33], [22, 32], [25, 32.5], [26, 34], [23, 36],
                  [21, 38], [18, 38], [15.5, 37.5], [14.5, 35.5], [16.5, 33.5]]
      - kind: rock
        outline: [[49.5, 33], [52.5, 32], [55.5, 34], [56, 36.5], [55.5, 38],
                  [52, 37], [50, 38], [47.5, 36], [45.5, 34], [46.5, 32]]
      - kind: wood
        outline: [[11, 31], [8, 32], [5, 29], [1, 27], [1, 24],
                  [3, 20], [6, 21], [10, 20], [12, 22], [13, 26]]
      - kind: water
        outline: [[56, 20.5], [58.5, 18], [61.5, 19], [64, 21], [67, 23],
                  [67.5, 26], [65, 27], [62.5, 27.5], [58.5, 25.5], [59, 23]]
