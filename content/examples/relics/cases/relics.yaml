# One case for each relic. Run them with `skirmish test content/examples/relics`.
ruleset: dragon-lairs
mods: [..]
cases:
  - name: The Lantern lights friends within 5 steps
    sides:
      - id: west
        faction: humans
        figures:
          - {id: bearer, unit: spearman, at: [10, 10], carries: [watch-lantern]}
          - {id: near, unit: yeoman, at: [10, 17]}
          - {id: far, unit: yeoman, at: [10, 2.9]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [18, 10], facing: 180}
    steps:
      - expect: {odds: {figure: near, target: orc, attack: 4}}
      - expect: {odds: {figure: far, target: orc, attack: 2}}

  - name: The Knife wants a flank, and hides in a wood
    terrain: [{kind: wood, outline: [[5, 5], [11, 5], [11, 11], [5, 11]]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: bearer, unit: spearman, at: [10, 10], carries: [poachers-knife]}
      - id: east
        faction: orcs
        figures:
          - {id: wary, unit: cleaver, at: [12, 10], facing: 180}
          - {id: unwary, unit: cleaver, at: [11, 11.8], facing: 330}
    steps:
      - expect: {odds: {figure: bearer, target: wary, damage: 0}}
      - expect: {odds: {figure: bearer, target: unwary, damage: 6}}
      - expect: {odds: {figure: wary, target: bearer, evasion: 5}}

  - name: The Horn blows enemies back, then needs three turns
    sides:
      - id: west
        faction: humans
        figures:
          - {id: bearer, unit: spearman, at: [10, 10], carries: [gale-horn]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - {use: {figure: bearer, ability: sound-gale}, dice: [4, 1]}
      - expect: {figures: {orc: {health: 8, at: [15, 10]}}}
      - end_turn: west
      - end_turn: east
      - end_turn: west
      - end_turn: east
      - {use: {figure: bearer, ability: sound-gale}, refused: true}
      - end_turn: west
      - end_turn: east
      - {use: {figure: bearer, ability: sound-gale}, dice: [1, 1]}

  - name: The Whistle calls two wolves, once
    sides:
      - id: west
        faction: humans
        figures:
          - {id: bearer, unit: spearman, at: [10, 10], carries: [wolf-whistle]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - use: {figure: bearer, ability: call-wolves, at: [10, 16]}
      - expect: {figures: {west-hired-1: {at: [10, 16]}, west-hired-2: {side: west}}}
      - end_turn: west
      - end_turn: east
      - {use: {figure: bearer, ability: call-wolves, at: [10, 4]}, refused: true}

  - name: The Cup heals without an action, and stays with its fallen bearer
    sides:
      - id: west
        faction: humans
        figures:
          - {id: bearer, unit: spearman, at: [10, 10], health: 1, carries: [pilgrims-cup]}
          - {id: captain, unit: captain, at: [50, 50]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - {use: {figure: bearer, ability: share-cup, target: bearer}, dice: [1, 2]}
      - expect: {figures: {bearer: {health: 4}}}
      - {attack: {figure: bearer, target: orc}, dice: [2, 19]}
      - end_turn: west
      # Attack, evasion, damage, armour.
      - {attack: {figure: orc, target: bearer}, dice: [19, 1, 8, 1]}
      - expect: {figures: {bearer: {presence: fallen, carries: [pilgrims-cup]}}}

  - name: The Fang's venom bites in the victim's next two turns
    sides:
      - id: west
        faction: humans
        figures:
          - {id: bearer, unit: spearman, at: [10, 10], carries: [adder-fang]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - {attack: {figure: bearer, target: orc}, dice: [19, 1, 2, 1]}
      - {end_turn: west, dice: [3]}
      - end_turn: east
      - {end_turn: west, dice: [4]}
      - end_turn: east
      - expect: {figures: {orc: {health: 3, statuses: []}}}

  - name: The Heart bursts when its bearer falls, and is gone
    sides:
      - id: west
        faction: humans
        figures:
          - {id: bearer, unit: spearman, at: [10, 10], health: 1, carries: [ember-heart]}
          - {id: captain, unit: captain, at: [50, 50]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: orc, target: bearer}, dice: [19, 1, 8, 1, 4, 5, 1]}
      - expect: {figures: {orc: {health: 3}}, sides: {west: {items: []}}}

  - name: The Crown heals whoever fells an enemy
    sides:
      - id: west
        faction: humans
        figures:
          - {id: slayer, unit: spearman, at: [10, 10], health: 2}
          - {id: bearer, unit: captain, at: [50, 50], carries: [oak-crown]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180, health: 1}
    steps:
      - {attack: {figure: slayer, target: orc}, dice: [19, 1, 8, 1, 3]}
      - expect: {figures: {slayer: {health: 5}}}
