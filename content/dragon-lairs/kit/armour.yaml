items:
  quilted-jack:
    name: Quilted Jack
    text: Twenty layers of linen, and somebody's mother's best stitching.
    slots: [armour]
    price: 22
    profile: {health: 6}
    modifiers: [{takes: {fire: 1.5}}]

  full-harness:
    name: Full Harness
    text: You will arrive last, and in one piece.
    slots: [armour]
    price: 40
    bearer: {any_tags: [foot, hero]}
    profile: {health: 9, armour: 8, stride: -0.25}

  riveted-hauberk:
    name: Riveted Hauberk
    text: Thirty thousand rings, and the apprentice remembers every one.
    slots: [armour]
    rarity: uncommon
    price: 28
    profile: {armour: 8, health: 4}

  mail-barding:
    name: Mail Barding
    text: The mount was not consulted.
    slots: [armour, pack]
    price: 42
    bearer: {tags: [cavalry]}
    profile: {health: 18, armour: 6, stride: -0.1}

  hedgehog-coat:
    name: Hedgehog Coat
    text: Its wearer is seldom hit twice, and never embraced.
    slots: [armour]
    price: 30
    profile: {armour: 4, health: 4}
    modifiers: [{rolls: [evasion], add: -1, when: {in_formation: true}}]
    triggers: [{event: wounded, when: {weapon: [melee]}, do: [{damage: 4, armour_roll: false}]}]

  burglars-cloak:
    name: Burglar's Cloak
    text: The colour of a wall at dusk. Its last owner did not notice it go.
    slots: [armour]
    rarity: uncommon
    price: 20
    profile: {armour: -2, evasion: 3}
    modifiers:
      - {traits: [unnoticed]}
      - {rolls: [evasion], add: 6, when: {weapon: [bow, magic]}}

  drakeskin-coat:
    name: Drakeskin Coat
    text: Dragons go easy on it, in case it is a relative.
    slots: [armour]
    rarity: rare
    price: 32
    profile: {health: 9, stride: -0.1}
    modifiers: [{takes: {fire: 0.5, cold: 2}}]
    triggers:
      - {event: before-damage, when: {against: {any_tags: [dragon, monster]}}, do: [{absorb: 0.5}]}

  limewood-shield:
    name: Limewood Shield
    text: Guaranteed for one blow.
    slots: [shield]
    price: 24
    profile: {evasion: 2}
    triggers:
      - event: before-damage
        when: {arc: [front]}
        uses: 1
        do: [{absorb: 1}, {status: numb-arm, who: self}]

  siege-pavise:
    name: Siege Pavise
    text: Less a shield than a small address.
    slots: [shield]
    price: 22
    bearer: {tags: [foot]}
    profile: {stride: -0.2, armour: 6, health: 2}
    modifiers:
      - {rolls: [evasion], add: 5, who: friends, within: 2, when: {weapon: [bow, magic]}}

  iron-buckler:
    name: Iron Buckler
    text: Covers very little, very quickly.
    slots: [shield]
    price: 22
    profile: {attack: 2}
    modifiers:
      - {rolls: [evasion], add: 6, when: {weapon: [melee], arc: [front]}}

  looking-glass-shield:
    name: Looking-Glass Shield
    text: Wizards do not care for what they see in it.
    slots: [shield]
    rarity: rare
    price: 25
    profile: {armour: -2, evasion: 6}
    triggers:
      - event: before-damage
        when: {weapon: [magic]}
        do: [{absorb: 1}, {damage: d8, armour_roll: false}]
