ruleset: dragon-lairs
units:
  man: {name: Man, role: foot, radius: 1, health: 10, attack: 0, evasion: 0, armour: 0, melee: d8, cost: 10}
  bowman: {name: Bowman, role: archer, radius: 1, health: 10, attack: 0, evasion: 0, armour: 0, melee: d4, bow: d6, cost: 10}
cases:
  - name: T7 two formations advance in one order, on a roll each, the foremost first
    sides:
      - {id: a, faction: humans, figures: [{id: rear, unit: man, at: [10, 50]}, {id: left, unit: man, at: [20, 51]}, {id: right, unit: man, at: [20, 49]}]}
      - &far {id: b, faction: humans, figures: [{id: foe, unit: man, at: [190, 50]}]}
    steps:
      - {advance: {figures: [rear, left, right], to: [60, 50]}, dice: [5, 2]}
      - expect: {figures: {left: {at: [25, 51]}, right: {at: [25, 49]}, rear: {at: [12, 50]}}}
      - {advance: {figures: [rear, left], to: [60, 50]}, refused: true}

  - name: T7 an advance leaves out whoever cannot move, and may give each its own way
    sides:
      - {id: a, faction: humans, figures: [{id: held, unit: man, at: [10, 50]}, {id: one, unit: man, at: [30, 20]}, {id: two, unit: man, at: [30, 80]}]}
      - {id: b, faction: humans, figures: [{id: foe, unit: man, at: [12, 50]}]}
    steps:
      - {advance: {moves: [{figure: one, to: [33, 20]}, {figure: held, to: [5, 50]}]}, refused: true}
      - {advance: {moves: [{figure: one, to: [33, 20]}, {figure: one, to: [34, 20]}]}, refused: true}
      - {advance: {figures: [held, one, two]}, dice: [6, 4]}
      - {advance: {moves: [{figure: one, to: [90, 20]}, {figure: two, to: [30, 10]}]}, dice: []}
      - expect: {figures: {held: {at: [10, 50]}, one: {at: [36, 20]}, two: {at: [30, 76]}}}

  - name: T7 an assault strikes, shoots and charges, and goes on after a reaction
    sides:
      - id: a
        faction: humans
        figures:
          - {id: first, unit: man, at: [46, 50]}
          - {id: second, unit: man, at: [50, 55]}
      - id: b
        faction: humans
        figures:
          - {id: foe, unit: man, at: [50, 50], facing: 180}
          - {id: archer, unit: bowman, at: [52, 50], facing: 180}
    steps:
      - {assault: {figures: [first, second], target: foe}, dice: [6]}
      - {answer: pass, dice: [1, 20, 6]}
      - {answer: pass, dice: [1, 20]}
      - {attack: {figure: second, target: foe}, refused: true}

  - name: T7 an assault stops when its enemy falls
    sides:
      - {id: a, faction: humans, figures: [{id: first, unit: man, at: [48, 50]}, {id: second, unit: man, at: [50, 56]}]}
      - {id: b, faction: humans, figures: [{id: foe, unit: man, at: [50, 50], facing: 180, health: 1}, {id: other, unit: man, at: [90, 50]}]}
    steps:
      - {assault: {figures: [first, second], target: foe}, dice: [15, 1, 8, 1]}
      - expect: {figures: {foe: {presence: fallen}, second: {at: [50, 56]}}}
      - {move: {figure: second, to: [50, 58]}, dice: [2]}

  - name: T7 in an all-attack each picks the enemy that it is likeliest to fell, after the blow before
    sides: &melee
      - {id: a, faction: humans, figures: [{id: one, unit: man, at: [48, 50]}, {id: two, unit: man, at: [48, 52]}]}
      - id: b
        faction: humans
        figures:
          - {id: hale, unit: man, at: [49.8, 51], facing: 180}
          - {id: weak, unit: man, at: [46.2, 51], health: 1}
    steps:
      - {all_attack: {}, dice: [15, 1, 8, 1, 1, 20]}
      - expect: {figures: {weak: {presence: fallen}, two: {facing: 330.945}}}
      - {all_attack: {}, refused: true}

  - name: T7 an all-attack prefers a named enemy
    sides: *melee
    steps:
      - {all_attack: {figures: [one], targets: {one: hale}}, dice: [1, 20]}
      - expect: {figures: {one: {facing: 29.055}}}

  - name: T7 one whose enemy has fallen may press on
    sides:
      - {id: a, faction: humans, figures: [{id: one, unit: man, at: [48, 50]}, {id: two, unit: man, at: [52, 50]}]}
      - {id: b, faction: humans, figures: [{id: weak, unit: man, at: [50, 50], facing: 180, health: 1}, {id: next, unit: man, at: [58, 50], facing: 180}]}
    steps:
      - {all_attack: {press_on: true}, dice: [15, 1, 8, 1, 6, 1, 20]}
      - expect: {figures: {two: {at: [55.5, 50]}}}

  - name: T7 nobody shoots unbidden at a sleeping dragon
    sides:
      - {id: a, faction: humans, figures: [{id: archer, unit: bowman, at: [60, 50]}]}
      - *far
    lairs: [{id: wyrm, monster: red-dragon, at: [92, 50]}]
    steps:
      - {all_attack: {}, refused: true}

  - name: T8 a squad keeps going as each turn ends, until it arrives
    sides: &walker
      - {id: a, faction: humans, figures: [{id: man, unit: man, at: [10, 50]}]}
      - *far
    steps:
      - {advance: {figures: [man], to: [20, 50], keep_going: true}, dice: [6]}
      - {end_turn: a, dice: []}
      - {end_turn: b, dice: []}
      - {end_turn: a, dice: [6]}
      - expect: {figures: {man: {at: [20, 50]}}}
      - {end_turn: b, dice: []}
      - {end_turn: a, dice: []}

  - name: T8 a move takes the place of a standing order
    sides: *walker
    steps:
      - standing: {figures: [man], task: go, to: [90, 50]}
      - {move: {figure: man, to: [10, 52]}, dice: [2]}
      - {end_turn: a, dice: []}
      - {end_turn: b, dice: []}
      - {end_turn: a, dice: []}

  - name: T8 an order to go leads north as well as east
    sides:
      - {id: a, faction: humans, figures: [{id: man, unit: man, at: [10, 50]}]}
      - {id: b, faction: humans, figures: [{id: foe, unit: man, at: [190, 10]}]}
    steps:
      - standing: {figures: [man], task: go, to: [40, 90]}
      - {end_turn: a, dice: [5]}
      - expect: {figures: {man: {at: [13, 54]}}}

  - name: T8 an order to go lapses when an enemy comes near
    sides:
      - {id: a, faction: humans, figures: [{id: man, unit: man, at: [10, 50]}]}
      - {id: b, faction: humans, figures: [{id: foe, unit: man, at: [34, 50]}]}
    steps:
      - standing: {figures: [man], task: go, to: [90, 50]}
      - {end_turn: a, dice: [5]}
      - {end_turn: b, dice: []}
      - {end_turn: a, dice: []}

  - name: T8 an order to go lapses before it could wake a dragon
    sides: *walker
    lairs: [{id: wyrm, monster: red-dragon, at: [56, 50]}]
    steps:
      - standing: {figures: [man], task: go, to: [90, 50]}
      - {end_turn: a, dice: [6]}
      - {end_turn: b, dice: []}
      - {end_turn: a, dice: []}

  - name: T8 an archer shoots the nearest every turn, until he is hurt
    sides:
      - {id: a, faction: humans, figures: [{id: archer, unit: bowman, at: [10, 50]}, {id: man, unit: man, at: [10, 10]}]}
      - {id: b, faction: humans, figures: [{id: near, unit: bowman, at: [20, 50]}, {id: weak, unit: man, at: [10, 62], health: 1}]}
    steps:
      - {standing: {figures: [man], task: shoot}, refused: true}
      - standing: {figures: [archer, man], task: shoot}
      - {end_turn: a, dice: [1, 20]}
      - expect: {figures: {archer: {facing: 0}}}
      - {end_turn: b, dice: []}
      - {end_turn: a, dice: [1, 20]}
      - {shoot: {figure: near, target: archer}, dice: [18, 1, 6, 1]}
      - {end_turn: b, dice: []}
      - {end_turn: a, dice: []}

  - name: T9 a side that always shoots from the second rank is not asked
    sides: &ranks
      - {id: a, faction: humans, figures: [{id: man, unit: man, at: [50, 50], facing: 180}, {id: archer, unit: bowman, at: [52, 50], facing: 180}]}
      - {id: b, faction: humans, figures: [{id: foe, unit: man, at: [45, 50]}]}
    steps:
      - reactions: {second_rank: always}
      - end_turn: a
      - {charge: {figure: foe, target: man}, dice: [6, 1, 20, 1, 20]}

  - name: T9 nor is one that never does
    sides: *ranks
    steps:
      - reactions: {second_rank: never}
      - end_turn: a
      - {charge: {figure: foe, target: man}, dice: [6, 1, 20]}

  - name: T9 never to take the free attack is to follow
    sides:
      - {id: a, faction: humans, figures: [{id: man, unit: man, at: [50, 50]}]}
      - {id: b, faction: humans, figures: [{id: foe, unit: man, at: [52, 50], facing: 180}]}
    steps:
      - reactions: {free_attack: never}
      - end_turn: a
      - {disengage: {figure: foe, to: [56, 50]}, dice: [1, 20, 6]}
      - expect: {figures: {man: {at: [53.5, 50]}}}
