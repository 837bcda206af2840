# Fixed fronts and facing: G8 and G9.
ruleset: strategists
cases:
  - name: G8 a frontal attack that the table does not allow is illegal
    game: fronts
    board: |
      f h h
      F F H
    steps:
      - { move: { path: [a1, a2] }, refused: true }
      - { move: { path: [b1, b2] }, refused: true }
      - { move: { path: [c1, c2] }, refused: true }

  - name: G8 a frontal attack that the table allows succeeds
    game: fronts
    board: |
      f h
      H .
    steps:
      - move: { path: [a1, a2] }
      - expect:
          board: |
            H h
            . .

  - name: G8 the second player's front is to the south
    game: fronts
    board: |
      f .
      F F
      . f
    steps:
      - end_turn: south
      - { move: { path: [a3, a2] }, refused: true }
      - move: { path: [b1, b2] }
      - expect:
          board: |
            f .
            F f
            . .

  - name: G8 a flank attack always succeeds
    game: fronts
    board: |
      h F h h
    steps:
      - move: { path: [b1, c1, d1] }
      - expect:
          board: |
            h . . F

  - name: G8 a rear attack always succeeds
    game: fronts
    board: |
      F .
      h h
    steps:
      - move: { path: [a2, a1] }
      - expect:
          board: |
            . .
            F h

  - name: G8 each step of a path has its own direction
    game: fronts
    board: |
      h f h
      . . .
      . H .
    steps:
      - move: { path: [b1, b2, b3, a3] }
      - expect:
          board: |
            H . h
            . . .
            . . .

  - name: G8 a diagonal move is from the flank
    game: fronts
    options: { diagonals: true }
    board: |
      h h
      F .
    steps:
      - move: { path: [a1, b2] }
      - expect:
          board: |
            h F
            . .

  - name: G8 a diagonal shot always succeeds
    game: small-war
    board: |
      h h
      A .
    steps:
      - { shoot: { figure: a1, target: a2 }, refused: true }
      - shoot: { figure: a1, target: b2 }
      - expect:
          board: |
            h .
            A .

  - name: G8 shots from the flank and the rear always succeed
    game: small-war
    board: |
      A A h
      h . h
    steps:
      - shoot: { figure: a2, target: a1 }
      - shoot: { figure: b2, target: c2 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G8 a counted shot takes the direction of its longer leg
    game: great-field
    options: { heavy_horse: all }
    board: |
      . k .
      . . k
      A . .
    steps:
      - { shoot: { figure: a1, target: b3 }, refused: true }
      - shoot: { figure: a1, target: c2 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G8 a counted shot with equal legs is diagonal
    game: great-field
    options: { heavy_horse: all }
    board: |
      k k
      A .
    steps:
      - { shoot: { figure: a1, target: a2 }, refused: true }
      - shoot: { figure: a1, target: b2 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G9 a figure goes forwards at no extra cost
    game: facing
    board: |
      F> . . . f
    steps:
      - move: { path: [a1, b1, c1, d1] }
      - expect:
          board: |
            . . . F> f

  - name: G9 a quarter turn costs 1
    game: facing
    board: |
      F^ . . . f
    steps:
      - { move: { path: [a1, b1, c1, d1] }, refused: true }
      - move: { path: [a1, b1, c1] }
      - expect:
          board: |
            . . F> . f

  - name: G9 an about-turn costs 2
    game: facing
    board: |
      F< . . . f
    steps:
      - { move: { path: [a1, b1, c1] }, refused: true }
      - move: { path: [a1, b1] }
      - expect:
          board: |
            . F> . . f

  - name: G9 a turn at the end is paid for too
    game: facing
    board: |
      F> . . . f
    steps:
      - { move: { path: [a1, b1, c1], face: west }, refused: true }
      - move: { path: [a1, b1, c1], face: north }
      - expect:
          board: |
            . . F^ . f

  - name: G9 a turn on the spot is the figure's go
    game: facing
    board: |
      F> . f
    steps:
      - move: { path: [a1], face: west }
      - expect:
          board: |
            F< . f
      - { move: { path: [a1], face: east }, refused: true }

  - name: G9 a figure backs one cell as its whole move
    game: facing
    board: |
      . . F> f
    steps:
      - { move: { path: [c1, b1, a1], back: true }, refused: true }
      - { move: { path: [c1, north], back: true }, refused: true }
      - move: { path: [c1], back: true }
      - expect:
          board: |
            . F> . f
      - { move: { path: [b1, a1] }, refused: true }

  - name: G9 it backs only into a free cell
    game: facing
    board: |
      H> f F> E>
    steps:
      - { move: { path: [a1], back: true }, refused: true }
      - { move: { path: [c1], back: true }, refused: true }
      - { move: { path: [d1], back: true }, refused: true }

  - name: G9 the arc is the side of the target that is struck
    game: facing
    board: |
      F> h< .
      . . .
      E> h> h^
    steps:
      - { move: { path: [a3, b3] }, refused: true }
      - move: { path: [a1, b1, c1] }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G9 a target that has turned away is struck in the rear from the south
    game: facing
    board: |
      h^ hv
      F^ .
    steps:
      - move: { path: [a1, a2] }
      - expect:
          board: |
            F^ hv
            . .

  - name: G9 a figure shoots the way it faces
    game: knights
    rolled: [1]
    board: |
      . f .
      f X> f
    steps:
      - { shoot: { figure: b1, target: a1 }, refused: true }
      - { shoot: { figure: b1, target: b2 }, refused: true }
      - shoot: { figure: b1, target: c1 }
      - expect: { sides: { north: { figures: 2 } } }

  - name: G9 without facing there is no turning and no backing
    game: fronts
    board: |
      F f
      . .
    steps:
      - { move: { path: [a2], face: east }, refused: true }
      - { move: { path: [a2], back: true }, refused: true }
