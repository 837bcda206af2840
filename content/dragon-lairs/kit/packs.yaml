items:
  flask-of-fire-oil:
    name: Flask of Fire Oil
    text: Also does lamps.
    slots: [pack]
    price: 45
    abilities:
      throw-oil:
        name: Throw Fire Oil
        target: enemy
        reach: 10
        uses: 2
        lasts: campaign
        do:
          - {damage: d4, kind: fire, armour_roll: false, who: everyone, within: 1.5}
          - {status: alight, who: everyone, within: 1.5, turns: 2, starts: next-turn}

  bag-of-caltrops:
    name: Bag of Caltrops
    text: However they land, they are pleased to see you. Do not sit on the bag.
    slots: [pack]
    price: 12
    abilities:
      strew-caltrops:
        name: Strew Caltrops
        target: point
        reach: 8
        action: false
        cooldown: 2
        uses: 6
        lasts: campaign
        do: [{terrain: strewn-caltrops, radius: 2.5}]

  plum-brandy:
    name: Plum Brandy
    text: Closes wounds, and one eye.
    slots: [pack]
    price: 14
    bearer: {not_tags: [undead]}
    abilities:
      swig:
        name: Take a Swig
        action: false
        cooldown: 2
        uses: 6
        lasts: campaign
        do: [{heal: 2d10}, {status: tipsy, turns: 1}]

  smoke-pot:
    name: Smoke Pot
    text: Wet straw, sulphur, and something that the cook would not name. It leaks.
    slots: [pack]
    rarity: uncommon
    price: 14
    profile: {evasion: 4}
    abilities:
      light-smoke:
        name: Light the Pot
        target: point
        reach: 8
        action: false
        cooldown: 2
        uses: 6
        lasts: campaign
        do:
          - {terrain: reeking-smoke, radius: 4}
          - {status: seeing-stars, who: enemies, within: 4, turns: 1, starts: next-turn}

  redcap-mushrooms:
    name: Redcap Mushrooms
    text: Afterwards, your friends will tell you how it went.
    slots: [pack]
    rarity: uncommon
    price: 16
    profile: {health: 2}
    abilities:
      chew-redcap:
        name: Chew a Redcap
        action: false
        uses: 6
        lasts: campaign
        do: [{status: seeing-red, turns: 4}]

  hartshorn-salts:
    name: Hartshorn Salts
    text: Nobody has ever stayed down for a second sniff.
    slots: [pack]
    rarity: rare
    price: 28
    abilities:
      uncork-salts:
        name: Uncork the Salts
        target: fallen-friend
        target_when: {not_tags: [dragon, monster]}
        reach: 10
        action: false
        uses: 6
        lasts: campaign
        do: [{revive: 1}]

  sappers-keg:
    name: Sapper's Keg
    text: The fuse is a little longer than the throw, on a good day.
    slots: [pack]
    rarity: rare
    price: 35
    profile: {stride: -0.1}
    abilities:
      roll-keg:
        name: Roll the Keg
        target: enemy
        reach: 9
        uses: 1
        lasts: campaign
        do: [{damage: 2d8, kind: fire, who: everyone, within: 3}]

  barbers-satchel:
    name: Barber's Satchel
    text: Needle, thread, saw, and something for the weekend.
    slots: [pack]
    rarity: uncommon
    price: 45
    profile: {attack: -2}
    abilities:
      stitch:
        name: Stitch
        target: friend
        reach: 4
        uses: 3
        do: [{heal: 2d4}]

  drovers-boots:
    name: Drover's Boots
    text: To make room for the spare pair you leave your helmet behind.
    slots: [pack]
    rarity: uncommon
    price: 18
    bearer: {not_tags: [cavalry]}
    profile: {stride: 0.3, evasion: 4, armour: -1}
    modifiers: [{traits: [march-and-act]}]

terrain:
  strewn-caltrops:
    name: Caltrops
    rule: H2
    cost: 2
    modifiers: [{rolls: [evasion], add: -2}]
    triggers:
      - event: entered
        when: {not_tags: [dragon]}
        do: [{damage: d4, armour_roll: false}]
  reeking-smoke:
    name: Smoke
    rule: H2
    modifiers:
      - {rolls: [evasion], add: 6, when: {weapon: [bow, magic]}}
      - {sight: 6}
