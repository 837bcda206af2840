# The options for any game: G10 to G18.
ruleset: strategists
cases:
  - name: G10 one figure may take several of a turn's moves
    game: box
    options: { repeat: any }
    board: |
      F . . . f
    steps:
      - move: { path: [a1, b1] }
      - move: { path: [b1, c1] }
      - { move: { path: [c1, d1] }, refused: true }

  - name: G10 only the extra move may go to a figure that has moved
    game: heroes
    options: { repeat: extra }
    board: |
      E . . . .
      F . . . f
    steps:
      - move: { path: [a1, b1] }
      - move: { path: [b1, c1] }
      - { move: { path: [c1, d1] }, refused: true }
      - move: { path: [a2, b2] }
      - { move: { path: [b2, c2] }, refused: true }

  - name: G11 no figure is shifted once the turns have begun
    game: classic
    options: { shift: each }
    board: |
      F . f
    steps:
      - { shift: { figures: [{ figure: a1, to: b1 }] }, refused: true }

  - name: G12 a die's cells may be shared among figures
    game: full-board
    options: { share_cells: true }
    rolled: [4]
    board: |
      F . . .
      F . . f
    steps:
      - move: { path: [a1, b1, c1] }
      - { move: { path: [a2, b2, c2, d2] }, refused: true }
      - move: { path: [a2, b2, c2] }

  - name: G12 a figure may pass its own allowance on a die
    game: pips
    options: { pass_allowance: true }
    rolled: [5]
    board: |
      F . . . . . . f
    steps:
      - { move: { path: [a1, b1, c1, d1, e1, f1, g1] }, refused: true }
      - move: { path: [a1, b1, c1, d1, e1, f1] }

  - name: G12 a die of cells is rolled for each kind
    game: pips
    options: { die_per_kind: true }
    rolled: [2, 5]
    board: |
      H F . f
    steps:
      - expect: { quota: { cells: { horse: 2, foot: 5 } } }

  - name: G12 a die of figures is rolled for each kind
    game: knights
    options: { die_per_kind: true }
    rolled: [1, 4, 2]
    board: |
      . . . f
      H H F X
    steps:
      - expect: { quota: { kinds: { horse: 1, foot: 4, crossbows: 2 } } }
      - move: { path: [a1, a2] }
      - { move: { path: [b1, b2] }, refused: true }

  - name: G13 a diagonal step costs one cell
    game: classic
    options: { diagonals: true }
    board: |
      . f . . f
      F . f . .
    steps:
      - { move: { path: [a1, b2, c1, d2, e1] }, refused: true }
      - move: { path: [a1, b2, c1, d2] }
      - expect:
          board: |
            . . . F f
            . . . . .

  - name: G13 a skipped turn is saved, and played later
    game: classic
    options: { save_turns: true }
    board: |
      F . . f
    steps:
      - { saved_turn: south, refused: true }
      - end_turn: south
      - expect: { sides: { south: { saved_turns: 1 } } }
      - end_turn: north
      - move: { path: [a1, b1] }
      - saved_turn: south
      - move: { path: [b1, c1] }
      - { saved_turn: south, refused: true }
      - end_turn: south
      - expect: { sides: { south: { saved_turns: 0 } } }

  - name: G13 a saved turn is spent even after an idle turn
    game: pips
    options: { save_turns: true }
    rolled: [1]
    board: |
      F . . f
    steps:
      - end_turn: south
      - end_turn: north
      - saved_turn: south
      - expect: { sides: { south: { saved_turns: 0 } } }
      - { saved_turn: south, refused: true }

  - name: G13 without the option a skipped turn is lost
    game: classic
    board: |
      F . f
    steps:
      - end_turn: south
      - end_turn: north
      - { saved_turn: south, refused: true }

  - name: G13 a trampled friend is removed
    game: classic
    options: { trample: true }
    board: |
      H F f f
    steps:
      - move: { path: [a1, b1, c1] }
      - expect:
          board: |
            . . H f

  - name: G13 a cap holds in every turn
    game: classic
    options: { cap: 3 }
    board: |
      H f f f f f f f f
    steps:
      - { move: { path: [a1, b1, c1, d1, e1] }, refused: true }
      - move: { path: [a1, b1, c1, d1] }
      - end_turn: south
      - end_turn: north
      - { move: { path: [d1, e1, f1, g1, h1] }, refused: true }
      - move: { path: [d1, e1, f1, g1] }

  - name: G13 the lower of two caps holds
    game: box
    options: { cap: 6 }
    turns: 0
    board: |
      F . f
    steps:
      - expect: { quota: { removals: 5 } }
      - end_turn: south
      - expect: { quota: { removals: 6 } }

  - name: G14 other allowances, and unequal ones
    game: classic
    options: { allowances: "foot:1", second_allowances: "foot:4" }
    board: |
      F . . . . . f
    steps:
      - { move: { path: [a1, b1, c1] }, refused: true }
      - move: { path: [a1, b1] }
      - end_turn: south
      - move: { path: [g1, f1, e1, d1, c1] }

  - name: G14 a kind added to the army gets a go
    game: classic
    options: { army: "horse:5 archers:2" }
    turns: 0
    board: |
      A . f f
      A . f .
    steps:
      - shoot: { figure: a1, target: c1 }
      - { shoot: { figure: a2, target: c2 }, refused: true }

  - name: G14 slingers are as archers, and share their quota
    game: four-arms
    options: { slingers: half }
    board: |
      A . f .
      S . f f
    steps:
      - { shoot: { figure: a1, target: d1 }, refused: true }
      - shoot: { figure: a1, target: c1 }
      - { shoot: { figure: a2, target: c2 }, refused: true }

  - name: G14 move and shoot where the game says one or the other
    game: five-arms
    options: { move_and_shoot: true }
    board: |
      A . f f
    steps:
      - move: { path: [a1, b1] }
      - shoot: { figure: b1, target: c1 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G15 long horse ends on the last two cells that it crossed
    game: classic
    options: { long_horse: all }
    board: |
      . . . f
      L1 L1 . .
    steps:
      - move: { path: [b1, c1, c2] }
      - expect:
          board: |
            . . L f
            . . L .

  - name: G15 it starts from either cell, and that cell counts
    game: classic
    options: { long_horse: all }
    board: |
      . . f
      L1 L1 .
    steps:
      - move: { path: [a1, a2] }
      - expect:
          board: |
            L . f
            L . .

  - name: G15 it is removed through either cell
    game: classic
    options: { long_horse: all }
    board: |
      l1 l2 F
      l1 l2 f
      F . .
    steps:
      - move: { path: [a1, a2] }
      - move: { path: [c3, b3] }
      - expect:
          board: |
            . F .
            F . f
            . . .

  - name: G15 both its cells bar a friend
    game: classic
    options: { long_horse: all }
    board: |
      L1 F .
      L1 F f
    steps:
      - { move: { path: [b1, a1] }, refused: true }
      - { move: { path: [b2, a2] }, refused: true }

  - name: G15 it may get two more cells on a die
    game: pips
    options: { long_horse: all, long_horse_bonus: true }
    rolled: [1]
    board: |
      F . . . . .
      L1 L1 . . . f
    steps:
      - { move: { path: [a2, b2, c2] }, refused: true }
      - { move: { path: [b1, c1, d1, e1, f1] }, refused: true }
      - move: { path: [b1, c1, d1, e1] }

  - name: G15 without the bonus it has the die alone
    game: pips
    options: { long_horse: all }
    rolled: [1]
    board: |
      L1 L1 . . f
    steps:
      - { move: { path: [b1, c1, d1] }, refused: true }
      - move: { path: [b1, c1] }

  - name: G16 heavy horse frontally beats all but heavy horse
    game: five-arms
    options: { heavy_horse: half }
    board: |
      k
      f
      e
      h
      K
    steps:
      - { move: { path: [a1, a2, a3, a4, a5] }, refused: true }
      - move: { path: [a1, a2, a3, a4] }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G16 it falls from the flank, but not to a frontal attack or shot
    game: five-arms
    options: { heavy_horse: half }
    board: |
      k k F
      H A .
    steps:
      - { move: { path: [a1, a2] }, refused: true }
      - { shoot: { figure: b1, target: b2 }, refused: true }
      - move: { path: [c2, b2] }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G16 two heavy horse are equals
    game: wall
    options: { heavy_horse: half }
    board: |
      k k
      K H
    steps:
      - { move: { path: [b1, b2] }, refused: true }
      - move: { path: [a1, a2] }
      - expect:
          board: |
            . k
            . H

  - name: G16 crossbows frontally beat even heavy horse
    game: five-arms
    options: { heavy_horse: half, crossbows: all }
    board: |
      k f
      P .
    steps:
      - shoot: { figure: a1, target: a2 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G16 they pierce every enemy on the line within range
    game: five-arms
    options: { crossbows: all }
    board: |
      P f F f f
    steps:
      - shoot: { figure: a1, target: b1 }
      - expect:
          board: |
            P . F . f

  - name: G16 a piercing shot that would pass the cap is illegal
    game: five-arms
    options: { crossbows: all, cap: 2 }
    board: |
      P f f f
    steps:
      - { shoot: { figure: a1, target: b1 }, refused: true }

  - name: G17 shooters may fire rearwards
    game: facing
    options: { rear_shots: true }
    board: |
      f A> f
    steps:
      - shoot: { figure: b1, target: a1 }
      - expect:
          board: |
            . A> f

  - name: G17 shots may be counted
    game: facing
    options: { counted_shots: true }
    board: |
      . f .
      . . .
      A^ . f
    steps:
      - shoot: { figure: a1, target: b3 }
      - expect: { sides: { north: { figures: 1 } } }

  - name: G17 a counted shot ahead stays within the front quarter
    game: knights
    options: { counted_shots: true }
    rolled: [1]
    board: |
      . f .
      X^ . f
    steps:
      - { shoot: { figure: a1, target: c1 }, refused: true }
      - shoot: { figure: a1, target: b2 }

  - name: G18 a player withdraws after a turn and keeps the survivors
    game: classic
    options: { withdrawal: true }
    board: |
      H F F f f
    steps:
      - move: { path: [c1, d1] }
      - withdraw: south
      - expect: { battle: { winner: north } }
      - expect: { sides: { south: { out: withdrawal, survivors: { horse: 1, foot: 2 } } } }
      - expect: { sides: { north: { survivors: { foot: 1 } } } }

  - name: G18 it needs the option, and who resigns keeps nothing
    game: classic
    board: |
      F . f
    steps:
      - { withdraw: south, refused: true }
      - concede: south
      - expect: { sides: { south: { survivors: {} } } }
