ruleset: dragon-lairs
mods: [..]
cases:
  - name: The ring leaps out of a melee
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [blink-ring]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - {use: {figure: man, ability: blink, at: [10, 40]}, refused: true}
      - {use: {figure: man, ability: blink, at: [20, 15]}}
      - expect: {figures: {man: {at: [20, 15]}}}
