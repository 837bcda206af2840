ruleset: dragon-lairs
mods: [..]
cases:
  - name: The crossbow has its own bands and must reload
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [crossbow]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [22, 10], facing: 180}
          - {id: distant, unit: cleaver, at: [10, 40], facing: 180}
    steps:
      - expect: {odds: {figure: man, target: orc, attack: 4, damage: 2}}
      - expect: {odds: {figure: man, target: distant, possible: false}}
      - {shoot: {figure: man, target: orc}, dice: [15, 1, 3, 1]}
      - end_turn: west
      - end_turn: east
      - {shoot: {figure: man, target: orc}, refused: true}
      - end_turn: west
      - end_turn: east
      - {shoot: {figure: man, target: orc}, dice: [15, 1, 3, 1]}
      - expect: {figures: {orc: {health: 2}}}
