ruleset: dragon-lairs
mods: [..]
cases:
  - name: A charmed orc serves one turn and goes back
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [honeyed-flute]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [18, 10], facing: 180}
          - {id: other, unit: cleaver, at: [60, 10], facing: 180}
    steps:
      - {use: {figure: man, ability: charm, target: orc}, dice: [3, 15]}
      - expect: {figures: {orc: {side: west}}}
      - end_turn: west
      - end_turn: east
      - {move: {figure: orc, to: [20, 10]}, dice: [3]}
      - end_turn: west
      - expect: {figures: {orc: {side: east}}}
