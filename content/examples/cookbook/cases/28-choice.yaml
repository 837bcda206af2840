ruleset: dragon-lairs
mods: [..]
cases:
  - name: The pedlar asks in each camp until the casket is gone
    campaign: {}
    sides:
      - id: south
        faction: humans
        gear: [sealed-casket]
        figures:
          - {id: a, unit: captain, at: [10, 10]}
          - {id: d, unit: spearman, at: [10, 50]}
      - id: north
        faction: humans
        figures:
          - {id: b, unit: spearman, at: [90, 10]}
          - {id: c, unit: captain, at: [90, 50]}
    steps:
      - answer: Keep it shut
      - to_battle: true
      - concede: north
      - answer: Break the seal
      - expect: {warbands: {south: {coins: 0, items: [ring-of-wrath]}}}
      - to_battle: true
      - expect: {figures: {a: {carries: [ring-of-wrath]}}}
