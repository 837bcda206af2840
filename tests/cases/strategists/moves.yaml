# Moving, removing and shooting: G1, G2 and G7.
ruleset: strategists
cases:
  - name: G1 a figure goes up to its allowance and no farther
    game: classic
    board: |
      F . . . . f
    steps:
      - { move: { path: [a1, b1, c1, d1, e1] }, refused: true }
      - move: { path: [a1, b1, c1, d1] }
      - expect:
          board: |
            . . . F . f

  - name: G1 it may turn corners
    game: classic
    board: |
      . . f
      F . .
    steps:
      - move: { path: [a1, a2, b2, b1] }
      - expect:
          board: |
            . . f
            . F .

  - name: G1 it may come back over a cell, even its first
    game: classic
    board: |
      f H . f
    steps:
      - move: { path: [b1, a1, b1, c1, b1] }
      - expect:
          board: |
            . H . f

  - name: G1 it may stop short or stay
    game: classic
    board: |
      F H . . f
    steps:
      - move: { path: [b1, c1] }
      - end_turn: south
      - expect:
          board: |
            F . H . f
      - expect: { battle: { turn: north } }

  - name: G1 no diagonal, no leap and no leaving the board
    game: classic
    board: |
      . . f
      F . .
    steps:
      - { move: { path: [a1, b2] }, refused: true }
      - { move: { path: [a1, c1] }, refused: true }
      - { move: { path: [a1, a2, a3] }, refused: true }
      - { move: { path: [a1] }, refused: true }

  - name: G1 only a figure of one's own moves
    game: classic
    board: |
      F . f
    steps:
      - { move: { path: [c1, b1] }, refused: true }
      - { move: { path: [b1, c1] }, refused: true }

  - name: G2 every enemy on the path is removed, and no other
    game: classic
    board: |
      f . f h
      F f h f
    steps:
      - move: { path: [a1, b1, c1, c2] }
      - expect:
          board: |
            f . F h
            . . . f

  - name: G2 a friend's cell can be neither entered nor crossed
    game: classic
    board: |
      H F . f
    steps:
      - { move: { path: [a1, b1] }, refused: true }
      - { move: { path: [a1, b1, c1] }, refused: true }
      - move: { path: [b1, c1] }
      - move: { path: [a1, b1] }
      - expect:
          board: |
            . H F f

  - name: G7 a shot removes one figure and passes over others
    game: heroes
    board: |
      A F f f
    steps:
      - shoot: { figure: a1, target: d1 }
      - expect:
          board: |
            A F f .

  - name: G7 a shot may be shorter than its range, and not longer
    game: heroes
    board: |
      A f . . f
    steps:
      - { shoot: { figure: a1, target: e1 }, refused: true }
      - shoot: { figure: a1, target: b1 }
      - expect:
          board: |
            A . . . f

  - name: G7 only shooters shoot, and only at enemies
    game: heroes
    board: |
      A F . f
    steps:
      - { shoot: { figure: a1, target: b1 }, refused: true }
      - { shoot: { figure: a1, target: c1 }, refused: true }
      - { shoot: { figure: b1, target: d1 }, refused: true }

  - name: G7 a counted shot goes by row-and-column steps
    game: heroes
    board: |
      . f f
      . . .
      A . .
    steps:
      - { shoot: { figure: a1, target: c3 }, refused: true }
      - shoot: { figure: a1, target: b3 }
      - expect:
          board: |
            . . f
            . . .
            A . .

  - name: G7 a straight shot goes along a row, column or diagonal
    game: five-arms
    board: |
      . . . f
      . . . .
      . . f .
      A . . .
    steps:
      - { shoot: { figure: a1, target: c2 }, refused: true }
      - shoot: { figure: a1, target: d4 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G7 a rook shot goes along a row or column
    game: great-field
    board: |
      . f .
      J . f
    steps:
      - { shoot: { figure: a1, target: b2 }, refused: true }
      - shoot: { figure: a1, target: c1 }
      - expect:
          board: |
            . f .
            J . .

  - name: G7 a go is not taken up again after another figure's
    game: four-arms
    board: |
      F . . .
      A . . f
    steps:
      - move: { path: [a1, b1] }
      - move: { path: [a2, b2] }
      - { shoot: { figure: b1, target: d1 }, refused: true }
