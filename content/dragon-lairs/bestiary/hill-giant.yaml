units:
  hill-giant:
    name: Hill Giant
    role: monster
    radius: 3
    health: 120
    attack: 5
    evasion: -1
    armour: 3
    melee: 2d8
    stride: 1.5
    cost: 120
    triggers: [{event: hit, when: {weapon: [melee]}, do: [{push: 3}]}]
    abilities:
      hurl-boulder:
        name: Hurl a Boulder
        target: point
        reach: 45
        action: false
        do:
          - {damage: 2d6+1, who: enemies, within: 2.5}
          - {push: 3, who: enemies, within: 2.5}
      fling-gravel:
        name: Fling Gravel
        target: enemy
        reach: 60
        do: [{damage: 2d6, who: enemies, within: 2}]

hoards:
  giants-sack: {name: The Giant's Sack, coins: 200, items: [sappers-keg, grandmothers-kettle]}

monsters:
  hill-giant:
    name: Hill Giant
    text: He can count up to one, and aims wherever there are more than that.
    unit: hill-giant
    gives_level: false
    hoard: giants-sack
    prey_within: 36
    hearing: 45
    heavy: [hurl-boulder]
    feuds: true
    remembers: true
    names: [Big Wat, Skittles, The Landslide]
    lore:
      - {text: 'He throws at the thickest crowd, and the rock lands a turn after he picks the spot.'}
      - {after: clubbing, text: His club scatters a line. He goes on throwing with the other hand.}
      - {after: fuming, text: 'After three turns of missing he throws gravel, which nobody dodges.'}
    start: sitting
    states:
      sitting: {behaviour: go-home, text: He is sorting rocks by size.}
      bowling:
        behaviour: hunt
        prey: thickest
        closes: stays
        uses: [hurl-boulder]
        text: He squints at the thickest crowd. Be somewhere else.
      clubbing:
        behaviour: hunt
        prey: thickest
        uses: [hurl-boulder]
        text: 'A club in one hand, and still a rock in the other.'
      fuming:
        behaviour: hunt
        prey: last-attacker
        hurries: true
        uses: [fling-gravel]
        text: He has stopped aiming.
      slain: {behaviour: dead, text: There is a new hill.}
    transitions:
      - {from: [sitting], event: approached, within: 32, to: bowling, why: the skittles have come}
      - {from: [sitting], event: heard, to: bowling, why: he hears a crowd}
      - {from: [sitting], event: attacked, to: bowling, why: something stung him}
      - {from: [bowling, fuming], event: turn-start, when: {engaged: true}, to: clubbing, why: they are round his ankles}
      - {from: [clubbing], event: turn-start, when: {engaged: false}, to: bowling, why: he has room to swing}
      - {from: [bowling, clubbing], event: turn-end, when: {unanswered_turns: 3}, to: fuming, why: they will not keep still, rule: V6}
      - {from: [fuming], event: turn-end, when: {turns_in_state: 1}, to: bowling, why: he feels better for that}
      - {from: [bowling], event: turn-start, when: {prey: false}, to: sitting, why: everyone has gone}

scenarios:
  hunt-hill-giant:
    name: Skittles
    text: >-
      Slay the giant within 16 rounds. He marks his ground a turn before the rock lands, and he
      loves a crowd. Spread out, and keep moving.
    table: [80, 64]
    rounds: 16
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      hill-giant: {monster: hill-giant, at: [40, 52]}
    sides:
      hunters:
        faction: humans
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: slay, lair: hill-giant}]
    terrain:
      - kind: rock
        outline: [[30.5, 59], [27.5, 60], [23.5, 60.5], [22, 57.5], [22.5, 54],
                  [26.5, 53.5], [30.5, 53.5], [32, 56.5]]
      - kind: rock
        outline: [[49.5, 59], [52.5, 60], [56.5, 60.5], [58, 57.5], [57.5, 54],
                  [53.5, 53.5], [49.5, 53.5], [48, 56.5]]
      - kind: rock
        outline: [[25.5, 34.5], [23.5, 35], [22.5, 33.5], [23, 31.5], [24.5, 31],
                  [26, 32.5]]
      - kind: rock
        outline: [[54.5, 34.5], [56.5, 35], [57.5, 33.5], [57, 31.5], [55.5, 31],
                  [54, 32.5]]
      - kind: rock
        outline: [[13.5, 45.5], [10.5, 46], [9, 44], [10.5, 42.5], [13.5, 42],
                  [15, 44]]
      - kind: rock
        outline: [[66.5, 45.5], [69.5, 46], [71, 44], [69.5, 42.5], [66.5, 42],
                  [65, 44]]
      - kind: water
        outline: [[11.5, 26], [8, 27.5], [4.5, 28], [2, 25], [3.5, 22.5],
                  [5.5, 20], [9.5, 20], [12, 23]]
      - kind: water
        outline: [[68.5, 26], [72, 27.5], [75.5, 28], [78, 25], [76.5, 22.5],
                  [74.5, 20], [70.5, 20], [68, 23]]
  race-hill-giant:
    extends: hunt-hill-giant
    name: The Bowling Green
    text: >-
      He throws at whichever warband keeps the better formation. The bounty goes to the last blow,
      or to whoever routs the other.
    rounds: 20
    fallback: pitched-battle
    sides:
      hunters:
        faction: humans
        zone: [[2, 2], [22, 12]]
        facing: 90
        objectives: [{goal: slay, lair: hill-giant}]
      rivals:
        faction: cursed-legion
        zone: [[58, 2], [78, 12]]
        facing: 90
        objectives: [{goal: slay, lair: hill-giant}]
