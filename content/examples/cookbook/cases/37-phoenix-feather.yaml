ruleset: dragon-lairs
mods: [..]
cases:
  - name: The bearer rises, and the feather is gone
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [phoenix-feather], health: 1}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: orc, target: man}, dice: [19, 1, 4, 1]}
      - expect: {figures: {man: {health: 5, presence: standing, carries: []}}}
