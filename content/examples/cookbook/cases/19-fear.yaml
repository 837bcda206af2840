ruleset: dragon-lairs
mods: [..]
cases:
  - name: One orc runs and one stands
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [dread-mask]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
          - {id: brave, unit: cleaver, at: [10, 14], facing: 180}
    steps:
      - {use: {figure: man, ability: glare}, dice: [9, 10]}
      - expect: {figures: {orc: {at: [18, 10]}, brave: {at: [10, 14]}}}
