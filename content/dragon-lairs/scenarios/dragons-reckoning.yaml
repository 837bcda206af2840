scenarios:
  dragons-reckoning:
    name: The Dragons' Reckoning
    text: >-
      The lairs are close here, and the dragons sleep lightly. Rout the enemy, or have the higher
      score after 26 rounds; each round alone by the empty throne scores 10. A stolen hoard scores
      a quarter of its coins but does not end the battle, and its dragon then fights for your
      enemy for three turns.
    table: [110, 86]
    rounds: 26
    options: {move_die: d10}
    prize_ground: {at: [55, 43]}
    lairs:
      red-dragon: {monster: red-dragon, at: [10, 43]}
      blue-dragon: {monster: blue-dragon, at: [100, 43]}
    sides:
      south:
        faction: humans
        zone: [[37, 2], [73, 14]]
        facing: 90
      north:
        faction: cursed-legion
        zone: [[37, 72], [73, 84]]
        facing: 270
    terrain:
      - kind: rock
        outline: [[45, 52], [45.5, 54], [43, 54.5], [41, 54.5],
                  [38.5, 52.5], [39.5, 50], [40.5, 48.5], [44, 49.5]]
      - kind: rock
        outline: [[65, 34], [64.5, 32], [67, 31.5], [69, 31.5],
                  [71.5, 33.5], [70.5, 36], [69.5, 37.5], [66, 36.5]]
      - kind: rock
        outline: [[46, 32.5], [44.5, 34], [42.5, 33.5], [40.5, 33.5],
                  [40, 31.5], [42, 30.5], [44, 30], [46, 30.5]]
      - kind: rock
        outline: [[64, 53.5], [65.5, 52], [67.5, 52.5], [69.5, 52.5],
                  [70, 54.5], [68, 55.5], [66, 56], [64, 55.5]]
      - kind: wood
        outline: [[15, 18], [21, 15], [23, 12], [28, 10], [31, 12], [34, 15],
                  [29, 18], [29, 22], [25, 24], [20, 25], [16, 25], [15, 21]]
      - kind: wood
        outline: [[95, 68], [89, 71], [87, 74], [82, 76], [79, 74], [76, 71],
                  [81, 68], [81, 64], [85, 62], [90, 61], [94, 61], [95, 65]]
      - kind: water
        outline: [[18, 77], [14, 78], [10, 75], [7, 72], [9, 69], [13, 69],
                  [15, 66], [20, 67], [24, 70], [26, 74], [26, 77], [22, 79]]
      - kind: water
        outline: [[92, 9], [96, 8], [100, 11], [103, 14], [101, 17], [97, 17],
                  [95, 20], [90, 19], [86, 16], [84, 12], [84, 9], [88, 7]]
