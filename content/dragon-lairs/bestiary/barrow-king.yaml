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
    table: [80, 64]
    rounds: 16
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      barrow-king: {monster: barrow-king, at: [40, 46]}
    sides:
      hunters:
        faction: humans
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: plunder, lair: barrow-king}, {goal: slay, lair: barrow-king}]
    terrain:
      - kind: rock
        outline: [[31, 54], [30, 56], [28, 57], [27, 54], [28, 52],
                  [30, 52]]
      - kind: rock
        outline: [[49, 54], [50, 56], [52, 57], [53, 54], [52, 52],
                  [50, 52]]
      - kind: rock
        outline: [[26, 43], [25, 44], [23.5, 43], [24, 41], [25, 40.5],
                  [26.5, 41]]
      - kind: rock
        outline: [[54, 43], [55, 44], [56.5, 43], [56, 41], [55, 40.5],
                  [53.5, 41]]
      - kind: rock
        outline: [[46.5, 59], [43.5, 60], [40, 61], [35.5, 60.5], [33.5, 59],
                  [36, 57.5], [40, 57], [43.5, 58]]
      - kind: water
        outline: [[16.5, 32.5], [13, 35], [7.5, 34.5], [4.5, 31], [5, 27.5],
                  [9.5, 26], [14, 26.5], [17.5, 29]]
      - kind: water
        outline: [[63.5, 32.5], [67, 35], [72.5, 34.5], [75.5, 31], [75, 27.5],
                  [70.5, 26], [66, 26.5], [62.5, 29]]
      - kind: wood
        outline: [[16, 56.5], [12.5, 59.5], [8, 58.5], [5, 56], [4.5, 51.5],
                  [8, 48.5], [12, 49.5], [16, 51.5]]
      - kind: wood
        outline: [[64, 56.5], [67.5, 59.5], [72, 58.5], [75, 56], [75.5, 51.5],
                  [72, 48.5], [68, 49.5], [64, 51.5]]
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
