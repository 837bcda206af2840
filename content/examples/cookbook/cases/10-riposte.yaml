ruleset: dragon-lairs
mods: [..]
cases:
  - name: A miss is answered, and the answer is not
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [parrying-dagger]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180, carries: [parrying-dagger]}
    steps:
      - {attack: {figure: man, target: orc}, dice: [1, 15, 1, 15]}
      - end_turn: west
      - {attack: {figure: orc, target: man}, dice: [1, 15, 15, 1, 5, 1]}
      - expect: {figures: {man: {health: 10}, orc: {health: 7}}}
