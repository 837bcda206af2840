units:
  griffin:
    name: Griffin
    role: monster
    radius: 2.5
    health: 135
    attack: 7
    evasion: 4
    armour: 2
    melee: 2d8
    strikes: 2
    stride: 4
    fly: d8
    cost: 120
    modifiers:
      - label: Broad Wings
        rolls: [damage]
        add: 2
        who: enemies
        when: {weapon: [bow], against: {tags: [griffin]}}
    triggers: [{event: battle-start, do: [{terrain: griffin-nest, radius: 6}]}]

terrain:
  griffin-nest:
    name: Nest
    rule: V3
    abilities:
      threaten-the-eggs:
        name: Threaten the Eggs
        when: {not_tags: [monster, dragon]}
        target: enemy
        target_when: {tags: [griffin]}
        reach: 100
        do: [{state: mantling}]

statuses:
  in-the-talons: {name: In the Talons, rule: V3, modifiers: [{traits: [cannot-move, cannot-act]}]}
  on-the-wing: {name: On the Wing, rule: V3, modifiers: [{rolls: [evasion], add: 8, when: {weapon: [melee]}}]}
  mantling: {name: Mantling, rule: V3, modifiers: [{rolls: [evasion], add: -6}]}

hoards:
  griffin-eyrie: {name: The Eyrie, coins: 190, items: [redcap-mushrooms, widows-bow]}

monsters:
  griffin:
    name: Griffin
    text: Half eagle, half lion, and both halves are fond of horse.
    unit: griffin
    gives_level: false
    hoard: griffin-eyrie
    prey_within: 40
    feuds: true
    remembers: true
    names: [Farrier's Grief, Goldpinion, The Remount Officer]
    lore:
      - {text: 'It takes riders first, and then whoever stands alone. Arrows do it 2 more damage.'}
      - {after: carrying, text: What it carries to the nest is eaten there in its next turn.}
      - {after: guarding, text: A foot in its nest makes it drop its prey and come home.}
      - {after: mantling, text: 'Threaten the eggs, and for that turn it forgets to dodge.'}
    start: perched
    states:
      perched: {behaviour: go-home, text: 'It is watching the horses, and sitting on something.'}
      wheeling:
        behaviour: hunt
        closes: distance
        distance: 12
        aloft: true
        hurries: true
        prey: most-alone
        prefers: {tags: [cavalry]}
        text: It is choosing. Only arrows reach it.
      stooping:
        behaviour: hunt
        hurries: true
        prey: most-alone
        prefers: {tags: [cavalry]}
        seizes: {status: in-the-talons}
        status: on-the-wing
        text: It has chosen. The nest is unguarded.
      carrying:
        behaviour: carry-off
        turns: 1
        hurries: true
        status: on-the-wing
        text: Somebody is going to meet the chicks. Get a foot in the nest.
      guarding:
        behaviour: hunt
        leash: 8
        hurries: true
        status: on-the-wing
        text: It darts at whoever is in the nest. A hand on the eggs would keep it still.
      mantling: {behaviour: go-home, hurries: true, status: mantling, text: It covers the eggs and nothing else.}
      leaving: {behaviour: leave, with_hoard: true, hurries: true, text: It is moving the family.}
      flown: {behaviour: gone, text: A few feathers.}
      slain: {behaviour: dead, text: The horses are delighted.}
    transitions:
      - {from: [perched], event: approached, within: 32, to: wheeling, why: it smells horse}
      - {from: [perched], event: attacked, to: stooping, why: it has been stung}
      - {from: [wheeling], event: turn-end, to: stooping, why: it has picked one}
      - {from: [stooping], event: seized, to: carrying, why: the chicks are hungry}
      - {from: [carrying], event: turn-start, when: {holding: false}, to: stooping, why: the chicks are still hungry}
      - {from: [perched, wheeling, stooping, carrying], event: turn-start, when: {lair_empty: false, holding: false}, to: guarding, why: somebody is in the nest}
      - {from: [perched, wheeling, stooping, carrying], event: entered, to: guarding, why: somebody is in the nest}
      - {from: [mantling], event: turn-start, to: guarding, why: it has counted the eggs}
      - {from: [guarding], event: turn-start, when: {lair_empty: true}, to: stooping, why: the eggs are safe}
      - {from: [wheeling, stooping], event: turn-start, when: {prey: false}, to: perched, why: nothing is worth the flight}
      - {from: [stooping, guarding], event: turn-end, when: {unanswered_turns: 5}, to: leaving, why: the neighbourhood has gone down, rule: V6}

scenarios:
  hunt-griffin:
    name: The Eyrie
    text: >-
      Slay the griffin within 16 rounds. It carries off riders and stragglers, and is hard to hit
      with anything but arrows, until somebody stands in its nest and threatens the eggs.
    table: [80, 64]
    rounds: 16
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      griffin: {monster: griffin, at: [40, 52]}
    sides:
      hunters:
        faction: humans
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: slay, lair: griffin}]
    terrain:
      - kind: rock
        outline: [[31, 56.5], [28.5, 59.5], [25.5, 61.5], [22.5, 59], [21, 55.5],
                  [23, 52.5], [26.5, 51], [29, 53.5]]
      - kind: rock
        outline: [[49, 56.5], [51.5, 59.5], [54.5, 61.5], [57.5, 59], [59, 55.5],
                  [57, 52.5], [53.5, 51], [51, 53.5]]
      - kind: rock
        outline: [[47, 62.5], [42.5, 63], [38, 63.5], [34.5, 62.5], [34, 61.5],
                  [37.5, 61], [42, 61], [47, 61.5]]
      - kind: rock
        outline: [[23.5, 37.5], [20.5, 38.5], [17.5, 38], [16.5, 36.5], [17, 34.5],
                  [19.5, 33.5], [22.5, 34], [24.5, 35.5]]
      - kind: rock
        outline: [[56.5, 37.5], [59.5, 38.5], [62.5, 38], [63.5, 36.5], [63, 34.5],
                  [60.5, 33.5], [57.5, 34], [55.5, 35.5]]
      - kind: wood
        outline: [[13.5, 26.5], [9, 27.5], [4.5, 27.5], [2, 25], [3, 21.5],
                  [7, 20], [11.5, 20.5], [13.5, 23.5]]
      - kind: wood
        outline: [[66.5, 26.5], [71, 27.5], [75.5, 27.5], [78, 25], [77, 21.5],
                  [73, 20], [68.5, 20.5], [66.5, 23.5]]
  race-griffin:
    extends: hunt-griffin
    name: Horse Thieves
    text: >-
      Whoever brings more horses will see more of the griffin. The bounty goes to the last blow,
      or to whoever routs the other.
    rounds: 20
    fallback: pitched-battle
    sides:
      hunters:
        faction: humans
        zone: [[2, 2], [22, 12]]
        facing: 90
        objectives: [{goal: slay, lair: griffin}]
      rivals:
        faction: orcs
        zone: [[58, 2], [78, 12]]
        facing: 90
        objectives: [{goal: slay, lair: griffin}]
