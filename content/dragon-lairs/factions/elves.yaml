factions:
  elves:
    name: Elves
    text: Keen-eyed and light-footed. They break easily, but first you must catch one.
    warband: {enchantress: 1, glade-warden: 6, longbow: 3, stag-rider: 2, harper: 1}
    spells: [mend, entangle]
    modifiers:
      - rolls: [attack]
        add: 2
        label: Support
        rule: F2
        when: {in_formation: true, not_tags: [archer]}
    names: [
      Aelith, Brisael, Caelun, Daerith, Elowen, Faelar, Galiane, Haelyn, Ilvane, Jessamel,
      Kaelis, Lissael, Maerwen, Naeris, Oriel, Phaelan, Quillae, Rhiel, Saelith, Taliel, Ulaen,
      Vaeril, Wrenna, Yllian, Zaeli, Ashwhisper, Birchlight, Cirrel, Dawnmere, Evenleaf, Fennael,
      Hazelune, Ithrae, Larkspur, Mistral, Nimbrel, Orlaen, Rowanel, Sorrel, Thistledown, Veshael,
      Willowen, Late Frost, Third Autumn, Emrael, Sylvae,
    ]

units:
  enchantress:
    name: Enchantress
    text: She remembers this forest as an acorn, and your grandfather as a nuisance.
    faction: elves
    role: hero
    health: 25
    attack: 8
    evasion: 6
    armour: 3
    melee: d10
    magic: d12
    cost: 80
    names: [Ysmerel the Green, Lady Aurelinde, Sevrane of the Alders, Maelora Rainwise, Ilythra, Nerissel]
  glade-warden:
    name: Glade Warden
    text: Has practised one parry for ninety years and feels that it is coming along.
    faction: elves
    role: foot
    health: 10
    attack: 1
    evasion: 3
    armour: 1
    melee: d8
    cost: 20
  longbow:
    name: Longbow
    text: Will want that arrow back.
    faction: elves
    role: archer
    health: 6
    attack: 3
    evasion: 2
    armour: 0
    melee: d4
    bow: d6
    cost: 20
  stag-rider:
    name: Stag Rider
    text: One lance and fourteen other points.
    faction: elves
    role: cavalry
    radius: 1.5
    health: 16
    attack: 5
    evasion: 4
    armour: 3
    melee: d12
    cost: 40
  harper:
    name: Harper
    text: Has already composed the lament, and is only here for the names.
    faction: elves
    role: musician
    health: 6
    attack: 0
    evasion: 4
    armour: 0
    melee: d4
    cost: 10
