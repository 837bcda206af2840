ruleset: dragon-lairs
mods: [..]
cases:
  - name: Knights arrive in round 3
    scenario: late-riders
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [60, 10], facing: 180}
    steps:
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - {move: {figure: west-hired-1, to: [8, 30]}, refused: true}
      - end_turn: east
      - {move: {figure: west-hired-1, to: [8, 30]}, dice: [6]}
      - expect: {figures: {west-hired-1: {unit: knight, at: [8, 30]}, west-hired-2: {side: west}}}
