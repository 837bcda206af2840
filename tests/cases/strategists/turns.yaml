# Turns, quotas, caps and the end of a game: G3 to G6.
ruleset: strategists
cases:
  - name: G3 two players take turns, and nobody deploys again
    game: classic
    board: |
      F . . f
    steps:
      - { deploy: {}, refused: true }
      - { end_turn: north, refused: true }
      - end_turn: south
      - expect: { battle: { turn: north } }
      - move: { path: [d1, c1] }
      - end_turn: north
      - expect: { battle: { turn: south } }

  - name: G4 the last army on the board wins at once
    game: classic
    board: |
      F f h
    steps:
      - move: { path: [a1, b1, c1] }
      - expect: { battle: { over: true, winner: south } }

  - name: G4 a player may resign, even out of turn
    game: classic
    board: |
      F . f
    steps:
      - concede: north
      - expect: { battle: { over: true, winner: south } }

  - name: G4 players may agree a draw
    game: classic
    board: |
      F . f
    steps:
      - offer_draw: south
      - answer: accept
      - expect: { battle: { over: true, winner: null } }

  - name: G4 a declined draw is not offered again in that turn
    game: classic
    board: |
      F . f
    steps:
      - offer_draw: south
      - answer: decline
      - expect: { battle: { over: false, turn: south } }
      - { offer_draw: south, refused: true }

  - name: G4 the fortieth turn with no removal is a draw
    game: classic
    turns: 50
    quiet: 38
    board: |
      F . f
    steps:
      - end_turn: south
      - expect: { battle: { over: false } }
      - end_turn: north
      - expect: { battle: { over: true, winner: null } }

  - name: G4 a removal starts the count again
    game: classic
    turns: 50
    quiet: 39
    board: |
      F f . f
    steps:
      - move: { path: [a1, b1] }
      - end_turn: south
      - end_turn: north
      - expect: { battle: { over: false } }

  - name: G4 an empty board is a draw
    game: wall
    board: |
      h
      H
    steps:
      - move: { path: [a1, a2] }
      - expect: { battle: { over: true, winner: null } }

  - name: G5 an order that would pass the cap is illegal
    game: full-board
    turns: 0
    rolled: [6]
    board: |
      F f f f f
    steps:
      - { move: { path: [a1, b1, c1, d1, e1] }, refused: true }
      - move: { path: [a1, b1, c1, d1] }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G5 the cap counts the whole turn, and shots too
    game: four-arms
    turns: 0
    board: |
      A f . . .
      C f f f f
      H f f f f
    steps:
      - move: { path: [a1, b1, c1, d1, e1] }
      - { move: { path: [a2, b2, c2, d2, e2] }, refused: true }
      - move: { path: [a2, b2, c2, d2] }
      - { shoot: { figure: a3, target: b3 }, refused: true }
      - expect: { sides: { north: { figures: 2 } } }

  - name: G5 the second player's first turn has no cap
    game: full-board
    turns: 1
    rolled: [6]
    board: |
      F f f f f . f
    steps:
      - move: { path: [a1, b1, c1, d1, e1] }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G6 a quota with no figures for it is lost
    game: box
    board: |
      . . . f
      F F F .
    steps:
      - move: { path: [a1, a2] }
      - move: { path: [b1, b2] }
      - { move: { path: [c1, c2] }, refused: true }

  - name: G6 figures go in any order, each once
    game: box
    board: |
      . . . . f
      F H F H .
    steps:
      - move: { path: [a1, a2] }
      - { move: { path: [a2, a1] }, refused: true }
      - move: { path: [b1, b2] }
      - move: { path: [c1, c2] }
      - move: { path: [d1, d2] }
      - expect: { quota: { kinds: { horse: 0, foot: 0 } } }

  - name: G6 an unused quota is not carried over
    game: box
    board: |
      F H . f
    steps:
      - end_turn: south
      - end_turn: north
      - expect: { quota: { kinds: { horse: 2, foot: 2 } } }
