# A duel's dice come in pairs, the challenger's first.
ruleset: shield-wall
cases:
  - name: W13 a refusal on 1 loses respect
    sides: &led
      - &west {id: west, units: [{id: a, unit: warriors, figures: 4, at: [10, 10]}], leaders: {chief: {unit: a}, hero: {unit: a}}}
      - &east {id: east, units: [{id: b, unit: warriors, figures: 4, at: [30, 10]}], leaders: {chief: {unit: b}, hero: {unit: b}}}
    steps:
      - &call {challenge: chief, dice: []}
      - {answer: refuse, dice: [1]}
      - &shamed {expect: {units: {b: {attack: 2, defence: 2, movement: 3, shooting: 1}, a: {attack: 3}}}}

  - name: W13 a refusal on 2 loses respect, which does not stack
    sides: [*west, {<<: *east, disgraced: true}]
    steps: [*call, {answer: refuse, dice: [2]}, *shamed]

  - name: W13 a refusal on 2 loses respect, which lasts
    deck: [two, two]
    sides: *led
    steps: [*call, {answer: refuse, dice: [2]}, {end_turn: west}, {end_turn: east}, *shamed]

  - name: W3 W13 on 3 the hero accepts, and dies at 2 wounds
    sides: *led
    steps:
      - *call
      - {answer: refuse, dice: [3, 6, 1, 5, 1]}
      - expect: {leaders: {east-hero: {wounds: 2, dead: true}, east-chief: {wounds: 0}}, sides: {east: {disgraced: false}}}

  - name: W13 on 4 the hero accepts, which wins his chief no respect
    sides: [*west, {<<: *east, disgraced: true}]
    steps: [*call, {answer: refuse, dice: [4, 1, 1, 1, 1, 1, 1, 1, 1]}, *shamed]

  - name: W13 on 3 with no hero nothing happens
    sides: [*west, {<<: *east, leaders: {chief: {unit: b}}}]
    steps: [*call, {answer: refuse, dice: [3]}, &respected {expect: {sides: {east: {disgraced: false}}}}]

  - name: W13 on 4 with a dead hero nothing happens
    sides: [*west, {<<: *east, leaders: {chief: {unit: b}, hero: {unit: b, wounds: 2}}}]
    steps: [*call, {answer: refuse, dice: [4]}, *respected]

  - name: W13 on 5 nothing happens
    sides: *led
    steps: [*call, {answer: refuse, dice: [5]}, *respected]

  - name: W7 W13 on 6 nothing happens, and the next challenge is three turns on
    deck: [two, two, two, two, two, two]
    sides: *led
    steps:
      - *call
      - {answer: refuse, dice: [6]}
      - *respected
      - {command: {unit: a, order: charge}, refused: true}
      - end_turn: west
      - end_turn: east
      - {challenge: hero, refused: true}
      - end_turn: west
      - end_turn: east
      - {challenge: chief, refused: true}
      - end_turn: west
      - end_turn: east
      - challenge: hero

  - name: W13 W14 a duel restores both chiefs' respect, and 5, 4, 3 and 3 all miss
    sides: [{<<: *west, disgraced: true}, {<<: *east, disgraced: true}]
    steps:
      - *call
      - {answer: accept, dice: [5, 5, 4, 4, 3, 3, 3, 3]}
      - expect: {sides: {west: {disgraced: false}, east: {disgraced: false}}, leaders: {west-chief: {wounds: 0}, east-chief: {wounds: 0}}}

  - name: W13 the dead neither challenge nor are challenged
    sides: [*west, {<<: *east, leaders: {chief: {unit: b, wounds: 3}, hero: {unit: b}}}]
    deck: [two]
    steps: [{challenge: chief, refused: true}, {end_turn: west}, {challenge: chief, refused: true}]

  - name: W3 W14 W15 6, 5 and 4 hit, and the duel stops at the chief's third wound
    sides: *led
    steps: [*call, {answer: accept, dice: [6, 1, 5, 1, 4, 1]}, {expect: {leaders: {east-chief: {wounds: 3, dead: true}}}}]

  - name: W14 W15 the last exchange hits on 4, at once, and survivors keep their wounds
    sides: *led
    steps:
      - *call
      - {answer: accept, dice: [1, 1, 1, 1, 1, 1, 4, 4]}
      - end_turn: west
      - expect: {leaders: {west-chief: {wounds: 1, unit: a}, east-chief: {wounds: 1, unit: b}}}

  - name: W15 a wound comes off the later dice
    sides: *led
    steps:
      - *call
      - {answer: accept, dice: [6, 1, 1, 5, 1, 4, 1, 5]}
      - expect: {leaders: {west-chief: {wounds: 1}, east-chief: {wounds: 1}}}

  - name: W15 old wounds count, and both men can die
    sides:
      - {<<: *west, leaders: {chief: {unit: a}, hero: {unit: a, wounds: 1}}}
      - {<<: *east, leaders: {chief: {unit: b, wounds: 2}}}
    steps:
      - challenge: hero
      - {answer: accept, dice: [6, 6, 5, 6, 5, 6]}
      - expect: {leaders: {west-hero: {dead: true}, east-chief: {dead: true}}}
