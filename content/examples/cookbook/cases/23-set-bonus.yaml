ruleset: dragon-lairs
mods: [..]
cases:
  - name: Only the whole set gives the bonus
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [moon-helm, moon-mail]}
          - {id: half, unit: spearman, at: [10, 30], carries: [moon-mail]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
          - {id: other, unit: cleaver, at: [12, 30], facing: 180}
    steps:
      - expect: {odds: {figure: man, target: orc, attack: 5}}
      - expect: {odds: {figure: half, target: other, attack: 2}}
