units:
  hydra:
    name: Hydra
    role: monster
    radius: 3.5
    health: 150
    attack: 5
    melee: 2d6
    strikes: 2
    stride: 1.2
    cost: 120
    triggers:
      - event: wounded
        when: {damage: {at_least: 6}, not: {damage_kind: [fire]}, counters: {hydra-heads: {at_most: 7}}}
        do:
          - story: A head comes off. Two come back.
          - {counter: hydra-heads, who: self}
          - {heal: 9, who: self}
          - {status: hydra-heads-3, who: self, when: {counters: {hydra-heads: 3}}}
          - {status: hydra-heads-4, who: self, when: {counters: {hydra-heads: 4}}}
          - {status: hydra-heads-5, who: self, when: {counters: {hydra-heads: 5}}}
          - {status: hydra-heads-6, who: self, when: {counters: {hydra-heads: 6}}}
          - {status: hydra-heads-7, who: self, when: {counters: {hydra-heads: 7}}}
          - {status: hydra-heads-8, who: self, when: {counters: {hydra-heads: 8}}}
    abilities:
      nick:
        name: Nick It
        text: A careful little cut that never takes off a head.
        who: enemies
        target: enemy
        target_when: {tags: [hydra]}
        reach: 1
        do: [{damage: d4+1, armour_roll: false}]

counters:
  hydra-heads: {name: Heads, starts: 2, at_most: 8}

weapons:
  hydra-heads-3: {name: Three Heads, strikes: 3}
  hydra-heads-4: {name: Four Heads, strikes: 4}
  hydra-heads-5: {name: Five Heads, strikes: 5}
  hydra-heads-6: {name: Six Heads, strikes: 6}
  hydra-heads-7: {name: Seven Heads, strikes: 7}
  hydra-heads-8: {name: Eight Heads, strikes: 8}

statuses:
  hydra-heads-3: {name: Three Heads, rule: V3, weapons: [hydra-heads-3]}
  hydra-heads-4: {name: Four Heads, rule: V3, weapons: [hydra-heads-4]}
  hydra-heads-5: {name: Five Heads, rule: V3, weapons: [hydra-heads-5]}
  hydra-heads-6: {name: Six Heads, rule: V3, weapons: [hydra-heads-6]}
  hydra-heads-7: {name: Seven Heads, rule: V3, weapons: [hydra-heads-7]}
  hydra-heads-8: {name: Eight Heads, rule: V3, weapons: [hydra-heads-8]}

hoards:
  hydra-silt: {name: The Silt, coins: 200, items: [barbers-satchel, serpents-teeth]}

monsters:
  hydra:
    name: Hydra
    text: It was a harmless sort of eel until the heroes started coming.
    unit: hydra
    gives_level: false
    hoard: hydra-silt
    prey_within: 22
    feuds: true
    remembers: true
    names: [The Committee, Second Opinion, Old Plural]
    lore:
      - {text: 'A cut of 6 or more gives it another head, up to eight, and each head strikes.'}
      - {after: snapping, text: 'Small cuts grow nothing, and neither do burns.'}
      - {after: submerged, text: It sinks out of sight of archers whom it cannot reach.}
    start: wallowing
    states:
      wallowing: {behaviour: go-home, status: lying-low, text: 'Two heads, so far. Cut lightly.'}
      snapping: {behaviour: hunt, prey: nearest, leash: 22, text: Every heavy cut is another mouth.}
      seared: {behaviour: hunt, prey: last-attacker, leash: 22, text: Nothing grows from a burnt stump.}
      submerged: {behaviour: go-home, status: lying-low, text: Bubbles.}
      slain: {behaviour: dead, text: The motion is carried.}
    transitions:
      - {from: [wallowing], event: approached, within: 14, to: snapping, why: one head has woken the other}
      - {from: [wallowing, submerged], event: attacked, to: snapping, why: all its heads agree}
      - {from: [submerged], event: approached, within: 4, to: snapping, why: somebody is paddling}
      - {from: [snapping], event: wounded, damage_kind: [fire], to: seared, why: the stump is burnt shut}
      - {from: [seared], event: turn-end, to: snapping, why: the smoke has cleared}
      - {from: [snapping], event: turn-start, when: {prey: false}, to: wallowing, why: there is nobody to bite}
      - {from: [snapping], event: turn-end, when: {unanswered_turns: 3}, to: submerged, why: no neck is long enough, rule: V6}

scenarios:
  hunt-hydra:
    name: Heads You Lose
    text: >-
      Slay the hydra within 16 rounds. Each cut of 6 or more grows it a head, so nick it, or go
      the long way round for fire.
    table: [80, 67]
    rounds: 16
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      hydra: {monster: hydra, at: [40, 49]}
    sides:
      hunters:
        faction: orcs
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: slay, lair: hydra}]
    terrain:
      - kind: water
        outline: [[50, 63.5], [45.5, 65.5], [37.5, 65.5], [29.5, 65], [27.5, 62.5],
                  [29.5, 60.5], [34.5, 58.5], [43, 57.5], [48.5, 60], [51.5, 61.5]]
      - kind: water
        outline: [[25.5, 47.5], [21.5, 49.5], [17.5, 49], [14, 46.5], [14.5, 42.5],
                  [18.5, 41], [23, 40.5], [25, 43.5]]
      - kind: water
        outline: [[54.5, 47.5], [58.5, 49.5], [62.5, 49], [66, 46.5], [65.5, 42.5],
                  [61.5, 41], [57, 40.5], [55, 43.5]]
      - kind: water
        outline: [[28, 27.5], [26, 29], [23, 29.5], [21, 28], [20, 26.5],
                  [22, 25], [25, 25], [27, 26]]
      - kind: water
        outline: [[52, 27.5], [54, 29], [57, 29.5], [59, 28], [60, 26.5],
                  [58, 25], [55, 25], [53, 26]]
      - kind: watch-fire
        outline: [[11.5, 34], [10, 36.5], [7, 36.5], [5.5, 34.5], [5, 32],
                  [6.5, 30], [9, 30], [11, 31]]
      - kind: watch-fire
        outline: [[68.5, 34], [70, 36.5], [73, 36.5], [74.5, 34.5], [75, 32],
                  [73.5, 30], [71, 30], [69, 31]]
      - kind: wood
        outline: [[12.5, 60.5], [10, 63], [5.5, 64], [3, 61], [2.5, 57],
                  [5.5, 54], [10, 54.5], [13.5, 57]]
      - kind: wood
        outline: [[67.5, 60.5], [70, 63], [74.5, 64], [77, 61], [77.5, 57],
                  [74.5, 54], [70, 54.5], [66.5, 57]]
  race-hydra:
    extends: hunt-hydra
    name: A Show of Heads
    text: >-
      Every head that your rivals grow will bite you too. The bounty goes to the last blow, or to
      whoever routs the other.
    rounds: 20
    fallback: pitched-battle
    sides:
      hunters:
        faction: orcs
        zone: [[2, 2], [22, 12]]
        facing: 90
        objectives: [{goal: slay, lair: hydra}]
      rivals:
        faction: elves
        zone: [[58, 2], [78, 12]]
        facing: 90
        objectives: [{goal: slay, lair: hydra}]
