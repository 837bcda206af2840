scenarios:
  bad-neighbours:
    name: Bad Neighbours
    text: >-
      A hydra and a wolf pack share a valley, and no warband is a match for both. Carry off either
      hoard within 20 rounds. The wolves will follow a lone rider anywhere, even past the hydra.
    table: [80, 64]
    rounds: 20
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      wolf-pack: {monster: wolf-pack, at: [18, 52]}
      hydra: {monster: hydra, at: [56, 44]}
    sides:
      hunters:
        faction: humans
        zone: [[24, 2], [56, 10]]
        facing: 90
        objectives: [{goal: plunder}]
    terrain:
      - kind: water
        outline: [[74, 56.5], [73, 60], [67.5, 60], [62, 60.5], [58, 58.5],
                  [57.5, 55.5], [59, 52], [64.5, 51.5], [70, 51.5], [73, 54]]
      - kind: wood
        outline: [[13, 40.5], [11.5, 45], [7.5, 46], [4.5, 43.5], [1.5, 39.5],
                  [4.5, 35.5], [8.5, 32.5], [12.5, 35.5]]
      - kind: rock
        outline: [[39.5, 59.5], [37, 61], [33.5, 60.5], [32, 58.5], [32.5, 56.5],
                  [35, 55], [38, 55.5], [40, 57.5]]
      - kind: rock
        outline: [[27, 27], [25.5, 28.5], [22.5, 28], [21, 27], [21, 25],
                  [22.5, 23.5], [25.5, 24], [27.5, 25]]
      - kind: watch-fire
        outline: [[71, 18], [69, 19], [66.5, 19], [65, 17], [65.5, 14.5],
                  [67, 12.5], [69.5, 13.5], [71.5, 15]]
