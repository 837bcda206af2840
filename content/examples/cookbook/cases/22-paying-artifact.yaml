ruleset: dragon-lairs
mods: [..]
cases:
  - name: The goose pays in each camp after it is bought
    campaign: {battles: 3}
    sides:
      - id: south
        faction: humans
        purse: 125
        figures:
          - {id: a, unit: captain, at: [10, 10]}
          - {id: d, unit: spearman, at: [10, 50]}
      - id: north
        faction: humans
        figures:
          - {id: b, unit: spearman, at: [90, 10]}
          - {id: c, unit: captain, at: [90, 50]}
    steps:
      - camp: {side: south, buy: golden-goose}
      - to_battle: true
      - expect: {warbands: {south: {coins: 5}}}
      - concede: north
      - expect: {warbands: {south: {coins: 45}, north: {coins: 0}}}
      - to_battle: true
      - concede: north
      - expect: {warbands: {south: {coins: 85}}}
