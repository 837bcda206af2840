units:
  basilisk:
    name: Basilisk
    role: monster
    radius: 3
    health: 95
    attack: 6
    armour: 4
    melee: 2d8
    strikes: 2
    cost: 110
    modifiers:
      - {label: Eyes Averted, rolls: [evasion, armour], add: 6, when: {arc: [front]}}

statuses:
  eyes-open:
    name: Eyes Open
    rule: V3
    triggers:
      - event: turn-start
        do:
          - who: enemies
            cone: 90
            within: 14
            in_sight: true
            contest:
              against: 20
              fails:
                - {status: stone-still, turns: 1, starts: next-turn}
                - {damage: 1, armour_roll: false}
  stone-still:
    name: Stone-Still
    rule: V3
    modifiers: [{traits: [cannot-move, cannot-act]}, {rolls: [evasion], add: -3}]

hoards:
  basilisk-statuary: {name: The Statuary, coins: 180, items: [hartshorn-salts, gorgon-brooch]}

monsters:
  basilisk:
    name: Basilisk
    text: Its garden is full of statues, all of them facing it and all of them surprised.
    unit: basilisk
    gives_level: false
    hoard: basilisk-statuary
    prey_within: 22
    sight: {within: 14, arc: 90}
    turns_by: 45
    feuds: true
    remembers: true
    names: [The Sculptor, Old Unblinking, Medlar-Eye]
    lore:
      - {text: Whoever is in its front arc as its turn begins is likely to lose their next.}
      - {after: staring, text: 'It turns only 45 degrees a turn, and is soft from the side.'}
      - {after: burrowed, text: 'Pestered from afar, it digs in and mends.'}
    start: basking
    states:
      basking: {behaviour: go-home, status: eyes-open, text: It looks one way. The statues all came from there.}
      staring: {behaviour: hunt, status: eyes-open, text: 'It swings its head round, slowly. Stay behind it.'}
      burrowed: {behaviour: go-home, status: lying-low, text: 'It has dug in, with its eyes shut.'}
      slain: {behaviour: dead, text: Somebody has put a sack over its head.}
    transitions:
      - {from: [basking], event: seen, to: staring, why: something moved in front of it}
      - {from: [basking, burrowed], event: attacked, to: staring, why: it would like to see who did that}
      - {from: [basking, burrowed], event: approached, within: 2, to: staring, why: it feels footsteps}
      - {from: [staring], event: turn-start, when: {prey: false}, to: basking, why: there is nothing to look at}
      - from: [staring]
        event: turn-end
        when: {unanswered_turns: 3, engaged: false}
        to: burrowed
        why: it is too slow for this game
        rule: V6

scenarios:
  hunt-basilisk:
    name: The Statue Garden
    text: >-
      Slay the basilisk within 17 rounds. It stuns what stands in front of it, and turns slowly.
      The rocks hide you from its eye.
    table: [80, 69]
    rounds: 17
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      basilisk: {monster: basilisk, at: [40, 49]}
    sides:
      hunters:
        faction: orcs
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: slay, lair: basilisk}]
    terrain:
      - kind: rock
        outline: [[29, 38], [28, 40], [26, 39.5], [25, 38], [26, 36.5],
                  [28.5, 36]]
      - kind: rock
        outline: [[51, 38], [52, 40], [54, 39.5], [55, 38], [54, 36.5],
                  [51.5, 36]]
      - kind: rock
        outline: [[23.5, 54], [22, 55.5], [20.5, 54.5], [20.5, 52], [22, 50],
                  [23.5, 51.5]]
      - kind: rock
        outline: [[56.5, 54], [58, 55.5], [59.5, 54.5], [59.5, 52], [58, 50],
                  [56.5, 51.5]]
      - kind: rock
        outline: [[35.5, 63], [34, 64], [31.5, 64.5], [31, 63], [32, 61.5],
                  [34.5, 61.5]]
      - kind: rock
        outline: [[44.5, 63], [46, 64], [48.5, 64.5], [49, 63], [48, 61.5],
                  [45.5, 61.5]]
      - kind: wood
        outline: [[14, 35.5], [10.5, 39], [6.5, 39], [3, 36], [3.5, 31],
                  [5.5, 27], [9.5, 27], [13.5, 29.5]]
      - kind: wood
        outline: [[66, 35.5], [69.5, 39], [73.5, 39], [77, 36], [76.5, 31],
                  [74.5, 27], [70.5, 27], [66.5, 29.5]]
      - kind: rock
        outline: [[41, 28], [39.5, 28], [38.5, 27], [39, 26], [40.5, 26],
                  [41.5, 27]]
  race-basilisk:
    extends: hunt-basilisk
    name: A Staring Match
    text: >-
      It can only look at one warband at a time. The bounty goes to the last blow, or to whoever
      routs the other.
    rounds: 20
    fallback: pitched-battle
    sides:
      hunters:
        faction: orcs
        zone: [[2, 2], [22, 12]]
        facing: 90
        objectives: [{goal: slay, lair: basilisk}]
      rivals:
        faction: humans
        zone: [[58, 2], [78, 12]]
        facing: 90
        objectives: [{goal: slay, lair: basilisk}]
