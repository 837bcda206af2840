ruleset: dragon-lairs
mods: [..]
cases:
  - name: The bolt passes through two and misses a third
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [storm-javelin]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [15, 10], facing: 180}
          - {id: behind, unit: cleaver, at: [20, 10], facing: 180}
          - {id: beside, unit: cleaver, at: [18, 13], facing: 180}
    steps:
      - {use: {figure: man, ability: hurl, target: orc}, dice: [3, 5]}
      - expect: {figures: {orc: {health: 9}, behind: {health: 7}, beside: {health: 12}}}
