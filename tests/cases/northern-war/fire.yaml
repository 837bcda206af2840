# Muskets, guns, fortifications and woods: N15, N16, N19 and N20.
ruleset: northern-war
cases:
  - name: N15 muskets hit on 5-6 at 1 cell
    sides:
      - { id: south, units: [{ id: a, unit: russian-grenadiers, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 2, 3, 4, 5, 6] }
      - expect: { units: { b: { figures: 14 } } }

  - name: N15 muskets hit on 6 at 2 cells, and do not reach 3
    sides:
      - { id: south, units: [{ id: a, unit: russian-grenadiers, at: e3 }] }
      - id: north
        units:
          - { id: b, unit: russian-foot, at: e5 }
          - { id: c, unit: russian-foot, at: d6 }
    steps:
      - { volley: { cell: e3, target: d6 }, refused: true }
      - { volley: { cell: e3, target: e5 }, dice: [1, 2, 3, 4, 5, 6] }
      - expect: { units: { b: { figures: 15 } } }

  - name: N15 mounted muskets reach as far
    sides:
      - { id: south, units: [{ id: a, unit: russian-dragoons, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e5 }] }
    steps:
      - { volley: { cell: e3, target: e5 }, dice: [4, 5, 6, 1] }
      - expect: { units: { b: { figures: 15 } } }

  - name: N15 only the first two lines fire, their privates counted together
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3, privates: 10 }
          - { id: b, unit: russian-foot, at: e3, privates: 11 }
          - { id: c, unit: russian-foot, at: e3 }
      - { id: north, units: [{ id: d, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 1, 1, 1, 1, 1, 5] }
      - expect: { units: { a: { loaded: false }, b: { loaded: false }, c: { loaded: true } } }

  - name: N15 range is in king's moves, and the diagonal is in the arc
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - id: north
        units:
          - { id: b, unit: russian-foot, at: c5 }
          - { id: c, unit: russian-foot, at: g4 }
          - { id: d, unit: russian-foot, at: d3 }
          - { id: e, unit: russian-foot, at: e2 }
    steps:
      - { volley: { cell: e3, target: g4 }, refused: true }
      - { volley: { cell: e3, target: d3 }, refused: true }
      - { volley: { cell: e3, target: e2 }, refused: true }
      - { volley: { cell: e3, target: c5 }, dice: [5, 6, 1, 1] }
      - expect: { units: { b: { figures: 15 } } }

  - name: N15 a friend or an enemy blocks the line
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3 }
          - { id: b, unit: russian-foot, at: e4 }
      - id: north
        units:
          - { id: c, unit: russian-foot, at: e5 }
          - { id: d, unit: russian-foot, at: f4 }
          - { id: e, unit: russian-foot, at: g5 }
    steps:
      - { volley: { cell: e3, target: e5 }, refused: true }
      - { volley: { cell: e3, target: g5 }, refused: true }
      - { volley: { cell: e3, target: e4 }, refused: true }

  - name: N15 a house blocks the line, but gabions and a wood do not
    terrain: { wood: [g4] }
    fortifications: [{ kind: house, at: e4 }, { kind: gabions, at: d4 }]
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3 }
          - { id: b, unit: russian-foot, at: g3 }
      - id: north
        units:
          - { id: c, unit: russian-foot, at: e5 }
          - { id: d, unit: russian-foot, at: c5 }
          - { id: e, unit: russian-foot, at: g5 }
    steps:
      - { volley: { cell: e3, target: e5 }, refused: true }
      - { volley: { cell: e3, target: c5 }, dice: [6, 1, 1, 1] }
      - { volley: { cell: g3, target: g5 }, dice: [6, 1, 1, 1] }

  - name: N15 a line between two cells is blocked only by both
    sides:
      - id: south
        units:
          - { id: a, unit: russian-foot, at: e3 }
          - { id: b, unit: russian-foot, at: e4 }
          - { id: c, unit: russian-foot, at: d4 }
      - id: north
        units:
          - { id: d, unit: russian-foot, at: d5 }
          - { id: e, unit: russian-foot, at: f5 }
    steps:
      - { volley: { cell: e3, target: d5 }, refused: true }
      - { volley: { cell: e3, target: f5 }, dice: [6, 1, 1, 1] }

  - name: N16 4, 6 and 1 kill eleven at one cell
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { fire: { cell: e3, target: e4 }, dice: [4, 6, 1] }
      - expect: { units: { b: { privates: 1, figures: 5 } } }

  - name: N16 and five at two
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e5 }] }
    steps:
      - { fire: { cell: e3, target: e5 }, dice: [4, 6, 1] }
      - expect: { units: { b: { privates: 7, figures: 11 } } }

  - name: N16 ball at 3 cells kills on 4 and not on 5
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e6 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [4, 5] }
      - expect: { units: { b: { figures: 12 } } }

  - name: N16 ball at 4 cells kills on 3 and not on 4
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e7 }] }
    steps:
      - { fire: { cell: e3, target: e7 }, dice: [3, 4] }
      - expect: { units: { b: { figures: 13 } } }

  - name: N16 ball at 5 cells kills on 2 and not on 3
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e8 }] }
    steps:
      - { fire: { cell: e3, target: e8 }, dice: [2, 3] }
      - expect: { units: { b: { figures: 14 } } }

  - name: N16 ball at 6 cells kills on 1 and not on 2
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e9 }] }
    steps:
      - { fire: { cell: e3, target: e9 }, dice: [1, 2] }
      - expect: { units: { b: { figures: 15 } } }

  - name: N16 a double takes a key figure though it kills nobody
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e6 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [5, 5] }
      - expect:
          { units: { b: { privates: 12, key_figures: [sergeant, officer, standard-bearer] } } }

  - name: N16 at 5 cells the double is 2-2, and not 6-6
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e8 }] }
    steps:
      - { fire: { cell: e3, target: e8 }, dice: [6, 6] }
      - expect: { units: { b: { figures: 16 } } }
      - end_turn: south
      - end_turn: north
      - { fire: { cell: e3, target: e8 }, dice: [2, 2] }
      - expect: { units: { b: { privates: 8, figures: 11 } } }

  - name: N16 a gun fires once a turn, up to 6 cells, within its arc
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e3, charges: 3 }
          - { id: b, unit: six-pounder, at: g3, charges: 1 }
      - id: north
        units:
          - { id: c, unit: russian-foot, at: k9 }
          - { id: d, unit: russian-foot, at: d10 }
          - { id: e, unit: russian-foot, at: a6 }
    steps:
      - { fire: { cell: e3, target: d10 }, refused: true }
      - { fire: { cell: e3, target: a6 }, refused: true }
      - { fire: { cell: e3, target: k9 }, dice: [1, 6] }
      - { fire: { cell: e3, target: k9 }, refused: true }
      - expect: { units: { a: { charges: 2 }, c: { figures: 15 } } }

  - name: N16 ball passes over friends, and canister does not
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e3, charges: 3 }
          - { id: b, unit: russian-foot, at: e4 }
          - { id: c, unit: russian-foot, at: f4 }
      - id: north
        units:
          - { id: d, unit: russian-foot, at: e6 }
          - { id: e, unit: russian-foot, at: g5 }
    steps:
      - { fire: { cell: e3, target: g5 }, refused: true }
      - { fire: { cell: e3, target: e6 }, dice: [1, 6] }
      - expect: { units: { b: { figures: 16 }, d: { figures: 15 } } }

  - name: N16 ball does not pass over an enemy or a house
    fortifications: [{ kind: house, at: g5 }]
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - id: north
        units:
          - { id: b, unit: russian-foot, at: e5 }
          - { id: c, unit: russian-foot, at: e7 }
          - { id: d, unit: russian-foot, at: h6 }
    steps:
      - { fire: { cell: e3, target: e7 }, refused: true }
      - { fire: { cell: e3, target: h6 }, refused: true }

  - name: N16 canister cannot be fired at a fortification or its garrison
    fortifications: [{ kind: redoubt, at: e5 }]
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e5 }] }
    steps:
      - { fire: { cell: e3, target: e5, aim: walls }, refused: true }
      - { fire: { cell: e3, target: e5, aim: troops }, refused: true }

  - name: N19 5 hits breach a redoubt, and infantry can then enter
    fortifications: [{ kind: redoubt, at: e6, holder: north }]
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e3, charges: 3 }
          - { id: b, unit: russian-foot, at: f5 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [5, 5] }
      - end_turn: south
      - end_turn: north
      - { fire: { cell: e3, target: e6 }, dice: [5, 5] }
      - expect: { fortifications: { e6: { hits_left: 1 } } }
      - { move: { cell: f5, steps: [e6] }, refused: true }
      - end_turn: south
      - end_turn: north
      - { fire: { cell: e3, target: e6 }, dice: [1, 5] }
      - expect: { fortifications: { e6: { hits_left: 0 } } }
      - move: { cell: f5, steps: [e6] }
      - expect: { units: { b: { at: e6 } } }

  - name: N19 4 hits breach gabions, and infantry can then enter
    fortifications: [{ kind: gabions, at: e6, holder: north }]
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e3, charges: 3 }
          - { id: b, unit: russian-foot, at: f5 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [5, 5] }
      - end_turn: south
      - end_turn: north
      - { fire: { cell: e3, target: e6 }, dice: [5, 6] }
      - expect: { fortifications: { e6: { hits_left: 1 } } }
      - { move: { cell: f5, steps: [e6] }, refused: true }
      - end_turn: south
      - end_turn: north
      - { fire: { cell: e3, target: e6 }, dice: [1, 5] }
      - expect: { fortifications: { e6: { hits_left: 0 } } }
      - move: { cell: f5, steps: [e6] }
      - expect: { units: { b: { at: e6 } } }

  - name: N19 2 hits breach a house, and infantry can then enter
    fortifications: [{ kind: house, at: e6, holder: north }]
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e3, charges: 3 }
          - { id: b, unit: russian-foot, at: f5 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [5, 6] }
      - expect: { fortifications: { e6: { hits_left: 1 } } }
      - { move: { cell: f5, steps: [e6] }, refused: true }
      - end_turn: south
      - end_turn: north
      - { fire: { cell: e3, target: e6 }, dice: [1, 5] }
      - expect: { fortifications: { e6: { hits_left: 0 } } }
      - move: { cell: f5, steps: [e6] }
      - expect: { units: { b: { at: e6 } } }

  - name: N19 infantry inside takes half losses from muskets, rounded down
    fortifications: [{ kind: redoubt, at: e4 }]
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 5, 5, 6] }
      - expect: { units: { b: { figures: 15 } } }

  - name: N19 and from guns, whose lower faces miss the walls
    fortifications: [{ kind: redoubt, at: e6 }]
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e6 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [3, 4] }
      - expect: { units: { b: { figures: 13 } }, fortifications: { e6: { hits_left: 5 } } }

  - name: N16 N19 one roll harms walls and garrison, whatever its aim
    fortifications: [{ kind: redoubt, at: e6 }]
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e6 }] }
    steps:
      - { fire: { cell: e3, target: e6, aim: walls }, dice: [5, 4] }
      - expect: { units: { b: { figures: 14 } }, fortifications: { e6: { hits_left: 4 } } }

  - name: N16 N19 walls halve the shot that breaches them, and not the next gun's
    fortifications: [{ kind: redoubt, at: e6, hits_left: 1 }]
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e3, charges: 3 }
          - { id: c, unit: six-pounder, at: e3, charges: 3 }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e6 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [5, 4, 4, 6] }
      - expect: { units: { b: { figures: 10 } }, fortifications: { e6: { hits_left: 0 } } }

  - name: N19 after the breach it takes all, and canister too
    fortifications: [{ kind: redoubt, at: e5, hits_left: 0 }]
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e5 }] }
    steps:
      - { fire: { cell: e3, target: e5 }, dice: [3, 4, 6] }
      - expect: { units: { b: { figures: 9 } } }

  - name: N19 a gun's crew has no such shelter
    fortifications: [{ kind: gabions, at: e4 }]
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: six-pounder, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 1, 5, 6] }
      - expect: { units: { b: { privates: 2 } } }

  - name: N19 without a ladder infantry can only shoot
    fortifications: [{ kind: redoubt, at: e5 }]
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: irregular-foot, at: e5 }] }
    steps:
      - move: { cell: e3, steps: [e4] }
      - { charge: { cell: e4 }, refused: true }
      - { volley: { cell: e4, target: e5 }, dice: [1, 1, 5, 5] }

  - name: N19 with a ladder, which it carries, it storms
    fortifications: [{ kind: redoubt, at: e5 }]
    sides:
      - id: south
        units: [{ id: a, unit: russian-foot, at: e3 }]
        pieces: [{ id: steps, kind: ladder, at: e3 }]
      - { id: north, units: [{ id: b, unit: irregular-foot, at: e5 }] }
    steps:
      - { send: { piece: steps, to: e4 }, refused: true }
      - move: { cell: e3, steps: [e4] }
      - { answer: stand, dice: [4, 1, 1, 1, 1] }
      - answer: take
      - expect:
          { units: { a: { at: e5 } }, fortifications: { e5: { holder: south, hits_left: 5 } } }

  - name: N19 a breach needs no ladder
    fortifications: [{ kind: redoubt, at: e5, hits_left: 0 }]
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e4 }] }
      - { id: north, units: [{ id: b, unit: irregular-foot, at: e5 }] }
    steps:
      - charge: { cell: e4 }
      - { answer: stand, dice: [4, 1, 1, 4, 1] }
      - expect: { units: { b: { privates: 11 } } }

  - name: N19 only infantry enters, and an empty house is open to it
    fortifications: [{ kind: house, at: e4 }]
    sides:
      - id: south
        units:
          - { id: a, unit: russian-dragoons, at: d3 }
          - { id: b, unit: six-pounder, at: e3 }
          - { id: c, unit: russian-foot, at: f3 }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { move: { cell: d3, steps: [e4] }, refused: true }
      - { move: { cell: e3, steps: [e4] }, refused: true }
      - move: { cell: f3, steps: [e4] }
      - expect: { fortifications: { e4: { holder: south } } }

  - name: N19 a gun does not fire at its own side's walls
    fortifications: [{ kind: redoubt, at: e6, holder: south }]
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: z, unit: russian-foot, at: p12 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, refused: true }

  - name: N20 a wood saves one figure from a volley
    terrain: { wood: [e4] }
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 5, 5, 6] }
      - expect: { units: { b: { figures: 14 } } }

  - name: N20 and one from each gunshot, but never gives one back
    terrain: { wood: [e6] }
    sides:
      - id: south
        units:
          - { id: a, unit: six-pounder, at: e3, charges: 3 }
          - { id: b, unit: six-pounder, at: e3, charges: 1 }
      - { id: north, units: [{ id: c, unit: russian-foot, at: e6 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [3, 4, 5, 6] }
      - expect: { units: { c: { figures: 10 } } }

  - name: N20 firing out of a wood is no different
    terrain: { wood: [e3] }
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e4 }] }
    steps:
      - { volley: { cell: e3, target: e4 }, dice: [1, 5, 5, 6] }
      - expect: { units: { b: { figures: 13 } } }

  - name: N20 a wood is no help in melee
    terrain: { wood: [e4] }
    sides:
      - { id: south, units: [{ id: a, unit: russian-foot, at: e3 }] }
      - { id: north, units: [{ id: b, unit: irregular-foot, at: e4 }] }
    steps:
      - charge: { cell: e3 }
      - { answer: stand, dice: [4, 1, 1, 4, 1] }
      - expect: { units: { a: { figures: 15 }, b: { figures: 15 } } }

  - name: N20 N19 walls halve the losses first, and then the wood saves one
    terrain: { wood: [e6] }
    fortifications: [{ kind: gabions, at: e6 }]
    sides:
      - { id: south, units: [{ id: a, unit: six-pounder, at: e3, charges: 3 }] }
      - { id: north, units: [{ id: b, unit: russian-foot, at: e6 }] }
    steps:
      - { fire: { cell: e3, target: e6 }, dice: [2, 4] }
      - expect: { units: { b: { figures: 14 } } }
      - end_turn: south
      - end_turn: north
      - { fire: { cell: e3, target: e6 }, dice: [3, 4] }
      - expect: { units: { b: { figures: 12 } } }
      - end_turn: south
      - end_turn: north
      - { fire: { cell: e3, target: e6 }, dice: [1, 2] }
      - expect: { units: { b: { figures: 12 } } }
