ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, melee: d8, cost: 20}
  bowman: {role: archer, radius: 1, health: 20, melee: d4, bow: d6, cost: 20}
  mage: {role: hero, radius: 1, health: 20, melee: d8, magic: d8, cost: 20}
cases:
  - name: T2 contact includes 0.5, after rounding to 0.001
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12.5004, 10], facing: 180}
          - {id: d, unit: pawn, at: [12.501, 30], facing: 180}
    steps:
      - {attack: {figure: a, target: b}, dice: [1, 20]}
      - {attack: {figure: c, target: d}, refused: true}

  - name: T2 a base never leaves the table
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [3, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [-5, 10]}, refused: true}
      - {move: {figure: a, to: [0, 10]}, dice: [6]}
      - expect: {figures: {a: {at: [1, 10]}}}

  - name: T1 M1 a figure faces the way it walked, or as told
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [30, 10]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [10, 13]}, dice: [3]}
      - expect: {figures: {a: {at: [10, 13], facing: 90}}}
      - {move: {figure: c, to: [33, 10], face: 270}, dice: [3]}
      - expect: {figures: {c: {facing: 270}}}

  - name: T3 sides play in order, then a new round begins
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {end_turn: east, refused: true}
      - {move: {figure: z, to: [188, 90]}, refused: true}
      - end_turn: west
      - expect: {battle: {round: 1, turn: east}}
      - end_turn: east
      - expect: {battle: {round: 2, turn: west}}

  - name: T4 one action, and acting gives up the move
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 10]}]}
    steps:
      - {shoot: {figure: a, target: b}, dice: [1, 20]}
      - {shoot: {figure: a, target: b}, refused: true}
      - {move: {figure: a, to: [8, 10]}, refused: true}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [8, 10]}, dice: [2]}
      - {shoot: {figure: a, target: b}, dice: [1, 20]}

  - name: T4 acting gives up a move that is rolled but not walked
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 10]}]}
    steps:
      - {move: {figure: a}, dice: [4]}
      - expect: {odds: {figure: a, target: b, attack: 0}}
      - {shoot: {figure: a, target: b}, dice: [1, 20]}
      - {move: {figure: a, to: [8, 10]}, refused: true}

  - name: T5 B3 rock blocks sight
    terrain: [{kind: rock, outline: [[18, 5], [22, 5], [22, 15], [18, 15]]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [30, 10]}]}
    steps:
      - expect: {odds: {figure: a, target: b, possible: false}}
      - {shoot: {figure: a, target: b}, refused: true}

  - name: T5 water does not block sight
    terrain: [{kind: water, outline: [[18, 5], [22, 5], [22, 15], [18, 15]]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [30, 10]}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: -2}}

  - name: T5 rock blocks bases
    terrain: [{kind: rock, outline: [[13, 0], [30, 0], [30, 100], [13, 100]]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [14, 10]}, dice: [6]}
      - expect: {figures: {a: {at: [12, 10]}}}

  - name: T5 water blocks bases
    terrain: [{kind: water, outline: [[13, 0], [30, 0], [30, 100], [13, 100]]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [14, 10]}, dice: [6]}
      - expect: {figures: {a: {at: [12, 10]}}}

  - name: T5 a wood gives cover from bows and magic, but not in melee
    terrain: [{kind: wood, outline: [[19.5, 5], [21, 5], [21, 15], [19.5, 15]]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: bowman, at: [10, 10]}
          - {id: m, unit: mage, at: [20, 22]}
          - {id: c, unit: pawn, at: [22, 10], facing: 180}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 10]}]}
    steps:
      - expect: {odds: {figure: a, target: b, evasion: 2, armour: 0}}
      - expect: {odds: {figure: m, target: b, evasion: 2}}
      - expect: {odds: {figure: c, target: b, evasion: 0}}

  - name: T5 only the length inside a wood costs double
    terrain: [{kind: wood, outline: [[11, 0], [13, 0], [13, 100], [11, 100]]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [30, 10]}, dice: [6]}
      - expect: {figures: {a: {at: [14, 10]}}}

  - name: T5 the notch of a concave wood is open ground
    terrain: [{kind: wood, outline: [[10, 10], [30, 10], [30, 20], [25, 20], [25, 14], [15, 14], [15, 20], [10, 20]]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [20, 30]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [20, 18]}
          - {id: c, unit: pawn, at: [12, 18]}
    steps:
      - expect: {odds: {figure: a, target: b, evasion: 0}}
      - expect: {odds: {figure: a, target: c, evasion: 2}}

  - name: T5 L2 flight crosses rock
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [30, 50], state: hunting}]
    terrain: [{kind: rock, outline: [[35, 30], [40, 30], [40, 70], [35, 70]]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [55, 50], facing: 180}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [3]}
      - expect: {figures: {wyrm: {at: [36, 50], airborne: true}}}
