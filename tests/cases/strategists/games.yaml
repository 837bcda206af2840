# What is special in each of the board games.
ruleset: strategists
cases:
  - name: classic three horse and three foot move
    game: classic
    board: |
      . . . . . . . . f
      H H H H F F F F .
    steps:
      - move: { path: [a1, a2] }
      - move: { path: [b1, b2] }
      - move: { path: [c1, c2] }
      - { move: { path: [d1, d2] }, refused: true }
      - move: { path: [e1, e2] }
      - move: { path: [f1, f2] }
      - move: { path: [g1, g2] }
      - { move: { path: [h1, h2] }, refused: true }

  - name: classic the game's first four turns allow 1, 2, 2 and 3 of each
    game: classic
    turns: 0
    board: |
      H F . f h
    steps:
      - expect: { quota: { kinds: { horse: 1, foot: 1 } } }
      - end_turn: south
      - expect: { quota: { kinds: { horse: 2, foot: 2 } } }
      - end_turn: north
      - expect: { quota: { kinds: { horse: 2, foot: 2 } } }
      - end_turn: south
      - expect: { quota: { kinds: { horse: 3, foot: 3 } } }
      - end_turn: north
      - expect: { quota: { kinds: { horse: 3, foot: 3 } } }

  - name: four-arms one of each kind goes
    game: four-arms
    board: |
      . . . . . f
      H F C A F .
    steps:
      - move: { path: [a1, a2] }
      - move: { path: [b1, b2] }
      - move: { path: [c1, c2] }
      - move: { path: [d1, d2] }
      - { move: { path: [e1, e2] }, refused: true }

  - name: four-arms archers move and then shoot, once
    game: four-arms
    board: |
      A . . f f
    steps:
      - move: { path: [a1, b1, c1] }
      - shoot: { figure: c1, target: e1 }
      - { shoot: { figure: c1, target: d1 }, refused: true }
      - { move: { path: [c1, b1] }, refused: true }

  - name: four-arms archers shoot and then move
    game: four-arms
    board: |
      A . f . f
    steps:
      - shoot: { figure: a1, target: c1 }
      - move: { path: [a1, b1, c1] }
      - { shoot: { figure: c1, target: e1 }, refused: true }
      - expect:
          board: |
            . . A . f

  - name: heroes one of each kind, and one more that has not moved
    game: heroes
    board: |
      . . . . f
      F F F E .
    steps:
      - move: { path: [a1, a2] }
      - { move: { path: [a2, a1] }, refused: true }
      - move: { path: [b1, b2] }
      - { move: { path: [c1, c2] }, refused: true }
      - move: { path: [d1, d2] }

  - name: heroes the extra figure may move and shoot too
    game: heroes
    board: |
      A . f f
      A . f .
    steps:
      - shoot: { figure: a1, target: c1 }
      - move: { path: [a2, b2] }
      - shoot: { figure: b2, target: c2 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: horse-archers they ride seven and shoot three
    game: horse-archers
    turns: 0
    board: |
      R . . . . . . . . . f f
    steps:
      - { move: { path: [a1, b1, c1, d1, e1, f1, g1, h1, i1] }, refused: true }
      - move: { path: [a1, b1, c1, d1, e1, f1, g1, h1] }
      - { shoot: { figure: h1, target: l1 }, refused: true }
      - shoot: { figure: h1, target: k1 }
      - expect: { quota: { extra: 1, removals: 9 } }

  - name: full-board one figure goes up to the die
    game: full-board
    rolled: [4]
    board: |
      F . . . . .
      F f f f f f
    steps:
      - { move: { path: [a1, b1, c1, d1, e1, f1] }, refused: true }
      - move: { path: [a1, b1, c1] }
      - { move: { path: [a2, b2] }, refused: true }

  - name: sixteen a die says how many figures go, two cells each
    game: sixteen
    rolled: [2]
    board: |
      F . . .
      F . . .
      F . . f
    steps:
      - { move: { path: [a1, b1, c1, d1] }, refused: true }
      - move: { path: [a1, b1, c1] }
      - move: { path: [a2, b2, c2] }
      - { move: { path: [a3, b3] }, refused: true }

  - name: pips the foot share the die, and so do the horse
    game: pips
    rolled: [4]
    board: |
      H . . . .
      F . . . .
      F . . . f
    steps:
      - move: { path: [a1, b1, c1, d1] }
      - { move: { path: [a2, b2, c2] }, refused: true }
      - move: { path: [a2, b2] }
      - move: { path: [a3, b3, c3, d3, e3] }
      - expect: { quota: { cells: { horse: 0, foot: 0 } } }

  - name: pips none passes its own allowance
    game: pips
    rolled: [6]
    board: |
      H . . . . . .
      F . . . . . f
    steps:
      - { move: { path: [a1, b1, c1, d1, e1] }, refused: true }
      - { move: { path: [a2, b2, c2, d2, e2, f2, g2] }, refused: true }
      - move: { path: [a2, b2, c2, d2, e2, f2] }

  - name: whose-turn odd is the first player, and even the second
    game: whose-turn
    rolled: [1]
    board: |
      F H . f
    steps:
      - { end_turn: south, dice: [19, 2] }
      - expect: { battle: { turn: south }, quota: { cells: { horse: 2, foot: 2 } } }
      - { end_turn: south, dice: [20, 5] }
      - expect: { battle: { turn: north } }

  - name: four-armies the figures share the die
    game: four-armies
    rolled: [3]
    figures:
      - { side: north-east, unit: foot, at: c2 }
      - { side: south-east, unit: foot, at: e2 }
    board: |
      F . . . .
      F . . . f
    steps:
      - move: { path: [a1, b1, c1] }
      - { move: { path: [a2, b2, b1] }, refused: true }
      - move: { path: [a2, b2] }
      - expect: { quota: { cells: 0 } }

  - name: four-armies the die is rolled again for a player who is out
    game: four-armies
    rolled: [3]
    figures:
      - { side: north-east, unit: foot, at: c2 }
      - { side: south-east, unit: foot, at: e2 }
    board: |
      . . . . .
      F f . . .
    steps:
      - move: { path: [a1, b1] }
      - expect: { battle: { over: false }, sides: { north-west: { out: beaten } } }
      - { end_turn: south-west, dice: [6, 10, 15, 4] }
      - expect: { battle: { turn: north-east }, quota: { cells: 4 } }

  - name: box two horse and two foot, and five removals at first
    game: box
    turns: 0
    board: |
      H F . f
    steps:
      - expect: { quota: { kinds: { horse: 2, foot: 2 }, removals: 5 } }

  - name: fronts two horse and two foot, and seven removals at first
    game: fronts
    turns: 0
    board: |
      H F . f
    steps:
      - expect: { quota: { kinds: { horse: 2, foot: 2 }, removals: 7 } }

  - name: fronts a full row of horse stands against every attack
    game: fronts
    board: |
      h h h
      H F H
    steps:
      - { move: { path: [a1, a2] }, refused: true }
      - { move: { path: [b1, b2] }, refused: true }
      - { move: { path: [c1, c2] }, refused: true }

  - name: five-arms four figures of different kinds
    game: five-arms
    board: |
      . . . . . . f
      H H E F A J .
    steps:
      - move: { path: [a1, a2] }
      - { move: { path: [b1, b2] }, refused: true }
      - move: { path: [c1, c2] }
      - move: { path: [d1, d2] }
      - move: { path: [e1, e2] }
      - { move: { path: [f1, f2] }, refused: true }

  - name: five-arms horse and heroes beat foot, archers and javelins
    game: five-arms
    board: |
      j j .
      a a .
      f f h
      H E .
    steps:
      - move: { path: [a1, a2, a3, a4] }
      - move: { path: [b1, b2, b3, b4] }
      - expect: { sides: { north: { figures: 1 } } }

  - name: five-arms foot beats archers and javelins, and no more
    game: five-arms
    board: |
      f
      j
      a
      F
    steps:
      - { move: { path: [a1, a2, a3, a4] }, refused: true }
      - move: { path: [a1, a2, a3] }
      - expect: { sides: { north: { figures: 1 } } }

  - name: five-arms no other frontal attack succeeds
    game: five-arms
    board: |
      e h e j a
      H E F A J
    steps:
      - { move: { path: [a1, a2] }, refused: true }
      - { move: { path: [b1, b2] }, refused: true }
      - { move: { path: [c1, c2] }, refused: true }
      - { move: { path: [d1, d2] }, refused: true }
      - { move: { path: [e1, e2] }, refused: true }

  - name: five-arms shooters move or shoot
    game: five-arms
    board: |
      J . f
      A . f
    steps:
      - move: { path: [a1, b1] }
      - { shoot: { figure: b1, target: c1 }, refused: true }
      - shoot: { figure: a2, target: c2 }
      - { move: { path: [a2, b2] }, refused: true }

  - name: five-arms a frontal shot fails only against horse
    game: five-arms
    board: |
      e
      h
      A
    steps:
      - { shoot: { figure: a1, target: a2 }, refused: true }
      - shoot: { figure: a1, target: a3 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: small-war two of each kind, and archers move and shoot
    game: small-war
    board: |
      A . . f
      A . . f
      A . . f
    steps:
      - move: { path: [a1, b1] }
      - shoot: { figure: b1, target: d1 }
      - move: { path: [a2, b2] }
      - shoot: { figure: b2, target: d2 }
      - { move: { path: [a3, b3] }, refused: true }

  - name: small-war horse beats foot and archers, and foot beats archers
    game: small-war
    board: |
      a f .
      f a a
      H F A
    steps:
      - { move: { path: [c1, c2] }, refused: true }
      - { move: { path: [b1, b2, b3] }, refused: true }
      - move: { path: [b1, b2] }
      - move: { path: [a1, a2, a3] }
      - expect: { sides: { north: { figures: 2 } } }

  - name: wall a frontal attack on an equal removes both, and ends the move
    game: wall
    board: |
      . . .
      h f h
      H F H
    steps:
      - { move: { path: [a1, a2, a3] }, refused: true }
      - move: { path: [a1, a2] }
      - move: { path: [b1, b2] }
      - expect:
          board: |
            . . .
            . . h
            . . H

  - name: wall foot still cannot attack horse, and horse still beats foot
    game: wall
    board: |
      h f
      F H
    steps:
      - { move: { path: [a1, a2] }, refused: true }
      - move: { path: [b1, b2] }
      - expect:
          board: |
            h H
            F .

  - name: wall a flank attack on an equal removes only the target
    game: wall
    board: |
      H h h
    steps:
      - move: { path: [a1, b1] }
      - expect:
          board: |
            . H h

  - name: wall the gap lets the next horse roll up the row
    game: wall
    board: |
      h h h h
      H H . .
    steps:
      - move: { path: [a1, a2] }
      - move: { path: [b1, a1, a2, b2, c2, d2] }
      - expect: { battle: { winner: south } }

  - name: wall its rule is an option for any game with fronts
    game: five-arms
    options: { equals_fall: true }
    board: |
      e f
      H F
    steps:
      - move: { path: [a1, a2] }
      - expect:
          board: |
            . f
            . F

  - name: facing archers reach three along a line and two along a diagonal
    game: facing
    board: |
      . . . f
      . . f .
      . . . .
      A^ . . f
    steps:
      - { shoot: { figure: a1, target: d4 }, refused: true }
      - shoot: { figure: a1, target: c3 }
      - end_turn: south
      - end_turn: north
      - shoot: { figure: a1, target: d1 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: facing javelins reach two along a line and one along a diagonal
    game: facing
    board: |
      f . f
      . f .
      J^ . .
    steps:
      - { shoot: { figure: a1, target: c3 }, refused: true }
      - shoot: { figure: a1, target: b2 }
      - end_turn: south
      - end_turn: north
      - shoot: { figure: a1, target: a3 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: facing nobody shoots rearwards
    game: facing
    board: |
      A^ f
      f f
    steps:
      - { shoot: { figure: a2, target: a1 }, refused: true }
      - { shoot: { figure: a2, target: b1 }, refused: true }
      - shoot: { figure: a2, target: b2 }

  - name: great-field all on foot are equal, and horse beats them
    game: great-field
    board: |
      . . . f
      a f h c
      F C H H
    steps:
      - { move: { path: [a1, a2] }, refused: true }
      - { move: { path: [b1, b2] }, refused: true }
      - { move: { path: [c1, c2] }, refused: true }
      - move: { path: [d1, d2, d3] }
      - expect: { sides: { north: { figures: 3 } } }

  - name: great-field javelins move and throw, and archers move or shoot
    game: great-field
    board: |
      A . . f
      J . . f
    steps:
      - move: { path: [a1, b1] }
      - shoot: { figure: b1, target: d1 }
      - move: { path: [a2, b2] }
      - { shoot: { figure: b2, target: d2 }, refused: true }

  - name: great-field shots succeed from every side, and two of a kind go
    game: great-field
    board: |
      h h h
      A A A
    steps:
      - shoot: { figure: a1, target: a2 }
      - shoot: { figure: b1, target: b2 }
      - { shoot: { figure: c1, target: c2 }, refused: true }

  - name: knights a die says how many go, of any kind
    game: knights
    rolled: [2]
    turns: 0
    board: |
      . . . f
      H H F .
    steps:
      - move: { path: [a1, a2] }
      - move: { path: [b1, b2] }
      - { move: { path: [c1, c2] }, refused: true }
      - expect: { quota: { figures: 0, removals: 5 } }

  - name: knights horse beats all on foot, and equals never beat equals
    game: knights
    rolled: [6]
    board: |
      a . . .
      f h a h
      H H F F
    steps:
      - { move: { path: [b1, b2] }, refused: true }
      - { move: { path: [c1, c2] }, refused: true }
      - { move: { path: [d1, d2] }, refused: true }
      - move: { path: [a1, a2, a3] }
      - expect: { sides: { north: { figures: 3 } } }

  - name: knights rook shots beat all on foot but not horse, after a move
    game: knights
    rolled: [1]
    board: |
      f .
      h f
      . .
      X .
    steps:
      - move: { path: [a1, a2] }
      - { shoot: { figure: a2, target: a3 }, refused: true }
      - { shoot: { figure: a2, target: b3 }, refused: true }
      - shoot: { figure: a2, target: a4 }
      - expect: { sides: { north: { figures: 2 } } }
