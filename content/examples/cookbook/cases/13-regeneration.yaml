ruleset: dragon-lairs
mods: [..]
cases:
  - name: A burnt troll misses a turn of healing
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [flaming-sword]}
      - id: east
        faction: orcs
        figures:
          - {id: troll, unit: troll, at: [13, 10], facing: 180, health: 20}
    steps:
      - {attack: {figure: man, target: troll}, dice: [15, 1, 4, 1]}
      - end_turn: west
      - expect: {figures: {troll: {health: 16}}}
      - end_turn: east
      - end_turn: west
      - expect: {figures: {troll: {health: 21}}}
