units:
  goblin-band:
    name: Goblin Boss
    role: monster
    health: 28
    attack: 4
    evasion: 3
    armour: 1
    melee: d8
    bow: d4
    stride: 1.1
    cost: 60
    modifiers: [{label: Small and Shifty, seen_within: 6}]
    triggers: [{event: attacked, when: {weapon: [bow, magic]}, do: [{strike: missile}]}]
  goblin-cutpurse: {name: Cutpurse, role: monster, radius: 0.75, health: 6, attack: 2, evasion: 3, melee: d6, stride: 1.2, cost: 8}

hoards:
  goblin-swag: {name: The Swag, coins: 140, items: [bag-of-caltrops, thunder-in-a-jar]}

monsters:
  goblin-band:
    name: Goblin Band
    text: They believe that property is theft, and do what they can to keep it so.
    unit: goblin-band
    gives_level: false
    roams: true
    hoard: goblin-swag
    pack: {goblin-cutpurse: 5}
    prey_within: 16
    feuds: true
    remembers: true
    names: [Finders, Nib the Receiver, Honest Snitch]
    lore:
      - {text: The boss takes whatever lies on the table. Fell him and he drops it all.}
      - {after: bolting, text: 'He goes back for the swag, then out by the edge nearest his camp.'}
      - {after: cornered, text: 'Caught, he fights for two turns before he tries the door again.'}
    start: loitering
    states:
      loitering: {behaviour: rest, pack: screens, text: They are watching your pockets and the nearest edge.}
      pilfering:
        behaviour: steal
        hurries: true
        pack: screens
        text: He is after what lies about. Get between him and home.
      bolting:
        behaviour: leave
        with_hoard: true
        hurries: true
        pack: screens
        text: 'Home for the swag, then the nearest edge. Be there first.'
      cornered: {behaviour: hunt, prey: weakest, closes: stays, pack: screens, text: 'He has a knife, it turns out.'}
      wriggling: {behaviour: leave, with_hoard: true, pack: screens, text: He is going between somebody's legs.}
      away: {behaviour: gone, pack: flees, text: So is everything else.}
      slain: {behaviour: dead, pack: flees, text: The band has dissolved.}
    transitions:
      - {from: [loitering], event: turn-start, when: {loot: true}, to: pilfering, why: somebody has left that lying about}
      - {from: [loitering], event: approached, within: 8, to: bolting, why: it looks like the owners}
      - {from: [loitering], event: attacked, when: {loot: false}, to: bolting, why: he has been noticed, rule: V6}
      - {from: [pilfering], event: wounded, to: bolting, why: this was not the plan, rule: V6}
      - {from: [pilfering], event: turn-start, when: {loot: false}, to: bolting, why: there is nothing left to take}
      - {from: [bolting], event: turn-start, when: {engaged: true}, to: cornered, why: he has been cut off}
      - {from: [wriggling], event: turn-end, to: bolting, why: he is through}
      - {from: [cornered], event: turn-start, when: {engaged: false}, to: bolting, why: the road is clear}
      - {from: [cornered], event: turn-end, when: {turns_in_state: 2}, to: wriggling, why: he sees a gap}

scenarios:
  hunt-goblin-band:
    name: Stop, Thief
    text: >-
      Your baggage is all over the hillside. Fell the goblin boss before he leaves with it. He is
      quicker than you, but he always goes home for his swag, and then out by the gap behind it.
    table: [80, 65]
    rounds: 16
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      goblin-band: {monster: goblin-band, at: [40, 49]}
    sides:
      hunters:
        faction: elves
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: slay, lair: goblin-band}]
        baggage: [{item: plum-brandy, at: [68, 47]}, {item: smoke-pot, at: [74, 37]}]
    terrain:
      - kind: rock
        outline: [[18, 65], [21, 60], [28, 58], [34, 60], [35, 65]]
      - kind: rock
        outline: [[62, 65], [59, 60], [52, 58], [46, 60], [45, 65]]
      - kind: wood
        outline: [[26, 26], [23.5, 28], [20, 27.5], [17, 26], [18, 24],
                  [20.5, 22], [24.5, 22], [26.5, 24]]
      - kind: wood
        outline: [[54, 26], [56.5, 28], [60, 27.5], [63, 26], [62, 24],
                  [59.5, 22], [55.5, 22], [53.5, 24]]
      - kind: rock
        outline: [[8.5, 56], [6, 58], [3.5, 56.5], [3.5, 53.5], [6, 52.5],
                  [8, 53.5]]
      - kind: rock
        outline: [[71.5, 56], [74, 58], [76.5, 56.5], [76.5, 53.5], [74, 52.5],
                  [72, 53.5]]
  race-goblin-band:
    extends: hunt-goblin-band
    name: Lost Property
    text: >-
      Both warbands have lost their baggage to the same goblin, who will leave by the gap behind
      his camp. The bounty goes to the last blow, or to whoever routs the other.
    rounds: 20
    fallback: pitched-battle
    sides:
      hunters:
        faction: elves
        zone: [[2, 2], [22, 12]]
        facing: 90
        objectives: [{goal: slay, lair: goblin-band}]
        baggage: [{item: plum-brandy, at: [18, 43]}]
      rivals:
        faction: humans
        zone: [[58, 2], [78, 12]]
        facing: 90
        objectives: [{goal: slay, lair: goblin-band}]
        baggage: [{item: plum-brandy, at: [62, 43]}]
