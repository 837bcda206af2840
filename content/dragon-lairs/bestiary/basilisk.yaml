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
      Slay the basilisk within 16 rounds. It stuns what stands in front of it, and turns slowly.
      The rocks hide you from its eye.
    table: [80, 64]
    rounds: 16
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      basilisk: {monster: basilisk, at: [40, 44]}
    sides:
      hunters:
        faction: orcs
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: slay, lair: basilisk}]
    terrain:
      - kind: rock
        outline: [[29, 33], [28, 35], [26, 34.5], [25, 33], [26, 31.5],
                  [28.5, 31]]
      - kind: rock
        outline: [[51, 33], [52, 35], [54, 34.5], [55, 33], [54, 31.5],
                  [51.5, 31]]
      - kind: rock
        outline: [[23.5, 49], [22, 50.5], [20.5, 49.5], [20.5, 47], [22, 45],
                  [23.5, 46.5]]
      - kind: rock
        outline: [[56.5, 49], [58, 50.5], [59.5, 49.5], [59.5, 47], [58, 45],
                  [56.5, 46.5]]
      - kind: rock
        outline: [[35.5, 58], [34, 59], [31.5, 59.5], [31, 58], [32, 56.5],
                  [34.5, 56.5]]
      - kind: rock
        outline: [[44.5, 58], [46, 59], [48.5, 59.5], [49, 58], [48, 56.5],
                  [45.5, 56.5]]
      - kind: wood
        outline: [[14, 30.5], [10.5, 34], [6.5, 34], [3, 31], [3.5, 26],
                  [5.5, 22], [9.5, 22], [13.5, 24.5]]
      - kind: wood
        outline: [[66, 30.5], [69.5, 34], [73.5, 34], [77, 31], [76.5, 26],
                  [74.5, 22], [70.5, 22], [66.5, 24.5]]
      - kind: rock
        outline: [[41, 23], [39.5, 23], [38.5, 22], [39, 21], [40.5, 21],
                  [41.5, 22]]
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
