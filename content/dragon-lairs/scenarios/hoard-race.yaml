scenarios:
  hoard-race:
    name: The Race for the Hoard
    text: >-
      A ridge keeps the rivals apart until both are on the Blue Dragon's doorstep. Carry its hoard
      10 steps from the lair, rout the enemy, or have the higher score after 24 rounds. Each round
      alone at the ridge's end scores 10. Send decoys first: a lone thief is only a snack.
    table: [110, 70]
    rounds: 24
    options: {move_die: d10}
    prize_ground: {at: [58, 35]}
    fallback: standing-stones
    lairs:
      blue-dragon: {monster: blue-dragon, at: [96, 35]}
    sides:
      south:
        faction: humans
        zone: [[16, 2], [54, 13]]
        facing: 90
        objectives: [{goal: plunder, lair: blue-dragon}]
      north:
        faction: orcs
        zone: [[16, 57], [54, 68]]
        facing: 270
        objectives: [{goal: plunder, lair: blue-dragon}]
    terrain:
      - kind: rock
        outline: [[9, 35], [13, 31], [22, 32.5], [29, 29], [37, 32], [45, 30.5],
                  [50, 35], [45, 39.5], [37, 38], [29, 41], [22, 37.5], [13, 39]]
      - kind: wood
        outline: [[84, 12], [81, 9], [83, 5], [85, 4], [90, 3], [94, 5],
                  [101, 7], [102, 9], [101, 12], [99, 14], [94, 15], [89, 12]]
      - kind: wood
        outline: [[84, 58], [81, 61], [83, 65], [85, 66], [90, 67], [94, 65],
                  [101, 63], [102, 61], [101, 58], [99, 56], [94, 55], [89, 58]]
      - kind: rock
        outline: [[70.5, 17.5], [73, 17], [74.5, 18.5], [76.5, 21],
                  [76, 22.5], [73, 23], [71, 21], [69, 19.5]]
      - kind: rock
        outline: [[70.5, 52.5], [73, 53], [74.5, 51.5], [76.5, 49],
                  [76, 47.5], [73, 47], [71, 49], [69, 50.5]]
      - kind: water
        outline: [[5, 16], [8.5, 16.5], [9.5, 19.5], [10.5, 21.5],
                  [8.5, 24], [5, 24], [2.5, 21.5], [4.5, 19]]
      - kind: water
        outline: [[5, 54], [8.5, 53.5], [9.5, 50.5], [10.5, 48.5],
                  [8.5, 46], [5, 46], [2.5, 48.5], [4.5, 51]]
