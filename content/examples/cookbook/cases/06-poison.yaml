ruleset: dragon-lairs
mods: [..]
cases:
  - name: Poison bites for two turns
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [adder-fang]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - {attack: {figure: man, target: orc}, dice: [15, 1, 1, 1]}
      - end_turn: west
      - expect: {figures: {orc: {health: 9}}}
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - expect: {figures: {orc: {health: 7, statuses: []}}}
