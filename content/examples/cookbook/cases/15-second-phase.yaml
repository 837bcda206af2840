ruleset: dragon-lairs
mods: [..]
cases:
  - name: At half health the ogre strikes twice
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: ogre, unit: ogre, at: [13, 10], facing: 180, health: 18}
    steps:
      - {attack: {figure: man, target: ogre}, dice: [15, 1, 3, 1]}
      - expect: {figures: {ogre: {statuses: [raging]}}}
      - end_turn: west
      - {attack: {figure: ogre, target: man}, dice: [19, 1, 2, 1, 19, 1, 3, 1]}
      - expect: {figures: {man: {health: 5}}}
