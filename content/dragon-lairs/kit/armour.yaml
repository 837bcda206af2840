items:
  quilted-jack:
    name: Quilted Jack
    text: Twenty layers of linen, and somebody's mother's best stitching.
    slots: [armour]
    price: 10
    profile: {health: 3}

  full-harness:
    name: Full Harness
    text: You will arrive last, and in one piece.
    slots: [armour]
    price: 25
    bearer: {any_tags: [foot, hero]}
    profile: {health: 4, armour: 8, stride: -0.25}

  riveted-hauberk:
    name: Riveted Hauberk
    text: Thirty thousand rings, and the apprentice remembers every one.
    slots: [armour]
    rarity: uncommon
    price: 12
    profile: {armour: 6, health: 1}

  mail-barding:
    name: Mail Barding
    text: The mount was not consulted.
    slots: [armour, pack]
    rarity: uncommon
    price: 20
    bearer: {tags: [cavalry]}
    profile: {health: 10, armour: 4, stride: -0.1}

  hedgehog-coat:
    name: Hedgehog Coat
    text: Its wearer is seldom hit twice, and never embraced.
    slots: [armour]
    rarity: uncommon
    price: 10
    profile: {armour: 2}
    modifiers: [{rolls: [evasion], add: -1, when: {in_formation: true}}]
    triggers: [{event: wounded, when: {weapon: [melee]}, do: [{damage: 3, armour_roll: false}]}]

  burglars-cloak:
    name: Burglar's Cloak
    text: The colour of a wall at dusk. Its last owner did not notice it go.
    slots: [armour]
    rarity: uncommon
    price: 10
    profile: {armour: -2}
    modifiers:
      - {traits: [unnoticed]}
      - {rolls: [evasion], add: 6, when: {weapon: [bow, magic]}}

  drakeskin-coat:
    name: Drakeskin Coat
    text: Dragons go easy on it, in case it is a relative.
    slots: [armour]
    rarity: rare
    price: 30
    profile: {health: 4, stride: -0.1}
    modifiers: [{takes: {fire: 0.5, cold: 2}}]
    triggers:
      - {event: before-damage, when: {against: {any_tags: [dragon, monster]}}, do: [{absorb: 0.5}]}

  limewood-shield:
    name: Limewood Shield
    text: Guaranteed for one blow.
    slots: [shield]
    price: 15
    triggers:
      - event: before-damage
        when: {arc: [front]}
        uses: 1
        do: [{absorb: 1}, {status: numb-arm, who: self}]

  siege-pavise:
    name: Siege Pavise
    text: Less a shield than a small address.
    slots: [shield]
    price: 10
    bearer: {tags: [foot]}
    profile: {stride: -0.2, armour: 2}
    modifiers:
      - {rolls: [evasion], add: 5, who: friends, within: 2, when: {weapon: [bow, magic]}}

  iron-buckler:
    name: Iron Buckler
    text: Covers very little, very quickly.
    slots: [shield]
    rarity: uncommon
    price: 8
    modifiers: [{rolls: [evasion], add: 3, when: {weapon: [melee]}}]

  looking-glass-shield:
    name: Looking-Glass Shield
    text: Wizards do not care for what they see in it.
    slots: [shield]
    rarity: rare
    price: 15
    profile: {armour: -2, evasion: 3}
    triggers:
      - event: before-damage
        when: {weapon: [magic]}
        do: [{absorb: 1}, {damage: d8, armour_roll: false}]
