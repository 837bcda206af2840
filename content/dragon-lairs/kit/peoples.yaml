# Kit that only one faction's market has.
items:
  locking-shield:
    name: Locking Shield
    text: Has a hook on one side and an eye on the other. Useless to a hermit.
    faction: humans
    slots: [shield]
    rarity: uncommon
    price: 20
    bearer: {tags: [foot]}
    modifiers:
      - {rolls: [armour], add: 4, who: friends, within: 1}
      - {rolls: [evasion], add: 5, when: {in_formation: true}}
      - {rolls: [evasion], add: -2, when: {in_formation: false}}

  sergeants-whistle:
    name: Sergeant's Whistle
    text: More frightening than the enemy, which is the whole idea.
    faction: humans
    slots: [trinket]
    rarity: uncommon
    price: 30
    abilities:
      close-ranks:
        name: Close Ranks
        cooldown: 2
        do: [{status: ranks-closed, who: friends, within: 6, turns: 1}]

  martyrs-locket:
    name: Martyr's Locket
    text: There is room inside for one more portrait.
    faction: humans
    slots: [trinket]
    rarity: uncommon
    price: 24
    profile: {health: 3}
    triggers: [{event: fall, uses: 1, do: [{heal: 2d6, who: friends, within: 6}]}]

  briar-arrows:
    name: Briar Arrows
    text: They take root on arrival.
    faction: elves
    slots: [pack]
    rarity: uncommon
    price: 28
    bearer: {tags: [archer]}
    modifiers:
      - {rolls: [damage], add: 3, when: {weapon: [bow]}}
    triggers:
      - event: hit
        when: {weapon: [bow], against: {not_tags: [dragon, monster]}}
        do: [{status: in-the-briars, turns: 1}]

  mistweave-mantle:
    name: Mistweave Mantle
    text: You were sure that there was an elf there.
    faction: elves
    slots: [armour]
    rarity: uncommon
    price: 22
    profile: {evasion: 7, armour: -3}
    triggers: [{event: missed, when: {weapon: [melee]}, uses: 2, do: [{move: 3, who: self}]}]

  impatient-acorns:
    name: Impatient Acorns
    text: Plant at arm's length.
    faction: elves
    slots: [pack]
    rarity: uncommon
    price: 40
    abilities:
      plant-acorn:
        name: Plant an Acorn
        target: point
        reach: 12
        uses: 3
        lasts: campaign
        do: [{terrain: wood, radius: 3}, {damage: d4, who: everyone, within: 2}]

  trophy-pole:
    name: Trophy Pole
    text: Starts every battle bare, as an invitation.
    faction: orcs
    slots: [trinket]
    rarity: uncommon
    price: 22
    profile: {evasion: -1, attack: 4, health: 3}
    modifiers: [{rolls: [attack, damage], add: 2, per: {of: kills, at_most: 3}}]
    triggers: [{event: kill, do: [{heal: d4, who: self}]}]

  encouraging-stick:
    name: Encouraging Stick
    text: The whole of orcish military theory.
    faction: orcs
    slots: [pack]
    rarity: uncommon
    price: 18
    profile: {attack: 2}
    abilities:
      encourage:
        name: Encourage
        target: friend
        target_when: {health_at_least: 0.5}
        reach: 6
        action: false
        do: [{damage: 1, armour_roll: false}, {status: encouraged, turns: 1}]

  piglet-in-a-sack:
    name: Piglet in a Sack
    text: Has been in there since Tuesday, and blames everyone.
    faction: orcs
    slots: [pack]
    rarity: uncommon
    price: 28
    profile: {stride: -0.1}
    abilities:
      open-sack:
        name: Open the Sack
        target: point
        reach: 6
        uses: 1
        do: [{summon: furious-piglet}]

  gleaners-scythe:
    name: Gleaner's Scythe
    text: You were not going to use all of that life.
    faction: cursed-legion
    slots: [weapon, shield]
    rarity: uncommon
    price: 24
    profile: {attack: 3}
    modifiers: [{rolls: [damage], add: 2, when: {weapon: [melee]}}]
    weapons: [gleaners-scythe]
    triggers:
      - event: hit
        when: {weapon: [melee], against: {not_tags: [undead]}}
        do: [{heal: {of: damage, times: 0.5}, who: self}]

  plague-censer:
    name: Plague Censer
    text: The Legion cannot smell it, and wonders what the fuss is about.
    faction: cursed-legion
    slots: [trinket, shield]
    rarity: uncommon
    price: 20
    modifiers: [{rolls: [attack], add: -4, who: enemies, within: 2}]
    triggers:
      - event: turn-end
        do:
          - {damage: 2, kind: poison, armour_roll: false, who: everyone, within: 3,
             when: {not_tags: [undead]}}

  sack-of-spares:
    name: Sack of Spares
    text: Mostly left arms.
    faction: cursed-legion
    slots: [pack]
    rarity: uncommon
    price: 30
    abilities:
      refit:
        name: Refit
        target: friend
        target_when: {tags: [undead]}
        reach: 6
        action: false
        cooldown: 2
        uses: 9
        lasts: campaign
        do: [{heal: 2d6}]

weapons:
  gleaners-scythe: {name: Gleaner's Scythe, dice: d12}

units:
  furious-piglet:
    name: Furious Piglet
    text: Ankle height, and knows it.
    role: foot
    radius: 0.75
    health: 5
    attack: 2
    evasion: 3
    melee: d6
    stride: 1.5
    cost: 10
    recruitable: false
    slots: []
    names: [Rasher, Crackling, Little Mercy]
