# A second hero, a recruit of their own (P9), and what their figures may become (P3).
units:
  battle-abbess:
    name: Abbess
    text: Forgives her enemies, once they have stopped moving.
    faction: humans
    role: hero
    health: 26
    attack: 6
    evasion: 4
    armour: 5
    melee: d10
    magic: d10
    mana: 5
    cost: 80
    names: [Mother Clemency, Sister Agnes Ironside, Hildreth of the Ford, Dame Perpetua]
    modifiers: [{rolls: [armour], add: 2, who: friends, within: 5}]

  barefoot-friar:
    name: Barefoot Friar
    text: Has given up everything but the stick.
    faction: humans
    role: foot
    health: 10
    attack: 1
    evasion: 2
    armour: 0
    melee: d6
    cost: 20
    needs_ranks: true
    limit: 3
    abilities:
      lay-on-hands: {name: Lay On Hands, target: friend, reach: 3, uses: 3, do: [{heal: 2d4}]}

  gate-sergeant:
    name: Gate Sergeant
    text: Has not let anybody past since the old king's day.
    faction: humans
    role: foot
    health: 13
    attack: 3
    evasion: 3
    armour: 6
    melee: d8
    cost: 30
    promoted_from: [spearman]
    promotion_fee: 20
    recruitable: false
    modifiers: [{rolls: [evasion], add: 1, who: friends, within: 1}]

  double-pay-man:
    name: Double-Pay Man
    text: Stands at the front, and insists on being paid beforehand.
    faction: humans
    role: foot
    health: 12
    attack: 4
    evasion: 1
    armour: 4
    melee: d12
    cost: 30
    promoted_from: [spearman]
    promotion_fee: 20
    recruitable: false
    slots: [weapon, armour, trinket, pack]

  kings-forester:
    name: King's Forester
    text: The same deer, but now it is a job.
    faction: humans
    role: archer
    health: 9
    attack: 4
    evasion: 2
    armour: 0
    melee: d6
    bow: d8
    cost: 30
    promoted_from: [yeoman]
    promotion_fee: 20
    recruitable: false
    modifiers: [{rolls: [evasion], add: 3, when: {terrain: [wood]}}]

  wall-archer:
    name: Wall Archer
    text: Has been besieged so often that open country makes him nervous.
    faction: humans
    role: archer
    health: 12
    attack: 3
    evasion: 2
    armour: 4
    melee: d8
    bow: d6
    cost: 30
    promoted_from: [yeoman]
    promotion_fee: 20
    recruitable: false
    slots: [weapon, missile, armour, shield, trinket, pack]

  knight-banneret:
    name: Banneret
    text: Has had the points cut off his flag, and talks of little else.
    faction: humans
    role: cavalry
    radius: 1.5
    health: 23
    attack: 5
    evasion: 3
    armour: 6
    melee: d12
    cost: 55
    promoted_from: [knight]
    promotion_fee: 30
    recruitable: false
    modifiers: [{rolls: [attack], add: 1, who: friends, within: 5}]

  questing-knight:
    name: Questing Knight
    text: Is looking for something, and hopes that it is large.
    faction: humans
    role: cavalry
    radius: 1.5
    health: 22
    attack: 7
    evasion: 4
    armour: 4
    melee: d12
    cost: 55
    promoted_from: [knight]
    promotion_fee: 30
    recruitable: false
    modifiers: [{rolls: [damage], add: 4, when: {against: {any_tags: [hero, dragon, monster]}}}]
