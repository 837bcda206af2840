ruleset: dragon-lairs
mods: [..]
cases:
  - name: Lava burns whoever crosses it
    terrain: [{kind: lava, outline: [[12, 2], [13, 2], [13, 20], [12, 20]]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10]}
          - {id: wary, unit: spearman, at: [10, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [60, 10], facing: 180}
    steps:
      - {move: {figure: man, to: [15, 10]}, dice: [6, 4]}
      - {move: {figure: wary, to: [15, 30]}, dice: [6]}
      - expect: {figures: {man: {at: [15, 10], health: 6}, wary: {health: 10}}}
