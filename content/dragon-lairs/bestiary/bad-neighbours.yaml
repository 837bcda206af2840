scenarios:
  bad-neighbours:
    name: Bad Neighbours
    text: >-
      A hydra and a wolf pack share a valley, and no warband is a match for both. Carry off either
      hoard within 20 rounds. The wolves will follow a lone rider anywhere, even past the hydra.
    table: [80, 67]
    rounds: 20
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      wolf-pack: {monster: wolf-pack, at: [18, 55]}
      hydra: {monster: hydra, at: [56, 47]}
    sides:
      hunters:
        faction: humans
        zone: [[24, 2], [56, 10]]
        facing: 90
        objectives: [{goal: plunder}]
    terrain:
      - kind: water
        outline: [[74, 59.5], [73, 63], [67.5, 63], [62, 63.5], [58, 61.5],
                  [57.5, 58.5], [59, 55], [64.5, 54.5], [70, 54.5], [73, 57]]
      - kind: wood
        outline: [[13, 43.5], [11.5, 48], [7.5, 49], [4.5, 46.5], [1.5, 42.5],
                  [4.5, 38.5], [8.5, 35.5], [12.5, 38.5]]
      - kind: rock
        outline: [[39.5, 62.5], [37, 64], [33.5, 63.5], [32, 61.5], [32.5, 59.5],
                  [35, 58], [38, 58.5], [40, 60.5]]
      - kind: rock
        outline: [[27, 30], [25.5, 31.5], [22.5, 31], [21, 30], [21, 28],
                  [22.5, 26.5], [25.5, 27], [27.5, 28]]
      - kind: watch-fire
        outline: [[71, 21], [69, 22], [66.5, 22], [65, 20], [65.5, 17.5],
                  [67, 15.5], [69.5, 16.5], [71.5, 18]]
