scenarios:
  two-lairs:
    name: Two Lairs
    text: >-
      A dragon sleeps at each end of the valley, and the enemy is awake in the middle. Carry either
      hoard 10 steps from its lair, rout the enemy, or have the higher score after 30 rounds. Each
      round alone by the old gibbet scores 10.
    table: [160, 70]
    rounds: 30
    options: {move_die: d10}
    prize_ground: {at: [80, 35]}
    fallback: pitched-battle
    lairs:
      red-dragon: {monster: red-dragon, at: [10, 35]}
      blue-dragon: {monster: blue-dragon, at: [150, 35]}
    sides:
      south: {faction: humans, zone: [[50, 3], [110, 15]], facing: 90, objectives: [{goal: plunder}]}
      north: {faction: humans, zone: [[50, 55], [110, 67]], facing: 270, objectives: [{goal: plunder}]}
    terrain:
      - kind: rock
        outline: [[20, 56], [23, 53], [27, 54], [31, 52], [34, 55], [32, 59], [28, 59], [25, 62], [21, 60]]
      - kind: rock
        outline: [[140, 14], [137, 17], [133, 16], [129, 18], [126, 15], [128, 11], [132, 11], [135, 8], [139, 10]]
      - kind: wood
        outline: [[22, 9], [27, 5], [33, 7], [38, 6], [42, 11], [40, 17], [35, 17], [31, 21], [25, 19], [25, 14]]
      - kind: wood
        outline: [[138, 61], [133, 65], [127, 63], [122, 64], [118, 59], [120, 53], [125, 53], [129, 49], [135, 51], [135, 56]]
      - kind: water
        outline: [[48, 43], [50, 40], [54, 40], [56, 42], [59, 43], [58, 46], [54, 47], [52, 46], [49, 46]]
      - kind: water
        outline: [[112, 27], [110, 30], [106, 30], [104, 28], [101, 27], [102, 24], [106, 23], [108, 24], [111, 24]]
