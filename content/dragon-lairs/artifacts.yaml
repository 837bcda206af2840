# The artifacts of H2. Each comes to auction, and its price is its worth.
items:
  auctioned-artifact: {abstract: true, unique: true, rarity: rare, rule: H2}

  usurpers-crown:
    extends: auctioned-artifact
    name: The Usurper's Crown
    text: It fits everyone, and has never been taken off by the person who put it on.
    slots: [trinket]
    price: 60
    cursed: true
    on_fall: kept
    modifiers:
      - {rolls: [attack, damage], add: 4}
      - {rolls: [evasion], add: -2, who: friends, within: 3}
    triggers: [{event: camp, do: [{coins: -10}]}]

  tallyman:
    extends: auctioned-artifact
    name: Tallyman
    text: The notches appear by themselves. There is room for plenty more.
    slots: [weapon]
    price: 60
    profile: {attack: 3}
    modifiers:
      - rolls: [damage]
        add: 1
        per: {counter: tallymans-notches, times: 0.5}
        when: {weapon: [melee]}
    triggers: [{event: kill, do: [{counter: tallymans-notches, who: self}]}]

  misers-quern:
    extends: auctioned-artifact
    name: The Miser's Quern
    text: Grinds out silver all night, at a volume that makes you earn it.
    price: 90
    triggers: [{event: camp, do: [{coins: 30}]}]

  dawn-blade:
    extends: auctioned-artifact
    name: Dawn
    text: Forged for one of two sisters. It pulls a little towards the other's shield.
    slots: [weapon]
    price: 60
    modifiers:
      - {rolls: [attack], add: 6, when: {weapon: [melee]}}
      - {label: Dawn and Dusk, rolls: [damage], add: 4, when: {weapon: [melee], carries: [dusk-shield]}}

  dusk-shield:
    extends: auctioned-artifact
    name: Dusk
    text: Forged for the other sister. They have not spoken since.
    slots: [shield]
    price: 60
    modifiers: [{rolls: [evasion], add: 6}]
    triggers: [{event: turn-start, when: {carries: [dawn-blade]}, do: [{heal: 2}]}]

  widows-bow:
    extends: auctioned-artifact
    name: The Widow's Bow
    text: Strung with her own hair. It speaks twice, as she did.
    slots: [missile]
    price: 70
    bearer: {tags: [archer]}
    weapons: [widows-bow]

  thunder-in-a-jar:
    extends: auctioned-artifact
    name: Thunder in a Jar
    text: Point away from face. Refills in wet weather.
    slots: [pack]
    price: 60
    abilities:
      loosen-lid:
        name: Loosen the Lid
        target: enemy
        reach: 16
        uses: 1
        do: [{damage: 2d6, kind: lightning, armour_roll: false, line: 2, within: 16}]

  elsewhere-slippers:
    extends: auctioned-artifact
    name: Slippers of Elsewhere
    text: Never where you left them.
    slots: [pack]
    price: 40
    profile: {evasion: 3}
    abilities:
      step-elsewhere:
        name: Step Elsewhere
        target: point
        reach: 14
        action: false
        uses: 2
        cooldown: 2
        do: [{teleport: true, who: self}]

  grandmothers-kettle:
    extends: auctioned-artifact
    name: Grandmother's Kettle
    text: There is very little that it cannot make seem better.
    slots: [pack]
    price: 90
    triggers: [{event: turn-start, do: [{heal: 1, who: friends, within: 4}]}]

  serpents-teeth:
    extends: auctioned-artifact
    name: The Serpent's Teeth
    text: Sow in spring, or whenever outnumbered.
    slots: [pack]
    price: 70
    abilities:
      sow-teeth:
        name: Sow the Teeth
        target: point
        reach: 6
        uses: 1
        do: [{summon: sown-soldier, count: 2}]

  wyrmsorrow:
    extends: auctioned-artifact
    name: Wyrmsorrow
    text: Nine heroes have carried it against dragons. The spear came back every time.
    slots: [weapon]
    price: 55
    profile: {attack: 3}
    weapons: [wyrmsorrow]
    modifiers:
      - {rolls: [damage], add: 10, when: {weapon: [melee], against: {any_tags: [dragon, monster]}}}

  gorgon-brooch:
    extends: auctioned-artifact
    name: The Gorgon Brooch
    text: A good likeness, unfortunately.
    slots: [trinket]
    price: 50
    abilities:
      unveil-brooch:
        name: Unveil the Brooch
        target: enemy
        reach: 6
        cooldown: 4
        do:
          - cone: 90
            within: 6
            when: {not_tags: [dragon]}
            contest: {against: 14, fails: [{status: spellbound, turns: 1, starts: next-turn}]}

counters:
  tallymans-notches: {name: Notches, kept_by: item, item: tallyman, lasts: campaign, at_most: 12}

weapons:
  widows-bow: {name: The Widow's Bow, use: bow, dice: d8, strikes: 2}
  wyrmsorrow: {name: Wyrmsorrow, dice: d12, reach: 2.5}

units:
  sown-soldier:
    name: Sown Soldier
    text: Born at noon, fully armed and already tired of it.
    role: foot
    health: 8
    attack: 2
    evasion: 1
    armour: 4
    melee: d8
    cost: 15
    recruitable: false
    slots: []
    names: [Molar, Canine, Eye-Tooth, Wisdom]
