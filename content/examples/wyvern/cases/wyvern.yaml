# Run these with `skirmish test content/examples/wyvern`.
ruleset: dragon-lairs
mods: [..]
cases:
  - name: Left alone, it circles its nest
    lairs: [{id: wyvern, monster: wyvern, at: [50, 50], monster_at: [62, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: far, unit: spearman, at: [150, 50]}]}
    steps:
      # The last side's `end_turn` plays the monsters too. The die is for its flight.
      - {end_turn: west, dice: [8]}
      - expect: {figures: {wyvern: {state: patrolling, at: [57.713, 59.193]}}}

  - name: It burns its prey and those beside it, and then must bite
    lairs: [{id: wyvern, monster: wyvern, at: [50, 50], monster_at: [60, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: prey, unit: captain, at: [64, 50], facing: 180}
          - {id: beside, unit: spearman, at: [67, 50]}
          - {id: clear, unit: spearman, at: [72, 50]}
    steps:
      # Two d4 and an armour roll for each figure in the flames.
      - {end_turn: west, dice: [4, 4, 1, 2, 3, 1]}
      - expect: {figures: {prey: {health: 22}, beside: {health: 5}, clear: {health: 10}}}
      # Two bites, which miss.
      - {end_turn: west, dice: [2, 19, 2, 19]}

  - name: Badly hurt, it flees
    lairs:
      - {id: wyvern, monster: wyvern, at: [50, 50], monster_at: [60, 50], state: hunting, health: 24}
    sides:
      - {id: west, faction: humans, figures: [{id: hunter, unit: captain, at: [64, 50]}]}
    steps:
      - {end_turn: west, dice: [5]}
      - expect: {figures: {wyvern: {state: fleeing, at: [50, 50], airborne: true}}}
