factions:
  humans:
    name: Humans
    text: Second best at everything, and very hard to shift once the shields are up.
    warband: {captain: 1, spearman: 6, yeoman: 3, knight: 2, drummer: 1}
    spells: [mend, ward]
    modifiers:
      - rolls: [evasion]
        add: 2
        label: Great Shields
        rule: F2
        when: {in_formation: true, not_tags: [archer]}
    names: [
      Aldous, Berrin, Cade, Dunstan, Edda, Fenwick, Garrick, Hob, Isaude, Jory, Kettle, Lambert,
      Maud, Ned Tallow, Osric, Perrin, Quill, Rowena, Sefton, Tam, Ulric, Verity, Wat, Yarrow,
      Anselm, Bryony, Colm, Dickon, Elspeth, Fulke, Gwenna, Hamon, Ivo, Joan Thatch, Kenrick,
      Long Piers, Merrick, Nan Cooper, Odo, Petra, Rafe, Sibyl, Tolly, Una, Wystan, Young Giles,
      Old Giles, Lucky Bett,
    ]

units:
  captain:
    name: Captain
    text: Learned two spells from an aunt, and the rest from being shouted at.
    faction: humans
    role: hero
    health: 30
    attack: 7
    evasion: 5
    armour: 4
    melee: d12
    magic: d12
    cost: 80
    names: [Aldric Vane, Marian Holt, Corwin Ashby, Hilde Marsh, Tobias Thorne, Ysolde Carrow]
  spearman:
    name: Spearman
    text: Carries a shield the size of a door. In some cases it is his door.
    faction: humans
    role: foot
    health: 10
    attack: 2
    evasion: 2
    armour: 3
    melee: d8
    cost: 20
  yeoman:
    name: Yeoman
    text: Has never poached a deer, and can hit one at forty steps.
    faction: humans
    role: archer
    health: 7
    attack: 2
    evasion: 1
    armour: 0
    melee: d4
    bow: d6
    cost: 20
  knight:
    name: Knight
    text: Half a ton of good breeding, most of it the horse's.
    faction: humans
    role: cavalry
    radius: 1.5
    health: 20
    attack: 5
    evasion: 3
    armour: 4
    melee: d12
    cost: 40
  drummer:
    name: Drummer
    text: Was told that nobody aims at the drummer.
    faction: humans
    role: musician
    health: 7
    attack: 0
    evasion: 2
    armour: 0
    melee: d4
    cost: 10
