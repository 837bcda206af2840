ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, melee: d8, cost: 20}
  knight: {role: foot, radius: 1, health: 21, attack: 3, evasion: 2, armour: 4, melee: d8, cost: 40}
cases:
  - name: A3 two thirds fallen routs at the end of the round
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: knight, at: [12, 10], health: 1}
          - {id: z, unit: pawn, at: [190, 90]}
    steps:
      - {attack: {figure: a, target: b}, dice: [20, 1, 8, 1]}
      - end_turn: west
      - expect: {battle: {over: false}}
      - end_turn: east
      - expect: {battle: {over: true, winner: west}}
      - expect: {figures: {z: {presence: left}}}

  - name: A3 half fallen does not rout
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], health: 1}
          - {id: z, unit: pawn, at: [190, 90]}
    steps:
      - {attack: {figure: a, target: b}, dice: [20, 1, 8, 1]}
      - end_turn: west
      - end_turn: east
      - expect: {battle: {over: false}}

  - name: A3 A4 sides that rout together are parted by score
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: knight, at: [10, 30], health: 1}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: knight, at: [12, 10], health: 1}
          - {id: e, unit: knight, at: [10, 12], health: 1}
          - {id: d, unit: pawn, at: [12, 30]}
          - {id: f, unit: pawn, at: [190, 90]}
    steps:
      - {attack: {figure: a, target: b}, dice: [20, 1, 8, 1]}
      - end_turn: west
      - end_turn: east
      - expect: {battle: {over: false}}
      - {attack: {figure: a, target: e}, dice: [20, 1, 8, 1]}
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 8, 1]}
      - end_turn: east
      - expect: {battle: {over: true, winner: west}}
      - expect: {sides: {west: {routed: true, score: 80}}}

  - name: A3 a side may concede out of turn, and keeps what it carries
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90], carries: [victory-banner]}]}
    steps:
      - concede: east
      - expect: {battle: {over: true, winner: west}}
      - expect: {sides: {east: {items: [victory-banner]}}}

  - name: A3 the others fight on after a concession
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
      - {id: north, faction: elves, figures: [{id: y, unit: pawn, at: [190, 10]}]}
    steps:
      - concede: west
      - expect: {battle: {over: false, turn: east}}
      - end_turn: east
      - end_turn: north
      - expect: {battle: {round: 2, turn: east}}

  - name: A3 an unwon hoard does not leave with its carrier
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - concede: west
      - expect: {sides: {west: {coins: 0, items: []}}}

  - name: A3 allies are friends, and the last alliance wins
    sides:
      - {id: west, faction: humans, alliance: pact, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], health: 1}]}
      - {id: north, faction: elves, alliance: pact, figures: [{id: c, unit: pawn, at: [8, 10]}]}
    steps:
      - {attack: {figure: a, target: c}, refused: true}
      - {attack: {figure: a, target: b}, dice: [20, 1, 8, 1]}
      - end_turn: west
      - end_turn: east
      - end_turn: north
      - expect: {battle: {over: true, winner: west}}

  - name: A3 a side alone from the start does not win by that
    rounds: 2
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
    steps:
      - end_turn: west
      - expect: {battle: {over: false}}
      - end_turn: west
      - expect: {battle: {over: true, winner: null}}

  - name: A3 plunder wins at the end of that round
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        objectives: [{goal: plunder}]
        figures:
          - {id: a, unit: pawn, at: [20, 58], facing: 270}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - end_turn: west
      - expect: {battle: {over: false}}
      - end_turn: east
      - expect: {battle: {winner: west}}

  - name: A3 slay
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting, health: 1}]
    sides:
      - id: west
        faction: humans
        objectives: [{goal: slay, lair: wyrm}]
        figures:
          - {id: a, unit: pawn, at: [45, 50]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {attack: {figure: a, target: wyrm}, dice: [20, 1, 8, 1]}
      - end_turn: west
      - end_turn: east
      - expect: {battle: {winner: west}}

  - name: A3 hold
    prize_ground: {at: [50, 50]}
    sides:
      - id: west
        faction: humans
        objectives: [{goal: hold, rounds: 2}]
        figures:
          - {id: a, unit: pawn, at: [50, 50]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - end_turn: east
      - expect: {battle: {over: false}}
      - end_turn: west
      - end_turn: east
      - expect: {battle: {winner: west}}

  - name: A3 escape
    sides:
      - id: west
        faction: humans
        objectives: [{goal: escape, edge: west, figures: 2}]
        figures:
          - {id: a, unit: pawn, at: [4, 10]}
          - {id: c, unit: pawn, at: [4, 30]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [1, 10]}, dice: [3]}
      - expect: {figures: {a: {presence: left}}}
      - end_turn: west
      - end_turn: east
      - expect: {battle: {over: false}}
      - {move: {figure: c, to: [1.5, 30]}, dice: [3]}
      - end_turn: west
      - end_turn: east
      - expect: {battle: {winner: west}}

  - name: A3 survive
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - id: east
        faction: orcs
        objectives: [{goal: survive, rounds: 2}]
        figures:
          - {id: z, unit: pawn, at: [190, 90]}
    steps:
      - end_turn: west
      - end_turn: east
      - expect: {battle: {over: false}}
      - end_turn: west
      - end_turn: east
      - expect: {battle: {winner: east}}

  - name: A4 objectives met together are parted by score
    prize_ground: {at: [50, 50]}
    sides:
      - id: west
        faction: humans
        objectives: [{goal: survive, rounds: 1}]
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
      - id: east
        faction: orcs
        objectives: [{goal: survive, rounds: 1}]
        figures:
          - {id: z, unit: pawn, at: [50, 50]}
    steps:
      - end_turn: west
      - end_turn: east
      - expect: {battle: {winner: east}}

  - name: A4 prize ground scores within 6, for a side alone there
    prize_ground: {at: [50, 50]}
    rounds: 2
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [57, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [42.999, 50]}]}
    steps:
      - end_turn: west
      - end_turn: east
      - expect: {sides: {west: {score: 10}}}
      - end_turn: west
      - {move: {figure: z, to: [43, 50]}, dice: [1]}
      - end_turn: east
      - expect: {sides: {west: {score: 10}}}
      - expect: {sides: {east: {score: 0}}}
      - expect: {battle: {over: true, winner: west}}

  - name: A4 equal scores draw at the round limit
    rounds: 1
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - end_turn: east
      - expect: {battle: {over: true, winner: null}}

  - name: A4 a figure felled by a monster scores for nobody
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [45, 50], facing: 180, health: 1}
          - {id: y, unit: knight, at: [190, 10]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [15, 1, 1, 1, 1, 1]}
      - expect: {figures: {a: {presence: fallen}}}
      - expect: {sides: {east: {score: 0}}}
