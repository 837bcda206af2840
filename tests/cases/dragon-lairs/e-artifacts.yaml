ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, melee: d8, cost: 20}
  bowman: {role: archer, radius: 1, health: 20, melee: d4, bow: d6, cost: 20}
  piper: {role: musician, radius: 1, health: 20, melee: d4, cost: 20}
  mage: {role: hero, radius: 1, health: 20, melee: d8, magic: d8, cost: 20}
  knight: {role: foot, radius: 1, health: 21, attack: 3, evasion: 2, armour: 4, melee: d8, cost: 40}
  hireling: {role: foot, faction: humans, radius: 1, health: 20, melee: d8, cost: 20}
cases:
  - name: E3 E5 Blades help magic, and Arrows help only bows
    sides:
      - id: west
        faction: humans
        gear: [enchanted-blades, sharpened-arrows]
        figures:
          - {id: m, unit: mage, at: [10, 20]}
          - {id: a, unit: bowman, at: [10, 10]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - expect: {odds: {figure: m, target: b, attack: 1, damage: 1}}
      - expect: {odds: {figure: a, target: b, attack: 1, damage: 1}}

  - name: E6 an action, on itself, for each figure, never above full
    options: {bandage_heal: 2d4}
    sides:
      - id: west
        faction: humans
        gear: [bandages]
        figures:
          - {id: a, unit: pawn, at: [10, 10], health: 19}
          - {id: c, unit: pawn, at: [10, 13], health: 1}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {use: {figure: a, ability: bandage, target: c}, refused: true}
      - {use: {figure: a, ability: bandage}, dice: [4, 4]}
      - expect: {figures: {a: {health: 20}}}
      - {attack: {figure: a, target: b}, refused: true}
      - {use: {figure: c, ability: bandage}, dice: [1, 2]}
      - expect: {figures: {c: {health: 4}}}
      - end_turn: west
      - {use: {figure: b, ability: bandage}, refused: true}

  - name: E6 bandage_heal 1d6
    options: {bandage_heal: 1d6}
    sides:
      - {id: west, faction: humans, gear: [bandages], figures: [{id: a, unit: pawn, at: [10, 10], health: 5}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {use: {figure: a, ability: bandage}, dice: [6]}
      - expect: {figures: {a: {health: 11}}}

  - name: E7 M5 a charge in the Boots still takes -2
    sides:
      - {id: west, faction: humans, gear: [light-step-boots], figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 10], facing: 180}]}
    steps:
      - {move: {figure: a, to: [20, 10], pace: march}, dice: [6, 6]}
      - expect: {odds: {figure: a, target: b, attack: -2}}
      - {attack: {figure: a, target: b}, dice: [1, 20]}

  - name: E7 L1 the Boots work from the moment they are won
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: blue-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [20, 58]}
          - {id: s, unit: bowman, at: [100, 10]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [112, 10]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: s, to: [102, 10], pace: march}, dice: [1, 1]}
      - {shoot: {figure: s, target: b}, refused: true}
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - expect: {sides: {west: {coins: 500, items: [light-step-boots]}}}
      - {shoot: {figure: s, target: b}, dice: [1, 20]}

  - name: E8 a free spell every second turn, with no mana and no action
    sides:
      - id: west
        faction: elves
        figures:
          - {id: m, unit: mage, at: [10, 10], health: 1, carries: [hero-staff]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [52, 10]}
          - {id: c, unit: pawn, at: [10, 52.001]}
    steps:
      - {use: {figure: m, ability: mend, target: m}, dice: [1, 1]}
      - expect: {figures: {m: {mana: 3}}}
      - {shoot: {figure: m, target: c}, refused: true}
      - {shoot: {figure: m, target: b}, dice: [1, 20]}
      - end_turn: west
      - end_turn: east
      - {use: {figure: m, ability: mend, target: m}, dice: [1, 1]}
      - expect: {figures: {m: {mana: 2}}}
      - {shoot: {figure: m, target: b}, refused: true}
      - end_turn: west
      - end_turn: east
      - {shoot: {figure: m, target: b}, dice: [1, 20]}
      - {use: {figure: m, ability: mend, target: m}, dice: [1, 1]}
      - expect: {figures: {m: {mana: 2, health: 7}}}

  - name: E8 a free spell keeps the move, and may be saved
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: m, unit: mage, at: [10, 10], carries: [hero-staff]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - use: {figure: m, ability: wither, at: [15, 10], free: false}
      - expect: {figures: {m: {mana: 2}}}
      - end_turn: west
      - end_turn: east
      - use: {figure: m, ability: wither, at: [15, 10]}
      - expect: {figures: {m: {mana: 2}}}
      - {move: {figure: m, to: [12, 10]}, dice: [2]}

  - name: E8 E13 the staff is a stick to other heroes
    sides:
      - id: west
        faction: humans
        figures:
          - {id: m, unit: mage, at: [10, 10], health: 1, carries: [hero-staff]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [40, 10]}]}
    steps:
      - expect: {odds: {figure: m, target: b, possible: false}}
      - {use: {figure: m, ability: mend, target: m}, dice: [1, 1]}
      - expect: {figures: {m: {mana: 2}}}

  - name: E8 won in battle, it goes at once to the hero
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    sides:
      - id: west
        faction: elves
        figures:
          - {id: a, unit: pawn, at: [20, 58]}
          - {id: m, unit: mage, at: [100, 10]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [140, 10]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - expect: {odds: {figure: m, target: b, possible: false}}
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - expect: {figures: {m: {carries: [hero-staff]}}}
      - expect: {odds: {figure: m, target: b, attack: 0}}

  - name: E9 E13 the Banner cannot be picked up
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30], health: 1, carries: [victory-banner]}
          - {id: e, unit: pawn, at: [6, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - {move: {figure: e, to: [9, 30]}, dice: [3]}
      - expect: {figures: {e: {carries: []}}}
      - expect: {odds: {figure: a, target: b, attack: -2, damage: -2}}
      - expect: {odds: {figure: b, target: a, evasion: -2, armour: -2}}

  - name: E9 the living of an undead army feel it, and the undead do not
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: hireling, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30], health: 1, carries: [victory-banner]}
          - {id: e, unit: pawn, at: [10, 50]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
          - {id: f, unit: pawn, at: [12, 50], facing: 180}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 2}}
      - expect: {odds: {figure: e, target: f, attack: 0}}
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - expect: {odds: {figure: a, target: b, attack: -2}}
      - expect: {odds: {figure: e, target: f, attack: 0}}

  - name: E10 a Legion figure that picks it up restores it
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30], health: 1, carries: [sorrow-standard]}
          - {id: e, unit: pawn, at: [6, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - expect: {odds: {figure: b, target: a, attack: 2, damage: 2}}
      - {move: {figure: e, to: [8.5, 30]}, dice: [3]}
      - expect: {figures: {e: {carries: [sorrow-standard]}}}
      - expect: {odds: {figure: b, target: a, attack: -2, damage: 0}}

  - name: E10 E13 a living friend picks it up to no effect
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30], health: 1, carries: [sorrow-standard]}
          - {id: e, unit: hireling, at: [6, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - {move: {figure: e, to: [8.5, 30]}, dice: [3]}
      - expect: {figures: {e: {carries: [sorrow-standard]}}}
      - expect: {odds: {figure: b, target: a, attack: 2}}

  - name: E10 E13 an enemy picks it up
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30], health: 1, carries: [sorrow-standard]}
          - {id: e, unit: pawn, at: [100, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - end_turn: west
      - {move: {figure: d, to: [11, 30]}, dice: [1]}
      - expect: {sides: {east: {items: [sorrow-standard]}}}
      - expect: {odds: {figure: b, target: a, attack: 2}}
      - expect: {odds: {figure: a, target: b, attack: 0}}

  - name: E13 a move must end within 0.5 of a dropped thing
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30], health: 1, carries: [sorrow-standard]}
          - {id: e, unit: pawn, at: [6, 30]}
          - {id: f, unit: pawn, at: [10, 27]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - {move: {figure: f, to: [9, 32.5], via: [[9, 30]]}, dice: [6]}
      - {move: {figure: e, to: [8.499, 30]}, dice: [3]}
      - expect: {sides: {west: {items: []}}}

  - name: E10 undead enemies feel neither effect
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30], health: 1, carries: [sorrow-standard]}
          - {id: e, unit: pawn, at: [100, 30]}
      - id: east
        faction: cursed-legion
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - expect: {odds: {figure: b, target: a, attack: 0}}
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - expect: {odds: {figure: b, target: a, attack: 0, damage: 0}}

  - name: E10 a wild monster is not an enemy army
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [40, 50], state: hunting}]
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: pawn, at: [45, 50], facing: 180, carries: [sorrow-standard]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - expect: {odds: {figure: wyrm, target: a, attack: 9}}

  - name: E11 unsold riders join the first plunderer at its next turn
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    unsold: [steiner-mercenaries]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [20, 58]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - expect: {figures: {west-hired-1: {presence: waiting}}}
      - end_turn: west
      - end_turn: east
      - expect: {figures: {west-hired-1: {presence: standing, health: 14}}}
      - expect: {figures: {west-hired-3: {presence: standing, side: west}}}

  - name: E11 A3 riders still on their way do not put off a rout
    options: {move_die: d10}
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [120, 50], state: hunting}]
    unsold: [steiner-mercenaries]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [20, 58]}
          - {id: c, unit: knight, at: [10, 10], health: 1}
      - {id: east, faction: orcs, figures: [{id: d, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {move: {figure: a, to: [20, 57]}, dice: [1]}
      - end_turn: west
      - end_turn: east
      - {move: {figure: a, to: [20, 67]}, dice: [10]}
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - expect: {sides: {west: {routed: true}}}

  - name: E12 the fall ends the tune and costs 3
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: piper, at: [10, 30], health: 1, carries: [blackmore-pipe]}
          - {id: y, unit: knight, at: [190, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - use: {figure: c, ability: play-pipe}
      - {attack: {figure: c, target: d}, refused: true}
      - expect: {odds: {figure: a, target: b, damage: 4}}
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - expect: {odds: {figure: a, target: b, attack: -3, damage: -3}}
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - expect: {odds: {figure: a, target: b, attack: -3}}

  - name: E12 the fall costs 3 though it was never played
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: piper, at: [10, 30], health: 1, carries: [blackmore-pipe]}
          - {id: y, unit: knight, at: [190, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - expect: {odds: {figure: a, target: b, attack: -3, damage: -3}}

  - name: E12 once a battle, with pipe_is_prize false
    options: {pipe_is_prize: false}
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: piper, at: [10, 30], health: 1, carries: [blackmore-pipe]}
          - {id: y, unit: knight, at: [190, 10]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {use: {figure: a, ability: play-pipe}, refused: true}
      - use: {figure: c, ability: play-pipe}
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - {use: {figure: c, ability: play-pipe}, refused: true}

  - name: E12 once a battle, with pipe_is_prize true
    options: {pipe_is_prize: true}
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: piper, at: [10, 30], health: 1, carries: [blackmore-pipe]}
          - {id: y, unit: knight, at: [190, 10]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {use: {figure: a, ability: play-pipe}, refused: true}
      - use: {figure: c, ability: play-pipe}
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - {use: {figure: c, ability: play-pipe}, refused: true}

  - name: E12 E13 only a musician plays it, or is mourned
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 30], health: 1, carries: [blackmore-pipe]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - {use: {figure: c, ability: play-pipe}, refused: true}
      - end_turn: west
      - {attack: {figure: d, target: c}, dice: [20, 1, 1, 1]}
      - end_turn: east
      - expect: {odds: {figure: a, target: b, attack: 0}}
