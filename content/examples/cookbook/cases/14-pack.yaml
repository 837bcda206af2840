ruleset: dragon-lairs
mods: [..]
cases:
  - name: Both wolves pass the nearer man for the wounded one
    lairs: [{id: den, monster: wolf-mother, at: [50, 50]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [50, 55]}
          - {id: hurt, unit: spearman, at: [59, 50], facing: 180, health: 5}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [150, 10], facing: 180}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [6, 19, 1, 1, 1, 6, 19, 1, 1, 1]}
      - expect: {figures: {man: {health: 10}, hurt: {health: 3}}}
