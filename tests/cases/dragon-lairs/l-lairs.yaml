ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, melee: d8, cost: 20}
  bowman: {role: archer, radius: 1, health: 20, melee: d4, bow: d6, cost: 20}
  rider: {role: cavalry, radius: 1.5, health: 20, melee: d8, cost: 20}
  mage: {role: hero, radius: 1, health: 20, melee: d8, magic: d8, cost: 20}
  scout: {role: foot, radius: 1, health: 20, melee: d8, stride: 4, cost: 20}
  knight: {role: foot, radius: 1, health: 21, attack: 3, evasion: 2, armour: 4, melee: d8, cost: 40}
cases:
  - name: L1 L3 L4 L6 L10 a battle that starts 30.001 from the lair finds it asleep
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [57.001, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - expect: {figures: {wyrm: {state: asleep}}}

  - name: L1 L3 L4 L6 L10 a battle that starts 30.000 from the lair finds it awake
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [57, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - expect: {figures: {wyrm: {state: awake}}}

  - name: L1 L3 L4 L6 L10 a battle that starts 20.001 from the lair finds it awake
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [47.001, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - expect: {figures: {wyrm: {state: awake}}}

  - name: L1 L3 L4 L6 L10 a battle that starts 20.000 from the lair finds it hunting
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [47, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - expect: {figures: {wyrm: {state: hunting}}}

  - name: L1 L3 L4 L6 L10 a battle that starts 0.501 from the lair finds it hunting
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [27.501, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - expect: {figures: {wyrm: {state: hunting}}}

  - name: L1 L3 L4 L6 L10 a battle that starts 0.500 from the lair finds it pursuing
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [27.5, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - expect: {figures: {wyrm: {state: pursuing}}}

  - name: L10 the whole path is checked
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [59, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [59, 50.5], via: [[57, 50]]}, dice: [6]}
      - expect: {figures: {wyrm: {state: awake}}}

  - name: L4 L10 a miss brings it out when asleep
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [25, 50], state: asleep}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [62, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {shoot: {figure: a, target: wyrm}, dice: [1, 20]}
      - expect: {figures: {wyrm: {state: hunting}}}

  - name: L4 L10 a figure within 20 brings it out when asleep
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [20, 50], state: asleep}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [58, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [47, 50], pace: march}, dice: [6, 5]}
      - expect: {figures: {wyrm: {state: hunting}}}

  - name: L4 L10 a miss brings it out when awake
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [25, 50], state: awake}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [62, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {shoot: {figure: a, target: wyrm}, dice: [1, 20]}
      - expect: {figures: {wyrm: {state: hunting}}}

  - name: L4 L10 a figure within 20 brings it out when awake
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [20, 50], state: awake}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [58, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [47, 50], pace: march}, dice: [6, 5]}
      - expect: {figures: {wyrm: {state: hunting}}}

  - name: L4 L10 a miss brings it out when returning
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [25, 50], state: returning}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [62, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {shoot: {figure: a, target: wyrm}, dice: [1, 20]}
      - expect: {figures: {wyrm: {state: hunting}}}

  - name: L4 L10 a figure within 20 brings it out when returning
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [20, 50], state: returning}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [58, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [47, 50], pace: march}, dice: [6, 5]}
      - expect: {figures: {wyrm: {state: hunting}}}

  - name: L6 L10 one march into the lair sets it pursuing when asleep
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [20, 50], state: asleep}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: scout, at: [60, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [27.5, 50], pace: march}, dice: [6, 6]}
      - expect: {figures: {wyrm: {state: pursuing}}}

  - name: L6 L10 one march into the lair sets it pursuing when awake
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [20, 50], state: awake}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: scout, at: [60, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [27.5, 50], pace: march}, dice: [6, 6]}
      - expect: {figures: {wyrm: {state: pursuing}}}

  - name: L6 L10 one march into the lair sets it pursuing when hunting
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [20, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: scout, at: [60, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [27.5, 50], pace: march}, dice: [6, 6]}
      - expect: {figures: {wyrm: {state: pursuing}}}

  - name: L6 L10 one march into the lair sets it pursuing when returning
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [20, 50], state: returning}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: scout, at: [60, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [27.5, 50], pace: march}, dice: [6, 6]}
      - expect: {figures: {wyrm: {state: pursuing}}}

  - name: L4 a spell brings it out
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [60, 50], state: returning}]
    sides:
      - {id: west, faction: cursed-legion, figures: [{id: m, unit: mage, at: [70, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - use: {figure: m, ability: wither, at: [64, 50]}
      - expect: {figures: {wyrm: {state: hunting}}}

  - name: L3 an awake dragon stays at home, and awake while anyone is within 30
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [57, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: []}
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - expect: {figures: {wyrm: {state: awake, at: [20, 50]}}}

  - name: L2 L4 it lands for a pip, faces its prey and strikes thrice without M5
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: rider, at: [39.5, 50], facing: 180}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [8, 2, 10, 1, 1, 1, 1, 1, 10, 2, 10, 2, 2, 2, 1]}
      - expect: {figures: {wyrm: {at: [34, 50], airborne: false, facing: 0}}}
      - expect: {figures: {a: {health: 11}}}

  - name: L2 with no pip to land it hangs in the air, touching nobody
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [39, 50], facing: 180}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [7]}
      - expect: {figures: {wyrm: {at: [34, 50], airborne: true}}}
      - {attack: {figure: a, target: wyrm}, refused: true}
      - {shoot: {figure: a, target: wyrm}, dice: [1, 20]}

  - name: L4 it walks when a roll of 1 would reach
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [47.5, 50], facing: 180}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [10, 1, 20, 1, 20, 1, 20]}
      - expect: {figures: {wyrm: {at: [42, 50], airborne: false}}}

  - name: L4 it flies when a roll of 1 would not
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [47.6, 50], facing: 180}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [1]}
      - expect: {figures: {wyrm: {at: [42, 50], airborne: true}}}

  - name: L2 L4 it takes off from a melee for prey within 10 of the lair
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [50, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [55, 50], facing: 180}
          - {id: c, unit: pawn, at: [37, 50]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [2]}
      - expect: {figures: {wyrm: {at: [46, 50], airborne: true}}}

  - name: L4 of equally near prey it takes the first listed
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 75]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 25]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [2]}
      - expect: {figures: {wyrm: {at: [20, 54]}}}

  - name: K5 of equally near prey it takes its robbers
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], robbers: [east]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 75]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 25]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [2]}
      - expect: {figures: {wyrm: {at: [20, 46]}}}

  - name: K5 nearer prey comes before its robbers
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], robbers: [east]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 74]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 25]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [2]}
      - expect: {figures: {wyrm: {at: [20, 54]}}}

  - name: L4 an attacker is prey however far away
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: bowman, at: [62, 50]}
          - {id: c, unit: pawn, at: [20, 88]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {shoot: {figure: a, target: wyrm}, dice: [1, 20]}
      - end_turn: west
      - {end_turn: east, dice: [3]}
      - expect: {figures: {wyrm: {at: [26, 50], state: hunting}}}

  - name: L4 strikes go to different figures, and the spare one repeats
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [45, 50], facing: 180}
          - {id: c, unit: pawn, at: [35, 50]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [15, 1, 1, 1, 1, 1, 15, 1, 2, 2, 2, 1, 15, 1, 3, 3, 3, 1]}
      - expect: {figures: {c: {health: 8}}}
      - expect: {figures: {a: {health: 14}}}

  - name: L2 on the ground it has arcs
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [35, 50]}
          - {id: c, unit: pawn, at: [45, 50]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - expect: {odds: {figure: a, target: wyrm, attack: 4, damage: 2}}
      - expect: {odds: {figure: c, target: wyrm, attack: 0}}

  - name: L2 M8 B4 a volley takes a step off its flight
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: s, unit: bowman, at: [60, 50]}
          - {id: t, unit: bowman, at: [62, 50]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {volley: {figures: [s, t], target: wyrm}, dice: [20, 1, 1, 1, 1, 20]}
      - end_turn: west
      - {end_turn: east, dice: [3]}
      - expect: {figures: {wyrm: {at: [25, 50]}}}

  - name: L2 dragons never wake each other
    lairs:
      - {id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [60, 50], state: returning}
      - {id: other, monster: blue-dragon, at: [55, 62]}
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [100, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [3]}
      - expect: {figures: {other: {state: asleep}}}

  - name: L5 L10 with no prey it goes home, and sleeps after two quiet turns
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [100, 10]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [4]}
      - expect: {figures: {wyrm: {state: returning, at: [32, 50]}}}
      - end_turn: west
      - {end_turn: east, dice: [7]}
      - expect: {figures: {wyrm: {state: awake, at: [20, 50], airborne: false}}}
      - end_turn: west
      - {end_turn: east, dice: []}
      - expect: {figures: {wyrm: {state: awake}}}
      - end_turn: west
      - end_turn: east
      - expect: {figures: {wyrm: {state: asleep}}}

  - name: L5 a visitor starts the count again
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], state: awake}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [58, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [57, 50]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [58, 50]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - expect: {figures: {wyrm: {state: awake}}}
      - end_turn: west
      - end_turn: east
      - expect: {figures: {wyrm: {state: asleep}}}

  - name: L6 the dash home from 14 away
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [34, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57.5]}, dice: [1]}
      - expect: {figures: {wyrm: {state: pursuing, at: [20, 50], airborne: false}}}
      - end_turn: west
      - {end_turn: east, dice: []}
      - expect: {figures: {wyrm: {at: [20, 50]}}}

  - name: L6 the dash home from 15 away
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [35, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57.5]}, dice: [1]}
      - expect: {figures: {wyrm: {state: pursuing, at: [20, 50], airborne: true}}}
      - end_turn: west
      - {end_turn: east, dice: []}
      - expect: {figures: {wyrm: {at: [20, 50]}}}

  - name: L6 the dash home from 40 away
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [60, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57.5]}, dice: [1]}
      - expect: {figures: {wyrm: {state: pursuing, at: [44, 50], airborne: true}}}
      - end_turn: west
      - {end_turn: east, dice: []}
      - expect: {figures: {wyrm: {at: [44, 50]}}}

  - name: L6 B4 a dash is not slowed, and the move that follows it is
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [70, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [17, 57.4]}
          - {id: s, unit: bowman, at: [80, 50]}
          - {id: t, unit: bowman, at: [82, 50]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {volley: {figures: [s, t], target: wyrm}, dice: [20, 1, 1, 1, 1, 20]}
      - {move: {figure: a, to: [23, 57.4]}, dice: [6]}
      - expect: {figures: {wyrm: {at: [54, 50]}}}
      - end_turn: west
      - {end_turn: east, dice: [1]}
      - expect: {figures: {wyrm: {at: [53.03, 50.23]}}}

  - name: L6 it dashes once a round
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [80, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [20, 58], facing: 270}
          - {id: c, unit: pawn, at: [20, 42]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - {move: {figure: c, to: [20, 43]}, dice: [1]}
      - expect: {figures: {wyrm: {at: [64, 50]}}}
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - {end_turn: east, dice: []}
      - expect: {figures: {wyrm: {at: [48, 50]}}}

  - name: L6 from the lair it goes for the carrier, and strikes it only once
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - {end_turn: east, dice: []}
      - end_turn: west
      - {end_turn: east, dice: [15, 1, 1, 1, 1, 1]}
      - expect: {figures: {a: {health: 17}}}
      - expect: {figures: {wyrm: {at: [20, 52], facing: 90}}}

  - name: L6 it strikes the carrier first, and each other figure once
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: c, unit: pawn, at: [25.4, 50], facing: 180}
          - {id: a, unit: pawn, at: [20, 58], facing: 270}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 55]}, dice: [3]}
      - end_turn: west
      - {end_turn: east, dice: [15, 1, 1, 1, 1, 1, 15, 1, 2, 2, 2, 1]}
      - expect: {figures: {a: {health: 17}}}
      - expect: {figures: {c: {health: 14}}}

  - name: L6 L7 L10 running through the lair takes nothing, and it hunts again
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [60, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [17, 57.4]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [23, 57.4]}, dice: [6]}
      - expect: {figures: {wyrm: {state: pursuing, at: [44, 50]}}}
      - end_turn: west
      - {end_turn: east, dice: [1]}
      - expect: {figures: {wyrm: {state: hunting, at: [42.11, 50.66]}}}

  - name: L7 the hoard is won at 10 and no nearer
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [20, 66.999]}, dice: [10]}
      - expect: {sides: {west: {coins: 0}}}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [20, 67]}, dice: [1]}
      - expect: {sides: {west: {coins: 300, items: [hero-staff], score: 75}}}

  - name: L7 E13 a dropped hoard is picked up and carried on
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [20, 58], health: 1}
          - {id: c, unit: pawn, at: [20, 63]}
          - {id: y, unit: knight, at: [190, 10]}
      - {id: east, faction: orcs, figures: [{id: s, unit: bowman, at: [8, 57]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - {shoot: {figure: s, target: a}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - {move: {figure: c, to: [20, 58.5]}, dice: [5]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: c, to: [20, 67]}, dice: [9]}
      - expect: {sides: {west: {coins: 300}}}

  - name: L7 L10 it puts a dropped hoard back, and hunts again
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [20, 58], facing: 270, health: 1}
          - {id: c, unit: pawn, at: [20, 90]}
          - {id: y, unit: knight, at: [190, 10]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - {end_turn: east, dice: [15, 1, 1, 1, 1, 1]}
      - expect: {figures: {a: {presence: fallen}}}
      - expect: {figures: {wyrm: {state: pursuing}}}
      - end_turn: west
      - {end_turn: east, dice: []}
      - expect: {figures: {wyrm: {at: [20, 57], state: pursuing}}}
      - end_turn: west
      - {end_turn: east, dice: [1]}
      - expect: {figures: {wyrm: {state: returning, at: [20, 55]}}}

  - name: L8 L2 a defector takes orders, gets no bonuses and cannot be attacked
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [20, 58], facing: 270}
          - {id: c, unit: pawn, at: [92, 50]}
      - id: east
        faction: orcs
        gear: [enchanted-blades]
        figures:
          - {id: s, unit: bowman, at: [104, 70], carries: [victory-banner]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - expect: {figures: {wyrm: {side: east, at: [104, 50]}}}
      - {move: {figure: wyrm, to: [100, 50]}, refused: true}
      - end_turn: west
      - {shoot: {figure: s, target: wyrm}, refused: true}
      - {move: {figure: wyrm, to: [97, 50], pace: fly}, dice: [5]}
      - expect: {figures: {wyrm: {at: [97, 50], airborne: false}}}
      - expect: {odds: {figure: wyrm, target: c, attack: 9, damage: 0}}
      - {attack: {figure: wyrm, target: c}, dice: [1, 20, 1, 20, 1, 20]}
      - {end_turn: east, dice: []}
      - end_turn: west
      - {move: {figure: wyrm, to: [120, 50], pace: fly}, dice: [2]}
      - expect: {figures: {wyrm: {at: [101, 50], airborne: true}}}

  - name: L8 L2 a defector walks with a stride of 2
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - end_turn: west
      - {move: {figure: wyrm, to: [100, 50]}, dice: [3]}
      - end_turn: east
      - end_turn: west
      - {move: {figure: wyrm, to: [60, 50]}, dice: [3]}
      - expect: {figures: {wyrm: {at: [94, 50]}}}

  - name: L8 it joins the enemy with the least cost standing
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: knight, at: [190, 90]}]}
      - {id: north, faction: elves, figures: [{id: y, unit: pawn, at: [190, 10]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - end_turn: north
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - expect: {figures: {wyrm: {side: north}}}

  - name: L8 with no enemy it hunts the robber for three monsters' turns
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - expect: {figures: {wyrm: {state: defected}}}
      - {end_turn: west, dice: [1]}
      - {end_turn: west, dice: [1]}
      - expect: {figures: {wyrm: {state: defected}}}
      - {end_turn: west, dice: [1]}
      - expect: {figures: {wyrm: {state: departed, presence: left}}}

  - name: L8 robbed in its new side's own turn, it waits for the next
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 66], facing: 270}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [20, 66]}, dice: [10]}
      - end_turn: west
      - {disengage: {figure: b, to: [20, 80]}, dice: [1, 20]}
      - {answer: follow, dice: [6]}
      - expect: {sides: {west: {coins: 300}}}
      - {move: {figure: wyrm, to: [100, 50], pace: fly}, refused: true}
      - end_turn: east
      - end_turn: west
      - {move: {figure: wyrm, to: [100, 50], pace: fly}, dice: [3]}

  - name: L8 A3 a defector departs with a side that concedes
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
      - {id: north, faction: elves, figures: [{id: y, unit: knight, at: [190, 10]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - end_turn: north
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - concede: east
      - expect: {figures: {wyrm: {state: departed, presence: left}}}

  - name: L8 it never joins the robber's ally
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - {id: west, faction: humans, alliance: pact, figures: [{id: a, unit: pawn, at: [20, 58], facing: 270}]}
      - {id: east, faction: orcs, alliance: pact, figures: [{id: z, unit: pawn, at: [190, 90]}]}
      - {id: north, faction: elves, figures: [{id: y, unit: knight, at: [190, 10]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - end_turn: north
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - expect: {figures: {wyrm: {side: north}}}

  - name: L9 the last blow gains the level, undead too, once for each dragon
    lairs:
      - {id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], health: 1}
      - {id: other, monster: blue-dragon, at: [180, 50], monster_at: [140, 50], health: 1}
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: pawn, at: [45, 50]}
          - {id: c, unit: pawn, at: [145, 50]}
          - {id: e, unit: pawn, at: [10, 10]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {attack: {figure: a, target: wyrm}, dice: [20, 1, 8, 1]}
      - {attack: {figure: c, target: other}, dice: [20, 1, 8, 1]}
      - expect: {sides: {west: {level: 2, score: 300}}}
      - expect: {sides: {east: {level: 0}}}
      - expect: {odds: {figure: e, target: b, attack: 2, damage: 2}}
      - expect: {odds: {figure: b, target: e, evasion: 2, armour: 2}}

  - name: L9 the slayers plunder the hoard at the end
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting, health: 1}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [45, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {attack: {figure: a, target: wyrm}, dice: [20, 1, 8, 1]}
      - expect: {sides: {west: {coins: 0}}}
      - concede: east
      - expect: {sides: {west: {coins: 300}}}

  - name: L9 slayers who quit the table get no hoard
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting, health: 1}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [45, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {attack: {figure: a, target: wyrm}, dice: [20, 1, 8, 1]}
      - expect: {sides: {west: {coins: 0}}}
      - concede: west
      - expect: {sides: {west: {coins: 0}}}

  - name: L7 L10 a slain dragon's hoard can be carried off
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting, health: 1}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [20, 58]}
          - {id: c, unit: pawn, at: [45, 50]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {attack: {figure: c, target: wyrm}, dice: [20, 1, 8, 1]}
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - expect: {sides: {west: {coins: 300}}}
      - expect: {figures: {wyrm: {state: slain}}}

  - name: L10 a slain dragon is off the table
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], state: slain}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 52]}, dice: [6]}
      - expect: {figures: {a: {at: [20, 52]}}}
      - end_turn: west
      - {end_turn: east, dice: []}
      - expect: {figures: {wyrm: {state: slain}}}

  - name: L10 a departed dragon is off the table
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], state: departed}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 52]}, dice: [6]}
      - expect: {figures: {a: {at: [20, 52]}}}
      - end_turn: west
      - {end_turn: east, dice: []}
      - expect: {figures: {wyrm: {state: departed}}}
