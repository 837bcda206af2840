scenarios:
  four-banners:
    name: Four Banners
    text: >-
      Two alliances meet across the valley of the dragons, and each ally privately hopes to be the
      reserve. Rout both enemies, or have the higher score after 24 rounds. Each round alone on
      the causeway scores 10. A hoard scores too, but turns its dragon against the thieves.
    table: [160, 80]
    rounds: 24
    options: {move_die: d10}
    prize_ground: {at: [80, 40]}
    lairs:
      red-dragon: {monster: red-dragon, at: [10, 40]}
      blue-dragon: {monster: blue-dragon, at: [150, 40]}
    sides:
      south-west:
        faction: humans
        zone: [[43, 2], [77, 13]]
        facing: 90
        alliance: south
      north-west:
        faction: orcs
        zone: [[43, 67], [77, 78]]
        facing: 270
        alliance: north
      south-east:
        faction: elves
        zone: [[83, 2], [117, 13]]
        facing: 90
        alliance: south
      north-east:
        faction: cursed-legion
        zone: [[83, 67], [117, 78]]
        facing: 270
        alliance: north
    terrain:
      - kind: water
        outline: [[67.5, 42.5], [65.5, 44], [61, 44], [57, 41.5], [54.5, 39],
                  [58.5, 37.5], [59.5, 35], [65.5, 35.5], [69, 38.5], [71.5, 41]]
      - kind: water
        outline: [[92.5, 37.5], [94.5, 36], [99, 36], [103, 38.5], [105.5, 41],
                  [101.5, 42.5], [100.5, 45], [94.5, 44.5], [91, 41.5], [88.5, 39]]
      - kind: wood
        outline: [[16, 15], [21, 12], [24, 9], [30, 8], [34, 8], [36, 11],
                  [33, 15], [33, 19], [29, 21], [23, 22], [19, 21], [15, 19]]
      - kind: wood
        outline: [[144, 65], [139, 68], [136, 71], [130, 72], [126, 72], [124, 69],
                  [127, 65], [127, 61], [131, 59], [137, 58], [141, 59], [145, 61]]
      - kind: rock
        outline: [[27, 70], [22, 67], [23, 65], [21, 62], [24, 60],
                  [30, 60], [33, 62], [33, 65], [35, 69], [31, 71]]
      - kind: rock
        outline: [[133, 10], [138, 13], [137, 15], [139, 18], [136, 20],
                  [130, 20], [127, 18], [127, 15], [125, 11], [129, 9]]
      - kind: wood
        outline: [[48, 55], [46, 57], [43, 56], [41, 53], [40, 51],
                  [43, 50], [45, 47], [49, 48], [52, 50], [52, 53]]
      - kind: wood
        outline: [[112, 25], [114, 23], [117, 24], [119, 27], [120, 29],
                  [117, 30], [115, 33], [111, 32], [108, 30], [108, 27]]
