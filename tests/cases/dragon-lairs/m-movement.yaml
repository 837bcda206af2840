ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, melee: d8, cost: 20}
  bowman: {role: archer, radius: 1, health: 20, melee: d4, bow: d6, cost: 20}
  rider: {role: cavalry, radius: 1.5, health: 20, melee: d8, cost: 20}
  mage: {role: hero, radius: 1, health: 20, melee: d8, magic: d8, cost: 20}
  knight: {role: foot, radius: 1, health: 21, attack: 3, evasion: 2, armour: 4, melee: d8, cost: 40}
cases:
  - name: M1 move_die d6
    options: {move_die: d6}
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [50, 10]}, dice: [6]}
      - expect: {figures: {a: {at: [16, 10]}}}

  - name: M1 M4 move_die d10, and a march rolls two
    options: {move_die: d10}
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [50, 10]}, dice: [10]}
      - {move: {figure: c, to: [50, 30], pace: march}, dice: [10, 9]}
      - expect: {figures: {a: {at: [20, 10]}}}
      - expect: {figures: {c: {at: [29, 30]}}}

  - name: M1 the path is chosen after the roll, the pace before it
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a}, dice: [4]}
      - {move: {figure: a, to: [20, 10], pace: march}, refused: true}
      - {move: {figure: a}, refused: true}
      - {move: {figure: a, to: [10, 20]}, dice: []}
      - expect: {figures: {a: {at: [10, 14]}}}

  - name: M1 a path may bend
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [13, 20], via: [[13, 10]]}, dice: [5]}
      - expect: {figures: {a: {at: [13, 12], facing: 90}}}

  - name: M2 a figure passes through friends
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [13, 10]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [16, 10]}, dice: [6]}
      - expect: {figures: {a: {at: [16, 10]}}}

  - name: M2 a move cannot end on a friend
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [15, 10]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [30, 10]}, dice: [5]}
      - expect: {figures: {a: {at: [13, 10]}}}

  - name: M2 M5 in contact it may turn, which is not moving
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {move: {figure: a, to: [5, 10]}, refused: true}
      - {move: {figure: a, face: 90}, dice: []}
      - expect: {figures: {a: {facing: 90}}}
      - expect: {odds: {figure: a, target: b, attack: 0}}
      - end_turn: west
      - expect: {odds: {figure: b, target: a, evasion: 2, attack: 2}}

  - name: M3 only a formation moves on one roll
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 13]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figures: [a, c], by: [3, 0]}, refused: true}

  - name: M3 a formation keeps its shape at its slowest member's pace
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [13, 12]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [13, 10], pace: march}, dice: [2, 1]}
      - end_turn: west
      - end_turn: east
      - {move: {figures: [a, c], by: [6, 0]}, dice: [6]}
      - expect: {figures: {a: {at: [16, 10]}}}
      - expect: {figures: {c: {at: [16, 12]}}}

  - name: M3 each member may go its own allowance
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [13, 12]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [13, 10], pace: march}, dice: [2, 1]}
      - end_turn: west
      - end_turn: east
      - {move: {figures: [a, c], by: [6, 0], keep_shape: false}, dice: [6]}
      - expect: {figures: {a: {at: [16, 10]}}}
      - expect: {figures: {c: {at: [19, 12]}}}

  - name: M4 a march forbids every action, and its price lasts one turn
    sides:
      - {id: west, faction: humans, gear: [bandages], figures: [{id: a, unit: mage, at: [10, 10], health: 5}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [30, 10]}]}
    steps:
      - {move: {figure: a, to: [12, 10], pace: march}, dice: [1, 1]}
      - {shoot: {figure: a, target: b}, refused: true}
      - {use: {figure: a, ability: bandage}, refused: true}
      - {use: {figure: a, ability: mend, target: a}, refused: true}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [2, 10], pace: march}, refused: true}
      - {move: {figure: a, to: [2, 10]}, dice: [5]}
      - expect: {figures: {a: {at: [9.5, 10]}}}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [9.5, 30], pace: march}, dice: [3, 3]}
      - expect: {figures: {a: {at: [9.5, 16]}}}

  - name: M4 cavalry still cannot attack or march again
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: rider, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [16, 10]}]}
    steps:
      - {move: {figure: a, to: [16, 10], pace: march}, dice: [3, 3]}
      - {attack: {figure: a, target: b}, refused: true}
      - end_turn: west
      - end_turn: east
      - {disengage: {figure: a, to: [2, 10]}, dice: [20, 1, 4]}
      - expect: {figures: {a: {at: [9, 10]}}}

  - name: M4 cavalry cannot march twice running
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: rider, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [16, 10], pace: march}, dice: [3, 3]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [30, 10], pace: march}, refused: true}

  - name: M5 shots and magic on the move
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: bowman, at: [10, 10]}
          - {id: m, unit: mage, at: [10, 20]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [21, 10]}]}
    steps:
      - {move: {figure: a, to: [11, 10]}, dice: [1]}
      - {move: {figure: m, to: [11, 20]}, dice: [1]}
      - expect: {odds: {figure: a, target: b, attack: -2, damage: 0}}
      - expect: {odds: {figure: m, target: b, attack: -2}}
      - end_turn: west
      - end_turn: east
      - expect: {odds: {figure: a, target: b, attack: 0}}

  - name: M5 a charge in one order
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [15, 10], facing: 180}]}
    steps:
      - {charge: {figure: a, target: b}, dice: [6, 12, 10]}
      - expect: {figures: {b: {health: 20}}}
      - expect: {figures: {a: {at: [12.5, 10]}}}

  - name: M6 a figure that acted is braced until its next turn
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {attack: {figure: a, target: b}, dice: [1, 20]}
      - end_turn: west
      - expect: {odds: {figure: b, target: a, evasion: 2, armour: 2}}
      - end_turn: east
      - expect: {odds: {figure: b, target: a, evasion: 0, armour: 0}}

  - name: M6 a figure that moved is not braced
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: bowman, at: [20, 10]}]}
    steps:
      - {move: {figure: a, to: [11, 10]}, dice: [1]}
      - end_turn: west
      - expect: {odds: {figure: b, target: a, evasion: 0, armour: 0}}

  - name: M6 a dragon does not brace
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [62, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - end_turn: east
      - expect: {odds: {figure: a, target: wyrm, evasion: 0, armour: 8}}

  - name: M7 three higher is not enough, and the leaver has no action
    options: {disengage_margin: 4}
    sides:
      - {id: west, faction: humans, gear: [bandages], figures: [{id: a, unit: pawn, at: [10, 10], health: 5}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {disengage: {figure: a, to: [2, 10]}, dice: [10, 13, 3]}
      - expect: {figures: {a: {at: [7, 10]}}}
      - {use: {figure: a, ability: bandage}, refused: true}
      - {move: {figure: a, to: [2, 10]}, refused: true}

  - name: M7 disengage_margin 2
    options: {disengage_margin: 2}
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - {disengage: {figure: a, to: [2, 10]}, dice: [10, 11, 3]}
      - {disengage: {figure: c, to: [2, 30]}, dice: [10, 12]}
      - {answer: attack, dice: [1, 20, 3]}
      - expect: {figures: {c: {at: [7, 30]}}}

  - name: M7 modifiers count, with the leaver's back still turned
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: knight, at: [10, 10], facing: 180}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {disengage: {figure: a, to: [2, 10]}, dice: [10, 12]}
      - {answer: attack, dice: [10, 1, 3, 1, 4]}
      - expect: {figures: {a: {health: 16, at: [6, 10]}}}

  - name: M7 a follower is put back in contact
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {disengage: {figure: a, to: [2, 10]}, dice: [1, 20]}
      - {answer: follow, dice: [6]}
      - expect: {figures: {a: {at: [4, 10]}}}
      - expect: {figures: {b: {at: [6.5, 10], facing: 180}}}

  - name: M7 no room to follow
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [6.4, 10]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {disengage: {figure: a, to: [4, 10]}, dice: [1, 20]}
      - {answer: follow, dice: [6]}
      - expect: {figures: {a: {at: [4, 10]}}}
      - expect: {figures: {b: {at: [12, 10]}}}

  - name: M7 a leaver that falls rolls no move
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10], health: 1}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {disengage: {figure: a, to: [2, 10]}, dice: [1, 20]}
      - {answer: attack, dice: [15, 1, 1, 1]}
      - expect: {figures: {a: {presence: fallen, at: [10, 10]}}}

  - name: M7 one roll against each enemy, and a choice for each that wins
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: c, unit: pawn, at: [10, 12], facing: 270}
          - {id: d, unit: pawn, at: [10, 8], facing: 90}
    steps:
      - {disengage: {figure: a, to: [2, 10]}, dice: [20, 1, 1, 20, 1, 20]}
      - {answer: attack, dice: [15, 1, 4, 1]}
      - {answer: follow, dice: [6]}
      - expect: {figures: {a: {health: 16, at: [4, 10]}}}
      - expect: {figures: {b: {at: [12, 10]}}}
      - expect: {figures: {c: {at: [10, 12]}}}
      - expect: {figures: {d: {at: [6.5, 10]}}}

  - name: M7 another enemy still stops the leaver
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: c, unit: pawn, at: [4, 10]}
    steps:
      - {disengage: {figure: a, to: [4, 10]}, dice: [20, 1, 6]}
      - expect: {figures: {a: {at: [6.5, 10]}}}

  - name: M7 needs contact, and takes the place of the move
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [15, 10], facing: 180}]}
    steps:
      - {disengage: {figure: a, to: [2, 10]}, refused: true}
      - {move: {figure: a, to: [15, 10]}, dice: [6]}
      - {disengage: {figure: a, to: [2, 10]}, refused: true}

  - name: M7 a wild monster always attacks
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [45, 50], facing: 180}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {disengage: {figure: a, to: [60, 50]}, dice: [10, 5, 10, 1, 1, 2, 3, 1, 4]}
      - expect: {figures: {a: {health: 14, at: [49, 50]}}}

  - name: M8 halved, then slowed, and never below 0
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: s, unit: bowman, at: [22, 20]}
          - {id: t, unit: bowman, at: [24, 20]}
          - {id: u, unit: bowman, at: [22, 40]}
          - {id: v, unit: bowman, at: [24, 40]}
    steps:
      - {move: {figure: a, to: [12, 10], pace: march}, dice: [1, 1]}
      - {move: {figure: c, to: [12, 30], pace: march}, dice: [1, 1]}
      - end_turn: west
      - {volley: {figures: [s, t], target: a}, dice: [19, 1, 1, 1, 1, 20]}
      - {volley: {figures: [u, v], target: c}, dice: [19, 1, 1, 1, 1, 20]}
      - end_turn: east
      - {move: {figure: a, to: [2, 10]}, dice: [5]}
      - {move: {figure: c, to: [2, 30]}, dice: [1]}
      - expect: {figures: {a: {at: [10.5, 10]}}}
      - expect: {figures: {c: {at: [12, 30]}}}
