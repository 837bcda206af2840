# Run these with `skirmish test content/examples/dwarves`.
ruleset: dragon-lairs
mods: [..]
cases:
  - name: The Shield Wall needs a neighbour, and faces one way
    sides:
      - id: west
        faction: dwarves
        figures:
          - {id: guard, unit: ironguard, at: [10, 10]}
          - {id: neighbour, unit: ironguard, at: [10, 12]}
          - {id: loner, unit: ironguard, at: [10, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: ahead, unit: cleaver, at: [12, 10], facing: 180}
          - {id: behind, unit: skewerer, at: [2, 10]}
          - {id: other, unit: cleaver, at: [12, 30], facing: 180}
    steps:
      - expect: {odds: {figure: ahead, target: guard, evasion: 3, armour: 7}}
      - expect: {odds: {figure: behind, target: guard, evasion: 1, armour: 5}}
      - expect: {odds: {figure: other, target: loner, evasion: 1, armour: 5}}

  - name: The Rune of Stone lasts two turns
    sides: &duel
      - id: west
        faction: dwarves
        figures: [{id: smith, unit: runesmith, at: [10, 10]}]
      - id: east
        faction: orcs
        figures: [{id: orc, unit: cleaver, at: [12, 10], facing: 180}]
    steps:
      - use: {figure: smith, ability: rune-of-stone, at: [10, 10]}
      - expect: {odds: {figure: orc, target: smith, armour: 12}}
      - end_turn: west
      - end_turn: east
      - expect: {figures: {smith: {mana: 2, statuses: [rune-of-stone]}}}
      - end_turn: west
      - end_turn: east
      - expect: {figures: {smith: {statuses: []}}}

  - name: Rockfall wounds, then pushes
    sides: *duel
    steps:
      # The dice are the two d4 of damage, then the orc's armour.
      - {use: {figure: smith, ability: rockfall, target: orc}, dice: [3, 4, 1]}
      - expect: {figures: {orc: {health: 5, at: [14, 10]}}}
