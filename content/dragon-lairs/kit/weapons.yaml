items:
  boar-spear:
    name: Boar Spear
    text: The crossbar is there because the boar keeps coming.
    slots: [weapon]
    price: 20
    bearer: {tags: [foot]}
    profile: {attack: 2}
    weapons: [boar-spear]
    modifiers:
      - {rolls: [evasion, armour], add: 4, when: {charging: true, arc: [front]}}
      - {rolls: [evasion], add: -2, when: {weapon: [melee], arc: [flank, rear]}}

  headsmans-axe:
    name: Headsman's Axe
    text: Made for opponents who keep still, but willing to learn.
    slots: [weapon, shield]
    price: 28
    bearer: {any_tags: [foot, hero]}
    profile: {attack: 2}
    weapons: [headsmans-axe]
    modifiers: [{rolls: [evasion], add: -1}]

  ashwood-lance:
    name: Ashwood Lance
    text: One excellent argument, and nothing to add.
    slots: [weapon]
    price: 35
    bearer: {tags: [cavalry]}
    profile: {attack: 2}
    modifiers:
      - {rolls: [attack, damage], add: 9, when: {charging: true}}
      - {rolls: [damage], add: -1, when: {weapon: [melee], charging: false}}

  tempered-sword:
    name: Tempered Sword
    text: Better tempered than most who carry it.
    slots: [weapon]
    price: 25
    profile: {attack: 1}
    modifiers: [{rolls: [attack, damage], add: 2, when: {weapon: [melee]}}]

  paired-hatchets:
    name: Paired Hatchets
    text: For the soldier who could never see the point of a shield.
    slots: [weapon, shield]
    price: 26
    profile: {attack: 2}
    weapons: [paired-hatchets]
    modifiers: [{traits: [cannot-brace]}]

  gate-maul:
    name: Gate Maul
    text: Knocks once.
    slots: [weapon, shield]
    rarity: uncommon
    price: 22
    bearer: {any_tags: [foot, hero]}
    weapons: [gate-maul]
    modifiers:
      - {rolls: [attack], add: -1, when: {weapon: [melee]}}
      - {rolls: [damage], add: 4, when: {weapon: [melee]}}
    triggers:
      - event: hit
        when: {weapon: [melee], against: {not_tags: [dragon, monster]}}
        do: [{status: seeing-stars, turns: 1, starts: next-turn}]

  hedgers-bill:
    name: Hedger's Bill
    text: Lays a hedge or a horseman with the same turn of the wrist.
    slots: [weapon, shield]
    rarity: uncommon
    price: 26
    bearer: {tags: [foot]}
    profile: {attack: 2}
    modifiers: [{rolls: [damage], add: 4, when: {weapon: [melee], against: {tags: [cavalry]}}}]
    abilities:
      drag-down:
        name: Drag Down
        target: enemy
        target_when: {not_tags: [dragon, monster]}
        reach: 4
        needs_sight: true
        cooldown: 2
        do: [{pull: 4}, {status: off-balance, turns: 1}, {strike: melee}]

  fencing-masters-foil:
    name: Fencing Master's Foil
    text: It does little harm, but it always has the last word.
    slots: [weapon]
    rarity: uncommon
    price: 25
    profile: {evasion: 4}
    weapons: [fencing-masters-foil]
    triggers: [{event: missed, when: {weapon: [melee], arc: [front]}, do: [{strike: melee}]}]

  smouldering-brand:
    name: Smouldering Brand
    text: Has been through eleven scabbards, and shows archers just where you are.
    slots: [weapon]
    rarity: rare
    price: 25
    profile: {attack: 4}
    weapons: [smouldering-brand]
    modifiers: [{rolls: [evasion], add: -2, when: {weapon: [bow]}}]
    triggers:
      - {event: hit, when: {weapon: [melee]}, do: [{status: alight, turns: 2, starts: next-turn}]}

weapons:
  boar-spear: {name: Boar Spear, dice: d12, reach: 2.5}
  headsmans-axe: {name: Headsman's Axe, dice: 2d10}
  paired-hatchets: {name: Paired Hatchets, dice: d8, strikes: 2}
  gate-maul: {name: Gate Maul, dice: d12}
  fencing-masters-foil: {name: Fencing Master's Foil, dice: d8}
  smouldering-brand: {name: Smouldering Brand, dice: d12+3, kind: fire}
