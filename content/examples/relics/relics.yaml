items:
  # What all eight share: a campaign has one of each, and some figure must carry it.
  relic: {abstract: true, unique: true, bearer: {}}

  # An aura. A `price` is all that it takes to reach the shop.
  watch-lantern:
    extends: relic
    name: Watchman's Lantern
    text: By its light, every gap in a coat of mail looks like an open door.
    price: 90
    modifiers:
      - {rolls: [attack], add: 2, who: friends, within: 5}

  # Conditions, on the arc of the attack and on the ground underfoot.
  poachers-knife:
    extends: relic
    name: Poacher's Knife
    text: It has never been introduced to anyone face to face.
    price: 30
    modifiers:
      - {rolls: [damage], add: 6, when: {weapon: [melee], arc: [flank, rear]}}
      - {rolls: [evasion], add: 3, when: {terrain: [wood]}}

  # Pushing, with a cooldown.
  gale-horn:
    extends: relic
    name: Gale Horn
    text: The north wind was caught in it young, and has not calmed down.
    price: 70
    abilities:
      sound-gale:
        name: Sound the Gale
        cooldown: 3
        do:
          - {damage: d6, who: enemies, within: 4}
          - {push: 3, who: enemies, within: 4}

  # Summoning, with one charge.
  wolf-whistle:
    extends: relic
    name: Bone Whistle
    text: You will hear nothing. Stand very still anyway.
    price: 70
    abilities:
      call-wolves:
        name: Call the Pack
        target: point
        reach: 8
        uses: 1
        do: [{summon: grey-wolf, count: 2}]

  # Healing that takes no action. It is `kept`, so no enemy ever gets it.
  pilgrims-cup:
    extends: relic
    name: Pilgrim's Cup
    text: Always finds its way home, usually unwashed.
    price: 50
    on_fall: kept
    abilities:
      share-cup:
        name: Share the Cup
        target: friend
        reach: 6
        action: false
        uses: 3
        do: [{heal: 2d6}]

  # A trigger that gives a timed status. It is sold by auction.
  adder-fang:
    extends: relic
    name: Adder's Fang
    text: The adder would like it back.
    auction: {opening: 20}
    triggers:
      - event: hit
        when: {weapon: [melee], against: {not_tags: [undead]}}
        do: [{status: venom, turns: 2, starts: next-turn}]

  # A trigger on the bearer's fall, after which it is `lost`. It lies in a hoard, below.
  ember-heart:
    extends: relic
    name: Ember Heart
    text: Warm to hold. Do not drop.
    on_fall: lost
    triggers:
      - {event: fall, do: [{damage: 2d6, who: enemies, within: 3}]}

  # A prize, with a trigger that any figure of the army sets off.
  oak-crown:
    extends: relic
    name: Oak Crown
    text: It puts out a new leaf for every victory, and drops acorns down the neck.
    prize: true
    triggers:
      - {event: kill, who: army, do: [{heal: d4, who: self}]}

statuses:
  venom:
    name: Venom
    triggers:
      - {event: turn-start, do: [{damage: d4, armour_roll: false}]}

units:
  grey-wolf:
    name: Grey Wolf
    role: foot
    health: 8
    attack: 3
    evasion: 3
    melee: d6
    stride: 1.5
    cost: 15
    recruitable: false
    names: [Greymuzzle, Notch, Long Tooth, Sleet]

# A patch names a shipped entry and gives only what changes. A list is replaced whole.
hoards:
  blue-hoard: {items: [light-step-boots, ember-heart]}
