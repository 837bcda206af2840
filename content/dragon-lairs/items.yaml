items:
  enchanted-blades:
    name: Enchanted Blades
    text: A hedge-smith sings over every edge in camp. He charges by the verse.
    rule: E3
    price: 100
    modifiers:
      - {rolls: [attack, damage], add: 1, who: army}

  mithril-armour:
    name: Mithril Armour
    text: Light as a linen shirt, and rather harder to get a spear through.
    rule: E4
    price: 100
    modifiers:
      - {rolls: [armour, evasion], add: 1, who: army}

  sharpened-arrows:
    name: Sharpened Arrows
    text: Needle points, and a whetstone for every quiver.
    rule: E5
    price: 100
    modifiers:
      - {rolls: [attack, damage], add: 1, who: army, when: {weapon: [bow]}}

  bandages:
    name: Bandages
    text: Boiled linen and bitter moss, a roll for everyone.
    rule: E6
    price: 50
    lasts: battle
    abilities:
      bandage:
        name: Bandage
        rule: E6
        who: army
        uses: 1
        do:
          - {heal: 2d4, when: {options: {bandage_heal: 2d4}}}
          - {heal: 1d6, when: {options: {bandage_heal: 1d6}}}

  light-step-boots:
    name: Boots of Light Step
    text: One pair, yet the whole column finds the road running downhill.
    rule: E7
    unique: true
    modifiers:
      - {traits: [march-and-act, march-again, march-unslowed], who: army}

  hero-staff:
    name: Hero's Staff
    text: Bone to one hand, living wood to another, and a stick to everyone else.
    rule: E8
    unique: true
    forms:
      cursed-legion: Staff of Swift Death
      elves: Branch of the Eternal Tree
    bearer: {tags: [hero], any_tags: [cursed-legion, elves]}
    resale: {coins: 200, price: 400}
    modifiers:
      - {magic_range: 40, free_spell_every: 2, who: bearer}

  victory-banner:
    name: Banner of Victory
    text: It has never been on the losing side, because it always leaves with the other one.
    rule: E9
    unique: true
    prize: true
    tradable: false
    bearer: {}
    pick_up: false
    rallies_foes: true
    modifiers:
      - {rolls: [all], add: 2, who: army, when: {not_tags: [undead]}}
    triggers:
      - {event: fall, do: [{status: banner-fallen, who: army}]}

  sorrow-standard:
    name: Standard of Sorrow
    text: Sewn from shrouds. The living cannot look at it without thinking of home.
    rule: E10
    unique: true
    price: 300
    needs_plunder: true
    bearer: {tags: [cursed-legion]}
    modifiers:
      - {rolls: [attack], add: -2, who: enemies, when: {not_tags: [undead]}}
    triggers:
      - {event: fall, do: [{status: standard-fallen, who: army}]}
      - {event: pick-up, do: [{clear: standard-fallen, who: army}]}

  steiner-mercenaries:
    name: Steiner's Mercenaries
    text: Three lances, loyal unto sunset.
    rule: E11
    lasts: battle
    auction: {opening: 50, raise_by: 10, unsold_joins_plunderer: true}
    troops: {mercenary-rider: 3}

  blackmore-pipe:
    name: Blackmore's Pipe
    text: It knows one tune, and nobody who hears it wants to go home.
    rule: E12
    unique: true
    price: 500
    prize_option: pipe_is_prize
    bearer: {tags: [musician]}
    abilities:
      play-pipe:
        name: Play the Pipe
        rule: E12
        uses: 1
        shared: true
        do: [{status: pipe-song, who: army, turns: 3}]
    triggers:
      - event: fall
        do:
          - {clear: pipe-song, who: army}
          - {status: pipe-silenced, who: army}

statuses:
  banner-fallen:
    name: Fallen Banner
    rule: E9
    modifiers: [{rolls: [all], add: -2, when: {not_tags: [undead]}}]
  standard-fallen:
    name: Fallen Standard
    rule: E10
    modifiers: [{rolls: [all], add: 2, who: enemies, when: {not_tags: [undead]}}]
  pipe-song:
    name: Blackmore's Tune
    rule: E12
    modifiers: [{rolls: [damage], add: 4}]
  pipe-silenced:
    name: Silenced Pipe
    rule: E12
    modifiers: [{rolls: [attack, damage], add: -3}]

units:
  mercenary-rider:
    name: Steiner's Rider
    faction: humans
    role: cavalry
    radius: 1.5
    health: 14
    attack: 3
    evasion: 2
    armour: 4
    melee: d10
    cost: 30
    recruitable: false
    names: [Steiner, One-Ear Lutz, Greta Paid-Twice]
