units:
  bridge-troll:
    name: Bridge Troll
    role: monster
    radius: 2.5
    health: 105
    attack: 6
    armour: 3
    melee: 2d8
    strikes: 2
    stride: 1.2
    cost: 110
    triggers:
      - {event: turn-end, when: {not: {has_status: [cauterised]}}, do: [{heal: 20}]}
      - event: wounded
        when: {damage_kind: [fire]}
        do: [{status: cauterised, who: self, turns: 1, starts: next-turn}]
    abilities:
      pay-the-toll:
        name: Pay the Toll
        who: enemies
        target: enemy
        target_when: {tags: [bridge-troll]}
        reach: 10
        coins: 20
        do: [{story: 'The troll bites each coin, and keeps the ones that survive.'}]
      hire-the-troll:
        name: Hire the Troll
        who: enemies
        target: enemy
        target_when: {tags: [bridge-troll]}
        reach: 10
        coins: 60
        do: [{story: The troll hangs a sign on the bridge and asks whom you had in mind.}]

statuses:
  cauterised: {name: Cauterised, text: Its wounds stay open this turn., rule: V3}

hoards:
  troll-takings: {name: The Takings, coins: 160, items: [plum-brandy, misers-quern]}

monsters:
  bridge-troll:
    name: Bridge Troll
    text: It did not build the bridge, but it has been very good about collecting for it.
    unit: bridge-troll
    gives_level: false
    hoard: troll-takings
    prey_within: 14
    feuds: true
    remembers: true
    names: [Old Exact-Change, Mossback, The Proprietor]
    lore:
      - {text: Twenty coins buy its peace. Sixty buy its fists for three turns.}
      - {after: brawling, text: Its wounds close as fast as a warband can open them.}
      - {after: scorched, text: 'A burn stops all its healing for a turn, and it knows who lit it.'}
      - {after: sulking, text: 'Shot at from afar, it gets under something and mends.'}
    start: waiting
    states:
      waiting: {behaviour: rest, text: 'It holds out a hand, and keeps well away from fires.'}
      brawling: {behaviour: hunt, leash: 16, text: Its cuts close while you watch.}
      scorched:
        behaviour: hunt
        leash: 16
        prefers: {has_status: [brand-in-hand]}
        text: It wants that fire put out.
      paid: {behaviour: go-home, text: It is counting. This will take some time.}
      hired: {behaviour: defect, turns: 3, text: It is on the payroll.}
      sulking: {behaviour: go-home, status: lying-low, text: It keeps its head down and mends.}
      slain: {behaviour: dead, text: The crossing is free.}
    transitions:
      - {from: [waiting, paid, sulking], event: approached, within: 3, to: brawling, why: somebody has not paid}
      - {from: [waiting, paid, sulking], event: attacked, to: brawling, why: that is not legal tender}
      - {from: [brawling], event: wounded, damage_kind: [fire], to: scorched, why: the burn will not close}
      - {from: [wild], event: bribed, coins: 20, to: paid, why: the toll is paid}
      - {from: [wild], event: bribed, coins: 60, to: hired, why: it has had a better offer}
      - {from: [hired], event: served, to: paid, why: the money has run out}
      - from: [brawling, scorched]
        event: turn-end
        when: {unanswered_turns: 3}
        to: sulking
        why: it will not stand there to be shot at
        rule: V6
      - {from: [brawling, scorched], event: turn-start, when: {prey: false}, to: paid, why: the queue has gone}
      - {from: [sulking], event: turn-start, when: {engaged: true}, to: brawling, why: it has been found}
      - {from: [paid], event: turn-end, when: {at_home: true, turns_in_state: 3}, to: waiting, why: it is open again}

scenarios:
  hunt-bridge-troll:
    name: The Toll Bridge
    text: >-
      Slay the troll within 17 rounds. It heals faster than you can cut, and the last people to
      try left their fires burning. You have 20 coins, which is the toll.
    table: [80, 69]
    rounds: 17
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      bridge-troll: {monster: bridge-troll, at: [40, 49]}
    sides:
      hunters:
        faction: humans
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: slay, lair: bridge-troll}]
        purse: 20
    terrain:
      - kind: water
        outline: [[0, 43], [10, 45], [20, 43.5], [28, 45], [33, 45.5],
                  [33, 52.5], [26, 53.5], [18, 52], [9, 54], [0, 52]]
      - kind: water
        outline: [[80, 43], [70, 45], [60, 43.5], [52, 45], [47, 45.5],
                  [47, 52.5], [54, 53.5], [62, 52], [71, 54], [80, 52]]
      - kind: watch-fire
        outline: [[30.5, 26.5], [29, 29], [26.5, 29.5], [24.5, 28], [23.5, 25.5],
                  [24.5, 22.5], [28, 22], [30.5, 23.5]]
      - kind: watch-fire
        outline: [[49.5, 26.5], [51, 29], [53.5, 29.5], [55.5, 28], [56.5, 25.5],
                  [55.5, 22.5], [52, 22], [49.5, 23.5]]
      - kind: wood
        outline: [[15.5, 33], [12.5, 35.5], [8, 36], [4, 34.5], [3, 31.5],
                  [4.5, 27.5], [10.5, 27], [15, 29]]
      - kind: wood
        outline: [[64.5, 33], [67.5, 35.5], [72, 36], [76, 34.5], [77, 31.5],
                  [75.5, 27.5], [69.5, 27], [65, 29]]
      - kind: rock
        outline: [[25.5, 63.5], [22.5, 64.5], [19, 64.5], [17, 62.5], [17.5, 60],
                  [21, 59], [24.5, 60], [27, 61.5]]
      - kind: rock
        outline: [[54.5, 63.5], [57.5, 64.5], [61, 64.5], [63, 62.5], [62.5, 60],
                  [59, 59], [55.5, 60], [53, 61.5]]
  race-bridge-troll:
    extends: hunt-bridge-troll
    name: Two Fares, One Bridge
    text: >-
      Each warband has 60 coins, and for that the troll will hit the other one. The bounty goes to
      the last blow, or to whoever routs the other.
    rounds: 20
    fallback: pitched-battle
    sides:
      hunters:
        faction: humans
        zone: [[2, 2], [22, 12]]
        facing: 90
        objectives: [{goal: slay, lair: bridge-troll}]
        purse: 60
      rivals:
        faction: orcs
        zone: [[58, 2], [78, 12]]
        facing: 90
        objectives: [{goal: slay, lair: bridge-troll}]
        purse: 60
