units:
  red-dragon:
    name: Red Dragon
    role: dragon
    radius: 4
    health: 170
    attack: 9
    evasion: 0
    armour: 8
    melee: 3d8
    strikes: 3
    stride: 2
    fly: d8
    cost: 150
  blue-dragon: {extends: red-dragon, name: Blue Dragon}

hoards:
  red-hoard: {name: The Red Hoard, coins: 300, items: [hero-staff]}
  blue-hoard: {name: The Blue Hoard, coins: 500, items: [light-step-boots]}

monsters:
  # The state table of L10, which both dragons share.
  dragon:
    abstract: true
    prey_within: 30
    guards_within: 10
    start: asleep
    states:
      asleep: {behaviour: rest}
      awake: {behaviour: rest}
      hunting: {behaviour: hunt}
      returning: {behaviour: go-home}
      pursuing: {behaviour: pursue}
      defected: {behaviour: defect, turns: 3}
      departed: {behaviour: gone}
      slain: {behaviour: dead}
    transitions:
      - {from: [asleep], event: approached, within: 30, to: awake, rule: L3}
      - {from: [asleep, awake, returning], event: approached, within: 20, to: hunting, rule: L4}
      - {from: [asleep, awake, returning], event: attacked, to: hunting, rule: L4}
      - {from: [wild], event: entered, to: pursuing, rule: L6}
      - {from: [pursuing], event: turn-start, when: {hoard_home: true}, to: hunting, rule: L10}
      - {from: [hunting], event: turn-start, when: {prey: false}, to: returning, rule: L5}
      - {from: [returning], event: turn-end, when: {at_home: true}, to: awake, rule: L5}
      - {from: [awake], event: turn-end, when: {quiet_turns: 2}, to: asleep, rule: L5}
      - {from: [wild], event: plundered, to: defected, rule: L8}
      - {from: [defected], event: served, to: departed, rule: L8}
      - {from: [any], event: slain, to: slain, rule: L9}

  red-dragon:
    extends: dragon
    name: Red Dragon
    text: Old, quick to anger, and fond of things that once belonged to wizards.
    unit: red-dragon
    hoard: red-hoard
  blue-dragon:
    extends: dragon
    name: Blue Dragon
    text: It counts its coins every night, and has never once been out.
    unit: blue-dragon
    hoard: blue-hoard
