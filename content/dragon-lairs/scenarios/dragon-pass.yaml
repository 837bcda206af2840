scenarios:
  dragon-pass:
    name: The Dragon Pass
    text: >-
      The only road home winds between two lairs. Get 8 figures off the north edge within 22
      rounds, before your warband routs. A figure within 20 of a lair brings its dragon out, and
      the quiet way is the slow one.
    table: [70, 120]
    rounds: 22
    options: {move_die: d10}
    lairs:
      red-dragon: {monster: red-dragon, at: [10, 52]}
      blue-dragon: {monster: blue-dragon, at: [60, 88]}
    sides:
      south:
        faction: humans
        zone: [[19, 1], [57, 13]]
        facing: 90
        objectives: [{goal: escape, edge: north, figures: 8}]
    terrain:
      - kind: rock
        outline: [[48, 45], [49, 42], [53, 42], [58, 44], [62, 45], [65, 48],
                  [66, 52], [63, 54], [58, 52], [54, 54], [50, 51], [47, 48]]
      - kind: rock
        outline: [[4, 89], [5, 86], [8, 83], [13, 85], [17, 85], [21, 88],
                  [23, 91], [23, 94], [20, 96], [15, 94], [11, 95], [7, 92]]
      - kind: wood
        outline: [[49, 61], [47, 64], [43, 64], [39, 65], [36, 62],
                  [36, 58], [37, 56], [42, 54], [44, 56], [49, 57]]
      - kind: wood
        outline: [[26, 83], [23, 82], [24, 78], [27, 78], [29, 75],
                  [33, 76], [34, 78], [33, 81], [33, 84], [29, 85]]
      - kind: water
        outline: [[59, 25.5], [60, 28], [56, 29.5], [51.5, 30], [47.5, 28.5],
                  [48.5, 26.5], [48, 24], [52, 22.5], [56.5, 22], [60.5, 23.5]]
      - kind: wood
        outline: [[10, 103], [15, 102], [19, 105], [18, 109], [18, 112],
                  [14, 114], [8, 113], [8, 110], [4, 107], [6, 103]]
