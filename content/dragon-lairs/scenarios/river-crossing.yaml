scenarios:
  river-crossing:
    name: The Three Fords
    text: >-
      Each warband has urgent business on the other's bank. Get 8 figures off the far edge, rout
      the enemy, or have the higher score after 22 rounds. Each round alone in the middle ford
      scores 10. Every figure that leaves is one fewer to hold the fords.
    table: [100, 70]
    rounds: 22
    options: {move_die: d10}
    prize_ground: {at: [50, 35]}
    sides:
      south:
        faction: humans
        zone: [[28, 4], [72, 15]]
        facing: 90
        objectives: [{goal: escape, edge: north, figures: 8}]
      north:
        faction: cursed-legion
        zone: [[28, 55], [72, 66]]
        facing: 270
        objectives: [{goal: escape, edge: south, figures: 8}]
    terrain:
      - kind: water
        outline: [[0, 38], [4, 39], [8, 38.5], [11, 40], [12, 43], [10, 46], [5, 45], [0, 46]]
      - kind: water
        outline: [[100, 32], [96, 31], [92, 31.5], [89, 30],
                  [88, 27], [90, 24], [95, 25], [100, 24]]
      - kind: water
        outline: [[20, 41], [22, 38], [28, 37], [33, 34], [39, 33], [43, 32.5],
                  [45, 35], [44, 39], [38, 40], [33, 42], [28, 44.5], [22, 45]]
      - kind: water
        outline: [[80, 29], [78, 32], [72, 33], [67, 36], [61, 37], [57, 37.5],
                  [55, 35], [56, 31], [62, 30], [67, 28], [72, 25.5], [78, 25]]
      - kind: wood
        outline: [[18, 29], [14, 31], [10, 30], [6, 26], [6, 21],
                  [10, 21], [13, 18], [18, 21], [22, 24], [22, 28]]
      - kind: wood
        outline: [[82, 41], [86, 39], [90, 40], [94, 44], [94, 49],
                  [90, 49], [87, 52], [82, 49], [78, 46], [78, 42]]
      - kind: rock
        outline: [[83, 15], [80, 15], [79.5, 12.5], [78.5, 10.5],
                  [81, 9], [84, 9.5], [84.5, 11], [85.5, 13.5]]
      - kind: rock
        outline: [[17, 55], [20, 55], [20.5, 57.5], [21.5, 59.5],
                  [19, 61], [16, 60.5], [15.5, 59], [14.5, 56.5]]
