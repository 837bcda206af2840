factions:
  cursed-legion:
    name: Cursed Legion
    text: They swore to serve until the war was won, and should have asked which war.
    tags: [undead]
    warband: {necromancer: 1, legionary: 6, bone-archer: 3, barrow-knight: 2, bell-ringer: 1}
    spells: [raise, wither]
    modifiers:
      - rolls: [evasion]
        add: 2
        label: Great Shields
        rule: F2
        when: {in_formation: true, not_tags: [archer]}
    names: [
      Ashen Aulus, Barrow Tom, Cold Cassia, Dry Decimus, Elbows, Femur, Grey Gaius, Hollow Hal,
      Ivory, Jawless, Knuckles, Late Lucan, Marrow, No-Nose, Ossian, Pale Prisca, Quiet Quintus,
      Rattle, Sexton, Tibia, Urn, Vesper, Wormwood, Yew, Cinder, Dirge, Epitaph, Flint-Eye,
      Gallows Meg, Husk, Lych, Mildew, Nettlebed, Old Regret, Pallor, Rust, Shroud, Tallowface,
      Twice-Buried, Unknown Soldier, Vigil, Wake, Mostly Marcus, Dear Departed, Spare Ribs, Moth,
    ]

units:
  necromancer:
    name: Necromancer
    text: Has never lost a soldier, though he has mislaid parts of several.
    faction: cursed-legion
    role: hero
    health: 26
    attack: 7
    evasion: 5
    armour: 4
    melee: d10
    magic: d12
    cost: 80
    names: [Morvane the Patient, Ezrek Gravewright, Old Sepulchre, Vothmar the Pale, Doctor Ossuar, Malachar]
  legionary:
    name: Legionary
    text: Four hundred years of drill, and still owed for the first.
    faction: cursed-legion
    role: foot
    health: 10
    attack: 1
    evasion: 1
    armour: 5
    melee: d8
    cost: 20
  bone-archer:
    name: Bone Archer
    text: Holds its breath beautifully.
    faction: cursed-legion
    role: archer
    health: 7
    attack: 2
    evasion: 0
    armour: 2
    melee: d4
    bow: d6
    cost: 20
  barrow-knight:
    name: Barrow Knight
    text: Was buried with his horse, which has not forgiven him.
    faction: cursed-legion
    role: cavalry
    radius: 1.5
    health: 20
    attack: 5
    evasion: 2
    armour: 6
    melee: d12
    cost: 40
  bell-ringer:
    name: Bell Ringer
    text: Do not ask for whom. It has a list.
    faction: cursed-legion
    role: musician
    health: 7
    attack: 0
    evasion: 1
    armour: 2
    melee: d4
    cost: 10
