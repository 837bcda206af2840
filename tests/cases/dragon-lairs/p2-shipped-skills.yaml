ruleset: dragon-lairs
units:
  toper:
    role: foot
    health: 10
    melee: d4
    cost: 10
    abilities: {buy-a-drink: {coins: 5, do: [{heal: 1}]}}
cases:
  - name: P2 a second wind comes at half health
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [second-wind]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 6, 1, 3]}
      - expect: {figures: {a: {health: 7}}}

  - name: P2 a falling figure hurts its slayer
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [parting-gift], health: 2}
          - {id: far, unit: auxiliary, at: [5, 90]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 8, 1, 3, 3, 1]}
      - expect: {figures: {b: {health: 6}}}

  - name: P2 a kill pays for a drink
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [light-fingers]}
          - {id: f, unit: toper, at: [20, 22], health: 2}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180, health: 1}
          - {id: c, unit: warchief, at: [20, 18]}
    steps:
      - {use: {figure: f, ability: buy-a-drink}, refused: true}
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1]}
      - use: {figure: f, ability: buy-a-drink}
      - expect: {figures: {f: {health: 3}}}

  - name: P2 a miss is answered
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [answering-blow]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [1, 19, 19, 1, 5, 1]}
      - expect: {figures: {b: {health: 7}}}

  - name: P2 a charge is answered
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [receive-the-charge]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [25, 20], facing: 180}
    steps:
      - end_turn: west
      - {charge: {figure: b, target: a}, dice: [6, 1, 19, 19, 1, 5, 1]}
      - expect: {figures: {b: {health: 7}}}

  - name: P2 a barge opens a guard
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [shield-barge]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: barge, target: b}}
      - expect: {odds: {figure: a, target: b, evasion: -3}}

  - name: P2 a figure takes a friend's place
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [after-you]}
          - {id: f, unit: spearman, at: [20, 22]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [31, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: take-place, target: f}}
      - expect: {figures: {a: {at: [20, 22]}, f: {at: [20, 20]}}}

  - name: P2 a killing blow carries on
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [follow-through]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180, health: 1}
          - {id: c, unit: warchief, at: [20, 18]}
    steps:
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1, 4, 1]}
      - expect: {figures: {c: {health: 30}}}

  - name: P2 a held breath steadies a shot
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: yeoman, at: [20, 20], skills: [held-breath]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [37, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: draw-a-bead}}
      - expect: {odds: {figure: a, target: b, damage: 3}}

  - name: P2 a shot in the knee slows
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: yeoman, at: [20, 20], skills: [knee-shot]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [37, 20], facing: 180}
    steps:
      - {shoot: {figure: a, target: b}, dice: [15, 1, 1, 1]}
      - end_turn: west
      - {move: {figure: b, to: [60, 20]}, dice: [5]}
      - expect: {figures: {b: {at: [39, 20]}}}

  - name: P2 a missed shot is tried again
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: yeoman, at: [20, 20], skills: [second-string]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [37, 20], facing: 180}
    steps:
      - {shoot: {figure: a, target: b}, dice: [1, 19, 15, 1, 4, 1]}
      - expect: {figures: {b: {health: 8}}}

  - name: P2 an archer leaves when attacked
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: yeoman, at: [20, 20], skills: [prior-engagement]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [1, 19]}
      - expect: {figures: {a: {at: [15, 20]}}}

  - name: P2 a charge dazes foot
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: knight, at: [20, 20], skills: [ride-them-down]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [25.5, 20], facing: 180}
    steps:
      - {charge: {figure: a, target: b}, dice: [6, 19, 1, 3, 1]}
      - end_turn: west
      - expect: {odds: {figure: b, target: a, attack: -3}}

  - name: P2 a rider strikes and leaves
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: knight, at: [20, 20], skills: [wheel-away]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22.5, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: wheel, target: b}, dice: [19, 1, 3, 1]}
      - expect: {figures: {b: {health: 9}, a: {at: [15, 20]}}}

  - name: P2 a rider strikes after a march
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: knight, at: [20, 20], skills: [born-in-the-saddle]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [29.5, 20], facing: 180}
    steps:
      - {move: {figure: a, to: [30, 20], pace: march}, dice: [4, 4]}
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1]}
      - expect: {figures: {b: {health: 9}}}

  - name: P2 a march lengthens a friend's move
    sides:
      - id: west
        faction: elves
        figures:
          - {id: a, unit: harper, at: [20, 20], skills: [marching-tune]}
          - {id: f, unit: glade-warden, at: [20, 22]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [37, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: play-march}}
      - {move: {figure: f, to: [20, 40]}, dice: [2]}
      - expect: {figures: {f: {at: [20, 27]}}}

  - name: P2 a hymn heartens a friend
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: drummer, at: [20, 20], skills: [battle-hymn]}
          - {id: f, unit: spearman, at: [20, 22], kit: [boar-spear]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - expect: {odds: {figure: f, target: b, attack: 5}}

  - name: P2 a slow air heals friends
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: drummer, at: [20, 20], skills: [slow-air]}
          - {id: f, unit: spearman, at: [20, 22], health: 2}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [37, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: play-air}}
      - expect: {figures: {f: {health: 4}}}

  - name: P2 a rude song disheartens
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: drummer, at: [20, 20], skills: [rude-song]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: sing-rudely, target: b}}
      - end_turn: west
      - expect: {odds: {figure: b, target: a, attack: -1}}

  - name: P2 a voice heartens a friend
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: captain, at: [20, 20], skills: [voice-of-command]}
          - {id: f, unit: spearman, at: [20, 22], kit: [boar-spear]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - expect: {odds: {figure: f, target: b, attack: 5}}

  - name: P2 a deep well gives mana and a free spell
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: captain, at: [20, 20], skills: [deep-well]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [31, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: ward, at: [20, 20]}}
      - expect: {figures: {a: {mana: 4}}}

  - name: P2 a hero learns to throw flame
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: captain, at: [20, 20], skills: [fire-lore]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [27, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: gout-of-flame, target: b}, dice: [3]}
      - expect: {figures: {b: {health: 9}, a: {mana: 1}}}

  - name: P2 a hero learns to send sleep
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: captain, at: [20, 20], skills: [sleep-lore]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: forty-winks, target: b}, dice: [10, 10]}
      - end_turn: west
      - {attack: {figure: b, target: a}, refused: true}

  - name: P2 a hero learns to raise a squall
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: captain, at: [20, 20], skills: [wind-lore]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [30, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: sudden-squall, at: [28, 20]}}
      - expect: {figures: {b: {at: [33, 20]}}}

  - name: P2 a hero learns to call lightning
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: captain, at: [20, 20], skills: [storm-lore]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [37, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: levin-bolt, target: b}, dice: [4, 4]}
      - expect: {figures: {b: {health: 4}}}

  - name: P2 a good neighbour covers a friend
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [good-neighbour]}
          - {id: f, unit: spearman, at: [20, 22]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: skewerer, at: [37, 20], facing: 180}
    steps:
      - expect: {odds: {figure: b, target: f, armour: 6}}

  - name: P2 a hurt figure takes half
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [sheer-stubbornness], health: 5}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 6, 1]}
      - expect: {figures: {a: {health: 2}}}

  - name: P2 a poultice heals a friend
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], skills: [farm-remedies]}
          - {id: f, unit: spearman, at: [20, 22], health: 2}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [31, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: apply-poultice, target: f}, dice: [5]}
      - expect: {figures: {f: {health: 7}}}

  - name: P2 an elf steps out of a melee
    sides:
      - id: west
        faction: elves
        figures:
          - {id: a, unit: glade-warden, at: [20, 20], skills: [leaf-step]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: leaf-step, at: [15, 20]}}
      - expect: {figures: {a: {at: [15, 20]}}}

  - name: P2 a miss leaves the attacker open
    sides:
      - id: west
        faction: elves
        figures:
          - {id: a, unit: glade-warden, at: [20, 20], skills: [long-practice]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [1, 19]}
      - end_turn: east
      - expect: {figures: {b: {statuses: [off-balance]}}}

  - name: P2 a kill heals
    sides:
      - id: west
        faction: orcs
        figures:
          - {id: a, unit: cleaver, at: [20, 20], skills: [working-lunch], health: 2}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180, health: 1}
          - {id: c, unit: warchief, at: [20, 18]}
    steps:
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1, 2, 3]}
      - expect: {figures: {a: {health: 7}}}

  - name: P2 a bellow disheartens
    sides:
      - id: west
        faction: orcs
        figures:
          - {id: a, unit: cleaver, at: [20, 20], skills: [indoor-voice]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: bellow}}
      - end_turn: west
      - expect: {odds: {figure: b, target: a, attack: -1}}

  - name: P2 a skeleton may get up again
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: legionary, at: [20, 20], skills: [some-assembly], health: 2}
          - {id: far, unit: auxiliary, at: [5, 90]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 8, 1, 50]}
      - expect: {figures: {a: {health: 7, presence: standing}}}

  - name: P2 the living shiver
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: legionary, at: [20, 20], skills: [grave-chill]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - expect: {odds: {figure: b, target: a, attack: 0}}

  - name: P2 arrows do half
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: legionary, at: [20, 20], skills: [mostly-gaps]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: skewerer, at: [37, 20], facing: 180}
    steps:
      - end_turn: west
      - {shoot: {figure: b, target: a}, dice: [15, 1, 6, 1]}
      - expect: {figures: {a: {health: 7}}}
