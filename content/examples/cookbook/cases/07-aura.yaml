ruleset: dragon-lairs
mods: [..]
cases:
  - name: The relic guards friends within 4
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 15], carries: [saints-knuckle]}
          - {id: near, unit: spearman, at: [10, 10]}
          - {id: distant, unit: spearman, at: [10, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
          - {id: other, unit: cleaver, at: [12, 30], facing: 180}
    steps:
      - expect: {odds: {figure: orc, target: near, armour: 6}}
      - expect: {odds: {figure: other, target: distant, armour: 3}}
