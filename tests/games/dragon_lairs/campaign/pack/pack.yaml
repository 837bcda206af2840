id: campaign-tests
name: Campaign tests
version: "1"
ruleset: dragon-lairs

factions:
  yeomen: {warband: {reeve: 1, spear: 3, piper: 1}}
  bones: {warband: {lich: 1, skeleton: 3}, tags: [undead, cursed-legion]}

units:
  reeve: {faction: yeomen, role: hero, health: 31, attack: 7, melee: d12, magic: d12, cost: 80}
  spear: {faction: yeomen, role: foot, health: 10, attack: 2, melee: d8, cost: 20}
  piper: {faction: yeomen, role: musician, health: 7, melee: d4, cost: 10}
  lich: {extends: reeve, faction: bones}
  skeleton: {extends: spear, faction: bones}

items:
  charm: {name: Charm, unique: true, price: 30, bearer: {}, modifiers: [{rolls: [armour], add: 1}]}

hoards:
  whelp-hoard: {coins: 120, items: [hero-staff]}
monsters:
  whelp: {extends: red-dragon, name: Whelp, hoard: whelp-hoard}

scenarios:
  meadow:
    table: [40, 40]
    rounds: 2
    options: {move_die: d10}
    prize_ground: {at: [20, 20]}
    sides:
      south: {faction: yeomen, zone: [[0, 0], [40, 14]]}
      north: {faction: bones, zone: [[0, 26], [40, 40]]}
  caves:
    table: [160, 50]
    rounds: 1
    lairs:
      red: {monster: red-dragon, at: [10, 25]}
      blue: {monster: blue-dragon, at: [150, 25]}
    sides:
      south: {faction: yeomen, zone: [[55, 0], [105, 14]], reinforcements: {spear: 2}}
      north: {faction: bones, zone: [[55, 36], [105, 50]]}
  hunt:
    extends: caves
    fallback: meadow
    sides:
      south: {objectives: [{goal: slay, lair: red}]}
  triangle:
    extends: meadow
    table: [60, 40]
    sides:
      south: {alliance: pact}
      east: {faction: yeomen, zone: [[44, 0], [60, 40]], alliance: pact}
