# A second hero, a recruit of their own (P9), and what their figures may become (P3).
units:
  autumn-prince:
    name: Autumn Prince
    text: Has been in decline for six hundred years, and it suits him.
    faction: elves
    role: hero
    health: 24
    attack: 8
    evasion: 7
    armour: 2
    melee: d8
    magic: d8
    strikes: 2
    mana: 1
    cost: 80
    names: [Caerwyn the Late, Lord Sallowmere, Ithel of the Last Leaf, Prince Oriandel]

  walking-sapling:
    name: Walking Sapling
    text: Only eighty, and cannot be told anything.
    faction: elves
    role: foot
    health: 22
    attack: 1
    evasion: -2
    armour: 6
    melee: d10
    stride: 0.8
    cost: 30
    needs_ranks: true
    limit: 2
    slots: [trinket, pack]
    modifiers: [{takes: {fire: 2}}]

  leaf-dancer:
    name: Leaf Dancer
    text: Regards being hit as a lapse of taste.
    faction: elves
    role: foot
    health: 10
    attack: 3
    evasion: 5
    armour: 0
    melee: d6
    strikes: 2
    cost: 30
    promoted_from: [glade-warden]
    promotion_fee: 20
    recruitable: false
    slots: [weapon, missile, trinket, pack]

  thorn-sentinel:
    name: Thorn Sentinel
    text: Stood guard so long that the hedge joined in.
    faction: elves
    role: foot
    health: 13
    attack: 3
    evasion: 3
    armour: 4
    melee: d8
    cost: 30
    promoted_from: [glade-warden]
    promotion_fee: 20
    recruitable: false
    triggers: [{event: wounded, when: {weapon: [melee]}, do: [{damage: 2, armour_roll: false}]}]

  far-seer:
    name: Far-Seer
    text: Shot you some time ago. It is on its way.
    faction: elves
    role: archer
    health: 7
    attack: 5
    evasion: 2
    armour: 0
    melee: d4
    bow: d8
    cost: 30
    promoted_from: [longbow]
    promotion_fee: 20
    recruitable: false
    modifiers: [{rolls: [attack], add: 2, when: {weapon: [bow], range_at_least: 20}}]

  dusk-runner:
    name: Dusk Runner
    text: Is the rustle that you decided was nothing.
    faction: elves
    role: archer
    health: 9
    attack: 4
    evasion: 5
    armour: 0
    melee: d6
    bow: d6
    stride: 1.3
    cost: 30
    promoted_from: [longbow]
    promotion_fee: 20
    recruitable: false
    modifiers: [{traits: [march-and-act]}]

  wild-huntsman:
    name: Wild Huntsman
    text: Gives you a count of one hundred, in elvish, where it is shorter.
    faction: elves
    role: cavalry
    radius: 1.5
    health: 20
    attack: 6
    evasion: 5
    armour: 3
    melee: d12
    stride: 1.3
    cost: 55
    promoted_from: [stag-rider]
    promotion_fee: 30
    recruitable: false
    modifiers: [{rolls: [damage], add: 3, when: {charging: true}}]

  white-hart-rider:
    name: White Hart Rider
    text: To see one is lucky, from behind.
    faction: elves
    role: cavalry
    radius: 1.5
    health: 22
    attack: 5
    evasion: 5
    armour: 4
    melee: d12
    cost: 55
    promoted_from: [stag-rider]
    promotion_fee: 30
    recruitable: false
    triggers: [{event: turn-start, do: [{heal: 1, who: friends, within: 2}]}]
