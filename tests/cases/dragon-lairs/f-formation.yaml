ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, melee: d8, cost: 20}
  bowman: {role: archer, radius: 1, health: 20, melee: d4, bow: d6, cost: 20}
  mage: {role: hero, radius: 1, health: 20, melee: d8, magic: d8, cost: 20}
  knight: {role: foot, radius: 1, health: 21, attack: 3, evasion: 2, armour: 4, melee: d8, cost: 40}
cases:
  - name: F1 F2 humans in formation, with an archer who counts but gains nothing
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: s, unit: bowman, at: [10, 12.5]}
          - {id: c, unit: pawn, at: [10, 30]}
          - {id: e, unit: pawn, at: [10, 32.6]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: t, unit: pawn, at: [12, 13.5], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 0}}
      - expect: {odds: {figure: b, target: a, evasion: 2}}
      - expect: {odds: {figure: s, target: t, attack: 0}}
      - expect: {odds: {figure: t, target: s, evasion: 0}}
      - expect: {odds: {figure: c, target: d, attack: 0}}
      - expect: {odds: {figure: d, target: c, evasion: 0}}

  - name: F1 F2 cursed-legion in formation, with an archer who counts but gains nothing
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: s, unit: bowman, at: [10, 12.5]}
          - {id: c, unit: pawn, at: [10, 30]}
          - {id: e, unit: pawn, at: [10, 32.6]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: t, unit: pawn, at: [12, 13.5], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 0}}
      - expect: {odds: {figure: b, target: a, evasion: 2}}
      - expect: {odds: {figure: s, target: t, attack: 0}}
      - expect: {odds: {figure: t, target: s, evasion: 0}}
      - expect: {odds: {figure: c, target: d, attack: 0}}
      - expect: {odds: {figure: d, target: c, evasion: 0}}

  - name: F1 F2 orcs in formation, with an archer who counts but gains nothing
    sides:
      - id: west
        faction: orcs
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: s, unit: bowman, at: [10, 12.5]}
          - {id: c, unit: pawn, at: [10, 30]}
          - {id: e, unit: pawn, at: [10, 32.6]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: t, unit: pawn, at: [12, 13.5], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 2}}
      - expect: {odds: {figure: b, target: a, evasion: 0}}
      - expect: {odds: {figure: s, target: t, attack: 0}}
      - expect: {odds: {figure: t, target: s, evasion: 0}}
      - expect: {odds: {figure: c, target: d, attack: 0}}
      - expect: {odds: {figure: d, target: c, evasion: 0}}

  - name: F1 F2 elves in formation, with an archer who counts but gains nothing
    sides:
      - id: west
        faction: elves
        figures:
          - {id: a, unit: pawn, at: [10, 10]}
          - {id: s, unit: bowman, at: [10, 12.5]}
          - {id: c, unit: pawn, at: [10, 30]}
          - {id: e, unit: pawn, at: [10, 32.6]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: pawn, at: [12, 10], facing: 180}
          - {id: t, unit: pawn, at: [12, 13.5], facing: 180}
          - {id: d, unit: pawn, at: [12, 30], facing: 180}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 2}}
      - expect: {odds: {figure: b, target: a, evasion: 0}}
      - expect: {odds: {figure: s, target: t, attack: 0}}
      - expect: {odds: {figure: t, target: s, evasion: 0}}
      - expect: {odds: {figure: c, target: d, attack: 0}}
      - expect: {odds: {figure: d, target: c, evasion: 0}}

  - name: F3 45 degrees is the front
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 135}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 0, damage: 0}}

  - name: F3 46 degrees is a flank
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 134}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 2, damage: 0}}

  - name: F3 135 degrees is a flank
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 45}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 2, damage: 0}}

  - name: F3 135 degrees on the other side is a flank
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 315}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 2, damage: 0}}

  - name: F3 136 degrees is the rear
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 44}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 4, damage: 2}}

  - name: F4 flank_bonus 2
    options: {flank_bonus: 2}
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 90}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 2, damage: 0}}

  - name: F4 flank_bonus 4
    options: {flank_bonus: 4}
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 90}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 4, damage: 0}}

  - name: F5 shots gain nothing from flank or rear
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: bowman, at: [10, 10]}
          - {id: m, unit: mage, at: [20, 20]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [20, 10]}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 0, damage: 0}}
      - expect: {odds: {figure: m, target: b, attack: 0}}

  - name: F6 front and flank are no pincer
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [22, 20]}
          - {id: c, unit: pawn, at: [20, 22]}
      - {id: east, faction: orcs, gear: [mithril-armour], figures: [{id: b, unit: knight, at: [20, 20]}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 0, evasion: 3, armour: 5}}

  - name: F6 two in one arc are no pincer
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [18.2, 21.3]}
          - {id: c, unit: pawn, at: [18.2, 18.7]}
      - {id: east, faction: orcs, gear: [mithril-armour], figures: [{id: b, unit: knight, at: [20, 20]}]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 4, evasion: 3}}

  - name: F6 the higher bonus counts, shots gain too, and printed stats stay
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [18, 20]}
          - {id: c, unit: pawn, at: [20, 22]}
          - {id: s, unit: bowman, at: [30, 20]}
      - id: east
        faction: orcs
        gear: [mithril-armour]
        figures:
          - {id: b, unit: knight, at: [20, 20], carries: [victory-banner]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 4, evasion: 2, armour: 4}}
      - expect: {odds: {figure: c, target: b, attack: 2}}
      - expect: {odds: {figure: s, target: b, attack: 2, evasion: 2, armour: 4}}

  - name: F6 penalties stay
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: pawn, at: [20, 18]}
          - {id: c, unit: pawn, at: [20, 22]}
          - {id: e, unit: pawn, at: [50, 20]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: knight, at: [20, 20]}
          - {id: d, unit: pawn, at: [52, 20], facing: 180, health: 1, carries: [victory-banner]}
    steps:
      - {attack: {figure: e, target: d}, dice: [19, 1, 1, 1]}
      - expect: {odds: {figure: a, target: b, evasion: 0, armour: 2}}
