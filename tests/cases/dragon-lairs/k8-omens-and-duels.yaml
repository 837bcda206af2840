ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, melee: d8, cost: 20}
  bowman: {role: archer, radius: 1, health: 20, melee: d4, bow: d6, cost: 20}
  rider: {role: cavalry, radius: 1.5, health: 20, melee: d8, stride: 2, cost: 20}
  lord: {role: hero, radius: 1, health: 25, melee: d8, cost: 60}
cases:
  - name: K8 with both options off nothing is drawn and nobody may challenge
    sides: &armies
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: bow, unit: bowman, at: [4, 20]}
          - {id: horse, unit: rider, at: [10, 50]}
          - {id: ours, unit: lord, at: [10, 80]}
      - id: east
        faction: humans
        figures:
          - {id: z, unit: pawn, at: [12, 10], facing: 180}
          - {id: mark, unit: pawn, at: [14, 20], facing: 180}
          - {id: theirs, unit: lord, at: [150, 80]}
    steps:
      - {challenge: {figure: ours, target: theirs}, refused: true}
      - {end_turn: west, dice: []}

  - name: K8 a blank card changes nothing, and an empty deck is shuffled anew
    options: {omens: true}
    deck: [two]
    sides: *armies
    steps:
      - expect: {odds: {figure: a, target: z, attack: 0, evasion: 0}}
      - {move: {figure: horse, to: [60, 50]}, dice: [4]}
      - expect: {figures: {horse: {at: [18, 50]}}}
      - {end_turn: west, dice: [21]}
      - expect: {odds: {figure: z, target: a, attack: -2}}

  - name: K8 the seven is -2 attack in melee for the drawer, for one turn
    options: {omens: true}
    deck: [seven]
    sides: *armies
    steps:
      - expect: {odds: {figure: a, target: z, attack: -2}}
      - expect: {odds: {figure: z, target: a, attack: 0}}
      - expect: {odds: {figure: bow, target: mark, attack: 0}}
      - {attack: {figure: a, target: z}, dice: [12, 10]}
      - {end_turn: west, dice: [1]}
      - expect: {odds: {figure: a, target: z, attack: 0}}

  - name: K8 the Jack is -2 attack and one step, whatever the stride
    options: {omens: true}
    deck: [jack]
    sides: *armies
    steps:
      - expect: {odds: {figure: a, target: z, attack: -2}}
      - {move: {figure: horse, to: [60, 50]}, dice: [4]}
      - expect: {figures: {horse: {at: [17, 50]}}}

  - name: K8 the Queen is +2 attack
    options: {omens: true}
    deck: [queen]
    sides: *armies
    steps:
      - {attack: {figure: a, target: z}, dice: [9, 10, 5, 1]}
      - expect: {figures: {z: {health: 15}}}

  - name: K8 the Ace favours one figure's blows
    options: {omens: true}
    deck: [ace]
    sides: *armies
    steps:
      - {answer: a, dice: []}
      - expect: {odds: {figure: a, target: z, attack: 2}}
      - expect: {odds: {figure: bow, target: mark, attack: 0}}
      - {end_turn: west, dice: [1]}
      - expect: {odds: {figure: a, target: z, attack: 0}}

  - name: K8 the Ace favours one figure's shots
    options: {omens: true}
    deck: [ace]
    sides: *armies
    steps:
      - {answer: bow, dice: []}
      - expect: {odds: {figure: bow, target: mark, attack: 2}}

  - name: K8 rain slows both sides by two steps, for two turns
    options: {omens: true}
    deck: [rain]
    sides: *armies
    steps:
      - {move: {figure: horse, to: [60, 50]}, dice: [4]}
      - expect: {figures: {horse: {at: [16, 50]}}}
      - {end_turn: west, dice: [1]}
      - {move: {figure: theirs, to: [100, 80]}, dice: [4]}
      - expect: {figures: {theirs: {at: [148, 80]}}}
      - {end_turn: east, dice: [1]}
      - {move: {figure: horse, to: [60, 50]}, dice: [4]}
      - expect: {figures: {horse: {at: [24, 50]}}}

  - name: K8 a portent is -2 attack for both sides, for two turns
    options: {omens: true}
    deck: [portent]
    sides: *armies
    steps:
      - expect: {odds: {figure: a, target: z, attack: -2}}
      - {end_turn: west, dice: [1]}
      - expect: {odds: {figure: z, target: a, attack: -2}}
      - {end_turn: east, dice: [1]}
      - expect: {odds: {figure: a, target: z, attack: 0}}

  - name: K8 the nine turns a miss into a hit, once
    options: {omens: true}
    deck: [nine]
    sides: *armies
    steps:
      - {attack: {figure: a, target: z}, dice: [9, 10]}
      - {answer: shift-1, dice: [5, 1]}
      - expect: {figures: {z: {health: 15}}}
      - {shoot: {figure: bow, target: mark}, dice: [9, 10]}
      - {answer: shift-1, refused: true}

  - name: K8 the nine is not offered in vain, and can break armour
    options: {omens: true}
    deck: [nine]
    sides: *armies
    steps:
      - {shoot: {figure: bow, target: mark}, dice: [8, 10]}
      - {attack: {figure: a, target: z}, dice: [15, 2, 8, 16]}
      - {answer: shift-1, dice: []}
      - expect: {figures: {z: {health: 12}}}

  - name: K8 the nine can be kept, and can make a critical
    options: {omens: true}
    deck: [nine]
    sides: *armies
    steps:
      - {shoot: {figure: bow, target: mark}, dice: [9, 10]}
      - {answer: keep, dice: []}
      - {attack: {figure: a, target: z}, dice: [18, 2, 4, 1]}
      - {answer: shift-1, dice: []}
      - expect: {figures: {z: {health: 12}, mark: {health: 20}}}

  - name: K8 the nine slips a figure out of a melee
    options: {omens: true}
    deck: [nine]
    sides: *armies
    steps:
      - {disengage: {figure: a, to: [2, 10]}, dice: [10, 14]}
      - {answer: shift-1, dice: [3]}
      - expect: {figures: {a: {at: [7, 10]}}}

  - name: K8 the King does nothing without duels
    options: {omens: true}
    deck: [king]
    sides: *armies
    steps:
      - {answer: accept, refused: true}
      - {end_turn: west, dice: [1]}

  - name: K8 the King forces a challenge, which is not the side's own
    options: {omens: true, duels: true}
    deck: [king]
    sides: *armies
    steps:
      - {answer: accept, dice: [6, 1, 1, 1, 1, 1, 1, 1]}
      - expect: {figures: {theirs: {health: 16}}}
      - {challenge: {figure: ours, target: theirs}, dice: []}

  - name: K8 the King lets the drawer choose between heroes
    options: {omens: true, duels: true}
    deck: [king]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: ours, unit: lord, at: [10, 80]}
          - {id: heir, unit: lord, at: [10, 60]}
      - id: east
        faction: humans
        figures:
          - {id: z, unit: pawn, at: [12, 10], facing: 180}
          - {id: theirs, unit: lord, at: [150, 80]}
    steps:
      - {answer: duel-2, dice: []}
      - {answer: accept, dice: [1, 6, 1, 1, 1, 1, 1, 1]}
      - expect: {figures: {ours: {health: 25}, heir: {health: 16}}}

  - name: K8 a duel wound is a third of full health, rounded up, and spoils the next blow
    options: {duels: true}
    sides: *armies
    steps:
      - {challenge: {figure: ours, target: theirs}, dice: []}
      - {answer: accept, dice: [6, 5, 1, 5, 1, 5, 1, 1]}
      - expect: {figures: {ours: {health: 16}, theirs: {health: 16}}}

  - name: K8 old wounds count, and a death scores and drops what he carried
    options: {duels: true}
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: ours, unit: lord, at: [10, 80]}
      - id: east
        faction: humans
        figures:
          - {id: z, unit: pawn, at: [12, 10], facing: 180}
          - {id: theirs, unit: lord, at: [150, 80], health: 9, carries: [hero-staff]}
    steps:
      - {challenge: {figure: ours, target: theirs}, dice: []}
      - {answer: accept, dice: [1, 6, 5, 6]}
      - expect: {figures: {ours: {health: 25}, theirs: {presence: fallen, carries: []}}}
      - expect: {sides: {west: {score: 60}}}

  - name: K8 a duel can kill both
    options: {duels: true}
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: ours, unit: lord, at: [10, 80], health: 9}
      - id: east
        faction: humans
        figures:
          - {id: z, unit: pawn, at: [12, 10], facing: 180}
          - {id: theirs, unit: lord, at: [150, 80], health: 1}
    steps:
      - {challenge: {figure: ours, target: theirs}, dice: []}
      - {answer: accept, dice: [1, 1, 1, 1, 6, 6]}
      - expect: {figures: {ours: {presence: fallen}, theirs: {presence: fallen}}}
      - expect: {sides: {west: {score: 60}, east: {score: 60}}}

  - name: K8 a refusal on 1-2 loses respect until the chief fights
    options: {duels: true}
    sides: *armies
    steps:
      - {challenge: {figure: ours, target: theirs}, dice: []}
      - {answer: refuse, dice: [2]}
      - expect: {odds: {figure: a, target: z, evasion: -2}}
      - expect: {odds: {figure: z, target: a, attack: -2}}
      - {end_turn: west, dice: []}
      - {move: {figure: mark, to: [50, 20]}, dice: [4]}
      - expect: {figures: {mark: {at: [17, 20]}}}
      - {challenge: {figure: theirs, target: ours}, dice: []}
      - {answer: accept, dice: [1, 1, 1, 1, 1, 1, 1, 1]}
      - expect: {odds: {figure: z, target: a, attack: 0}}

  - name: K8 a refusal on 3-4 sends the second hero
    options: {duels: true}
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: ours, unit: lord, at: [10, 80]}
      - id: east
        faction: humans
        figures:
          - {id: theirs, unit: lord, at: [150, 80]}
          - {id: heir, unit: lord, at: [150, 60]}
    steps:
      - {challenge: {figure: ours, target: heir}, refused: true}
      - {challenge: {figure: ours, target: theirs}, dice: []}
      - {answer: refuse, dice: [3, 6, 1, 1, 1, 1, 1, 1, 1]}
      - expect: {figures: {theirs: {health: 25}, heir: {health: 16}}}

  - name: K8 a refusal on 3-4 with no second hero comes to nothing
    options: {duels: true}
    sides: *armies
    steps:
      - {challenge: {figure: ours, target: theirs}, dice: []}
      - {answer: refuse, dice: [4]}
      - expect: {odds: {figure: a, target: z, evasion: 0}}

  - name: K8 a refusal on 5-6 comes to nothing
    options: {duels: true}
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: ours, unit: lord, at: [10, 80]}
      - id: east
        faction: humans
        figures:
          - {id: z, unit: pawn, at: [12, 10], facing: 180}
          - {id: theirs, unit: lord, at: [150, 80]}
          - {id: heir, unit: lord, at: [150, 60]}
    steps:
      - {challenge: {figure: ours, target: theirs}, dice: []}
      - {answer: refuse, dice: [5]}
      - expect: {odds: {figure: a, target: z, evasion: 0}}

  - name: K8 only a hero challenges, only an enemy chief, and once in three turns
    options: {duels: true}
    sides: *armies
    steps:
      - {challenge: {figure: a, target: theirs}, refused: true}
      - {challenge: {figure: ours, target: z}, refused: true}
      - {challenge: {figure: ours, target: ours}, refused: true}
      - {challenge: {figure: ours, target: theirs}, dice: []}
      - {answer: refuse, dice: [6]}
      - {move: {figure: ours}, refused: true}
      - {end_turn: west, dice: []}
      - {end_turn: east, dice: []}
      - {challenge: {figure: ours, target: theirs}, refused: true}
      - {end_turn: west, dice: []}
      - {end_turn: east, dice: []}
      - {challenge: {figure: ours, target: theirs}, refused: true}
      - {end_turn: west, dice: []}
      - {end_turn: east, dice: []}
      - {challenge: {figure: ours, target: theirs}, dice: []}
