scenarios:
  three-crowns:
    name: Three Crowns, One Hill
    text: >-
      Three claimants, and a hilltop with room for one. End 4 rounds as the only side within 6 of
      the cairn, outlast both rivals, or have the highest score after 20 rounds. Whoever arrives
      first will have two enemies.
    table: [100, 80]
    rounds: 20
    options: {move_die: d10}
    prize_ground: {at: [50, 44]}
    sides:
      south:
        faction: humans
        zone: [[33, 1], [67, 12]]
        facing: 90
        objectives: [{goal: hold, rounds: 4}]
      west:
        faction: orcs
        zone: [[8, 44], [19, 78]]
        facing: 0
        objectives: [{goal: hold, rounds: 4}]
      east:
        faction: elves
        zone: [[81, 44], [92, 78]]
        facing: 180
        objectives: [{goal: hold, rounds: 4}]
    terrain:
      - kind: rock
        outline: [[23.5, 31.5], [23, 28.5], [20, 26], [21.5, 23.5], [26, 24.5],
                  [29.5, 27], [33, 29.5], [34, 33], [31, 34], [28, 34]]
      - kind: rock
        outline: [[76.5, 31.5], [77, 28.5], [80, 26], [78.5, 23.5], [74, 24.5],
                  [70.5, 27], [67, 29.5], [66, 33], [69, 34], [72, 34]]
      - kind: wood
        outline: [[20, 16], [16, 19], [13, 22], [7, 21], [4, 18],
                  [3, 13], [6, 10], [12, 11], [16, 9], [20, 12]]
      - kind: wood
        outline: [[80, 16], [84, 19], [87, 22], [93, 21], [96, 18],
                  [97, 13], [94, 10], [88, 11], [84, 9], [80, 12]]
      - kind: rock
        outline: [[50, 60], [47, 62], [46, 67], [48, 70], [46.5, 75],
                  [50, 77], [53.5, 75], [52, 70], [54, 67], [53, 62]]
