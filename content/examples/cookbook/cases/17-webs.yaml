ruleset: dragon-lairs
mods: [..]
cases:
  - name: A web lies where it was spun until it is burnt
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: giant-spider, at: [10, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [18, 10], facing: 180, carries: [torch]}
    steps:
      - {use: {figure: man, ability: spin, target: orc}}
      - expect: {figures: {orc: {terrain: [web]}}}
      - end_turn: west
      - {use: {figure: orc, ability: burn-webs}}
      - expect: {figures: {orc: {terrain: []}}}
