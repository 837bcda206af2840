# A melee's dice are every attack, the playing side's first, and then the defence tests.
ruleset: shield-wall
cases:
  - name: W9 W11 spears reach 4 steps and hit on a 1, once a turn
    sides: &near
      - &west {id: west, units: [&a {id: a, unit: warriors, figures: 4, at: [10, 10]}]}
      - {id: east, units: [&b {id: b, unit: warriors, figures: 4, at: [16, 10], facing: 180}]}
    steps:
      - {shoot: &spear [{unit: a, target: b}], dice: [1, 4]}
      - expect: {units: {b: {figures: 3}}}
      - {shoot: *spear, refused: true}

  - name: W9 a spear misses on a 2
    sides: *near
    steps: [{shoot: *spear, dice: [2]}, &unhurt {expect: {units: {b: {figures: 4}}}}]

  - name: W11 a die at the defence stops a hit
    sides: *near
    steps: [{shoot: *spear, dice: [1, 3]}, *unhurt]

  - name: W9 no spears beyond 4 steps
    sides: [*west, {id: east, units: [{<<: *b, at: [16.01, 10]}]}]
    steps: &no-spears [{shoot: *spear, refused: true}]

  - name: W9 no spears outside the front arc
    sides: [*west, {id: east, units: [{<<: *b, at: [13, 13.1]}]}]
    steps: *no-spears

  - name: W9 no spears in melee
    sides: &locked [*west, {id: east, units: [&foe {<<: *b, at: [12, 10]}]}]
    steps: *no-spears

  - name: W9 an archer shoots 12 steps, in any direction
    sides:
      - {id: west, units: [*a, {id: x, unit: archer, at: [29.5, 10]}, {id: z, unit: archer, at: [16, 23.51]}]}
      - {id: east, units: [*b]}
    steps:
      - {shoot: [{unit: z, target: b}], refused: true}
      - {shoot: [{unit: x, target: b}], dice: [1, 6]}
      - expect: {units: {b: {figures: 3}}}

  - name: W5 W10 W11 both sides fight in each melee, with one die a unit
    deck: [two, two]
    sides: *locked
    steps:
      - {end_turn: west, dice: [3, 1, 4, 4, 1]}
      - expect: {units: {a: {figures: 3}, b: {figures: 3}}}
      - {end_turn: east, dice: [4, 3, 6]}
      - expect: {units: {a: {figures: 3}, b: {figures: 2}}}

  - name: W2 W10 a flank gives +1
    deck: [two]
    sides: [*west, {id: east, units: [{<<: *foe, facing: 90}]}]
    steps:
      - {end_turn: west, dice: [4, 4, 6]}
      - &one-lost {expect: {units: {a: {figures: 4}, b: {figures: 3}}}}

  - name: W2 W10 the rear gives +2
    deck: [two]
    sides: [{id: west, units: [{<<: *a, unit: levy}]}, {id: east, units: [{<<: *foe, facing: 0}]}]
    steps: [{end_turn: west, dice: [4, 4, 6]}, *one-lost]

  - name: W4 W10 a 6 misses even for hearth-guard in the rear
    deck: [two]
    sides: [{id: west, units: [{<<: *a, unit: hearth-guard}]}, {id: east, units: [{<<: *foe, facing: 0}]}]
    steps: [{end_turn: west, dice: [6, 4]}, *unhurt]

  - name: W10 a unit picks one of the enemies that it touches
    deck: [two]
    sides: [*west, {id: east, units: [*foe, {<<: *b, id: c, at: [10, 12], facing: 270}]}]
    steps:
      - {end_turn: west, dice: []}
      - {answer: c, dice: [1, 6, 6, 6]}
      - expect: {units: {b: {figures: 4}, c: {figures: 3}}}

  - name: W3 W10 the slain still strike, and their leader joins the nearest unit
    deck: [two]
    sides:
      - *west
      - id: east
        units:
          - {<<: *foe, figures: 2, lost: 1}
          - {id: y, unit: archer, at: [15, 10]}
          - {<<: *b, id: far, at: [30, 10]}
          - {<<: *b, id: near, at: [20, 10]}
    steps:
      - {end_turn: west, dice: [1, 1, 6, 6]}
      - expect: {units: {a: {figures: 3, touching: []}, b: {figures: 0}}, leaders: {east-chief: {unit: near, wounds: 0}}}

  - name: W12 half is not beaten
    sides: [*west, {id: east, units: [{<<: *b, lost: 1}]}]
    steps: [&kill {shoot: *spear, dice: [1, 6]}, &goes-on {expect: {battle: {over: false}}}]

  - name: W12 more than half is beaten, and archers count
    sides: [*west, {id: east, units: [{<<: *b, lost: 1}, {id: y, unit: archer, at: [30, 5], lost: 1}]}]
    steps: [*kill, &won {expect: {battle: {over: true, winner: west}}}]

  - name: W12 a third and the chief is beaten
    sides: [*west, {id: east, units: [{<<: *b, figures: 6, lost: 1}], leaders: &dead {chief: {unit: b, wounds: 3}}}]
    steps: [*kill, *won]

  - name: W12 less than a third and the chief is not
    sides: [*west, {id: east, units: [*b], leaders: *dead}]
    steps: [*kill, *goes-on]

  - name: W12 W15 a duel can end the battle
    sides: [*west, {id: east, units: [{<<: *b, lost: 2}], leaders: {chief: {unit: b, wounds: 2}}}]
    steps: [{challenge: chief}, {answer: accept, dice: [6, 1]}, *won]

  - name: W12 two armies beaten together with equal shares draw
    sides: [{id: west, units: [{<<: *a, lost: 1}]}, {id: east, units: [{<<: *foe, lost: 1}]}]
    steps:
      - {end_turn: west, dice: [1, 1, 6, 6, 1]}
      - {end_turn: east, dice: [1, 1, 6, 6]}
      - &drawn {expect: {battle: {over: true, winner: null}}}

  - name: W12 of two armies beaten together the smaller share lost wins
    sides: [{id: west, units: [{<<: *a, figures: 8, lost: 4}]}, {id: east, units: [{<<: *foe, lost: 2}]}]
    steps: [{end_turn: west, dice: [1, 1, 6, 6]}, *won]

  - name: W12 at the limit the smaller share lost wins, not the fewer figures
    turns: 1
    deck: [two]
    sides: [{id: west, units: [{<<: *a, figures: 8, lost: 3}]}, {id: east, units: [{<<: *b, lost: 2}]}]
    steps: [{end_turn: west}, *goes-on, {end_turn: east, dice: []}, *won]

  - name: W12 at the limit equal shares draw
    turns: 1
    deck: [two]
    sides: [{id: west, units: [{<<: *a, figures: 8, lost: 2}]}, {id: east, units: [{<<: *b, lost: 1}]}]
    steps: [{end_turn: west}, {end_turn: east, dice: []}, *drawn]
