ruleset: dragon-lairs
mods: [..]
cases:
  - name: An orc is worth 15 coins and a torch
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [bounty-writ]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180, health: 1}
          - {id: other, unit: cleaver, at: [60, 10], facing: 180}
    steps:
      - {attack: {figure: man, target: orc}, dice: [15, 1, 4, 1]}
      - expect: {sides: {west: {purse: 15, items: [bounty-writ, torch]}}}
