items:
  hares-foot:
    name: Hare's Foot
    text: The hare had four, and look what happened.
    slots: [trinket]
    price: 30
    profile: {attack: 3, evasion: 3}

  rousing-horn:
    name: Rousing Horn
    text: Best blown when somebody else is nearer the cave.
    slots: [trinket]
    rarity: uncommon
    price: 15
    abilities:
      rouse:
        name: Rouse the Beast
        target: enemy
        target_when: {any_tags: [dragon, monster]}
        reach: 60
        uses: 1
        do: [{state: hunting}]

  company-pennon:
    name: Company Pennon
    text: Tells your friends where to stand, and everyone else where to aim.
    slots: [trinket, weapon]
    price: 30
    profile: {evasion: -2}
    modifiers: [{rolls: [attack], add: 2, who: friends, within: 5}]

  corpse-candle:
    name: Corpse Candle
    text: Burns at both ends, one of which is you.
    slots: [trinket]
    rarity: uncommon
    price: 65
    bearer: {tags: [hero]}
    profile: {mana: 3, health: -3}
    modifiers: [{free_spell_every: 3}]

  bear-shirt:
    name: Bear Shirt
    text: The bear is still in there somewhere, and hates to be woken.
    slots: [trinket]
    price: 25
    profile: {health: 4}
    triggers: [{event: wounded, uses: 1, do: [{status: seeing-red, who: self}]}]

  hooded-falcon:
    name: Hooded Falcon
    text: Goes for the eyes, and then expects to be thanked.
    slots: [trinket]
    rarity: uncommon
    price: 55
    abilities:
      fly-falcon:
        name: Fly the Falcon
        target: enemy
        reach: 30
        do: [{damage: 1}, {status: off-balance, turns: 1}]

  ferrymans-penny:
    name: Ferryman's Penny
    text: A return fare. It goes up every year.
    slots: [trinket]
    rarity: rare
    price: 26
    profile: {health: 4}
    triggers: [{event: fall, uses: 1, do: [{revive: 1, who: self}, {coins: -5}]}]
