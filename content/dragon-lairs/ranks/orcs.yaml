# A second hero, a recruit of their own (P9), and what their figures may become (P3).
units:
  storm-hag:
    name: Storm Hag
    text: Reads the future in entrails, and is always right about the owner's.
    faction: orcs
    role: hero
    health: 27
    attack: 7
    evasion: 3
    armour: 2
    melee: d8
    magic: d12
    mana: 4
    cost: 80
    spells: [bloodlust, thunderclap, levin-bolt]
    names: [Granny Gristle, Old Mother Hail, Uzga Weather-Eye, Auntie Thunder]

  eager-runt:
    name: Eager Runt
    text: Has been promised a name if he comes back.
    faction: orcs
    role: foot
    health: 6
    attack: 1
    evasion: 3
    armour: 0
    melee: d6
    radius: 0.75
    stride: 1.2
    cost: 10
    needs_ranks: true
    limit: 6
    slots: [weapon, missile, pack]
    modifiers: [{rolls: [damage], add: 2, when: {weapon: [melee], arc: [flank, rear]}}]

  head-butcher:
    name: Head Butcher
    text: The title is accurate both ways.
    faction: orcs
    role: foot
    health: 14
    attack: 3
    evasion: 0
    armour: 2
    melee: d12
    cost: 30
    promoted_from: [cleaver]
    promotion_fee: 20
    recruitable: false
    triggers: [{event: kill, do: [{heal: 2, who: self}]}]

  stove-back:
    name: Stove-Back
    text: Found the armour in a kitchen. It still draws well.
    faction: orcs
    role: foot
    health: 18
    attack: 2
    evasion: 0
    armour: 8
    melee: d8
    stride: 0.9
    cost: 30
    promoted_from: [cleaver]
    promotion_fee: 20
    recruitable: false

  tusk-harpooner:
    name: Harpooner
    text: Has solved the problem of the enemy being over there.
    faction: orcs
    role: archer
    health: 12
    attack: 3
    evasion: 0
    armour: 2
    melee: d8
    bow: d8
    cost: 30
    promoted_from: [skewerer]
    promotion_fee: 20
    recruitable: false
    triggers:
      - {event: hit, when: {weapon: [bow], against: {not_tags: [dragon, monster]}}, do: [{pull: 3}]}

  pitch-spitter:
    name: Pitch Spitter
    text: Likes it cooked by the time it arrives.
    faction: orcs
    role: archer
    health: 10
    attack: 2
    evasion: 0
    armour: 0
    melee: d6
    bow: d6
    cost: 30
    promoted_from: [skewerer]
    promotion_fee: 20
    recruitable: false
    triggers:
      - {event: hit, when: {weapon: [bow]}, do: [{status: alight, turns: 1, starts: next-turn}]}

  wall-breaker:
    name: Wall Breaker
    text: Has never been shown a gate.
    faction: orcs
    role: cavalry
    radius: 1.5
    health: 26
    attack: 5
    evasion: 1
    armour: 5
    melee: d12
    cost: 55
    promoted_from: [boar-rider]
    promotion_fee: 30
    recruitable: false
    triggers: [{event: hit, when: {charging: true}, do: [{damage: 2, who: enemies, within: 1}]}]

  old-sow-rider:
    name: Old Sow Rider
    text: The boars are for those who cannot handle their mother.
    faction: orcs
    role: cavalry
    radius: 1.5
    health: 30
    attack: 5
    evasion: 1
    armour: 4
    melee: d12
    cost: 55
    promoted_from: [boar-rider]
    promotion_fee: 30
    recruitable: false
    modifiers: [{rolls: [damage], add: 3, when: {health_at_most: 0.5}}]
