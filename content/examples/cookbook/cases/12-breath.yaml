ruleset: dragon-lairs
mods: [..]
cases:
  - name: The cone catches what is ahead and in reach
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: fire-drake, at: [20, 20]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [26, 20], facing: 180}
          - {id: edge, unit: cleaver, at: [29, 24], facing: 180}
          - {id: beside, unit: cleaver, at: [22, 27], facing: 180}
          - {id: beyond, unit: cleaver, at: [34, 20], facing: 180}
    steps:
      - {use: {figure: man, ability: breath, target: orc}, dice: [3, 4]}
      - expect: {figures: {orc: {health: 9}, edge: {health: 8}, beside: {health: 12}, beyond: {health: 12}}}
