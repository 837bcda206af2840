# The attacker's dice come first. A company of fusiliers has 14 bayonets: 2 dice, and 1 for its line.
# A case fails if it lists too many dice or too few, so each list also states how many are rolled.
ruleset: northern-war
cases:
  - name: N21 a move under attack fights at once with no extra die, and a tie holds
    sides: &apart
      - {id: south, units: [{id: a, unit: russian-foot, at: h3}]}
      - &north {id: north, units: [&b {id: b, unit: russian-foot, at: h6, loaded: false}]}
    steps:
      - {move: &march {cell: h3, steps: [h4, h5]}, dice: [4, 3, 1, 2, 6, 3]}
      - expect: {units: {a: {at: h5, privates: 11}, b: {at: h6, privates: 11}}}

  - name: N21 a move under advance does not fight, and cannot charge
    sides: [{id: south, units: [{id: a, unit: russian-foot, at: h3, order: advance}]}, *north]
    steps: [{move: *march, dice: []}, {charge: {cell: h5}, refused: true}, {expect: {units: {a: {at: h5}}}}]

  - name: N21 an enemy beside it or on a diagonal is not fought
    sides: [{id: south, units: [{id: a, unit: russian-foot, at: g4}]}, *north]
    steps: [{move: {cell: g4, steps: [g5]}, dice: []}, {move: {cell: g5, steps: [g6]}, dice: []}, {expect: {cells: {g6: [a]}}}]

  - name: N21 the defender loses and falls back, and the attacker takes the cell
    sides: &facing [&south {id: south, units: [&a {id: a, unit: russian-foot, at: h5}]}, *north]
    steps:
      - &win {charge: &charge {cell: h5}, dice: [4, 5, 3, 1, 2, 4]}
      - {answer: take, dice: []}
      - expect: {units: {a: {at: h6, privates: 11}, b: {at: h7, privates: 10, facing: south}}}
      - {move: {cell: h6, steps: [east]}, refused: true}

  - name: N21 the winner may stay
    sides: *facing
    steps: [*win, &stay {answer: stay}, {expect: {cells: {h5: [a], h6: [], h7: [b]}}}]

  - name: N21 a defender that wins may take the attacker's cell
    sides: *facing
    steps: [{charge: *charge, dice: [1, 2, 3, 4, 1, 1]}, {answer: take}, {expect: {cells: {h4: [a], h5: [b], h6: []}}}]

  - name: N21 N3 a winner under hold stays
    sides: [*south, {id: north, units: [{<<: *b, order: hold}]}]
    steps: [{charge: *charge, dice: [1, 2, 3, 4, 1, 1]}, {answer: take, refused: true}, {expect: {cells: {h4: [a], h6: [b]}}}]

  - name: N21 a loser with an enemy behind it loses as many again
    sides: [{id: south, units: [*a, {<<: *a, id: c, at: h7}]}, *north]
    steps: [*win, &cornered {expect: {units: {a: {at: h5, privates: 11}, b: {at: h6, privates: 8, figures: 12}}}}]

  - name: N21 a loser with a marsh behind it loses as many again
    terrain: {marsh: [h7]}
    sides: *facing
    steps: [*win, *cornered]

  - name: N21 a loser at the edge loses as many again
    board: [12, 6]
    sides: *facing
    steps: [*win, *cornered]

  - name: N21 N1 a loser cannot fall back on friends of another status
    sides: [*south, {id: north, units: [*b, {id: c, unit: guard-foot, at: h7}]}]
    steps: [*win, *cornered]

  - name: N21 a loser falls back behind friends who have room
    sides: [*south, {id: north, units: [*b, {<<: *b, id: c, at: h7}]}]
    steps: [*win, *stay, {expect: {cells: {h7: [c, b]}, units: {b: {privates: 10}}}}]

  - name: N21 N17 a pair in melee kills a key figure among its two
    sides: *facing
    steps: [{charge: *charge, dice: [5, 1, 5, 4, 1, 1]}, *stay, {expect: {units: {a: {figures: 15}, b: {at: h7, privates: 11, figures: 14}}}}]

  - name: N21 the loser falls back even when the winner breaks
    sides: [*south, {id: north, units: [{<<: *b, unit: guard-foot, privates: 13, key_figures: [officer]}]}]
    steps: [{charge: *charge, dice: [6, 6, 1, 4, 5, 4, 4, 1]}, {expect: {units: {a: {at: h4, privates: 8}, b: {state: fugitives}}}}]

  - name: N21 a handful rolls one die, and blows fall at once
    sides: [*south, {id: north, units: [{<<: *b, privates: 1, key_figures: [officer]}]}]
    steps: [{charge: *charge, dice: [4, 5, 1, 4]}, *stay, {expect: {units: {a: {privates: 11}, b: {gone: true}}}}]

  - name: N21 only the front line fights, but each line earns its bonus
    sides: [{id: south, units: [*a, {<<: *a, id: c}, {<<: *a, id: d}]}, *north]
    steps: [{charge: *charge, dice: [1, 1, 1, 1, 4, 4, 1, 1]}, {expect: {units: {a: {privates: 12}, d: {privates: 11}, b: {privates: 11}}}}]

  - name: N21 four pikemen in the second line make 17 bayonets into a third die
    sides: [{id: south, units: [&long {<<: *a, unit: russian-grenadiers, privates: 15}, &pikes {<<: *a, id: c, unit: swedish-foot}]}, *north]
    steps: [{charge: *charge, dice: [1, 1, 1, 1, 1, 1, 4, 1, 1, 1]}, *stay, &pushed {expect: {units: {b: {at: h7, privates: 11}}}}]

  - name: N21 pikemen in the third line do not fight
    sides: [{id: south, units: [*long, {<<: *a, id: d, unit: russian-grenadiers, privates: 9}, *pikes]}, *north]
    steps: [{charge: *charge, dice: [1, 1, 1, 1, 1, 1, 1, 4, 1, 1, 1]}, *stay, *pushed]

  - name: N21 a wood is no shelter in melee
    terrain: {wood: [h6]}
    sides: *facing
    steps: [{charge: *charge, dice: [4, 1, 1, 1, 1, 1]}, *stay, *pushed]

  - name: N21 the attacker may fire first, and the defender fights with those left
    sides: *facing
    steps: [{charge: {cell: h5, volley: true}, dice: [5, 1, 1, 1, 1, 1, 1, 1, 1]}, {expect: {units: {a: {loaded: false}, b: {at: h6, privates: 11}}}}]

  - name: N21 guns do not charge
    sides: [{id: south, units: [{<<: *a, unit: six-pounder}]}, *north]
    steps: [{charge: *charge, refused: true}]

  - name: N22 N23 a flank attack has one die more, and the defender no answer
    sides: &flank [*south, {id: north, units: [{<<: *b, facing: east, loaded: true}]}]
    steps: [{charge: *charge, dice: [1, 1, 1, 4, 1, 1, 1]}, *stay, {expect: {units: {b: {at: h7, privates: 11, facing: east}}}}]

  - name: N22 N23 a rear attack has two dice more, and the defender no answer
    sides: &rear [*south, {id: north, units: [{<<: *b, facing: north, loaded: true}]}]
    steps: [&five {charge: *charge, dice: [1, 1, 1, 1, 4, 1, 1, 1]}, *stay, *pushed]

  - name: N22 melee_arc_bonus [2, 3] gives two dice on the flank
    options: &greater {melee_arc_bonus: [2, 3]}
    sides: *flank
    steps: [*five, *stay, *pushed]

  - name: N22 melee_arc_bonus [2, 3] gives three dice in the rear
    options: *greater
    sides: *rear
    steps: [{charge: *charge, dice: [1, 1, 1, 1, 1, 4, 1, 1, 1]}, *stay, *pushed]

  - name: N22 melee_arc_bonus [2, 3] gives nothing in front
    options: *greater
    sides: *facing
    steps: [&even {charge: *charge, dice: [1, 1, 4, 1, 1, 4]}, &tied {expect: {units: {a: {at: h5, privates: 11}, b: {at: h6, privates: 11}}}}]

  - name: N23 forming square takes the whole move
    sides: *apart
    steps:
      - form: {cell: h3, formation: square}
      - {form: {cell: h3, formation: line}, refused: true}
      - expect: {units: {a: {formation: square}}}

  - name: N23 a unit that has moved cannot form square
    sides: *apart
    steps: [{move: {cell: h3, steps: [h4]}}, {form: {cell: h4, formation: square}, refused: true}]

  - name: N23 cavalry cannot form square
    sides: [{id: south, units: [{<<: *a, unit: drabants}]}, *north]
    steps: [{form: {cell: h5, formation: square}, refused: true}]

  - name: N23 a square cannot move or charge, nor move in the turn that it forms line
    sides: [{id: south, units: [{<<: *a, formation: square}]}, *north]
    steps:
      - {move: {cell: h5, steps: [g6]}, refused: true}
      - {charge: *charge, refused: true}
      - form: {cell: h5, formation: line}
      - {move: {cell: h5, steps: [g6]}, refused: true}

  - name: N23 a square fires half its dice, even behind it
    sides: [{id: south, units: [{<<: *a, formation: square, facing: south}]}, *north]
    steps: [{volley: {cell: h5, target: h6}, dice: [5, 6]}, {expect: {units: {b: {privates: 10}}}}]

  - name: N23 a square has no flank
    sides: [*south, {id: north, units: [{<<: *b, formation: square, facing: east}]}]
    steps: [*even, *tied]

  - name: N23 a square has no rear
    sides: [*south, {id: north, units: [{<<: *b, formation: square, facing: north}]}]
    steps: [*even, *tied]

  - name: N23 a square halves cavalry's five dice to two
    sides: [{id: south, units: [{<<: *a, unit: drabants}]}, &square {id: north, units: [{<<: *b, formation: square}]}]
    steps: [{charge: *charge, dice: [1, 4, 1, 1, 4]}, {expect: {units: {a: {privates: 12}, b: {privates: 11}}}}]

  - name: N23 N21 a beaten square cannot fall back
    sides: [*south, *square]
    steps: [*win, *cornered]

  - name: N23 defence fires first, and the charger fights with those left
    sides: &loaded [*south, {id: north, units: [{<<: *b, loaded: true}]}]
    steps:
      - &asked {charge: *charge, dice: []}
      - {answer: defence, dice: [5, 6, 1, 1, 1, 1, 1, 1, 1]}
      - expect: {units: {a: {at: h5, privates: 10}, b: {at: h6, loaded: false}}}

  - name: N23 a counter-attack on 4 has one die more, and keeps its load
    sides: *loaded
    steps: [*asked, {answer: counter-attack, dice: [4, 1, 1, 1, 1, 1, 1, 4]}, *stay, {expect: {units: {a: {at: h4, privates: 11}, b: {loaded: true}}}}]

  - name: N23 a counter-attack on 3 has no die more
    sides: *loaded
    steps: [*asked, {answer: counter-attack, dice: [3, 1, 1, 4, 1, 1, 4]}, *tied]

  - name: N23 a defender may stand
    sides: *loaded
    steps: [*asked, {answer: stand, dice: [1, 1, 4, 1, 1, 4]}, *tied]

  - name: N23 an unloaded defender neither fires nor counter-attacks
    sides: *facing
    steps: [*even, {answer: counter-attack, refused: true}, *tied]

  - name: N23 a square defends on any side with half its dice, but cannot counter-attack
    sides: [*south, {id: north, units: [{<<: *b, formation: square, facing: north, loaded: true}]}]
    steps: [*asked, {answer: counter-attack, refused: true}, {answer: defence, dice: [5, 1, 1, 1, 1, 1, 1]}, {expect: {units: {a: {privates: 11}}}}]
