ruleset: dragon-lairs
mods: [..]
cases:
  - name: The knife heals half the damage, rounded up
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [leech-knife], health: 2}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - {attack: {figure: man, target: orc}, dice: [15, 1, 7, 1]}
      - expect: {figures: {man: {health: 6}, orc: {health: 5}}}
