ruleset: dragon-lairs
mods: [..]
cases:
  - name: The guard takes the archer's place
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [5, 10], carries: [oath-band]}
          - {id: archer, unit: yeoman, at: [10, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - {use: {figure: man, ability: step-in, target: archer}}
      - expect: {figures: {man: {at: [10, 10]}, archer: {at: [5, 10]}}}
