# With two players red's mark is 20,15 and blue's 20,25. With one army the marks are at y 12.
# The dice 3, 4, 3, 4 are a steady hand.
ruleset: strategists
cases:
  - name: G21 a figure that is struck falls and is cleared, and the turn passes
    game: skittles
    skittles: &three
      - { side: red, at: [20, 5] }
      - { side: blue, at: [20, 30] }
      - { side: blue, at: [30, 30] }
    steps:
      - &north { bowl: { direction: 90, force: 40 }, dice: [3, 4, 3, 4] }
      - expect:
          skittles: { blue-1: { status: cleared }, blue-2: { status: standing, at: [30, 30] } }
          bowlers: { red: { felled: 1 }, blue: { standing: 1 } }
          battle: { turn: blue, round: 1 }

  - name: G21 a figure pushed no farther than its radius stays standing
    game: skittles
    skittles: *three
    steps:
      - { bowl: { direction: 90, force: 25 }, dice: [3, 4, 3, 4] }
      - expect: { skittles: { blue-1: { status: standing, at: [20, 30.11] } } }

  - name: G21 the wobble turns a hard shot aside
    game: skittles
    skittles: *three
    steps:
      - { bowl: { direction: 90, force: 100 }, dice: [6, 6, 3, 4] }
      - expect: { bowlers: { blue: { standing: 2 } } }

  - name: G21 the last one in wins
    game: skittles
    skittles:
      - { side: red, at: [20, 5] }
      - { side: blue, at: [20, 30] }
    steps:
      - *north
      - expect: { bowlers: { blue: { out: beaten } }, battle: { over: true, winner: red } }

  - name: G21 most standing wins after the set number of shots
    game: skittles
    options: { victory: standing, rounds: 1 }
    skittles: &four
      - { side: red, at: [20, 5] }
      - { side: blue, at: [20, 30] }
      - { side: blue, at: [30, 30] }
      - { side: blue, at: [32, 30] }
    steps:
      - *north
      - &miss { bowl: { direction: 180, force: 5 }, dice: [3, 4, 3, 4] }
      - expect: { battle: { over: true, winner: blue } }

  - name: G21 most felled wins after the set number of shots
    game: skittles
    options: { victory: felled, rounds: 1 }
    skittles: *four
    steps: [*north, *miss, { expect: { battle: { over: true, winner: red } } }]

  - name: G21 a tie is a draw
    game: skittles
    options: { victory: standing, rounds: 1 }
    skittles: *three
    steps: [*north, *miss, { expect: { battle: { over: true, winner: null } } }]

  - name: G21 the fallen may be left lying, and fall only once
    game: skittles
    options: { fallen: lying, shots: 2 }
    skittles: *three
    steps:
      - *north
      - expect: { skittles: { blue-1: { status: lying } }, shots_left: 1, battle: { turn: red } }
      - *north
      - expect: { bowlers: { red: { felled: 1 } }, battle: { turn: blue } }

  - name: G21 a dropped ball passes over the figure in front
    game: skittles
    options: { drop: true }
    skittles:
      - { side: red, at: [20, 20] }
      - { side: blue, at: [20, 30] }
      - { side: blue, at: [30, 30] }
    steps:
      - { bowl: { direction: 90, force: 25 }, dice: [3, 4, 3, 4] }
      - expect: { skittles: { red-1: { status: standing }, blue-1: { status: cleared } } }

  - name: G21 among mixed armies a shot can fell a friend, who does not count as felled
    game: skittles
    options: { mixed: true }
    skittles:
      - { side: red, at: [20, 18] }
      - { side: red, at: [24, 20] }
      - { side: blue, at: [17, 20] }
    steps: [*north, { expect: { bowlers: { red: { standing: 1, felled: 0 } } } }]

  - name: G21 losing the commander loses
    game: skittles
    options: { commander: true }
    skittles:
      - { side: red, at: [20, 5], commander: true }
      - { side: blue, at: [20, 30], commander: true }
      - { side: blue, at: [30, 30] }
    steps:
      - *north
      - expect: { bowlers: { blue: { out: commander } }, battle: { winner: red } }

  - name: G21 the next wave of five comes on when the last has fallen
    game: skittles
    options: { waves: true }
    skittles:
      - { side: red, at: [20, 5] }
      - { side: blue, at: [20, 30] }
      - { side: blue, at: [16, 33], status: waiting }
      - { side: blue, at: [18, 33], status: waiting }
      - { side: blue, at: [20, 33], status: waiting }
      - { side: blue, at: [22, 33], status: waiting }
      - { side: blue, at: [24, 33], status: waiting }
      - { side: blue, at: [26, 33], status: waiting }
    steps:
      - *north
      - expect:
          bowlers: { blue: { standing: 5, out: null } }
          skittles: { blue-4: { at: [20, 33] }, blue-7: { status: waiting } }

  - name: G21 survivors advance, halt short of the marks, and win if they outlast the shots
    game: skittles
    options: { advance: true, rounds: 3 }
    skittles: [{ side: blue, at: [25, 17] }]
    steps:
      - *miss
      - expect: { skittles: { blue-1: { at: [25, 15.5] } }, battle: { turn: red, round: 2 } }
      - *miss
      - expect: { skittles: { blue-1: { at: [25, 15] } } }
      - *miss
      - expect: { battle: { over: true, winner: blue } }

  - name: G21 the shooter wins by felling the army that advances
    game: skittles
    options: { advance: true }
    skittles: [{ side: blue, at: [20, 25] }]
    steps: [*north, { expect: { battle: { over: true, winner: red } } }]

  - name: G21 a d6 gives the number of shots
    game: skittles
    options: { shots_die: true }
    shots_rolled: [2]
    skittles: *three
    steps:
      - *miss
      - expect: { shots_left: 1, battle: { turn: red } }
      - { bowl: { direction: 180, force: 5 }, dice: [3, 4, 3, 4, 5] }
      - expect: { shots_left: 5, battle: { turn: blue } }

  - name: G21 nobody wins if the one army outlasts all who shoot together
    game: skittles
    options: { together: true, rounds: 1 }
    skittles: [{ at: [18.5, 25] }, { at: [30, 30] }]
    steps:
      - *north
      - expect: { skittles: { army-1: { status: cleared } }, battle: { turn: blue } }
      - *miss
      - expect: { battle: { over: true, winner: null } }
