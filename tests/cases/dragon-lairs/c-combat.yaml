ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, melee: d8, cost: 20}
  piper: {role: musician, radius: 1, health: 20, melee: d4, cost: 20}
  mage: {role: hero, radius: 1, health: 20, melee: d8, magic: d8, cost: 20}
  knight: {role: foot, radius: 1, health: 21, attack: 3, evasion: 2, armour: 4, melee: d8, cost: 40}
cases:
  - name: C1 an attack turns the attacker, and one higher hits
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10], facing: 180}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {attack: {figure: a, target: b}, dice: [11, 10, 5, 1]}
      - expect: {figures: {a: {facing: 0}}}
      - expect: {figures: {b: {health: 15}}}

  - name: C5 the dice are attack, evasion, damage, armour
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {attack: {figure: a, target: b}, dice: [8, 2, 7, 15]}
      - expect: {figures: {b: {health: 16}}}

  - name: C1 friends cannot be attacked
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [12, 10]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {attack: {figure: a, target: c}, refused: true}

  - name: C3 damage is at least 1, and only then doubled
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: p, unit: piper, at: [30, 10], health: 1, carries: [blackmore-pipe]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: c, unit: pawn, at: [32, 10], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: c, target: p}, dice: [19, 1, 1, 1]}
      - end_turn: east
      - {attack: {figure: a, target: b}, dice: [20, 20, 1, 1]}
      - expect: {figures: {b: {health: 18}}}

  - name: C3 C4 a critical is doubled before armour halves it
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: knight, at: [12, 10], facing: 180}]}
    steps:
      - {attack: {figure: a, target: b}, dice: [20, 20, 7, 11]}
      - expect: {figures: {b: {health: 14}}}

  - name: C4 a figure at 0 health falls
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180, health: 3}
          - {id: y, unit: knight, at: [190, 10]}
    steps:
      - {attack: {figure: a, target: b}, dice: [15, 1, 8, 1]}
      - expect: {figures: {b: {health: 0, presence: fallen}}}
      - end_turn: west
      - {move: {figure: b, to: [20, 10]}, refused: true}

  - name: C6 all_rolls_include_move false
    options: {all_rolls_include_move: false}
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10], carries: [victory-banner]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [30, 10]}, dice: [3]}
      - expect: {figures: {a: {at: [13, 10]}}}

  - name: C6 all_rolls_include_move true
    options: {all_rolls_include_move: true}
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10], carries: [victory-banner]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [30, 10]}, dice: [3]}
      - expect: {figures: {a: {at: [15, 10]}}}

  - name: C6 different sources add
    sides:
      - id: west
        faction: humans
        gear: [enchanted-blades, mithril-armour]
        figures:
          - {id: a, unit: knight, at: [10, 10], carries: [victory-banner], veteran: true}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 7, damage: 3}}
      - expect: {odds: {figure: b, target: a, evasion: 5, armour: 7}}

  - name: C6 one source never counts twice
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: m, unit: mage, at: [10, 16]}
          - {id: n, unit: mage, at: [10, 4]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - use: {figure: m, ability: ward, at: [10, 10]}
      - use: {figure: n, ability: ward, at: [10, 10]}
      - expect: {odds: {figure: b, target: a, evasion: 2, armour: 2}}

  - name: K3 a veteran has +1 attack and nothing else
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10], veteran: true}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 1, damage: 0}}
      - expect: {odds: {figure: b, target: a, evasion: 0}}
