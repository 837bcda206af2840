ruleset: dragon-lairs
cases:
  - name: H2 a boar spear strikes across a gap, and blunts a charge
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [boar-spear]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [24, 20], facing: 180}
    steps:
      - {attack: {figure: a, target: b}, dice: [19, 1, 4, 1]}
      - expect: {figures: {b: {health: 8}}}
      - end_turn: west
      - {charge: {figure: b, target: a}, dice: [6, 12, 8]}
      - expect: {figures: {a: {health: 10}}}

  - name: H2 a headsman's axe rolls two dice and leaves its wielder open
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [headsmans-axe]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - expect: {odds: {figure: b, target: a, evasion: 1}}
      - {attack: {figure: a, target: b}, dice: [19, 1, 5, 4, 1]}
      - expect: {figures: {b: {health: 3}}}

  - name: H2 a lance is for the charge
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: knight, at: [20, 20], kit: [ashwood-lance]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [25.5, 20], facing: 180}
    steps:
      - {charge: {figure: a, target: b}, dice: [6, 19, 1, 1, 1]}
      - expect: {figures: {b: {health: 2}}}
      - expect: {odds: {figure: a, target: b, attack: 14}}
      - end_turn: west
      - end_turn: east
      - expect: {odds: {figure: a, target: b, damage: -1}}

  - name: H2 paired hatchets strike twice, and cannot brace
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [paired-hatchets]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1, 19, 1, 4, 1]}
      - expect: {figures: {b: {health: 5}}}
      - end_turn: west
      - expect: {odds: {figure: b, target: a, evasion: 2}}

  - name: H2 a maul spoils its victim's next blow
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [gate-maul]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1]}
      - end_turn: west
      - expect: {odds: {figure: b, target: a, attack: -3}}

  - name: H2 a bill drags a rider in and strikes
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [hedgers-bill]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: boar-rider, at: [25.5, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: drag-down, target: b}, dice: [19, 1, 3, 1]}
      - expect: {figures: {b: {health: 15}}}

  - name: H2 a foil answers a miss
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [fencing-masters-foil]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [1, 19, 19, 1, 5, 1]}
      - expect: {figures: {b: {health: 7}}}

  - name: H2 a brand sets its victim alight
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [smouldering-brand]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1]}
      - end_turn: west
      - expect: {figures: {b: {health: 4}}}

  - name: H2 a crossbow must reload
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: yeoman, at: [20, 20], kit: [windlass-crossbow]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [34, 20], facing: 180}
    steps:
      - {shoot: {figure: a, target: b}, dice: [15, 1, 4, 4, 1]}
      - expect: {figures: {b: {health: 4}}}
      - end_turn: west
      - end_turn: east
      - {shoot: {figure: a, target: b}, refused: true}

  - name: H2 a sling lets foot shoot
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [shepherds-sling]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [30, 20], facing: 180}
    steps:
      - {shoot: {figure: a, target: b}, dice: [15, 1, 3, 1]}
      - expect: {figures: {b: {health: 9}}}

  - name: H2 a net holds its victim, and leaves the action free
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [weighted-net]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: cast-net, target: b}, dice: [5]}
      - expect: {odds: {figure: a, target: b, evasion: -3}}
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1]}
      - expect: {figures: {b: {health: 9}}}

  - name: H2 a javelin is thrown against evasion
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [sheaf-of-javelins]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [30, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: throw-javelin, target: b}, dice: [2, 10, 3, 3, 1]}
      - expect: {figures: {b: {health: 6}}}

  - name: H2 a yew bow shortens the stride
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: yeoman, at: [20, 20], kit: [great-yew-bow]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [52, 20], facing: 180}
    steps:
      - {move: {figure: a, to: [40, 20]}, dice: [5]}
      - expect: {figures: {a: {at: [24.5, 20]}}}

  - name: H2 a saddle bow's hit carries the rider away
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: knight, at: [20, 20], kit: [saddle-bow]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [30.5, 20], facing: 180}
    steps:
      - {shoot: {figure: a, target: b}, dice: [15, 1, 3, 1]}
      - expect: {figures: {b: {health: 9}, a: {at: [17, 20]}}}

  - name: H2 plate shortens the stride
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [full-harness]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [52, 20], facing: 180}
    steps:
      - {move: {figure: a, to: [40, 20]}, dice: [4]}
      - expect: {figures: {a: {at: [23, 20], health: 19}}}

  - name: H2 barding slows the mount
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: knight, at: [20, 20], kit: [mail-barding]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [52.5, 20], facing: 180}
    steps:
      - {move: {figure: a, to: [40, 20]}, dice: [5]}
      - expect: {figures: {a: {at: [24.5, 20], health: 38}}}

  - name: H2 a hedgehog coat hurts whoever wounds it
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [hedgehog-coat]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 2, 1]}
      - expect: {figures: {b: {health: 8}}}

  - name: H2 a dragon sleeps on beside the cloak, and wakes for a friend without one
    lairs: [{id: den, monster: red-dragon, at: [58, 21]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [burglars-cloak]}
          - {id: f, unit: spearman, at: [20, 22]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [172, 20], facing: 180}
    steps:
      - {move: {figure: a, to: [26, 20]}, dice: [6]}
      - expect: {figures: {den: {state: asleep}}}
      - {move: {figure: f, to: [26, 22]}, dice: [6]}
      - expect: {figures: {den: {state: awake}}}

  - name: H2 a drakeskin coat halves fire
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [drakeskin-coat]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180, kit: [smouldering-brand]}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 5, 1]}
      - expect: {figures: {a: {health: 15}}}

  - name: H2 a limewood shield stops one blow
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [limewood-shield]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 8, 1]}
      - expect: {figures: {a: {health: 10, statuses: [numb-arm]}}}
      - end_turn: east
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 4, 1]}
      - expect: {figures: {a: {health: 6}}}

  - name: H2 a pavise shelters a friend from arrows
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [siege-pavise]}
          - {id: f, unit: spearman, at: [20, 22]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: skewerer, at: [37, 20], facing: 180}
    steps:
      - expect: {odds: {figure: b, target: f, evasion: 9}}

  - name: H2 a looking-glass throws magic back
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [looking-glass-shield]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: warchief, at: [32, 20], facing: 180}
    steps:
      - end_turn: west
      - {shoot: {figure: b, target: a}, dice: [19, 1, 8, 1, 5]}
      - expect: {figures: {a: {health: 10}, b: {health: 29}}}

  - name: H2 a horn wakes a dragon from afar
    lairs: [{id: den, monster: red-dragon, at: [75, 20]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [rousing-horn]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [172, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: rouse, target: den}}
      - expect: {figures: {den: {state: hunting}}}

  - name: H2 a pennon heartens a friend
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [company-pennon]}
          - {id: f, unit: spearman, at: [20, 22], kit: [boar-spear]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - expect: {odds: {figure: f, target: b, attack: 6}}
      - expect: {odds: {figure: b, target: a, evasion: 2}}

  - name: H2 a corpse candle trades health for mana
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: captain, at: [20, 20], kit: [corpse-candle]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - expect: {figures: {a: {health: 27, mana: 6}}}

  - name: H2 a wound wakes the bear
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [bear-shirt]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 2, 1]}
      - expect: {odds: {figure: a, target: b, damage: 6}}

  - name: H2 a falcon opens a distant enemy's guard
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [hooded-falcon]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [47, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: fly-falcon, target: b}}
      - expect: {figures: {b: {health: 11, statuses: [off-balance]}}}

  - name: H2 the penny buys one return
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [ferrymans-penny], health: 2}
          - {id: far, unit: auxiliary, at: [5, 90]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 8, 1]}
      - expect: {figures: {a: {health: 14, presence: standing}}}

  - name: H2 fire oil burns, and goes on burning
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [flask-of-fire-oil]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [30, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: throw-oil, target: b}, dice: [3]}
      - expect: {figures: {b: {health: 9}}}
      - end_turn: west
      - expect: {figures: {b: {health: 7}}}

  - name: H2 caltrops hurt whoever walks in
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [bag-of-caltrops]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [30, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: strew-caltrops, at: [26, 20]}}
      - end_turn: west
      - {move: {figure: b, to: [27, 20]}, dice: [6, 3]}
      - expect: {figures: {b: {health: 9}}}

  - name: H2 brandy heals and spoils the aim
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [plum-brandy], health: 2}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: swig}, dice: [2, 3]}
      - expect: {figures: {a: {health: 7}}}
      - expect: {odds: {figure: a, target: b, attack: 0}}

  - name: H2 smoke hides a figure from arrows
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [smoke-pot]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: skewerer, at: [37, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: light-smoke, at: [20, 20]}}
      - expect: {odds: {figure: b, target: a, evasion: 12}}

  - name: H2 a redcap trades evasion for damage
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [redcap-mushrooms]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: chew-redcap}}
      - expect: {odds: {figure: a, target: b, damage: 6}}
      - expect: {odds: {figure: b, target: a, evasion: 0}}

  - name: H2 salts raise a fallen friend
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [hartshorn-salts]}
          - {id: f, unit: spearman, at: [20, 22], health: 2}
          - {id: far, unit: auxiliary, at: [5, 90]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180, kit: [boar-spear]}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: f}, dice: [19, 1, 8, 1]}
      - end_turn: east
      - {use: {figure: a, ability: uncork-salts, target: f}}
      - expect: {figures: {f: {health: 10, presence: standing}}}

  - name: H2 a keg bursts once
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [sappers-keg]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [30, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: roll-keg, target: b}, dice: [4, 4, 1]}
      - expect: {figures: {b: {health: 4}}}
      - end_turn: west
      - end_turn: east
      - {use: {figure: a, ability: roll-keg, target: b}, refused: true}

  - name: H2 a satchel heals a friend
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [barbers-satchel]}
          - {id: f, unit: spearman, at: [20, 22], health: 2}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [31, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: stitch, target: f}, dice: [2, 3]}
      - expect: {figures: {f: {health: 7}}}

  - name: H2 boots let a figure strike after a march
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [drovers-boots]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [29, 20], facing: 180}
    steps:
      - {move: {figure: a, to: [30, 20], pace: march}, dice: [3, 3]}
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1]}
      - expect: {figures: {b: {health: 9}}}

  - name: H2 a locking shield covers its neighbour
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [locking-shield]}
          - {id: f, unit: spearman, at: [20, 22]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: skewerer, at: [37, 20], facing: 180}
    steps:
      - expect: {odds: {figure: b, target: f, armour: 7}}

  - name: H2 a whistle closes the ranks
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [sergeants-whistle]}
          - {id: f, unit: spearman, at: [20, 22]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: skewerer, at: [37, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: close-ranks}}
      - expect: {odds: {figure: b, target: f, evasion: 7}}

  - name: H2 a locket heals the friends of its fallen wearer
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [martyrs-locket], health: 2}
          - {id: f, unit: spearman, at: [20, 22], health: 2}
          - {id: far, unit: auxiliary, at: [5, 90]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 8, 1, 2, 3]}
      - expect: {figures: {f: {health: 7}}}

  - name: H2 a briar arrow roots its target
    sides:
      - id: west
        faction: elves
        figures:
          - {id: a, unit: longbow, at: [20, 20], kit: [briar-arrows]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [37, 20], facing: 180}
    steps:
      - {shoot: {figure: a, target: b}, dice: [15, 1, 1, 1]}
      - end_turn: west
      - {move: {figure: b, to: [25, 20]}, refused: true}

  - name: H2 a mantle slips away from a miss
    sides:
      - id: west
        faction: elves
        figures:
          - {id: a, unit: glade-warden, at: [20, 20], kit: [mistweave-mantle]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [1, 19]}
      - expect: {figures: {a: {at: [17, 20]}}}

  - name: H2 an acorn grows a wood
    sides:
      - id: west
        faction: elves
        figures:
          - {id: a, unit: glade-warden, at: [20, 20], kit: [impatient-acorns]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [30, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: plant-acorn, at: [30, 20]}, dice: [2, 1]}
      - expect: {figures: {b: {health: 10}}}
      - end_turn: west
      - {move: {figure: b, to: [40, 20]}, dice: [2]}
      - expect: {figures: {b: {at: [31, 20]}}}

  - name: H2 a kill makes the next blow harder
    sides:
      - id: west
        faction: orcs
        figures:
          - {id: a, unit: cleaver, at: [20, 20], kit: [trophy-pole]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180, health: 1}
          - {id: c, unit: warchief, at: [20, 18]}
    steps:
      - {attack: {figure: a, target: b}, dice: [19, 1, 3, 1, 2]}
      - expect: {odds: {figure: a, target: c, damage: 2}}

  - name: H2 a friend is hurt and encouraged
    sides:
      - id: west
        faction: orcs
        figures:
          - {id: a, unit: cleaver, at: [20, 20], kit: [encouraging-stick]}
          - {id: f, unit: cleaver, at: [20, 22]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [31, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: encourage, target: f}}
      - expect: {figures: {f: {health: 11, statuses: [encouraged]}}}

  - name: H2 a sack holds one piglet
    sides:
      - id: west
        faction: orcs
        figures:
          - {id: a, unit: cleaver, at: [20, 20], kit: [piglet-in-a-sack]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [42, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: open-sack, at: [24, 20]}}
      - end_turn: west
      - end_turn: east
      - {use: {figure: a, ability: open-sack, at: [24, 24]}, refused: true}

  - name: H2 a scythe heals by half of what it deals
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: legionary, at: [20, 20], kit: [gleaners-scythe], health: 2}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - {attack: {figure: a, target: b}, dice: [19, 1, 4, 1]}
      - expect: {figures: {a: {health: 5}, b: {health: 6}}}

  - name: H2 a censer sickens the living alone
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: legionary, at: [20, 20], kit: [plague-censer]}
          - {id: f, unit: legionary, at: [20, 22]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180}
    steps:
      - end_turn: west
      - expect: {figures: {b: {health: 10}, f: {health: 10}}}

  - name: H2 spares mend the undead
    sides:
      - id: west
        faction: cursed-legion
        figures:
          - {id: a, unit: legionary, at: [20, 20], kit: [sack-of-spares]}
          - {id: f, unit: legionary, at: [20, 22], health: 2}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [31, 20], facing: 180}
    steps:
      - {use: {figure: a, ability: refit, target: f}, dice: [2, 3]}
      - expect: {figures: {f: {health: 7}}}

  - name: H2 a quilted jack burns
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: spearman, at: [20, 20], kit: [quilted-jack]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [22, 20], facing: 180, kit: [smouldering-brand]}
    steps:
      - end_turn: west
      - {attack: {figure: b, target: a}, dice: [19, 1, 1, 1]}
      - expect: {figures: {a: {health: 10}}}

  - name: H2 bodkins are for close work
    sides:
      - id: west
        faction: humans
        figures:
          - {id: a, unit: yeoman, at: [20, 20], kit: [bodkin-points]}
      - id: east
        faction: orcs
        figures:
          - {id: b, unit: cleaver, at: [30, 20], facing: 180}
          - {id: c, unit: cleaver, at: [20, 45], facing: 180}
    steps:
      - expect: {odds: {figure: a, target: b, attack: 4, damage: 2}}
      - expect: {odds: {figure: a, target: c, attack: -3, damage: 0}}
