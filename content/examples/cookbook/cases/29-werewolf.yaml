ruleset: dragon-lairs
mods: [..]
cases:
  - name: A bad wound brings out the wolf
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [wolf-pelt]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: orc, target: man}, dice: [19, 1, 6, 1]}
      - expect: {figures: {man: {unit: werewolf, health: 8}}}
      - expect: {odds: {figure: man, target: orc, attack: 5}}
