scenarios:
  four-winds:
    name: The Four Winds
    text: >-
      Four roads meet at one well, and nobody is in a mood to queue. End 4 rounds as the only side
      within 6 of the well, outlast every rival, or have the highest score after 20 rounds.
    table: [90, 90]
    rounds: 20
    options: {move_die: d10}
    prize_ground: {at: [45, 45]}
    sides:
      south:
        faction: humans
        zone: [[28, 0], [62, 11]]
        facing: 90
        objectives: [{goal: hold, rounds: 4}]
      west:
        faction: orcs
        zone: [[0, 28], [11, 62]]
        facing: 0
        objectives: [{goal: hold, rounds: 4}]
      north:
        faction: elves
        zone: [[28, 79], [62, 90]]
        facing: 270
        objectives: [{goal: hold, rounds: 4}]
      east:
        faction: cursed-legion
        zone: [[79, 28], [90, 62]]
        facing: 180
        objectives: [{goal: hold, rounds: 4}]
    terrain:
      - kind: rock
        outline: [[15.5, 18], [16.5, 15.5], [20, 15.5], [23, 19], [28, 23],
                  [29, 26.5], [27.5, 28.5], [24.5, 28], [21, 24.5], [17, 22]]
      - kind: rock
        outline: [[72, 15.5], [74.5, 16.5], [74.5, 20], [71, 23], [67, 28],
                  [63.5, 29], [61.5, 27.5], [62, 24.5], [65.5, 21], [68, 17]]
      - kind: rock
        outline: [[74.5, 72], [73.5, 74.5], [70, 74.5], [67, 71], [62, 67],
                  [61, 63.5], [62.5, 61.5], [65.5, 62], [69, 65.5], [73, 68]]
      - kind: rock
        outline: [[18, 74.5], [15.5, 73.5], [15.5, 70], [19, 67], [23, 62],
                  [26.5, 61], [28.5, 62.5], [28, 65.5], [24.5, 69], [22, 73]]
      - kind: wood
        outline: [[30.5, 32], [33, 31.5], [36.5, 30.5], [38.5, 33],
                  [37.5, 36], [34.5, 37], [31.5, 37.5], [30, 35]]
      - kind: wood
        outline: [[58, 30.5], [58.5, 33], [59.5, 36.5], [57, 38.5],
                  [54, 37.5], [53, 34.5], [52.5, 31.5], [55, 30]]
      - kind: wood
        outline: [[59.5, 58], [57, 58.5], [53.5, 59.5], [51.5, 57],
                  [52.5, 54], [55.5, 53], [58.5, 52.5], [60, 55]]
      - kind: wood
        outline: [[32, 59.5], [31.5, 57], [30.5, 53.5], [33, 51.5],
                  [36, 52.5], [37, 55.5], [37.5, 58.5], [35, 60]]
