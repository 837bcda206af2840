ruleset: dragon-lairs
mods: [..]
cases:
  - name: Thorns answer on 50 or less
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [briar-coat]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
          - {id: other, unit: cleaver, at: [10, 12], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: orc, target: man}, dice: [19, 1, 4, 1, 50]}
      - {attack: {figure: other, target: man}, dice: [19, 1, 4, 1, 51]}
      - expect: {figures: {orc: {health: 9}, other: {health: 12}}}
