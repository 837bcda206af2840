factions:
  orcs:
    name: Orcs
    text: Easy to hit and slow to notice. They fight best with a friend watching.
    warband: {warchief: 1, cleaver: 6, skewerer: 3, boar-rider: 2, horn-blower: 1}
    spells: [bloodlust, thunderclap]
    modifiers:
      - rolls: [attack]
        add: 2
        label: Support
        rule: F2
        when: {in_formation: true, not_tags: [archer]}
    names: [
      Argg, Brakka, Crug, Dorga, Ekk, Fangle, Grubba, Hrok, Izgra, Jagga, Krunn, Lurg, Mogga,
      Nark, Ogrun, Pugg, Rukka, Skarn, Thud, Urzha, Vrag, Wurt, Yagga, Zog, Big Snik, Little Snik,
      Bolga, Drubb, Gnash, Half-Tusk, Kazha, Morkle, Nubb, Orla Ox-Eater, Rotgut, Shagra, Tusker,
      Ugmar, Varka, Wallop, Zurga, Two-Dinners, Gorm the Quiet, Borrowed Boots, Hakka, Drozh,
    ]

units:
  warchief:
    name: Warchief
    text: Elected unanimously by the survivors.
    faction: orcs
    role: hero
    health: 34
    attack: 7
    evasion: 3
    armour: 4
    melee: d12
    magic: d10
    cost: 80
    names: [Gharza Ironjaw, Murg the Loud, Okka Stormgut, Brug Nine-Scars, Mother Skarra, Durn Gatebiter]
  cleaver:
    name: Cleaver
    text: Named after the tool, which also does the cooking.
    faction: orcs
    role: foot
    health: 12
    attack: 2
    evasion: 1
    armour: 2
    melee: d8
    cost: 20
  skewerer:
    name: Skewerer
    text: Regards the bow as a way to pass the time until the enemy arrives.
    faction: orcs
    role: archer
    health: 8
    attack: 1
    evasion: 0
    armour: 0
    melee: d6
    bow: d6
    cost: 20
  boar-rider:
    name: Boar Rider
    text: The boar chooses the target. The rider takes the credit.
    faction: orcs
    role: cavalry
    radius: 1.5
    health: 22
    attack: 5
    evasion: 1
    armour: 4
    melee: d12
    cost: 40
  horn-blower:
    name: Horn Blower
    text: Knows the call for the charge. There are no others.
    faction: orcs
    role: musician
    health: 8
    attack: 0
    evasion: 1
    armour: 0
    melee: d4
    cost: 10
