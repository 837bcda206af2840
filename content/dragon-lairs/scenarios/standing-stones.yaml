scenarios:
  standing-stones:
    name: The Standing Stones
    text: >-
      Whoever keeps the ring is its rightful owner; the stones have heard this before. End 5
      rounds as the only side within 6 of the altar, rout the enemy, or have the higher score
      after 18 rounds. The stones stop arrows, and a horse fits between any two.
    table: [70, 70]
    rounds: 18
    options: {move_die: d10}
    prize_ground: {at: [35, 35]}
    sides:
      south:
        faction: orcs
        zone: [[15, 0], [55, 10]]
        facing: 90
        objectives: [{goal: hold, rounds: 5}]
      north:
        faction: elves
        zone: [[15, 60], [55, 70]]
        facing: 270
        objectives: [{goal: hold, rounds: 5}]
    terrain:
      - kind: rock
        outline: [[51, 36], [50, 37.5], [49, 38], [48, 36],
                  [46.5, 34], [47.5, 32], [50, 31.5], [50, 34]]
      - kind: rock
        outline: [[19, 34], [20, 32.5], [21, 32], [22, 34],
                  [23.5, 36], [22.5, 38], [20, 38.5], [20, 36]]
      - kind: rock
        outline: [[39.5, 46], [42.5, 44.5], [44, 45], [44, 47],
                  [44, 48.5], [42, 49.5], [40.5, 48.5], [39, 47.5]]
      - kind: rock
        outline: [[30.5, 24], [27.5, 25.5], [26, 25], [26, 23],
                  [26, 21.5], [28, 20.5], [29.5, 21.5], [31, 22.5]]
      - kind: rock
        outline: [[31, 47.5], [29.5, 48], [29.5, 50], [26.5, 49],
                  [25, 47], [25.5, 45.5], [27.5, 45.5], [29, 45]]
      - kind: rock
        outline: [[39, 22.5], [40.5, 22], [40.5, 20], [43.5, 21],
                  [45, 23], [44.5, 24.5], [42.5, 24.5], [41, 25]]
      - kind: wood
        outline: [[2, 23], [4, 20], [4, 16], [7, 14], [10, 14],
                  [13, 17], [12, 20], [12, 25], [9, 27], [6, 26]]
      - kind: wood
        outline: [[68, 47], [66, 50], [66, 54], [63, 56], [60, 56],
                  [57, 53], [58, 50], [58, 45], [61, 43], [64, 44]]
