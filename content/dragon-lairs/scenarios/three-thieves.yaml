scenarios:
  three-thieves:
    name: Three Thieves
    text: >-
      Everyone has agreed that someone else should go in first. Carry the Blue Dragon's hoard 10
      steps from its lair, outlast both rivals, or have the highest score after 24 rounds. Each
      round alone in the lair scores 10.
    table: [110, 96]
    rounds: 24
    options: {move_die: d10}
    prize_ground: {at: [55, 55]}
    fallback: three-crowns
    lairs:
      blue-dragon: {monster: blue-dragon, at: [55, 55]}
    sides:
      south:
        faction: humans
        zone: [[38, 1], [72, 12]]
        facing: 90
        objectives: [{goal: plunder, lair: blue-dragon}]
      west:
        faction: orcs
        zone: [[3, 60], [14, 94]]
        facing: 0
        objectives: [{goal: plunder, lair: blue-dragon}]
      east:
        faction: cursed-legion
        zone: [[96, 60], [107, 94]]
        facing: 180
        objectives: [{goal: plunder, lair: blue-dragon}]
    terrain:
      - kind: water
        outline: [[29, 30], [32, 33], [32, 36], [29, 38], [29, 41], [24, 40],
                  [19, 38], [17, 35], [15, 31], [19, 30], [19, 26], [24, 28]]
      - kind: water
        outline: [[81, 30], [78, 33], [78, 36], [81, 38], [81, 41], [86, 40],
                  [91, 38], [93, 35], [95, 31], [91, 30], [91, 26], [86, 28]]
      - kind: wood
        outline: [[30, 87], [27, 85], [27, 82], [30, 79], [34, 79],
                  [36, 81], [40, 83], [40, 87], [36, 89], [32, 90]]
      - kind: wood
        outline: [[80, 87], [83, 85], [83, 82], [80, 79], [76, 79],
                  [74, 81], [70, 83], [70, 87], [74, 89], [78, 90]]
      - kind: wood
        outline: [[34, 19], [29, 20], [27, 19], [22, 18], [21, 15],
                  [22, 11], [26, 9], [29, 11], [33, 11], [35, 16]]
      - kind: wood
        outline: [[76, 19], [81, 20], [83, 19], [88, 18], [89, 15],
                  [88, 11], [84, 9], [81, 11], [77, 11], [75, 16]]
      - kind: rock
        outline: [[55, 78], [51, 80], [50, 84], [52, 87], [50, 91],
                  [55, 93], [60, 91], [58, 87], [60, 84], [59, 80]]
