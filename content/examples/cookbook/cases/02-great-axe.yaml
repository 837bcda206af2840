ruleset: dragon-lairs
mods: [..]
cases:
  - name: The axe rolls its own dice
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [great-axe]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - expect: {odds: {figure: orc, target: man, evasion: 0}}
      - {attack: {figure: man, target: orc}, dice: [15, 1, 4, 5, 1]}
      - expect: {figures: {orc: {health: 3}}}
