ruleset: dragon-lairs
mods: [..]
cases:
  - name: The ring stays on the hand that first wore it
    campaign: {}
    sides:
      - id: south
        faction: humans
        purse: 40
        figures:
          - {id: a, unit: captain, at: [10, 10]}
          - {id: d, unit: spearman, at: [10, 50]}
      - id: north
        faction: humans
        figures:
          - {id: b, unit: spearman, at: [90, 10]}
          - {id: c, unit: captain, at: [90, 50]}
    steps:
      - camp: {side: south, buy: ring-of-wrath}
      - {camp: {side: south, equip: {item: ring-of-wrath}}, refused: true}
      - camp: {side: south, equip: {item: ring-of-wrath, figure: d}}
      - to_battle: true
      - concede: north
      - {camp: {side: south, equip: {item: ring-of-wrath, figure: a}}, refused: true}
      - {camp: {side: south, equip: {item: ring-of-wrath}}, refused: true}
      - {camp: {side: south, dismiss: d}, refused: true}
      - to_battle: true
      - expect: {figures: {d: {carries: [ring-of-wrath]}}}
