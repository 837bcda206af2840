# East passes, so that west draws. The last card of a deck is drawn with no die.
ruleset: shield-wall
cases:
  - name: W6 two three four five six eight ten do nothing
    deck: [two, three, four, five, six, eight, ten]
    sides: &near
      - &east {id: east, units: [&b {id: b, unit: warriors, figures: 4, at: [16, 10], facing: 180}]}
      - &west {id: west, units: [&a {id: a, unit: warriors, figures: 4, at: [10, 10]}, {id: x, unit: archer, at: [10, 15]}]}
    steps:
      - &east-first {end_turn: east, dice: [1]}
      - &calm {expect: {units: {a: &plain {movement: 4, shooting: 1, attack: 3, defence: 3}, b: *plain}}}
      - &west-first {end_turn: west, dice: [1]}
      - *calm
      - *east-first
      - *calm
      - *west-first
      - *calm
      - *east-first
      - *calm
      - *west-first
      - *calm
      - &east-last {end_turn: east, dice: []}
      - *calm

  - name: W6 seven gives the drawer -1 attack for the turn
    deck: [seven, two]
    sides: *near
    steps:
      - *east-first
      - expect: {units: {a: {<<: *plain, attack: 2}, b: *plain}}
      - &west-last {end_turn: west, dice: []}
      - *calm

  - name: W6 jack gives the drawer's units -1 movement and attack for the turn
    deck: [jack, two]
    sides: *near
    steps:
      - *east-first
      - expect: {units: {a: {<<: *plain, attack: 2, movement: 3}, b: *plain, x: {movement: 4}}}
      - *west-last
      - *calm

  - name: W6 queen gives the drawer's units +1 attack for the turn
    deck: [queen, two]
    sides: *near
    steps: [*east-first, {expect: {units: {a: {<<: *plain, attack: 4}, b: *plain, x: {attack: 1}}}}, *west-last, *calm]

  - name: W6 rain slows both sides by 2 for two turns
    deck: [rain, two, two]
    sides: *near
    steps: [*east-first, &wet {expect: {units: {a: &slow {<<: *plain, movement: 2}, b: *slow}}}, *west-first, *wet, *east-last, *calm]

  - name: W6 portent gives both sides -1 attack for two turns, and adds to the next card
    deck: [portent, seven, two]
    sides: *near
    steps:
      - *east-first
      - expect: {units: {a: {attack: 2}, b: {attack: 2}}}
      - *west-first
      - expect: {units: {a: {attack: 2}, b: {attack: 1}}}
      - *east-last
      - *calm

  - name: W6 ace favours a unit's attack for the turn
    deck: [ace, two]
    sides: *near
    steps:
      - *east-first
      - {answer: b, refused: true}
      - answer: a
      - expect: {units: {a: {<<: *plain, attack: 4}, x: {shooting: 1}}}
      - *west-last
      - *calm

  - name: W6 ace favours an archer's shooting
    deck: [ace]
    sides: *near
    steps:
      - *east-last
      - answer: x
      - {shoot: [{unit: x, target: b}], dice: [2, 6]}
      - expect: {units: {a: *plain, x: {attack: 1, shooting: 2}, b: {figures: 3}}}

  - name: W6 ace may be declined
    deck: [ace]
    sides: *near
    steps: [*east-last, {answer: none}, *calm]

  - name: W6 king forces a challenge by the chosen leader, as the leader's action
    deck: [king]
    sides: [*east, {<<: *west, leaders: {chief: {unit: a}, hero: {unit: a}}}]
    steps:
      - *east-last
      - answer: hero
      - {answer: accept, dice: [1, 6, 1, 5]}
      - expect: {leaders: {west-hero: {dead: true}, west-chief: {wounds: 0}}}
      - {command: &order {unit: a, order: charge}, refused: true}

  - name: W6 W13 king is no voluntary challenge
    deck: [king, two, two]
    sides: *near
    steps: [*east-first, &shrug {answer: refuse, dice: [6]}, *west-first, *east-last, {challenge: chief}, *shrug]

  - name: W6 king does nothing with no enemy chief
    deck: [king]
    sides: [{<<: *east, leaders: {chief: {unit: b, wounds: 3}, hero: {unit: b}}}, *west]
    steps: [*east-last, {command: *order}, {expect: {units: {a: {movement: 6}}}}]

  - name: W6 king does nothing with no leader to send
    deck: [king]
    sides: [*east, {<<: *west, leaders: {chief: {unit: a, wounds: 3}}}]
    steps: [*east-last, {advance: {units: [a]}}, {expect: {units: {a: {at: [14, 10]}}}}]

  - name: W6 nine shifts a spear, and only one die a turn
    deck: [nine]
    sides: *near
    steps:
      - *east-last
      - {shoot: &spear [{unit: a, target: b}], dice: [2]}
      - {answer: shift-1, dice: [4]}
      - {shoot: &arrow [{unit: x, target: b}], dice: [2]}
      - {answer: shift-1, refused: true}
      - &one-lost {expect: {units: {b: {figures: 3}}}}

  - name: W6 nine may be kept, and shifts an arrow
    deck: [nine]
    sides: *near
    steps: [*east-last, {shoot: *spear, dice: [2]}, {answer: keep, dice: []}, {shoot: *arrow, dice: [2]}, {answer: shift-1, dice: [4]}, *one-lost]

  - name: W6 nine shifts the enemy's defence
    deck: [nine]
    sides: *near
    steps: [*east-last, {shoot: *spear, dice: [1, 3]}, &shift {answer: shift-1, dice: []}, *one-lost]

  - name: W6 nine shifts by no more than 1, and is gone after the turn
    deck: [nine, two]
    sides: *near
    steps:
      - *east-first
      - {shoot: *spear, dice: [3]}
      - *west-last
      - {shoot: [{unit: b, target: a}], dice: [1, 4]}
      - expect: {units: {a: {figures: 3}, b: {figures: 4}}}

  - name: W6 nine shifts the drawer's attack
    deck: [nine, two]
    sides: &locked [{id: east, units: [{<<: *b, at: [12, 10]}]}, *west]
    steps:
      - &all-miss {end_turn: east, dice: [6, 6, 1]}
      - {end_turn: west, dice: [4, 6]}
      - {answer: shift-1, dice: [6]}
      - *one-lost

  - name: W6 nine shifts the enemy's attack
    deck: [nine, two]
    sides: *locked
    steps: [*all-miss, {end_turn: west, dice: [6, 3]}, *shift, &saved {expect: {units: {a: {figures: 4}}, battle: {turn: east}}}]

  - name: W6 nine shifts the drawer's defence
    deck: [nine, two]
    sides: *locked
    steps: [*all-miss, {end_turn: west, dice: [6, 1, 4]}, *shift, *saved]

  - name: W6 W13 nine shifts a refusal
    deck: [nine]
    sides: *near
    steps: [*east-last, {challenge: chief}, {answer: refuse, dice: [3]}, *shift, {expect: {sides: {east: {disgraced: true}}}}]

  - name: W6 W14 nine shifts the drawer's die in a duel
    deck: [nine]
    sides: *near
    steps:
      - *east-last
      - challenge: chief
      - {answer: accept, dice: [5, 1]}
      - &shift-and-miss {answer: shift-1, dice: [1, 1, 1, 1, 1, 1]}
      - expect: {leaders: {east-chief: {wounds: 1}}}

  - name: W6 W14 nine shifts the enemy's die in a duel
    deck: [nine]
    sides: *near
    steps: [*east-last, {challenge: chief}, {answer: accept, dice: [1, 6]}, *shift-and-miss, {expect: {leaders: {west-chief: {wounds: 0}}}}]
