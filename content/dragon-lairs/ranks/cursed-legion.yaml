# A second hero, a recruit of their own (P9), and what their figures may become (P3).
units:
  late-legate:
    name: The Late Legate
    text: Still expects reinforcements from a city that is now a lake.
    faction: cursed-legion
    role: hero
    health: 32
    attack: 7
    evasion: 3
    armour: 7
    melee: d12
    magic: d8
    mana: 2
    cost: 80
    names: [Varro the Unrelieved, Legate Cinna, Septimus Postumus, Aurelia Mortua]
    modifiers: [{rolls: [attack], add: 1, who: friends, within: 5}]

  hired-mourner:
    name: Mourner
    text: Came for a funeral, and has not been short of one since.
    faction: cursed-legion
    role: foot
    health: 7
    attack: 2
    evasion: 5
    armour: 0
    melee: d6
    stride: 1.2
    cost: 20
    needs_ranks: true
    limit: 3
    slots: [trinket, pack]
    modifiers: [{rolls: [attack], add: -2, who: enemies, within: 3, when: {not_tags: [undead]}}]

  tomb-praetorian:
    name: Tomb Praetorian
    text: Failed to keep the emperor alive, and is making up for it.
    faction: cursed-legion
    role: foot
    health: 14
    attack: 3
    evasion: 2
    armour: 8
    melee: d8
    cost: 30
    promoted_from: [legionary]
    promotion_fee: 20
    recruitable: false

  dead-centurion:
    name: Dead Centurion
    text: Commands a hundred men, or parts adding up to that.
    faction: cursed-legion
    role: foot
    health: 12
    attack: 3
    evasion: 1
    armour: 5
    melee: d10
    cost: 30
    promoted_from: [legionary]
    promotion_fee: 20
    recruitable: false
    modifiers: [{rolls: [attack], add: 1, who: friends, within: 3}]

  rime-archer:
    name: Rime Archer
    text: Was found in a glacier, still aiming.
    faction: cursed-legion
    role: archer
    health: 9
    attack: 3
    evasion: 0
    armour: 3
    melee: d4
    bow: d8
    cost: 30
    promoted_from: [bone-archer]
    promotion_fee: 20
    recruitable: false
    triggers:
      - {event: hit, when: {weapon: [bow]}, do: [{status: hobbled, turns: 1, starts: next-turn}]}

  four-armed-archer:
    name: Four-Armed Archer
    text: There were some left over.
    faction: cursed-legion
    role: archer
    health: 9
    attack: 2
    evasion: 0
    armour: 2
    melee: d6
    bow: d6
    cost: 30
    promoted_from: [bone-archer]
    promotion_fee: 20
    recruitable: false
    weapons: [two-bows-at-once]

  headless-lancer:
    name: Headless Lancer
    text: Has nothing left to lose, and keeps it under one arm.
    faction: cursed-legion
    role: cavalry
    radius: 1.5
    health: 23
    attack: 6
    evasion: 2
    armour: 6
    melee: d12
    cost: 55
    promoted_from: [barrow-knight]
    promotion_fee: 30
    recruitable: false
    modifiers: [{rolls: [attack], add: -2, who: enemies, within: 2, when: {not_tags: [undead]}}]

  bronze-cataphract:
    name: Bronze Cataphract
    text: It is not certain that there is still anybody inside.
    faction: cursed-legion
    role: cavalry
    radius: 1.5
    health: 26
    attack: 5
    evasion: 2
    armour: 10
    melee: d12
    stride: 0.9
    cost: 55
    promoted_from: [barrow-knight]
    promotion_fee: 30
    recruitable: false

weapons:
  two-bows-at-once: {name: Two Bows at Once, use: bow, dice: d4, strikes: 2}
