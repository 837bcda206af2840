ruleset: dragon-lairs
cases:
  - name: H2 the crown helps its wearer and unsettles friends
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: captain, at: [20, 20], carries: [usurpers-crown]}
          - {id: f, unit: spearman, at: [20, 22]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180, kit: [boar-spear]}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 11}}
      - end_turn: west
      - expect: {odds: {figure: b, target: f, evasion: 4}}

  - name: H2 Tallyman grows with a kill
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: captain, at: [20, 20], carries: [tallyman]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180, health: 1}
          - {id: c, unit: warchief, at: [20, 18]}
    steps:
      - expect: {odds: {figure: a, target: c, damage: 0}}
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1]}
      - expect: {odds: {figure: a, target: c, damage: 1}}

  - name: H2 Dawn and Dusk do more together
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: captain, at: [20, 20], carries: [dawn-blade, dusk-shield], health: 10}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - expect: {odds: {figure: a, target: b, damage: 4}}
      - end_turn: west
      - end_turn: east
      - expect: {figures: {a: {health: 14}}}

  - name: H2 the Widow's Bow shoots twice
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: yeoman, at: [20, 20], carries: [widows-bow]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [37, 20], facing: 180}
    steps:
      - {shoot: {figure: a, target: b}, dice: [15, 1, 3, 1, 15, 1, 3, 1]}
      - expect: {figures: {b: {health: 6}}}

  - name: H2 the jar looses a bolt
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], carries: [thunder-in-a-jar]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [32, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: loosen-lid, target: b}, dice: [4, 4]}
      - expect: {figures: {b: {health: 4}}}

  - name: H2 the slippers leave a melee
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], carries: [elsewhere-slippers]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: step-elsewhere, at: [10, 20]}}
      - expect: {figures: {a: {at: [10, 20]}}}

  - name: H2 the kettle heals friends each turn
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], carries: [grandmothers-kettle]}
          - {id: f, unit: spearman, at: [20, 22], health: 2}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [42, 20], facing: 180}
    steps:
      - expect: {figures: {f: {health: 3}}}
      - end_turn: west
      - end_turn: east
      - expect: {figures: {f: {health: 4}}}

  - name: H2 the brooch holds whoever sees it
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], carries: [gorgon-brooch]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: unveil-brooch, target: b}, dice: [3]}
      - end_turn: west
      - {attack: {figure: b, target: a}, refused: true}
