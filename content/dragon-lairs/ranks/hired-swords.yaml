# Whom the weaker side may hire for one battle (P7). They take that side's faction.
units:
  tavern-bravo:
    name: Tavern Bravo
    text: Undefeated, indoors.
    role: foot
    health: 10
    attack: 3
    evasion: 2
    armour: 1
    melee: d8
    cost: 20
    for_hire: true
    limit: 2
    recruitable: false
    names: [Handsome Jack, Dutch Courage, Slate, Three-Pint Moll]

  moonlighting-poacher:
    name: Poacher
    text: Was only out for a walk, with a bow and a sack.
    role: archer
    health: 7
    attack: 3
    evasion: 2
    armour: 0
    melee: d4
    bow: d6
    cost: 25
    for_hire: true
    limit: 2
    recruitable: false
    names: [Nobody, Snare, Quiet Annie, Not Me]
    modifiers: [{rolls: [evasion], add: 3, when: {terrain: [wood]}}]

  disinherited-lance:
    name: Disinherited Lance
    text: A fourth son, with a third-hand horse.
    role: cavalry
    radius: 1.5
    health: 18
    attack: 5
    evasion: 3
    armour: 4
    melee: d12
    cost: 40
    for_hire: true
    limit: 2
    recruitable: false
    names: [Sir Nobody of Nowhere, Young Mortlake, The Spare]

  day-rate-ogre:
    name: Day-Rate Ogre
    text: Charges by the day, and also when startled.
    role: foot
    health: 32
    attack: 4
    evasion: -1
    armour: 3
    melee: 2d8
    radius: 1.5
    cost: 60
    for_hire: true
    limit: 2
    recruitable: false
    names: [Tiny, Mister Lump, Overtime]

  struck-off-physician:
    name: Struck-Off Physician
    text: None of his patients has ever complained.
    role: foot
    health: 7
    attack: 0
    evasion: 2
    armour: 0
    melee: d4
    cost: 15
    for_hire: true
    limit: 1
    recruitable: false
    names: [Doctor Leech, Doctor Probably, Sawbones]
    abilities:
      physic: {name: Physic, target: friend, reach: 4, uses: 3, do: [{heal: 2d4}]}

  retired-champion:
    name: Retired Champion
    text: This is positively her last appearance, as was the last.
    role: foot
    health: 40
    attack: 9
    evasion: 6
    armour: 6
    melee: 2d8
    cost: 100
    for_hire: true
    limit: 2
    recruitable: false
    names: [Dame Encore, Old Laurels, The Widow Tourney]

  master-arbalester:
    name: Master Arbalester
    text: Sends an invoice with every bolt, sometimes attached.
    role: archer
    health: 18
    attack: 7
    evasion: 3
    armour: 4
    melee: d8
    bow: 2d10
    cost: 90
    for_hire: true
    limit: 2
    recruitable: false
    names: [Master Quarrel, Cranequin, Net Thirty]
