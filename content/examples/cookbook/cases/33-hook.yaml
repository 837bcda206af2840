ruleset: dragon-lairs
mods: [..]
cases:
  - name: The hook drags an orc in and strikes
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [chain-hook]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [18, 10], facing: 180}
    steps:
      - {use: {figure: man, ability: hook, target: orc}, dice: [15, 1, 4, 1]}
      - expect: {figures: {orc: {at: [12, 10], health: 8}}}
