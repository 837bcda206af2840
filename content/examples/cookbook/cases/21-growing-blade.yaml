ruleset: dragon-lairs
mods: [..]
cases:
  - name: A kill in one battle adds to the blade's damage in the next
    campaign: {}
    sides:
      - id: south
        faction: humans
        figures:
          - {id: a, unit: captain, at: [10, 10], carries: [hungry-blade]}
          - {id: d, unit: spearman, at: [10, 50]}
      - id: north
        faction: humans
        figures:
          - {id: b, unit: spearman, at: [12, 10], facing: 180, health: 1}
          - {id: c, unit: captain, at: [90, 50]}
    steps:
      - to_battle: true
      - expect: {odds: {figure: a, target: b, damage: 0}}
      - {attack: {figure: a, target: b}, dice: [15, 1, 4, 1]}
      - {concede: north, dice: [6]}
      - expect: {warbands: {south: {counters: {souls: 1}}}}
      - to_battle: true
      - expect: {odds: {figure: a, target: b, damage: 1}}
