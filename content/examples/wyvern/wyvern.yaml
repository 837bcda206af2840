# A monster is three entries: a unit to fight with, a hoard to keep, and a table of states.
units:
  wyvern:
    name: Wyvern
    role: monster
    radius: 3
    health: 80
    attack: 6
    evasion: 2
    armour: 5
    melee: 2d8
    strikes: 2
    stride: 2
    fly: d8
    cost: 100
    # A hunting monster uses an ability on its prey whenever it can.
    abilities:
      fire-breath:
        name: Fire Breath
        target: enemy
        reach: 8
        cooldown: 3
        do: [{damage: 2d4, who: enemies, within: 2}]

hoards:
  wyvern-hoard: {name: The Wyvern's Nest, coins: 250, items: [shed-scales]}

items:
  shed-scales:
    name: Shed Scales
    text: The wyvern had finished with them.
    modifiers: [{rolls: [armour], add: 3, who: army}]

monsters:
  wyvern:
    name: Wyvern
    text: Half a dragon's size, and a good deal less than half as brave.
    unit: wyvern
    hoard: wyvern-hoard
    prey_within: 16
    start: patrolling
    states:
      patrolling: {behaviour: patrol, radius: 12}
      hunting: {behaviour: hunt}
      pursuing: {behaviour: pursue}
      fleeing: {behaviour: flee}
      departed: {behaviour: gone}
      slain: {behaviour: dead}
    # Rows are tried in order, so a later one has the last word.
    transitions:
      - {from: [patrolling], event: approached, within: 16, to: hunting}
      - {from: [patrolling], event: attacked, to: hunting}
      - {from: [patrolling, hunting], event: entered, to: pursuing}
      - {from: [pursuing], event: turn-start, when: {hoard_home: true, lair_empty: true}, to: hunting}
      - {from: [hunting], event: turn-start, when: {prey: false}, to: patrolling}
      - {from: [wild], event: turn-start, when: {health_at_most: 0.3}, to: fleeing}
      - {from: [wild], event: plundered, to: departed}
      - {from: [any], event: slain, to: slain}
