ruleset: dragon-lairs
mods: [..]
cases:
  - name: The troll goes for 30 coins
    lairs: [{id: troll, monster: toll-troll, at: [50, 50]}]
    sides:
      - id: west
        faction: humans
        purse: 50
        figures:
          - {id: man, unit: spearman, at: [58, 50]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [150, 10], facing: 180}
    steps:
      - {use: {figure: man, ability: pay-toll, target: troll}}
      - expect: {figures: {troll: {state: paid, presence: left}}}
      - expect: {sides: {west: {purse: 20}}}
