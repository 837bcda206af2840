ruleset: dragon-lairs
mods: [..]
cases:
  - name: Nobody shoots beyond 10 until dawn
    scenario: before-dawn
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: yeoman, at: [10, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [24, 10], facing: 180}
          - {id: near, unit: cleaver, at: [10, 21], facing: 180}
    steps:
      - expect: {odds: {figure: man, target: near, possible: true}}
      - expect: {odds: {figure: man, target: orc, possible: false}}
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - expect: {odds: {figure: man, target: orc, possible: true}}
