ruleset: dragon-lairs
mods: [..]
cases:
  - name: The cloak halves fire, and not steel
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: spearman, at: [10, 10], carries: [flaming-sword]}
          - {id: plain, unit: spearman, at: [12, 12]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180, carries: [salamander-cloak]}
    steps:
      - {attack: {figure: man, target: orc}, dice: [15, 1, 9, 1]}
      - expect: {figures: {orc: {health: 7}}}
      - {attack: {figure: plain, target: orc}, dice: [15, 1, 4, 1]}
      - expect: {figures: {orc: {health: 3}}}
