# West faces east unless a case says otherwise. Four figures make a base 2 by 2.
ruleset: shield-wall
units:
  champions: {name: Champions, attack: 5, defence: 5}
cases:
  - name: W1 W4 the baseline values
    sides:
      - id: west
        units:
          - {id: guard, unit: hearth-guard, figures: 2, at: [5, 5]}
          - &a {id: a, unit: warriors, figures: 4, at: [10, 10]}
          - {id: levy, unit: levy, figures: 8, at: [5, 20]}
          - &x {id: x, unit: archer, at: [10, 25]}
      - &far {id: east, units: [{id: b, unit: warriors, figures: 4, at: [30, 10], facing: 180}]}
    steps:
      - expect:
          units:
            guard: {figures: 2, movement: 4, shooting: 1, attack: 4, defence: 4}
            a: {figures: 4, movement: 4, shooting: 1, attack: 3, defence: 3}
            levy: {figures: 8, movement: 4, shooting: 1, attack: 2, defence: 2}
            x: {figures: 1, movement: 4, shooting: 1, attack: 1, defence: 1}

  - name: W2 W8 foot and archers go 4 steps, once a turn
    sides: &open [{id: west, units: [*a, *x]}, *far]
    steps:
      - {move: {unit: a, to: [20, 10]}, dice: []}
      - {move: {unit: x, to: [0.5, 25]}, dice: []}
      - {move: {unit: a, to: [15, 10]}, refused: true}
      - expect: {units: {a: {at: [14, 10]}, x: {at: [6, 25]}}}

  - name: W2 a base is 2 deep and a step wide for two figures, and keeps its width
    sides:
      - {id: west, units: [{id: a, unit: levy, figures: 8, lost: 3, at: [10, 10]}]}
      - id: east
        units:
          - {id: b, unit: levy, figures: 2, at: [10, 16], facing: 270}
          - {id: c, unit: levy, figures: 6, at: [12, 10], facing: 180}
          - {id: d, unit: levy, figures: 2, at: [10, 7], facing: 90}
    steps:
      - expect: {units: {a: {touching: [c, d]}}}

  - name: W2 W8 a unit stops at the table's edge
    sides: [{id: west, units: [{<<: *a, at: [37, 20]}]}, *far]
    steps:
      - advance: {units: [a]}
      - expect: {units: {a: {at: [39, 20]}}}

  - name: W4 W7 defence never passes 5
    sides: [{id: west, units: [{<<: *a, unit: champions}]}, *far]
    steps:
      - command: {unit: a, order: shield-wall}
      - expect: {units: {a: {defence: 5}}}

  - name: W4 W6 W13 attack and movement never fall below 1
    deck: [jack]
    sides: [*far, {id: west, disgraced: true, units: [{<<: *a, unit: levy}]}]
    steps:
      - end_turn: east
      - expect: {units: {a: {attack: 1, defence: 1, movement: 2}}}

  - name: W4 W7 half of the least movement is still 1
    deck: [rain]
    sides: [*far, {id: west, disgraced: true, units: [*a]}]
    steps:
      - end_turn: east
      - command: {unit: a, order: shield-wall}
      - expect: {units: {a: {movement: 1}}}

  - name: W5 the phases come in order, and the sides take turns
    deck: [two, two]
    sides: [{id: west, units: [*a, {<<: *x, at: [20, 14]}]}, *far]
    steps:
      - {move: {unit: b, to: [28, 10]}, refused: true}
      - {end_turn: east, refused: true}
      - move: {unit: a, to: [11, 10]}
      - {command: {unit: a, order: charge}, refused: true}
      - {challenge: chief, refused: true}
      - {shoot: [{unit: x, target: b}], dice: [6]}
      - {move: {unit: x, to: [21, 14]}, refused: true}
      - {end_turn: west, dice: [1]}
      - expect: {battle: {round: 1, turn: east}}
      - {end_turn: east, dice: []}
      - expect: {battle: {round: 2, turn: west}}

  - name: W7 a shield wall lasts until the side's next turn, and is its one action
    deck: [two, two]
    sides: *open
    steps:
      - {command: {unit: x, order: shield-wall}, refused: true}
      - {command: {unit: a, order: fall-back}, refused: true}
      - {command: {unit: a, order: shield-wall}, dice: []}
      - {command: {unit: a, order: charge}, refused: true}
      - {challenge: chief, refused: true}
      - advance: {units: [a]}
      - end_turn: west
      - expect: {units: {a: {defence: 4, at: [12, 10]}}}
      - end_turn: east
      - expect: {units: {a: {defence: 3, movement: 4}}}

  - name: W7 an order carries 8 steps, from either leader
    sides:
      - id: west
        units: [*a, {<<: *a, id: h, at: [2, 2]}, {<<: *a, id: near, at: [20, 10]}, {<<: *a, id: out, at: [10, 20.01]}]
        leaders: {chief: {unit: h}, hero: {unit: a}}
      - *far
    steps:
      - {command: {unit: out, order: charge}, refused: true}
      - command: {unit: near, order: charge}
      - expect: {units: {near: {movement: 6}, a: {movement: 4}}}

  - name: W3 W7 dead leaders give no orders
    sides: [{id: west, units: [*a], leaders: {chief: {unit: a, wounds: 3}, hero: {unit: a, wounds: 2}}}, *far]
    steps:
      - expect: {leaders: {west-chief: {dead: true}, west-hero: {dead: true}}}
      - {command: {unit: a, order: charge}, refused: true}

  - name: W7 a charge goes 6, and adds nothing without contact
    sides: *open
    steps:
      - command: {unit: a, order: charge}
      - advance: {units: [a]}
      - expect: {units: {a: {at: [16, 10], attack: 3}}}

  - name: W8 a move that goes nowhere is refused, and the unit keeps its move
    sides:
      - {id: west, units: [*a, {<<: *a, id: c, at: [12, 10]}, {<<: *a, id: d, at: [14, 10]}]}
      - *far
    steps:
      - {move: {unit: a, to: [20, 10]}, refused: true}
      - {move: {unit: a, face: 0}, refused: true}
      - move: {unit: a, face: 90}
      - expect: {units: {a: {at: [10, 10], facing: 90}}}

  - name: W7 a charge that makes contact has +1 attack
    deck: [two]
    sides: [{id: west, units: [{<<: *a, at: [22, 10]}]}, *far]
    steps:
      - command: {unit: a, order: charge}
      - advance: {units: [a]}
      - {end_turn: west, dice: [4, 4, 6]}
      - expect: {units: {a: {at: [28, 10], attack: 4, figures: 4}, b: {figures: 3}}}

  - name: W7 W8 only falling back leaves a melee, by a full move
    sides: [{id: west, units: [{<<: *a, at: [28, 10]}]}, *far]
    steps:
      - {move: {unit: a, to: [20, 10], face: 0}, refused: true}
      - {advance: {units: [a]}, refused: true}
      - {command: {unit: a, order: fall-back}, dice: []}
      - expect: {units: {a: {at: [24, 10], facing: 0, touching: []}}}
      - {advance: {units: [a]}, refused: true}

  - name: W8 a wheel of 45 degrees is free
    sides: *open
    steps:
      - move: {unit: a, to: [20, 20]}
      - expect: {units: {a: {at: [12.828, 12.828], facing: 45}}}

  - name: W8 a greater turn costs half
    sides: *open
    steps:
      - move: {unit: a, to: [20, 20.1]}
      - expect: {units: {a: {at: [11.407, 11.421]}}}

  - name: W8 going sideways costs half
    sides: *open
    steps:
      - move: {unit: a, to: [10, 20], face: 0}
      - expect: {units: {a: {at: [10, 12], facing: 0}}}

  - name: W8 going back costs half
    sides: *open
    steps:
      - move: {unit: a, to: [2, 10], face: 0}
      - expect: {units: {a: {at: [8, 10], facing: 0}}}

  - name: W8 a unit stops on touching an enemy
    sides: [{id: west, units: [{<<: *a, at: [26, 10]}]}, *far]
    steps:
      - move: {unit: a, to: [38, 10]}
      - expect: {units: {a: {at: [28, 10], touching: [b]}}}

  - name: W8 a unit passes through a friend
    sides: [{id: west, units: [*a, {<<: *x, at: [12, 10]}]}, *far]
    steps:
      - advance: {units: [a]}
      - expect: {units: {a: {at: [14, 10]}}}

  - name: W8 an archer leaves a melee any way, even with no room to turn
    sides: [{id: west, units: [*a, {<<: *x, at: [28.5, 10]}]}, *far]
    steps:
      - move: {unit: x, to: [25.3, 12.4]}
      - expect: {units: {x: {at: [25.3, 12.4], touching: []}}}
