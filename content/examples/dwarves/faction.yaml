# A faction reaches every menu and shop as soon as its pack is loaded.
factions:
  dwarves:
    name: Dwarves
    text: A wall from the front. From behind, a row of short people looking the other way.
    # The shipped warbands cost 350, and so does this one.
    warband: {runesmith: 1, ironguard: 6, quarreller: 3, ram-rider: 2, anvil-ringer: 1}
    spells: [rune-of-stone, rockfall]
    # A faction's modifiers lie on each of its figures. `label` is the name in the log.
    modifiers:
      - label: Shield Wall
        rolls: [evasion, armour]
        add: 2
        when: {in_formation: true, arc: [front], not_tags: [archer]}
    names: [
      Agna, Borgrim, Brunna, Dagrun, Dolgar, Eitra, Fargrim, Gerda Flint, Grundi, Haldra, Hrolf,
      Ingrith, Jorun, Kettil, Knurl, Lodin, Magna, Nordri, Orsk, Ragna, Skolla, Steinar, Thyra,
      Torvi, Ulfa, Vigdis, Old Slag, Young Slag, Measure-Twice, Tall Bruni, Coalbeard, Deep Hilda,
    ]

units:
  # An abstract entry is never fielded; it holds what the others share.
  dwarf: {abstract: true, faction: dwarves, melee: d4, cost: 20}

  runesmith:
    extends: dwarf
    name: Runesmith
    text: Writes slowly, with a hammer, and is never asked to repeat herself.
    role: hero
    health: 30
    attack: 7
    evasion: 4
    armour: 6
    melee: d12
    magic: d10
    cost: 80
    names: [Gudrun Deepdelver, Orm Ninefingers, Sigrid Emberhand, Brokk the Exact]
  ironguard:
    extends: dwarf
    name: Ironguard
    text: Has stood in this spot since breakfast and sees no reason to stop.
    role: foot
    health: 12
    attack: 2
    evasion: 1
    armour: 5
    melee: d8
  quarreller:
    extends: dwarf
    name: Quarreller
    text: Named for the bolts, he insists, at length.
    role: archer
    health: 8
    attack: 2
    armour: 2
    bow: d6
  ram-rider:
    extends: dwarf
    name: Ram Rider
    text: Two of the hardest heads in the mountains, in agreement.
    role: cavalry
    radius: 1.5
    health: 19
    attack: 4
    evasion: 2
    armour: 5
    melee: d12
    cost: 40
    # A unit can have effects of its own.
    modifiers:
      - {label: Horns, rolls: [damage], add: 1, when: {charging: true}}
  anvil-ringer:
    extends: dwarf
    name: Anvil Ringer
    text: Wanted to learn the flute.
    role: musician
    health: 8
    evasion: 1
    armour: 2
    cost: 10
