# Set-up and forces: N1 to N9.
ruleset: northern-war
cases:
  - name: N1 the units of a cell act together
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3 }
          - { id: b, unit: russian-foot, at: e3 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - move: { cell: e3, steps: [e4, east] }
      - expect: { units: { a: { at: e4, facing: east }, b: { at: e4, facing: east } } }

  - name: N1 a cell has one status, one arm and one facing
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3 }
          - { id: b, unit: russian-grenadiers, at: d4 }
          - { id: c, unit: russian-dragoons, at: e4 }
          - { id: d, unit: russian-foot, at: f4, facing: east }
          - { id: e, unit: russian-foot, at: e2 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e3, steps: [d4] }, refused: true }
      - { move: { cell: e3, steps: [e4] }, refused: true }
      - { move: { cell: e3, steps: [f4] }, refused: true }
      - move: { cell: e2, steps: [e3] }
      - expect: { cells: { e3: [a, e] } }

  - name: N1 a line may leave its cell, but not turn in it alone
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3 }
          - { id: b, unit: russian-foot, at: e3 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e3, steps: [east], lines: [b] }, refused: true }
      - move: { cell: e3, steps: [e4], lines: [b] }
      - move: { cell: e3, steps: [d4] }
      - expect: { cells: { e4: [b], d4: [a] } }

  - name: N1 joining friends ends the move, and their go
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3 }
          - { id: b, unit: russian-foot, at: e4 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e3, steps: [e4, e5] }, refused: true }
      - move: { cell: e3, steps: [e4] }
      - { move: { cell: e4, steps: [e5] }, refused: true }

  - name: N2 a shot spends a charge, and a gun with none cannot fire
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 1 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e6 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [1, 6] }
      - expect: { units: { a: { charges: 0 } } }
      - end_turn: south
      - end_turn: north
      - { fire: { cell: e3, target: e6 }, refused: true }

  - name: N2 a trip to the camp brings 6, at 2 cells a turn
    sides:
      - id: south
        units: [{ id: a, unit: six-pounder, at: d4 }]
        pieces: [{ id: box, kind: caisson, at: d4, gun: a }]
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - send: { piece: box, to: d1 }
      - expect: { pieces: { box: { charges: 0 } } }
      - { send: { piece: box, to: d1 }, refused: true }
      - end_turn: south
      - end_turn: north
      - send: { piece: box, to: d1 }
      - expect: { pieces: { box: { at: d1, charges: 6 } } }
      - end_turn: south
      - end_turn: north
      - send: { piece: box, to: d4 }
      - expect: { units: { a: { charges: 0 } } }
      - end_turn: south
      - end_turn: north
      - send: { piece: box, to: d4 }
      - expect: { units: { a: { charges: 6 } }, pieces: { box: { charges: 0 } } }

  - name: N2 a trip to the baggage train brings 6, at 2 cells a turn
    sides:
      - id: south
        units: [{ id: a, unit: six-pounder, at: m4 }]
        pieces: [{ id: box, kind: caisson, at: m4, gun: a }]
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - send: { piece: box, to: m1 }
      - expect: { pieces: { box: { charges: 0 } } }
      - { send: { piece: box, to: m1 }, refused: true }
      - end_turn: south
      - end_turn: north
      - send: { piece: box, to: m1 }
      - expect: { pieces: { box: { at: m1, charges: 6 } } }
      - end_turn: south
      - end_turn: north
      - send: { piece: box, to: m4 }
      - expect: { units: { a: { charges: 0 } } }
      - end_turn: south
      - end_turn: north
      - send: { piece: box, to: m4 }
      - expect: { units: { a: { charges: 6 } }, pieces: { box: { charges: 0 } } }

  - name: N2 the headquarters has no charges
    sides:
      - id: south
        units: [{ id: a, unit: six-pounder, at: h4 }]
        pieces: [{ id: box, kind: caisson, at: h2, gun: a }]
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - send: { piece: box, to: h1 }
      - expect: { pieces: { box: { at: h1, charges: 0 } } }

  - name: N2 a caisson carries one load
    sides:
      - id: south
        units: [{ id: a, unit: six-pounder, at: d4 }]
        pieces: [{ id: box, kind: caisson, at: d2, gun: a, charges: 6 }]
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - send: { piece: box, to: d1 }
      - expect: { pieces: { box: { charges: 6 } } }

  - name: N2 N7 a caisson goes with its gun, and that is its move
    sides:
      - id: south
        units: [{ id: a, unit: six-pounder, at: e3 }]
        pieces:
          - { id: box, kind: caisson, at: e3, gun: a }
          - { id: team, kind: limber, at: e3, gun: a }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - move: { cell: e3, steps: [e4] }
      - move: { cell: e4, steps: [e5] }
      - expect: { pieces: { box: { at: e5 } } }
      - { send: { piece: box, to: e7 }, refused: true }

  - name: N2 a caisson that has moved does not follow its gun
    sides:
      - id: south
        units: [{ id: a, unit: six-pounder, at: e3 }]
        pieces: [{ id: box, kind: caisson, at: e1, gun: a }]
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - send: { piece: box, to: e3 }
      - move: { cell: e3, steps: [e4] }
      - expect: { pieces: { box: { at: e3 } } }

  - name: N3 advance must not end farther from the enemy's edge
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e4, order: advance }
          - { id: b, unit: russian-foot, at: g4, order: advance, facing: east }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e4, steps: [e3] }, refused: true }
      - move: { cell: e4, steps: [e3, d4] }
      - move: { cell: g4, steps: [h4, i4] }
      - expect: { units: { a: { at: d4 }, b: { at: i4 } } }

  - name: N3 advance does not charge
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e4, order: advance }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e6 }] }
    steps:
      - move: { cell: e4, steps: [e5] }
      - { charge: { cell: e5 }, refused: true }
      - expect: { units: { a: { at: e5, figures: 16 }, b: { figures: 16 } } }

  - name: N3 hold may turn and fire, but not leave
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e4, order: hold }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: f4 }] }
    steps:
      - { move: { cell: e4, steps: [e5] }, refused: true }
      - { move: { cell: e4, steps: [e3] }, refused: true }
      - move: { cell: e4, steps: [east] }
      - { volley: { cell: e4, target: f4 }, dice: [5, 1, 1, 1] }
      - expect: { units: { a: { at: e4 }, b: { privates: 11 } } }

  - name: N3 attack must not end farther, and may charge
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e4 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e5 }] }
    steps:
      - { move: { cell: e4, steps: [e3] }, refused: true }
      - charge: { cell: e4 }
      - { answer: stand, dice: [4, 1, 1, 4, 1, 1] }
      - expect: { units: { a: { privates: 11 }, b: { privates: 11 } } }

  - name: N3 retire must not end nearer
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e4, order: retire }] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: e4, steps: [e5] }, refused: true }
      - move: { cell: e4, steps: [e3, e2] }
      - expect: { units: { a: { at: e2 } } }

  - name: N3 the north side advances southwards
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: a1 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e8, order: advance }] }
    steps:
      - end_turn: south
      - { move: { cell: e8, steps: [e9] }, refused: true }
      - move: { cell: e8, steps: [e7] }
      - expect: { units: { b: { at: e7 } } }

  - name: N3 a courier in or next to the cell changes its order
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: c5 }
          - { id: b, unit: russian-foot, at: d6 }
          - { id: c, unit: russian-foot, at: e5 }
        pieces: [{ id: rider, kind: courier, at: c5 }]
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - command: { cell: c5, order: hold }
      - command: { cell: d6, order: retire }
      - { command: { cell: e5, order: hold }, refused: true }
      - send: { piece: rider, to: d5 }
      - command: { cell: e5, order: hold }
      - expect: { units: { a: { order: hold }, b: { order: retire }, c: { order: hold } } }

  - name: N3 an enemy's courier does not
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: c5 }] }
      - id: north
        units: [{ id: z, unit: russian-foot, at: p12 }]
        pieces: [{ id: rider, kind: courier, at: c6 }]
    steps:
      - { command: { cell: c5, order: hold }, refused: true }

  - name: N3 the headquarters in or next to the cell does, and the camp does not
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: h1 }
          - { id: b, unit: russian-foot, at: i2 }
          - { id: c, unit: russian-foot, at: h3 }
          - { id: d, unit: russian-foot, at: d2 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - command: { cell: h1, order: hold }
      - command: { cell: i2, order: hold }
      - { command: { cell: h3, order: hold }, refused: true }
      - { command: { cell: d2, order: hold }, refused: true }

  - name: N3 an enemy within 2 cells does, and the change takes no go
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: c5, order: hold }
          - { id: b, unit: russian-foot, at: e4 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: e7 }] }
    steps:
      - { command: { cell: e4, order: hold }, refused: true }
      - command: { cell: c5, order: retire }
      - move: { cell: c5, steps: [c4, c3] }
      - expect: { units: { a: { at: c3 } } }

  - name: N3 with the option orders off, markers bind nobody and are not changed
    options: { orders: false }
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: c5, order: hold }
          - { id: b, unit: russian-foot, at: e5, order: advance }
          - { id: c, unit: russian-foot, at: h2, order: retire }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { command: { cell: h2, order: hold }, refused: true }
      - move: { cell: c5, steps: [c6] }
      - move: { cell: e5, steps: [e4] }
      - move: { cell: h2, steps: [h3] }
      - expect: { units: { a: { at: c6 }, b: { at: e4 }, c: { at: h3 } } }

  - name: N3 with the option orders off, any unit may charge and none must
    options: { orders: false }
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e4, order: hold }
          - { id: b, unit: russian-foot, at: c4 }
      - id: north
        units:
          - { id: y, unit: russian-foot, at: c6 }
          - { id: z, unit: russian-foot, at: e6 }
    steps:
      - move: { cell: c4, steps: [c5] }
      - move: { cell: e4, steps: [e5] }
      - charge: { cell: e5 }
      - { answer: stand, dice: [4, 1, 1, 4, 1, 1] }
      - expect: { units: { a: { privates: 11 }, b: { privates: 12 } } }

  - name: N4 a company is 12 privates and four key figures
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - expect:
          {
            units:
              { a: { figures: 16, key_figures: [musician, sergeant, officer, standard-bearer] } },
          }

  - name: N4 a cell holds three companies
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3, privates: 2 }
          - { id: b, unit: russian-foot, at: e3, privates: 2 }
          - { id: c, unit: russian-foot, at: d2, privates: 2 }
          - { id: d, unit: russian-foot, at: e2, privates: 2 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - move: { cell: d2, steps: [e3] }
      - { move: { cell: e2, steps: [e3] }, refused: true }
      - expect: { cells: { e3: [a, b, c] } }

  - name: N4 a cell holds 48 figures and not 49
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3 }
          - { id: b, unit: russian-foot, at: e3 }
          - { id: c, unit: russian-foot, at: d2, privates: 13 }
          - { id: d, unit: russian-foot, at: e2 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: d2, steps: [e3] }, refused: true }
      - move: { cell: e2, steps: [e3] }
      - expect: { cells: { e3: [a, b, d] } }

  - name: N5 seven active bayonets are a line
    sides:
      - { id: south, units: [{ id: a, unit: guard-foot, at: e3, privates: 5 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 5] }
      - expect: { units: { b: { privates: 11 } } }

  - name: N5 the musician and the standard-bearer do not count, and six fire at status 0
    sides:
      - { id: south, units: [{ id: a, unit: guard-foot, at: e3, privates: 4 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [5] }
      - expect: { units: { b: { privates: 11 } } }

  - name: N5 N9 a company below a line earns no line bonus
    sides:
      - id: south
        units:
          - { id: a, unit: guard-foot, at: e3 }
          - { id: b, unit: guard-foot, at: e3, privates: 4 }
      - { id: north, units: [{ id: c, unit: irregular-foot, at: e4 }] }
    steps:
      - charge: { cell: e3 }
      - { answer: stand, dice: [4, 1, 1, 1, 1, 4, 1] }
      - expect: { units: { b: { privates: 3 }, c: { privates: 11 } } }

  - name: N6 a squadron is 13 privates, or 12 and a sergeant
    sides:
      - id: south
        units:
          - { id: a, unit: russian-dragoons, at: e3 }
          - { id: b, unit: guard-horse, at: g3 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - expect:
          { units: { a: { privates: 13, key_figures: [musician, officer, standard-bearer] } } }
      - expect: { units: { b: { privates: 12, figures: 16 } } }

  - name: N6 a cell holds two squadrons
    sides:
      - id: south
        units:
          - { id: a, unit: russian-dragoons, at: e3, privates: 5 }
          - { id: b, unit: russian-dragoons, at: d2, privates: 5 }
          - { id: c, unit: russian-dragoons, at: e2, privates: 5 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - move: { cell: d2, steps: [e3] }
      - { move: { cell: e2, steps: [e3] }, refused: true }
      - expect: { cells: { e3: [a, b] } }

  - name: N7 a gun has 5 or 6 crew, and it and its officer are the key figures
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e3 }
          - { id: b, unit: eight-pounder, at: g3 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - expect:
          {
            units:
              { a: { gunners: 4, key_figures: [officer, gun] }, b: { gunners: 5, figures: 7 } },
          }

  - name: N7 a cell holds two guns
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e3 }
          - { id: b, unit: eight-pounder, at: d2 }
          - { id: c, unit: six-pounder, at: e2 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - move: { cell: d2, steps: [e3] }
      - { move: { cell: e2, steps: [e3] }, refused: true }
      - expect: { cells: { e3: [a, b] } }

  - name: N7 N16 a 6-pounder and an 8-pounder in a cell fire alike
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e3, charges: 2 }
          - { id: b, unit: eight-pounder, at: e3, charges: 2 }
      - { id: north, units: [{ id: c, unit: russian-foot, at: e6 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [4, 5, 4, 5] }
      - expect: { units: { a: { charges: 1 }, b: { charges: 1 }, c: { privates: 4 } } }

  - name: N8 a company is made up from another of its status, for the go of both
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3, privates: 4 }
          - { id: b, unit: danish-foot, at: f3 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - make_up: { unit: a, source: b, privates: 8 }
      - expect: { units: { a: { privates: 12 }, b: { privates: 8 } } }
      - { move: { cell: e3, steps: [e4] }, refused: true }
      - { move: { cell: f3, steps: [f4] }, refused: true }

  - name: N8 squadrons make each other up
    sides:
      - id: south
        units:
          - { id: a, unit: russian-dragoons, at: e3, privates: 4 }
          - { id: b, unit: russian-dragoons, at: e3 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - make_up: { unit: a, source: b, privates: 3 }
      - expect: { units: { a: { privates: 7 }, b: { privates: 10 } } }

  - name: N8 not from another status or arm, from afar, or beyond what there is
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3, privates: 4 }
          - { id: b, unit: russian-grenadiers, at: f3 }
          - { id: c, unit: russian-dragoons, at: d3 }
          - { id: d, unit: russian-foot, at: e5 }
          - { id: e, unit: russian-foot, at: e2, privates: 2 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { make_up: { unit: a, source: b, privates: 1 }, refused: true }
      - { make_up: { unit: a, source: c, privates: 1 }, refused: true }
      - { make_up: { unit: a, source: d, privates: 1 }, refused: true }
      - { make_up: { unit: a, source: e, privates: 3 }, refused: true }
      - make_up: { unit: a, source: e, privates: 2 }

  - name: N8 N4 not beyond 48 figures in the cell
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3, privates: 10 }
          - { id: b, unit: russian-foot, at: e3 }
          - { id: c, unit: russian-foot, at: e3 }
          - { id: d, unit: russian-foot, at: f3 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { make_up: { unit: a, source: d, privates: 3 }, refused: true }
      - make_up: { unit: a, source: d, privates: 2 }

  - name: N9 status 0 shoots 1 die for 4
    sides:
      - { id: south, units: [{ id: a, unit: irregular-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 5, 5] }
      - expect: { units: { b: { figures: 14 } } }

  - name: N9 status 1 shoots 1 die for 3
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 5, 5, 5] }
      - expect: { units: { b: { figures: 13 } } }

  - name: N9 status 2 shoots 1 die for 2
    sides:
      - { id: south, units: [{ id: a, unit: russian-grenadiers, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 5, 5, 5, 5, 5] }
      - expect: { units: { b: { figures: 11 } } }

  - name: N9 status 3 shoots 2 dice for 3
    sides:
      - { id: south, units: [{ id: a, unit: guard-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 5, 5, 5, 5, 5, 5, 5] }
      - expect: { units: { b: { figures: 9 } } }

  - name: N9 remainders are dropped
    sides:
      - { id: south, units: [{ id: a, unit: guard-foot, at: e3, privates: 11 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 1, 1, 1, 1, 1] }

  - name: N9 pikemen do not shoot
    sides:
      - { id: south, units: [{ id: a, unit: swedish-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 1, 1, 1] }

  - name: N9 too few privates for a die cannot shoot
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3, privates: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, refused: true }

  - name: N9 stragglers and fugitives do not shoot
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3, state: stragglers }
          - { id: b, unit: russian-foot, at: f3, state: fugitives }
          - { id: c, unit: russian-foot, at: a1 }
      - { id: north, units: [{ id: d, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, refused: true }
      - { volley: { cell: f3, target: e4 }, refused: true }

  - name: N9 all but the musician and the standard-bearer fight
    sides:
      - { id: south, units: [{ id: a, unit: irregular-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: irregular-foot, at: e4, privates: 11 }] }
    steps:
      - charge: { cell: e3 }
      - { answer: stand, dice: [4, 1, 4] }
      - expect: { units: { a: { privates: 11 }, b: { privates: 10 } } }
