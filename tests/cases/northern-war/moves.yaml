# The turn and movement: N10 to N14.
ruleset: northern-war
cases:
  - name: N10 guns fire, and then units move
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: c3 }
          - { id: b, unit: six-pounder, at: e3, charges: 2 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: e6 }] }
    steps:
      - expect: { next: e3 }
      - { fire: { cell: e3, target: e6 }, dice: [1, 6] }
      - expect: { next: c3 }
      - move: { cell: c3, steps: [c4] }
      - move: { cell: e3, steps: [e4] }

  - name: N10 no gun fires once a unit has moved
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: c3 }
          - { id: b, unit: six-pounder, at: e3, charges: 2 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: e6 }] }
    steps:
      - move: { cell: c3, steps: [c4] }
      - { fire: { cell: e3, target: e6 }, refused: true }

  - name: N10 a gun that is passed over has lost its shot
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: c3, charges: 2 }
          - { id: b, unit: six-pounder, at: e3, charges: 2 }
          - { id: c, unit: six-pounder, at: g3, charges: 2 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: e6 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [1, 6] }
      - { fire: { cell: c3, target: e6 }, refused: true }
      - { fire: { cell: g3, target: e6 }, dice: [1, 6] }

  - name: N10 a unit that is passed over has lost its go until the next turn
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: c3 }
          - { id: b, unit: russian-foot, at: e3 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - move: { cell: e3, steps: [e4] }
      - { move: { cell: c3, steps: [c4] }, refused: true }
      - end_turn: south
      - end_turn: north
      - move: { cell: c3, steps: [c4] }

  - name: N10 the north side's left is the east
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: a1 }] }
      - id: north
        units:
          - { id: b, unit: russian-foot, at: e9 }
          - { id: c, unit: russian-foot, at: k9 }
    steps:
      - end_turn: south
      - expect: { next: k9 }
      - move: { cell: e9, steps: [e8] }
      - { move: { cell: k9, steps: [k8] }, refused: true }

  - name: N10 the cells of a column act in any order, but once
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3 }
          - { id: b, unit: russian-foot, at: e6 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - move: { cell: e3, steps: [e4] }
      - move: { cell: e6, steps: [e7] }
      - { move: { cell: e4, steps: [e5] }, refused: true }

  - name: N10 moving to the right passes nobody over
    sides:
      - id: south
        units:
          - { id: a, unit: russian-dragoons, at: c3 }
          - { id: b, unit: russian-foot, at: d6 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - move: { cell: c3, steps: [d4, e5] }
      - move: { cell: d6, steps: [d7] }

  - name: N10 a cell may give up its go
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: c3 }
          - { id: b, unit: russian-foot, at: e3 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - skip: c3
      - expect: { next: e3 }
      - { move: { cell: c3, steps: [c4] }, refused: true }

  - name: N11 a volley before the move
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3, order: advance }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e5 }] }
    steps:
      - expect: { units: { a: { loaded: true } } }
      - { volley: { cell: e3, target: e5 }, dice: [6, 1, 1, 1] }
      - move: { cell: e3, steps: [d4, d5] }
      - expect: { units: { a: { at: d5, loaded: false } } }

  - name: N11 a volley during the move
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3, order: advance }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e6 }] }
    steps:
      - move: { cell: e3, steps: [e4] }
      - { volley: { cell: e4, target: e6 }, dice: [6, 1, 1, 1] }
      - move: { cell: e4, steps: [e5] }
      - expect: { units: { a: { at: e5 }, b: { privates: 11 } } }

  - name: N11 a volley after the move
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e7 }] }
    steps:
      - move: { cell: e3, steps: [e4, e5] }
      - { volley: { cell: e5, target: e7 }, dice: [6, 1, 1, 1] }
      - expect: { units: { b: { privates: 11 } } }

  - name: N11 reloading costs a cell
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3, loaded: false }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e5 }] }
    steps:
      - { volley: { cell: e3, target: e5 }, refused: true }
      - reload: e3
      - { reload: e3, refused: true }
      - { move: { cell: e3, steps: [d4, d5] }, refused: true }
      - move: { cell: e3, steps: [d4] }
      - { volley: { cell: d4, target: e5 }, dice: [5, 1, 1, 1] }

  - name: N11 no reloading when the move is spent
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3, loaded: false }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e7 }] }
    steps:
      - move: { cell: e3, steps: [e4, e5] }
      - { reload: e5, refused: true }

  - name: N11 one volley a turn, though reloaded
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e5 }] }
    steps:
      - { volley: { cell: e3, target: e5 }, dice: [1, 1, 1, 1] }
      - reload: e3
      - { volley: { cell: e3, target: e5 }, refused: true }
      - end_turn: south
      - end_turn: north
      - { volley: { cell: e3, target: e5 }, dice: [1, 1, 1, 1] }
      - end_turn: south
      - end_turn: north
      - { volley: { cell: e3, target: e5 }, refused: true }

  - name: N12 infantry goes 2 forward or back
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: c4 }
          - { id: b, unit: russian-foot, at: e4, order: retire }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: c4, steps: [c5, c6, c7] }, refused: true }
      - move: { cell: c4, steps: [c5, c6] }
      - { move: { cell: e4, steps: [e3, e2, e1] }, refused: true }
      - move: { cell: e4, steps: [e3, e2] }
      - expect: { units: { a: { at: c6 }, b: { at: e2, facing: north } } }

  - name: N12 infantry goes 1 diagonally and 1 straight, and never sideways
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e4 }] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e4, steps: [f5, g6] }, refused: true }
      - { move: { cell: e4, steps: [f4] }, refused: true }
      - { move: { cell: e4, steps: [e6] }, refused: true }
      - move: { cell: e4, steps: [f5] }
      - { move: { cell: f5, steps: [e6] }, refused: true }
      - move: { cell: f5, steps: [f6] }
      - expect: { units: { a: { at: f6 } } }

  - name: N12 cavalry goes 3
    sides:
      - { id: south, units: [{ id: a, unit: russian-dragoons, at: e4 }] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e4, steps: [e5, e6, e7, e8] }, refused: true }
      - move: { cell: e4, steps: [e5, e6, e7] }
      - expect: { units: { a: { at: e7 } } }

  - name: N12 cavalry goes 2 diagonally and 1 straight
    sides:
      - { id: south, units: [{ id: a, unit: russian-dragoons, at: e4 }] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e4, steps: [f5, g6, h7] }, refused: true }
      - move: { cell: e4, steps: [f5, g6, g7] }
      - expect: { units: { a: { at: g7 } } }

  - name: N12 a quarter or half turn costs a cell
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: c4 }
          - { id: b, unit: russian-foot, at: g4, order: retire }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: c4, steps: [east, d4, e4] }, refused: true }
      - move: { cell: c4, steps: [east, d4] }
      - { move: { cell: g4, steps: [south, g3, g2] }, refused: true }
      - move: { cell: g4, steps: [south, g3] }
      - expect: { units: { a: { at: d4, facing: east }, b: { at: g3, facing: south } } }

  - name: N12 a courier goes 4 in any direction, once a turn
    sides:
      - id: south
        units: [{ id: a, unit: russian-foot, at: a1 }]
        pieces:
          - { id: one, kind: courier, at: e4 }
          - { id: two, kind: courier, at: e4 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - send: { piece: one, to: i4 }
      - send: { piece: two, to: k10 }
      - { send: { piece: one, to: j4 }, refused: true }
      - expect: { pieces: { one: { at: i4 }, two: { at: i8 } } }

  - name: N12 nothing enters marsh or an enemy's cell, or leaves the board
    terrain: { marsh: [f5] }
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: p1 }
          - { id: b, unit: russian-foot, at: g4, order: advance }
      - { id: north, units: [{ id: z, unit: russian-foot, at: g5 }] }
    steps:
      - { move: { cell: p1, steps: [q2] }, refused: true }
      - { move: { cell: g4, steps: [f5] }, refused: true }
      - { move: { cell: g4, steps: [g5] }, refused: true }
      - move: { cell: g4, steps: [h5] }

  - name: N13 a gun goes 1 forward, back or diagonally
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: c4 }
          - { id: b, unit: six-pounder, at: e4, order: retire }
          - { id: c, unit: six-pounder, at: g4 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: c4, steps: [c5, c6] }, refused: true }
      - { move: { cell: c4, steps: [d4] }, refused: true }
      - move: { cell: c4, steps: [c5] }
      - move: { cell: e4, steps: [e3] }
      - move: { cell: g4, steps: [h5] }
      - expect: { units: { a: { at: c5 }, b: { at: e3 }, c: { at: h5 } } }

  - name: N13 it may also turn 90 degrees, and no more
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e4 }] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e4, steps: [e5, south] }, refused: true }
      - { move: { cell: e4, steps: [east, f4, north] }, refused: true }
      - move: { cell: e4, steps: [e5] }
      - move: { cell: e5, steps: [east] }
      - expect: { units: { a: { at: e5, facing: east } } }

  - name: N13 turning about takes its move
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e4 }] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - move: { cell: e4, steps: [south] }
      - { move: { cell: e4, steps: [e5] }, refused: true }

  - name: N13 in a fortification it only turns
    fortifications: [{ kind: gabions, at: e4 }]
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e4 }] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e4, steps: [e5] }, refused: true }
      - move: { cell: e4, steps: [east] }
      - expect: { units: { a: { at: e4, facing: east } } }

  - name: N13 with 2 crew it cannot fire, move or turn
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e4, charges: 1, privates: 1 }] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: e7 }] }
    steps:
      - { fire: { cell: e4, target: e7 }, refused: true }
      - { move: { cell: e4, steps: [e5] }, refused: true }
      - { move: { cell: e4, steps: [east] }, refused: true }

  - name: N13 3 crew serve it, with or without the officer
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e4, charges: 1, privates: 2 }
          - { id: b, unit: six-pounder, at: f4, charges: 1, privates: 3, key_figures: [gun] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: e7 }] }
    steps:
      - { fire: { cell: e4, target: e7 }, dice: [1, 6] }
      - { fire: { cell: f4, target: e7 }, dice: [1, 6] }
      - move: { cell: e4, steps: [e5] }
      - move: { cell: f4, steps: [east] }

  - name: N13 with its limber it goes 2
    sides:
      - id: south
        units: [{ id: a, unit: six-pounder, at: e4 }]
        pieces: [{ id: team, kind: limber, at: e4, gun: a }]
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e4, steps: [e5, e6, e7] }, refused: true }
      - move: { cell: e4, steps: [e5, e6] }
      - expect: { units: { a: { at: e6 } }, pieces: { team: { at: e6 } } }
      - { send: { piece: team, to: e5 }, refused: true }

  - name: N13 it cannot fire with the limber in its cell
    sides:
      - id: south
        units: [{ id: a, unit: six-pounder, at: e4, charges: 1 }]
        pieces: [{ id: team, kind: limber, at: e4, gun: a }]
      - { id: north, units: [{ id: z, unit: russian-foot, at: e7 }] }
    steps:
      - { fire: { cell: e4, target: e7 }, refused: true }
      - send: { piece: team, to: e3 }
      - end_turn: south
      - end_turn: north
      - { fire: { cell: e4, target: e7 }, dice: [1, 6] }

  - name: N13 a limber goes 2, and tows nothing in that turn
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e4 }
          - { id: b, unit: six-pounder, at: g4 }
        pieces:
          - { id: one, kind: limber, at: e2, gun: a }
          - { id: two, kind: limber, at: k1, gun: b }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - send: { piece: two, to: n4 }
      - send: { piece: one, to: e4 }
      - { move: { cell: e4, steps: [e5, e6] }, refused: true }
      - expect: { pieces: { two: { at: m3 } } }

  - name: N13 two guns need two limbers
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e4 }
          - { id: b, unit: six-pounder, at: e4 }
        pieces: [{ id: team, kind: limber, at: e4, gun: a }]
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e4, steps: [e5, e6] }, refused: true }
      - move: { cell: e4, steps: [e5, e6], lines: [a] }

  - name: N14 the extra cell fails on a 3, and the go is over
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: irregular-foot, at: e7 }] }
    steps:
      - move: { cell: e3, steps: [e4, e5] }
      - { charge: { cell: e5 }, dice: [3] }
      - expect: { units: { a: { at: e5, stays: false } } }
      - { charge: { cell: e5 }, refused: true }

  - name: N14 on a 4 it fights, and having won it stays for a turn but may fire
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: irregular-foot, at: e7 }] }
    steps:
      - move: { cell: e3, steps: [e4, e5] }
      - { charge: { cell: e5 }, dice: [4] }
      - { answer: stand, dice: [4, 1, 1, 1, 1] }
      - answer: stay
      - expect: { units: { a: { at: e6 }, b: { at: e8 } } }
      - end_turn: south
      - end_turn: north
      - { move: { cell: e6, steps: [e7] }, refused: true }
      - { charge: { cell: e6 }, refused: true }
      - { volley: { cell: e6, target: e8 }, dice: [6, 1, 1, 1] }
      - end_turn: south
      - end_turn: north
      - move: { cell: e6, steps: [d7] }

  - name: N14 having won it may counter-attack
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: irregular-foot, at: e7 }] }
    steps:
      - move: { cell: e3, steps: [e4, e5] }
      - { charge: { cell: e5 }, dice: [6] }
      - { answer: stand, dice: [4, 1, 1, 1, 1] }
      - answer: stay
      - end_turn: south
      - move: { cell: e8, steps: [e7] }
      - { answer: counter-attack, dice: [4, 4, 4, 1, 1, 1] }
      - expect: { units: { a: { privates: 11 }, b: { privates: 10 } } }

  - name: N14 cavalry too, and after a tie it need not stay
    sides:
      - { id: south, units: [{ id: a, unit: russian-dragoons, at: e2 }] }
      - { id: north, units: [{ id: b, unit: irregular-foot, at: e7 }] }
    steps:
      - move: { cell: e2, steps: [e3, e4, e5] }
      - { charge: { cell: e5 }, dice: [5] }
      - { answer: stand, dice: [4, 1, 1, 4, 1] }
      - end_turn: south
      - end_turn: north
      - move: { cell: e6, steps: [d7] }
      - expect: { units: { a: { at: d7 } } }

  - name: N14 the extra cell must reach an enemy, and no gun has it
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3 }
          - { id: b, unit: six-pounder, at: g3 }
      - id: north
        units:
          - { id: y, unit: irregular-foot, at: e8 }
          - { id: z, unit: irregular-foot, at: g6 }
    steps:
      - move: { cell: e3, steps: [e4, e5] }
      - { charge: { cell: e5 }, refused: true }
      - move: { cell: g3, steps: [g4] }
      - { charge: { cell: g4 }, refused: true }

  - name: N14 no die is needed within the move
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: irregular-foot, at: e6 }] }
    steps:
      - move: { cell: e3, steps: [e4] }
      - charge: { cell: e4 }
      - { answer: stand, dice: [4, 1, 1, 4, 1] }
      - expect: { units: { a: { at: e5, stays: false } } }

  - name: N2 N13 a caisson that has moved gains no cell from a gun that splits its move
    sides:
      - id: south
        units: [{ id: g, unit: six-pounder, at: e3 }]
        pieces:
          - { id: l, kind: limber, at: e3, gun: g }
          - { id: c, kind: caisson, at: c4, gun: g }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - send: { piece: c, to: e4 }
      - move: { cell: e3, steps: [e4] }
      - move: { cell: e4, steps: [e5] }
      - expect: { units: { g: { at: e5 } }, pieces: { c: { at: e4 }, l: { at: e5 } } }

  - name: N13 a caisson that set out with its gun stays with it through a split move
    sides:
      - id: south
        units: [{ id: g, unit: six-pounder, at: e3 }]
        pieces:
          - { id: l, kind: limber, at: e3, gun: g }
          - { id: c, kind: caisson, at: e3, gun: g }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - move: { cell: e3, steps: [e4] }
      - move: { cell: e4, steps: [east] }
      - move: { cell: e4, steps: [f4] }
      - expect: { pieces: { c: { at: f4 } } }

  - name: N13 a limber does not tow the crew of a wrecked gun
    sides:
      - id: south
        units: [{ id: g, unit: six-pounder, at: e3, key_figures: [officer] }]
        pieces: [{ id: l, kind: limber, at: e3, gun: g }]
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e3, steps: [e4, e5] }, refused: true }
