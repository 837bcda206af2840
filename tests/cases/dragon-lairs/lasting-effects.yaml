ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, melee: d8, cost: 20}
  bowman: {role: archer, radius: 1, health: 20, melee: d4, bow: d6, cost: 20}
  mage: {role: hero, radius: 1, health: 20, melee: d8, magic: d8, cost: 20}
cases:
  - name: L10 a figure left standing in the lair is hunted like any other
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [20, 54], state: pursuing}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 49]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [1, 20, 1, 20, 1, 20]}
      - expect: {figures: {wyrm: {state: hunting}}}

  - name: B4 a volley's slowing ends with the target's next turn, though it stood still
    sides:
      - id: west
        faction: humans
        figures: [{id: a, unit: bowman, at: [30, 20]}, {id: b, unit: bowman, at: [30, 22]}]
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [40, 20], facing: 180}]}
    steps:
      - {volley: {figures: [a, b], target: z}, dice: [18, 1, 1, 1, 1, 20]}
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - {move: {figure: z, to: [60, 20]}, dice: [5]}
      - expect: {figures: {z: {at: [45, 20]}}}

  - name: B7 E3 E5 E9 a spell's damage has the Blades and the Banner, and not the Arrows
    sides:
      - id: west
        faction: orcs
        gear: [enchanted-blades, sharpened-arrows]
        figures: [{id: m, unit: mage, at: [30, 20], carries: [victory-banner]}]
      - {id: east, faction: humans, figures: [{id: z, unit: pawn, at: [38, 20]}]}
    steps:
      - {use: {figure: m, ability: thunderclap, at: [38, 20]}, dice: [3, 1]}
      - expect: {figures: {z: {health: 14}}}

  - name: B7 L8 Wither stays on a dragon that changes sides, and bites in its next turn alone
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - id: west
        faction: cursed-legion
        figures: [{id: thief, unit: pawn, at: [28, 50]}, {id: m, unit: mage, at: [93, 50]}]
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: thief, to: [27, 50]}, dice: [1]}
      - end_turn: west
      - {end_turn: east, dice: []}
      - {use: {figure: m, ability: wither, at: [104, 50]}}
      - {move: {figure: thief, to: [37, 50]}, dice: [10]}
      - expect: {figures: {wyrm: {side: east, statuses: [withered]}}}
      - end_turn: west
      - {move: {figure: wyrm, to: [98, 50]}, dice: [8]}
      - expect: {odds: {figure: wyrm, target: m, attack: 7}}
      - end_turn: east
      - expect: {figures: {wyrm: {statuses: []}}}

  - name: E10 a Legion ally that raises the Standard restores it
    sides:
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [32, 20], facing: 180}]}
      - id: north
        faction: cursed-legion
        alliance: graves
        figures: [{id: ally, unit: pawn, at: [26, 20]}]
      - id: west
        faction: cursed-legion
        alliance: graves
        figures:
          - {id: bearer, unit: pawn, at: [30, 20], health: 1, carries: [sorrow-standard]}
          - {id: a, unit: pawn, at: [10, 80]}
    steps:
      - {attack: {figure: z, target: bearer}, dice: [20, 1, 1, 1]}
      - expect: {sides: {west: {statuses: [standard-fallen]}}}
      - end_turn: east
      - {move: {figure: ally, to: [30, 20]}, dice: [4]}
      - expect: {sides: {west: {statuses: []}}}
      - expect: {odds: {figure: z, target: ally, attack: -2, damage: 0}}

  - name: A4 a side that concedes gives up what it had yet to lose before a rout
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 20]}]}
      - id: east
        faction: orcs
        figures:
          - {id: x, unit: pawn, at: [12, 20], health: 1}
          - {id: y, unit: pawn, at: [60, 20]}
          - {id: z, unit: pawn, at: [70, 20]}
    steps:
      - {attack: {figure: a, target: x}, dice: [20, 1, 1, 1]}
      - end_turn: west
      - concede: east
      - expect: {sides: {west: {score: 40}, east: {score: 0}}}
