items:
  windlass-crossbow:
    name: Windlass Crossbow
    text: A moment of terror for the enemy, and then a long spell of winding for you.
    slots: [missile]
    price: 25
    bearer: {any_tags: [archer, foot]}
    profile: {stride: -0.1}
    weapons: [windlass-crossbow]

  shepherds-sling:
    name: Shepherd's Sling
    text: The ammunition is free, and the enemy is often standing on it.
    slots: [missile, pack]
    price: 20
    bearer: {any_tags: [foot, musician]}
    weapons: [shepherds-sling]

  weighted-net:
    name: Weighted Net
    text: Throw back anything under four feet.
    slots: [missile, shield]
    price: 30
    profile: {evasion: 2}
    abilities:
      cast-net:
        name: Cast the Net
        target: enemy
        target_when: {not_tags: [dragon]}
        reach: 6
        needs_sight: true
        action: false
        uses: 3
        do: [{contest: {against: 18, fails: [{status: in-the-net, turns: 2}]}}]

  bodkin-points:
    name: Bodkin Points
    text: Mail is mostly holes, when you think about it.
    slots: [pack]
    price: 32
    bearer: {tags: [archer]}
    modifiers:
      - {rolls: [attack, damage], add: 2, when: {weapon: [bow]}}
      - {rolls: [attack], add: -3, when: {weapon: [bow], range_at_least: 20}}

  sheaf-of-javelins:
    name: Sheaf of Javelins
    text: Two spears that you do not expect to get attached to.
    slots: [missile]
    price: 30
    bearer: {any_tags: [foot, cavalry]}
    profile: {evasion: -1}
    abilities:
      throw-javelin:
        name: Throw a Javelin
        target: enemy
        reach: 10
        needs_sight: true
        uses: 2
        do: [{contest: {fails: [{damage: 2d8}]}}]

  great-yew-bow:
    name: Great Yew Bow
    text: Taller than its archer, and harder to get through a door.
    slots: [missile]
    rarity: uncommon
    price: 36
    bearer: {tags: [archer]}
    profile: {stride: -0.1, evasion: -1, attack: 2}
    weapons: [great-yew-bow]

  saddle-bow:
    name: Saddle Bow
    text: For saying goodbye with.
    slots: [missile, shield]
    rarity: uncommon
    price: 26
    bearer: {tags: [cavalry]}
    weapons: [saddle-bow]
    triggers: [{event: hit, when: {weapon: [bow]}, do: [{move: 3, who: self}]}]

weapons:
  windlass-crossbow:
    name: Windlass Crossbow
    use: bow
    dice: 2d12
    reload: 1
    bands: [{up_to: 15, attack: 1}, {up_to: 30, attack: -2}]
  shepherds-sling:
    name: Shepherd's Sling
    use: bow
    dice: d8
    bands: [{up_to: 10}, {up_to: 20, attack: -2}]
  great-yew-bow: {name: Great Yew Bow, use: bow, dice: d12}
  saddle-bow:
    name: Saddle Bow
    use: bow
    dice: d10
    bands: [{up_to: 10}, {up_to: 20, attack: -2}]
