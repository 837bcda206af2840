units:
  barrow-king:
    name: Barrow King
    role: monster
    tags: [undead]
    radius: 1.5
    health: 105
    attack: 7
    evasion: 4
    armour: 6
    melee: 2d8
    cost: 130
    triggers:
      - {event: kill, do: [{summon: barrow-thane}]}
    abilities:
      call-the-roll:
        name: Call the Roll
        action: false
        cooldown: 2
        do: [{revive: 1, who: friends, within: 16, when: {tags: [barrow-thane]}}]
      grave-chill:
        name: Grave Chill
        target: enemy
        reach: 14
        action: false
        do: [{damage: d4, kind: cold, armour_roll: false}]
  barrow-thane: {name: Barrow Thane, role: monster, tags: [undead], health: 9, attack: 2, armour: 2, melee: d8, stride: 0.8, cost: 5}

hoards:
  grave-goods: {name: The Grave Goods, coins: 220, items: [usurpers-crown]}

monsters:
  barrow-king:
    name: Barrow King
    text: He has not left the house in nine hundred years, and is always recruiting.
    unit: barrow-king
    gives_level: false
    hoard: grave-goods
    pack: {barrow-thane: 4}
    prey_within: 14
    feuds: true
    remembers: true
    names: [The Late King, Aethelmould, He Who Stays In]
    lore:
      - {text: He cannot go 10 steps from his barrow. His crown can.}
      - {after: holding-court, text: 'His thanes get up again, and whoever he fells joins them.'}
      - {after: robbed, text: 'The crown is cursed: whoever wins it wears it for good.'}
      - {after: withdrawn, text: He does not give audiences to archers.}
    start: lying-in-state
    states:
      lying-in-state: {behaviour: go-home, status: lying-low, text: The crown is just inside the door.}
      holding-court: {behaviour: hunt, leash: 10, text: Every death here is on his side. Take the crown and go.}
      robbed:
        behaviour: hunt
        prey: carrier
        leash: 10
        hurries: true
        text: 'He wants it back, as far as the edge of the mound.'
      withdrawn: {behaviour: go-home, status: lying-low, text: The court has gone indoors.}
      deposed: {behaviour: gone, pack: flees, text: 'Without the crown he is only dust, and knows it.'}
      slain: {behaviour: dead, pack: flees, text: 'Dead, again.'}
    transitions:
      - {from: [lying-in-state], event: approached, within: 10, to: holding-court, why: he has petitioners}
      - {from: [lying-in-state, withdrawn], event: attacked, to: holding-court, why: that is treason}
      - {from: [withdrawn], event: approached, within: 4, to: holding-court, why: somebody is at the door}
      - {from: [wild], event: turn-start, when: {hoard_home: false}, to: robbed, why: the crown is moving}
      - {from: [robbed], event: turn-start, when: {hoard_home: true}, to: holding-court, why: the crown is home}
      - {from: [holding-court], event: turn-start, when: {prey: false}, to: lying-in-state, why: the audience is over}
      - {from: [holding-court, robbed], event: turn-end, when: {unanswered_turns: 2}, to: withdrawn, why: he cannot leave the mound, rule: V6}
      - {from: [wild], event: plundered, to: deposed, why: the crown has gone}

scenarios:
  hunt-barrow-king:
    name: The Crown Under the Hill
    text: >-
      Carry the hoard 10 steps from the barrow within 16 rounds, or slay its king, if you must.
      His thanes get up again and your dead join them, but he cannot leave the mound.
    table: [80, 67]
    rounds: 16
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      barrow-king: {monster: barrow-king, at: [40, 49]}
    sides:
      hunters:
        faction: humans
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: plunder, lair: barrow-king}, {goal: slay, lair: barrow-king}]
    terrain:
      - kind: rock
        outline: [[31, 57], [30, 59], [28, 60], [27, 57], [28, 55],
                  [30, 55]]
      - kind: rock
        outline: [[49, 57], [50, 59], [52, 60], [53, 57], [52, 55],
                  [50, 55]]
      - kind: rock
        outline: [[26, 46], [25, 47], [23.5, 46], [24, 44], [25, 43.5],
                  [26.5, 44]]
      - kind: rock
        outline: [[54, 46], [55, 47], [56.5, 46], [56, 44], [55, 43.5],
                  [53.5, 44]]
      - kind: rock
        outline: [[46.5, 62], [43.5, 63], [40, 64], [35.5, 63.5], [33.5, 62],
                  [36, 60.5], [40, 60], [43.5, 61]]
      - kind: water
        outline: [[16.5, 35.5], [13, 38], [7.5, 37.5], [4.5, 34], [5, 30.5],
                  [9.5, 29], [14, 29.5], [17.5, 32]]
      - kind: water
        outline: [[63.5, 35.5], [67, 38], [72.5, 37.5], [75.5, 34], [75, 30.5],
                  [70.5, 29], [66, 29.5], [62.5, 32]]
      - kind: wood
        outline: [[16, 59.5], [12.5, 62.5], [8, 61.5], [5, 59], [4.5, 54.5],
                  [8, 51.5], [12, 52.5], [16, 54.5]]
      - kind: wood
        outline: [[64, 59.5], [67.5, 62.5], [72, 61.5], [75, 59], [75.5, 54.5],
                  [72, 51.5], [68, 52.5], [64, 54.5]]
  race-barrow-king:
    extends: hunt-barrow-king
    name: The Succession
    text: >-
      The crown goes to whoever carries it 10 steps from the barrow, not to whoever kept the
      thanes busy.
    rounds: 20
    fallback: pitched-battle
    sides:
      hunters:
        faction: humans
        zone: [[2, 2], [22, 12]]
        facing: 90
        objectives: [{goal: plunder, lair: barrow-king}, {goal: slay, lair: barrow-king}]
      rivals:
        faction: elves
        zone: [[58, 2], [78, 12]]
        facing: 90
        objectives: [{goal: plunder, lair: barrow-king}, {goal: slay, lair: barrow-king}]
