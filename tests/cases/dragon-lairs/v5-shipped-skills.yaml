ruleset: dragon-lairs
cases:
  - name: V5 A Dreadful Name shakes those who stand near the monster
    sides:
      - id: south
        faction: humans
        figures:
          - {id: b, unit: spearman, at: [13.5, 10], facing: 180}
      - id: north
        faction: orcs
        figures:
          - {id: a, unit: bridge-troll, at: [10, 10], skills: [dreadful-name]}
    steps:
      - expect: {odds: {figure: b, target: a, attack: 1}}
