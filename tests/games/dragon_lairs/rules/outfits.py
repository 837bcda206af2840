"""A small pack of kit, skills and injuries."""

PACK = """
items:
  test-plate: {name: Plate, slots: [armour], price: 20, profile: {armour: 3, stride: -5, health: 4}}
  test-pike: {name: Pike, slots: [weapon, shield], price: 10, weapons: [test-pike]}
  test-knife: {name: Knife, slots: [weapon], price: 2, profile: {attack: 1}}
  test-arbalest: {name: Arbalest, slots: [missile], price: 10, weapons: [test-arbalest]}
  test-salve:
    name: Salve
    slots: [pack]
    price: 6
    abilities:
      salve: {target: friend, reach: 3, uses: 2, lasts: campaign, action: false, do: [{heal: 3}]}
  test-dart:
    name: Dart
    slots: [pack]
    price: 30
    abilities: {dart: {target: enemy, uses: 1, lasts: campaign, do: [{damage: 8}]}}
  test-gong:
    slots: [trinket]
    price: 5
    bearer: {tags: [musician]}
    abilities: {gong: {do: [{status: pipe-song, who: army, turns: 1}]}}
  test-relic: {unique: true, slots: [weapon], profile: {evasion: 2}}
weapons:
  test-pike: {name: Pike, reach: 2, dice: d10}
  test-arbalest: {name: Arbalest, use: bow, dice: d12, reload: 1}
skills:
  test-deft: {name: Deft, profile: {attack: 2}, modifiers: [{rolls: [evasion], add: 1}]}
  test-thorny: {name: Thorny, triggers: [{event: missed, do: [{damage: 1, armour_roll: false}]}]}
  test-learned: {name: Learned, profile: {mana: 2}, spells: [test-spark]}
  test-forager: {abilities: {forage: {action: false, do: [{give: test-dart}]}}}
spells:
  test-spark: {name: Spark, target: enemy, do: [{damage: 2}]}
injuries:
  test-frail: {name: Frail, profile: {health: -100, attack: -1}}
hoards:
  test-cache: {coins: 5, items: [test-plate]}
units:
  test-ogre: {role: monster, health: 6, melee: d4, cost: 30}
monsters:
  test-ogre:
    unit: test-ogre
    hoard: test-cache
    start: hunting
    states: {hunting: {behaviour: hunt}, slain: {behaviour: dead}}
"""
