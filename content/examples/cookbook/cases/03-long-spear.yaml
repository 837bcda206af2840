ruleset: dragon-lairs
mods: [..]
cases:
  - name: The spear strikes past a friend, and no farther
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [8, 10], carries: [long-spear]}
          - {id: front, unit: spearman, at: [10, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
          - {id: other, unit: cleaver, at: [8, 15], facing: 180}
    steps:
      - {attack: {figure: man, target: other}, refused: true}
      - {attack: {figure: man, target: orc}, dice: [15, 1, 4, 1]}
      - expect: {figures: {orc: {health: 8}}}
