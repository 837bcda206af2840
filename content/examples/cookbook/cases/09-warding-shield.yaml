ruleset: dragon-lairs
mods: [..]
cases:
  - name: Only the first hit is absorbed
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [glass-shield]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
          - {id: other, unit: cleaver, at: [10, 12], facing: 180}
    steps:
      - end_turn: west
      - expect: {odds: {figure: orc, target: man, mean: 0}}
      - {attack: {figure: orc, target: man}, dice: [19, 1, 4, 1]}
      - expect: {figures: {man: {health: 10}}}
      - {attack: {figure: other, target: man}, dice: [19, 1, 4, 1]}
      - expect: {figures: {man: {health: 6}}}
