ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, melee: d8, cost: 20}
  bowman: {role: archer, radius: 1, health: 20, melee: d4, bow: d6, cost: 20}
  mage: {role: hero, radius: 1, health: 20, melee: d8, magic: d8, cost: 20}
  knight: {role: foot, radius: 1, health: 21, attack: 3, evasion: 2, armour: 4, melee: d8, cost: 40}
  hireling: {role: foot, faction: humans, radius: 1, health: 20, melee: d8, cost: 20}
cases:
  - name: B1 B2 the band up to 5
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [17, 10]}
          - {id: c, unit: pawn, at: [10, 12.6]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 2, damage: 0, critical: 0.15}}
      - expect: {odds: {figure: a, target: c, attack: 2, damage: 0}}

  - name: B1 B2 the band up to 10
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [22, 10]}
          - {id: c, unit: pawn, at: [10, 17.001]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 0, damage: 0, critical: 0.05}}
      - expect: {odds: {figure: a, target: c, attack: 0, damage: 0}}

  - name: B1 B2 the band up to 15
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [27, 10]}
          - {id: c, unit: pawn, at: [10, 22.001]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: -1, damage: 0, critical: 0.0}}
      - expect: {odds: {figure: a, target: c, attack: -1, damage: 0}}

  - name: B1 B2 the band up to 20
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [32, 10]}
          - {id: c, unit: pawn, at: [10, 27.001]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: -2, damage: -1, critical: 0.0}}
      - expect: {odds: {figure: a, target: c, attack: -2, damage: -1}}

  - name: B1 B2 the band up to 25
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [37, 10]}
          - {id: c, unit: pawn, at: [10, 32.001]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: -4, damage: -2, critical: 0.0}}
      - expect: {odds: {figure: a, target: c, attack: -4, damage: -2}}

  - name: B1 B2 the band up to 30
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [42, 10]}
          - {id: c, unit: pawn, at: [10, 37.001]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: -6, damage: -3, critical: 0.0}}
      - expect: {odds: {figure: a, target: c, attack: -6, damage: -3}}

  - name: B1 B2 the band up to 35
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [47, 10]}
          - {id: c, unit: pawn, at: [10, 42.001]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: -8, damage: -4, critical: 0.0}}
      - expect: {odds: {figure: a, target: c, attack: -8, damage: -4}}

  - name: B1 B2 the band up to 40
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [52, 10]}
          - {id: c, unit: pawn, at: [10, 47.001]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: -10, damage: -5, critical: 0.0}}
      - expect: {odds: {figure: a, target: c, attack: -10, damage: -5}}

  - name: B1 a hit in the last band does 1, and nothing reaches past 40
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [52, 10]}
          - {id: c, unit: pawn, at: [10, 52.001]}
    steps:
      - {shoot: {figure: a, target: c}, refused: true}
      - {shoot: {figure: a, target: b}, dice: [20, 1, 6, 1]}
      - expect: {figures: {b: {health: 19}}}

  - name: B2 at close range an 18 is a critical, and always hits
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: knight, at: [16, 10]}]}
    steps:
      - {shoot: {figure: a, target: b}, dice: [18, 20, 3, 1]}
      - expect: {figures: {b: {health: 15}}}

  - name: B2 at long range a natural 20 must beat evasion
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [25, 10]}]}
    steps:
      - {shoot: {figure: a, target: b}, dice: [20, 19]}
      - expect: {figures: {b: {health: 20}}}

  - name: B2 other modifiers do not move the critical
    sides:
      - id: west
        faction: humans
        gear: [sharpened-arrows]
        figures:
          - {id: a, unit: bowman, at: [10, 10], carries: [victory-banner]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 10]}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 3, critical: 0.05}}

  - name: B3 no shooting in contact, but shots go into a melee
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: bowman, at: [10, 10]}
          - {id: s, unit: bowman, at: [12, 20]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: c, unit: pawn, at: [10, 2]}
    steps:
      - {shoot: {figure: a, target: c}, refused: true}
      - {shoot: {figure: a, target: b}, refused: true}
      - {shoot: {figure: s, target: b}, dice: [1, 20]}
      - expect: {figures: {s: {facing: 270}}}

  - name: B3 its own formation does not block sight, and other friends do
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: bowman, at: [10, 10]}
          - {id: c, unit: pawn, at: [12, 10]}
          - {id: d, unit: pawn, at: [14, 10]}
          - {id: e, unit: pawn, at: [10, 15]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [20, 10]}
          - {id: f, unit: pawn, at: [10, 20]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 0}}
      - expect: {odds: {figure: a, target: f, possible: false}}

  - name: B3 figures never hide a dragon
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: bowman, at: [62, 50]}
          - {id: c, unit: pawn, at: [58, 50]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - expect: {odds: {figure: a, target: wyrm, attack: -10}}

  - name: B3 rock hides a dragon
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    terrain: [{kind: rock, outline: [[40, 45], [44, 45], [44, 55], [40, 55]]}]
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: bowman, at: [62, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - expect: {odds: {figure: a, target: wyrm, possible: false}}

  - name: B4 a volley takes two archers of one formation
    sides:
      - id: west
        faction: humans
        figures:
          - {id: s, unit: bowman, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 12]}
          - {id: t, unit: bowman, at: [10, 14]}
          - {id: u, unit: bowman, at: [10, 30]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 12]}]}
    steps:
      - {volley: {figures: [s], target: b}, refused: true}
      - {volley: {figures: [s, s], target: b}, refused: true}
      - {volley: {figures: [s, c], target: b}, refused: true}
      - {volley: {figures: [s, u], target: b}, refused: true}
      - {volley: {figures: [t, s], target: b}, dice: [15, 1, 2, 1, 1, 20]}
      - expect: {figures: {b: {health: 18}}}
      - {shoot: {figure: s, target: b}, refused: true}

  - name: B4 two hits slow by one step, for one move
    sides:
      - id: west
        faction: humans
        figures:
          - {id: s, unit: bowman, at: [10, 10]}
          - {id: t, unit: bowman, at: [10, 12]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 10]}]}
    steps:
      - {volley: {figures: [s, t], target: b}, dice: [15, 1, 1, 1, 15, 1, 1, 1]}
      - end_turn: west
      - {move: {figure: b, to: [50, 10]}, dice: [4]}
      - expect: {figures: {b: {at: [23, 10]}}}
      - end_turn: east
      - end_turn: west
      - {move: {figure: b, to: [50, 10]}, dice: [4]}
      - expect: {figures: {b: {at: [27, 10]}}}

  - name: B4 neither a missed volley nor a lone hit slows
    sides:
      - id: west
        faction: humans
        figures:
          - {id: s, unit: bowman, at: [10, 10]}
          - {id: t, unit: bowman, at: [10, 12]}
          - {id: u, unit: bowman, at: [20, 20]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 10]}]}
    steps:
      - {volley: {figures: [s, t], target: b}, dice: [1, 20, 1, 20]}
      - {shoot: {figure: u, target: b}, dice: [15, 1, 1, 1]}
      - end_turn: west
      - {move: {figure: b, to: [50, 10]}, dice: [4]}
      - expect: {figures: {b: {at: [24, 10]}}}

  - name: B5 a charger that falls never strikes
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10], health: 2}
          - {id: y, unit: knight, at: [190, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [15, 10], facing: 180}
          - {id: s, unit: bowman, at: [17, 10], facing: 180}
    steps:
      - {move: {figure: a, to: [15, 10]}, dice: [6]}
      - {attack: {figure: a, target: b}, dice: []}
      - {answer: shoot, dice: [15, 1, 2, 1]}
      - expect: {figures: {a: {presence: fallen}}}
      - expect: {figures: {b: {health: 20}}}

  - name: B5 once a round, and the archer keeps its action
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [15, 15]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [15, 10], facing: 180}
          - {id: s, unit: bowman, at: [17, 10], facing: 180}
    steps:
      - {move: {figure: a, to: [15, 10]}, dice: [6]}
      - {attack: {figure: a, target: b}, dice: []}
      - {answer: shoot, dice: [1, 20, 1, 20]}
      - {move: {figure: c, to: [15, 10]}, dice: [6]}
      - {attack: {figure: c, target: b}, dice: [1, 20]}
      - end_turn: west
      - {shoot: {figure: s, target: a}, dice: [1, 20]}

  - name: B5 passing keeps the shot for the next charge
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [15, 15]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [15, 10], facing: 180}
          - {id: s, unit: bowman, at: [17, 10], facing: 180}
    steps:
      - {move: {figure: a, to: [15, 10]}, dice: [6]}
      - {attack: {figure: a, target: b}, dice: []}
      - {answer: pass, dice: [1, 20]}
      - {move: {figure: c, to: [15, 10]}, dice: [6]}
      - {attack: {figure: c, target: b}, dice: []}
      - {answer: shoot, dice: [1, 20, 1, 20]}

  - name: B5 each archer of the formation is asked
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [15, 10], facing: 180}
          - {id: s, unit: bowman, at: [17, 10], facing: 180}
          - {id: c, unit: pawn, at: [15, 8], facing: 180}
          - {id: t, unit: bowman, at: [17, 8], facing: 180}
    steps:
      - {move: {figure: a, to: [15, 10]}, dice: [6]}
      - {attack: {figure: a, target: b}, dice: []}
      - {answer: shoot, dice: [15, 1, 2, 1]}
      - {answer: shoot, dice: [15, 1, 3, 1, 1, 20]}
      - expect: {figures: {a: {health: 15}}}

  - name: B5 an attack from a standstill draws no shot
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [13, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [15, 10], facing: 180}
          - {id: s, unit: bowman, at: [17, 10], facing: 180}
    steps:
      - {attack: {figure: a, target: b}, dice: [1, 20]}

  - name: B5 an archer on a friend's flank is not in the second rank
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [15, 10], facing: 180}
          - {id: s, unit: bowman, at: [15, 12], facing: 180}
    steps:
      - {move: {figure: a, to: [15, 10]}, dice: [6]}
      - {attack: {figure: a, target: b}, dice: [1, 20]}

  - name: B5 an archer that touches an enemy does not shoot
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [19, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [15, 10], facing: 180}
          - {id: s, unit: bowman, at: [17, 10], facing: 180}
    steps:
      - {move: {figure: a, to: [15, 10]}, dice: [6]}
      - {attack: {figure: a, target: b}, dice: [1, 20]}

  - name: B5 L4 the second rank meets a dragon that lands
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [39, 50], facing: 180}
          - {id: s, unit: bowman, at: [41, 50], facing: 180}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - end_turn: west
      - {end_turn: east, dice: [8]}
      - {answer: shoot, dice: [17, 1, 4, 1, 1, 20, 1, 20, 1, 20]}
      - expect: {figures: {wyrm: {health: 166}}}

  - name: B6 magic criticals on a natural 20 at any range, and needs sight
    sides:
      - {id: west, faction: humans, figures: [{id: m, unit: mage, at: [10, 10]}]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: knight, at: [37, 10]}
          - {id: c, unit: pawn, at: [10, 14]}
          - {id: d, unit: pawn, at: [10, 20]}
    steps:
      - expect: {odds: {figure: m, target: c, critical: 0.05, attack: 0}}
      - expect: {odds: {figure: m, target: d, possible: false}}
      - {shoot: {figure: m, target: b}, dice: [20, 20, 4, 1]}
      - expect: {figures: {b: {health: 13}}}

  - name: B7 three mana, one spell an action
    sides:
      - {id: west, faction: humans, figures: [{id: m, unit: mage, at: [10, 10], health: 1}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {use: {figure: m, ability: mend, target: m}, dice: [1, 2]}
      - expect: {figures: {m: {health: 4, mana: 2}}}
      - {use: {figure: m, ability: mend, target: m}, refused: true}
      - end_turn: west
      - end_turn: east
      - {use: {figure: m, ability: mend, target: m}, dice: [1, 1]}
      - end_turn: west
      - end_turn: east
      - {use: {figure: m, ability: mend, target: m}, dice: [1, 1]}
      - end_turn: west
      - end_turn: east
      - {use: {figure: m, ability: mend, target: m}, refused: true}

  - name: B7 Mend reaches a friend within 12, in contact too, and never overheals
    sides:
      - id: west
        faction: humans
        figures:
          - {id: m, unit: mage, at: [10, 10]}
          - {id: a, unit: pawn, at: [10, 24], health: 15}
          - {id: c, unit: pawn, at: [24.001, 10], health: 1}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {use: {figure: m, ability: mend, target: c}, refused: true}
      - {use: {figure: m, ability: mend, target: b}, refused: true}
      - {use: {figure: m, ability: mend, target: a}, dice: [6, 6]}
      - expect: {figures: {a: {health: 20}}}

  - name: B7 a hero of the humans knows no other spells
    sides:
      - {id: west, faction: humans, figures: [{id: m, unit: mage, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [15, 10]}]}
    steps:
      - {use: {figure: m, ability: bloodlust, at: [10, 10]}, refused: true}
      - {use: {figure: m, ability: thunderclap, at: [10, 10]}, refused: true}
      - {use: {figure: m, ability: entangle, target: b}, refused: true}
      - {use: {figure: m, ability: wither, at: [10, 10]}, refused: true}

  - name: B7 a hero of the orcs knows no other spells
    sides:
      - {id: west, faction: orcs, figures: [{id: m, unit: mage, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [15, 10]}]}
    steps:
      - {use: {figure: m, ability: mend, target: m}, refused: true}
      - {use: {figure: m, ability: ward, at: [10, 10]}, refused: true}
      - {use: {figure: m, ability: entangle, target: b}, refused: true}
      - {use: {figure: m, ability: wither, at: [10, 10]}, refused: true}

  - name: B7 a hero of the elves knows no other spells
    sides:
      - {id: west, faction: elves, figures: [{id: m, unit: mage, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [15, 10]}]}
    steps:
      - {use: {figure: m, ability: ward, at: [10, 10]}, refused: true}
      - {use: {figure: m, ability: bloodlust, at: [10, 10]}, refused: true}
      - {use: {figure: m, ability: thunderclap, at: [10, 10]}, refused: true}
      - {use: {figure: m, ability: wither, at: [10, 10]}, refused: true}

  - name: B7 a hero of the cursed-legion knows no other spells
    sides:
      - {id: west, faction: cursed-legion, figures: [{id: m, unit: mage, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [15, 10]}]}
    steps:
      - {use: {figure: m, ability: mend, target: m}, refused: true}
      - {use: {figure: m, ability: ward, at: [10, 10]}, refused: true}
      - {use: {figure: m, ability: bloodlust, at: [10, 10]}, refused: true}
      - {use: {figure: m, ability: thunderclap, at: [10, 10]}, refused: true}
      - {use: {figure: m, ability: entangle, target: b}, refused: true}

  - name: B7 Ward covers friends within 4 until the next turn
    sides:
      - id: west
        faction: humans
        figures:
          - {id: m, unit: mage, at: [10, 20]}
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: c, unit: pawn, at: [10, 3]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: d, unit: pawn, at: [12, 3], facing: 180}
    steps:
      - use: {figure: m, ability: ward, at: [10, 15]}
      - expect: {odds: {figure: b, target: a, evasion: 2, armour: 2}}
      - expect: {odds: {figure: d, target: c, evasion: 0}}
      - expect: {odds: {figure: a, target: b, evasion: 0}}
      - end_turn: west
      - expect: {odds: {figure: b, target: a, evasion: 4}}
      - end_turn: east
      - expect: {odds: {figure: b, target: a, evasion: 0}}

  - name: B7 T3 a Ward on an ally ends though its caster has left
    sides:
      - {id: west, faction: humans, alliance: pact, figures: [{id: m, unit: mage, at: [10, 20]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
      - {id: north, faction: elves, alliance: pact, figures: [{id: a, unit: pawn, at: [10, 10]}]}
    steps:
      - use: {figure: m, ability: ward, at: [10, 12]}
      - concede: west
      - expect: {odds: {figure: b, target: a, evasion: 2}}
      - end_turn: east
      - end_turn: north
      - expect: {odds: {figure: b, target: a, evasion: 2}}
      - expect: {figures: {a: {statuses: []}}}

  - name: B7 Bloodlust
    sides:
      - id: west
        faction: orcs
        figures:
          - {id: m, unit: mage, at: [10, 20]}
          - {id: a, unit: pawn, at: [10, 10]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - {use: {figure: m, ability: bloodlust, at: [10, 33.001]}, refused: true}
      - use: {figure: m, ability: bloodlust, at: [10, 15]}
      - expect: {odds: {figure: a, target: b, damage: 2, attack: 0}}
      - end_turn: west
      - end_turn: east
      - expect: {odds: {figure: a, target: b, damage: 0}}

  - name: B7 Thunderclap rolls for each enemy within 1, and spares friends
    sides:
      - id: west
        faction: orcs
        figures:
          - {id: m, unit: mage, at: [10, 10]}
          - {id: a, unit: pawn, at: [18, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [20, 12]}
          - {id: c, unit: pawn, at: [22, 10]}
          - {id: d, unit: pawn, at: [20, 7.9]}
    steps:
      - {use: {figure: m, ability: thunderclap, at: [20, 10]}, dice: [4, 14, 3, 15]}
      - expect: {figures: {b: {health: 16}}}
      - expect: {figures: {c: {health: 18}}}
      - expect: {figures: {d: {health: 20}}}
      - expect: {figures: {a: {health: 20}}}

  - name: B7 Entangle holds for one turn, and leaves the action
    sides:
      - {id: west, faction: elves, figures: [{id: m, unit: mage, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: bowman, at: [20, 10]}]}
    steps:
      - {use: {figure: m, ability: entangle, target: b}, dice: []}
      - end_turn: west
      - {move: {figure: b, to: [25, 10]}, refused: true}
      - {move: {figure: b, to: [25, 10], pace: march}, refused: true}
      - {shoot: {figure: b, target: m}, dice: [1, 20]}
      - end_turn: east
      - end_turn: west
      - {move: {figure: b, to: [25, 10]}, dice: [5]}

  - name: B7 M7 an entangled figure cannot disengage
    sides:
      - {id: west, faction: elves, figures: [{id: m, unit: mage, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - use: {figure: m, ability: entangle, target: b}
      - end_turn: west
      - {disengage: {figure: b, to: [20, 10]}, refused: true}

  - name: B7 Entangle does not hold a dragon
    lairs: [{id: wyrm, monster: red-dragon, at: [20, 50], monster_at: [60, 50], state: hunting}]
    sides:
      - {id: west, faction: elves, figures: [{id: m, unit: mage, at: [70, 50]}]}
      - {id: east, faction: orcs, figures: [{id: z, unit: pawn, at: [190, 90]}]}
    steps:
      - {use: {figure: m, ability: entangle, target: wyrm}, refused: true}

  - name: B7 Raise stands undead foot at half health, rounded up
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: m, unit: mage, at: [10, 15]}
          - {id: a, unit: knight, at: [10, 10], health: 1}
          - {id: s, unit: bowman, at: [10, 20], health: 1}
          - {id: h, unit: hireling, at: [4, 15], health: 1}
          - {id: y, unit: knight, at: [190, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: c, unit: pawn, at: [12, 20]}
          - {id: d, unit: pawn, at: [2, 15]}
    steps:
      - {use: {figure: m, ability: raise, target: a}, refused: true}
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [20, 1, 1, 1]}
      - {attack: {figure: c, target: s}, dice: [20, 1, 1, 1]}
      - {attack: {figure: d, target: h}, dice: [20, 1, 1, 1]}
      - expect: {figures: {h: {presence: fallen}}}
      - end_turn: east
      - {use: {figure: m, ability: raise, target: s}, refused: true}
      - {use: {figure: m, ability: raise, target: h}, refused: true}
      - {use: {figure: m, ability: raise, target: a}, dice: []}
      - expect: {figures: {a: {health: 11, presence: standing, at: [10, 10]}}}

  - name: B7 Wither works in the enemy's next turn only
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: m, unit: mage, at: [10, 20]}
          - {id: a, unit: pawn, at: [10, 10]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
      - use: {figure: m, ability: wither, at: [12, 14]}
      - end_turn: west
      - expect: {odds: {figure: b, target: a, attack: -2}}
      - end_turn: east
      - end_turn: west
      - expect: {odds: {figure: b, target: a, attack: 0}}
