ruleset: dragon-lairs
units:
  pawn: {role: foot, health: 20, melee: d8, cost: 20}
  dodger: {role: foot, health: 20, evasion: 3, melee: d8, cost: 20}
cases:
  - name: C1 evasion is added to the target's die, so 3 more is a tie and 4 more a hit
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [48, 50]}
          - {id: b, unit: pawn, at: [48, 70]}
      - id: east
        faction: orcs
        figures:
          - {id: t, unit: dodger, at: [50, 50], facing: 180}
          - {id: u, unit: dodger, at: [50, 70], facing: 180}
    steps:
      - {attack: {figure: a, target: t}, dice: [13, 10]}
      - {attack: {figure: b, target: u}, dice: [14, 10, 5, 1]}
      - expect: {figures: {t: {health: 20}, u: {health: 15}}}
