ruleset: dragon-lairs
mods: [..]
cases:
  - name: A draught drunk once in each of two battles is gone
    campaign: {}
    sides:
      - id: south
        faction: humans
        figures:
          - {id: a, unit: captain, at: [10, 10], health: 2, carries: [healing-draught]}
          - {id: d, unit: spearman, at: [10, 50]}
      - id: north
        faction: humans
        figures:
          - {id: b, unit: spearman, at: [90, 10]}
          - {id: c, unit: captain, at: [90, 50]}
    steps:
      - to_battle: true
      - use: {figure: a, ability: drink}
      - expect: {figures: {a: {health: 5, carries: [healing-draught]}}}
      - concede: north
      - expect: {warbands: {south: {items: [healing-draught]}}}
      - to_battle: true
      - use: {figure: a, ability: drink}
      - expect: {figures: {a: {health: 5, carries: []}}}
      - concede: north
      - expect: {warbands: {south: {items: []}}}
