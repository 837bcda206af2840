units:
  grey-wolf:
    name: Grey Wolf
    role: monster
    health: 22
    attack: 4
    evasion: 3
    melee: d10
    stride: 1.6
    cost: 15
    modifiers:
      - {label: Cut Out, rolls: [evasion, armour], add: -6, who: enemies, within: 1, when: {in_formation: false}}
      - {label: A Hedge of Points, rolls: [evasion], add: 3, who: enemies, within: 1, when: {in_formation: true, braced: true}}
  wolf-pack:
    extends: grey-wolf
    name: Pack Leader
    radius: 1.5
    health: 65
    attack: 6
    armour: 2
    melee: 2d6
    cost: 60

hoards:
  wolves-leavings: {name: What the Wolves Left, coins: 110, items: [drovers-boots]}

monsters:
  wolf-pack:
    name: Wolf Pack
    text: They have nothing against you as a group.
    unit: wolf-pack
    gives_level: false
    roams: true
    hoard: wolves-leavings
    pack: {grey-wolf: 8}
    prey_within: 34
    hearing: 40
    feuds: true
    remembers: true
    names: [Grey Widow, Half-Ear, The Shepherd]
    lore:
      - {text: Fell the leader and the rest remember other appointments.}
      - {after: circling, text: 'They circle for a turn or two, looking for a gap.'}
      - {after: pouncing, text: Whoever touches no friend is easy meat. A line that stands still is not.}
      - {after: skulking, text: They will not stay in the open for archers whom they cannot reach.}
    start: dozing
    states:
      dozing: {behaviour: go-home, status: lying-low, text: 'Ears, in the long grass.'}
      circling:
        behaviour: hunt
        prey: most-alone
        closes: distance
        distance: 10
        hurries: true
        text: They are counting you. Stay shoulder to shoulder.
      pouncing:
        behaviour: hunt
        prey: most-alone
        closes: flank
        hurries: true
        text: They come from both sides at whoever stands alone.
      rushing:
        behaviour: hunt
        hurries: true
        text: Hunger has outvoted caution. The leader comes in with the rest.
      skulking: {behaviour: take-cover, status: lying-low, pack: screens, text: They have gone to ground.}
      slain: {behaviour: dead, pack: flees, text: The pack runs.}
    transitions:
      - {from: [dozing], event: approached, within: 26, to: circling, why: it has your scent}
      - {from: [dozing], event: heard, noise: [march, melee], to: circling, why: it hears running}
      - {from: [dozing, circling], event: attacked, to: rushing, why: that settles it}
      - {from: [circling], event: turn-end, when: {turns_in_state: 2}, to: rushing, why: nobody strays and it is hungry}
      - {from: [circling, rushing], event: turn-start, when: {straggler: true}, to: pouncing, why: somebody stands alone}
      - {from: [pouncing], event: turn-start, when: {straggler: false}, to: rushing, why: the ranks have closed}
      - {from: [circling, pouncing, rushing], event: turn-start, when: {prey: false}, to: dozing, why: the scent is cold}
      - from: [pouncing, rushing]
        event: turn-end
        when: {unanswered_turns: 4}
        to: skulking
        why: it cannot get at you
        rule: V6
      - {from: [skulking], event: attacked, to: rushing, why: it has been found}
      - {from: [wild], event: entered, to: rushing, why: there are cubs in there}

scenarios:
  hunt-wolf-pack:
    name: The Long Grass
    text: >-
      Fell the pack leader within 16 rounds. The wolves pull down whoever stands alone, so arrive
      together.
    table: [80, 64]
    rounds: 16
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      wolf-pack: {monster: wolf-pack, at: [40, 52]}
    sides:
      hunters:
        faction: humans
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: slay, lair: wolf-pack}]
    terrain:
      - kind: wood
        outline: [[22, 44.5], [18, 47], [13, 48.5], [9, 46.5], [4.5, 43.5],
                  [5.5, 39], [9.5, 36], [15, 36], [20.5, 36.5], [22.5, 40.5]]
      - kind: wood
        outline: [[58, 44.5], [62, 47], [67, 48.5], [71, 46.5], [75.5, 43.5],
                  [74.5, 39], [70.5, 36], [65, 36], [59.5, 36.5], [57.5, 40.5]]
      - kind: rock
        outline: [[32, 60], [29.5, 61], [26.5, 60], [25, 58.5], [26, 56],
                  [28.5, 55.5], [31.5, 56], [33, 57.5]]
      - kind: rock
        outline: [[48, 60], [50.5, 61], [53.5, 60], [55, 58.5], [54, 56],
                  [51.5, 55.5], [48.5, 56], [47, 57.5]]
      - kind: rock
        outline: [[24.5, 25], [24, 26.5], [22, 27], [20, 26.5], [19, 25],
                  [20, 23.5], [22, 23], [24, 24]]
      - kind: rock
        outline: [[55.5, 25], [56, 26.5], [58, 27], [60, 26.5], [61, 25],
                  [60, 23.5], [58, 23], [56, 24]]
  race-wolf-pack:
    extends: hunt-wolf-pack
    name: The Wolf Bounty
    text: >-
      The wolves will take whichever warband straggles. The bounty goes to the last blow, or to
      whoever routs the other.
    rounds: 20
    fallback: pitched-battle
    sides:
      hunters:
        faction: humans
        zone: [[2, 2], [22, 12]]
        facing: 90
        objectives: [{goal: slay, lair: wolf-pack}]
      rivals:
        faction: elves
        zone: [[58, 2], [78, 12]]
        facing: 90
        objectives: [{goal: slay, lair: wolf-pack}]
