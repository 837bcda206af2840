ruleset: dragon-lairs
mods: [..]
cases:
  - name: Fury builds and is spent
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [fury-beads]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - {use: {figure: man, ability: unleash, target: orc}, refused: true}
      - end_turn: west
      - {attack: {figure: orc, target: man}, dice: [1, 15]}
      - end_turn: east
      - expect: {odds: {figure: man, target: orc, attack: 3}}
      - {use: {figure: man, ability: unleash, target: orc}}
      - expect: {figures: {orc: {health: 9}, man: {counters: {}}}}
