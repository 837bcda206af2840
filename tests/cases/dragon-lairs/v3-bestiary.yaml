ruleset: dragon-lairs
units:
  post: {role: foot, health: 100, melee: d8, cost: 20}
cases:
  - name: V3 The troll heals
    lairs: [{id: m, monster: bridge-troll, at: [50, 50], health: 50}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [90, 50]}
    steps:
      - end_turn: s
      - expect: {figures: {m: {health: 70}}}

  - name: V3 The troll does not heal once it is burnt with a brand from a watch fire
    terrain: [{kind: watch-fire, outline: [[55, 48], [56, 48], [56, 52], [55, 52]]}]
    lairs: [{id: m, monster: bridge-troll, at: [50, 50], health: 50}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [57.5, 50]}
    steps:
      - {move: {figure: a, to: [53.5, 50]}, dice: [6]}
      - {attack: {figure: a, target: m}, dice: [15, 1, 4, 1]}
      - end_turn: s
      - expect: {figures: {m: {health: 46, state: scorched}}}

  - name: V3 The troll takes a toll, and for more it changes sides
    lairs: [{id: m, monster: bridge-troll, at: [50, 50]}]
    sides:
      - id: s
        faction: humans
        purse: 80
        figures:
          - {id: a, unit: post, at: [60, 50]}
          - {id: b, unit: post, at: [60, 53]}
    steps:
      - use: {figure: a, ability: pay-the-toll, target: m}
      - expect: {figures: {m: {state: paid}}}
      - use: {figure: b, ability: hire-the-troll, target: m}
      - expect: {figures: {m: {state: hired, side: s}}}

  - name: V3 Circling wolves pounce on a straggler
    lairs: [{id: m, monster: wolf-pack, at: [50, 50], state: circling}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [75, 50]}
    steps:
      - end_turn: s
      - expect: {figures: {m: {state: pouncing}}}

  - name: V3 Wolves go on circling a formation
    lairs: [{id: m, monster: wolf-pack, at: [50, 50], state: circling}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [75, 50]}
          - {id: b, unit: post, at: [75, 52]}
    steps:
      - end_turn: s
      - expect: {figures: {m: {state: circling}, a: {health: 100}, b: {health: 100}}}

  - name: V3 The brood mother webs a figure, seizes it and eats it at home
    lairs: [{id: m, monster: brood-mother, at: [50, 50], state: spinning}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [54, 50]}
          - {id: b, unit: post, at: [190, 90]}
    steps:
      - end_turn: s
      - expect: {figures: {m: {state: dragging}}}
      - end_turn: s
      - end_turn: s
      - expect: {figures: {a: {presence: fallen}}}

  - name: V3 A friend cuts the cocooned free in time
    lairs: [{id: m, monster: brood-mother, at: [50, 50], state: spinning}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [54, 50]}
          - {id: b, unit: post, at: [54, 55.5]}
    steps:
      - end_turn: s
      - use: {figure: b, ability: cut-free, target: a}
      - expect: {figures: {a: {statuses: []}}}

  - name: V3 The basilisk stuns what is in front of it, and not what is behind
    lairs: [{id: m, monster: basilisk, at: [50, 50]}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [64, 50]}
          - {id: b, unit: post, at: [36, 50]}
    steps:
      - end_turn: s
      - expect: {figures: {a: {statuses: [stone-still], health: 99}, b: {statuses: []}}}

  - name: V3 V2 The giant's rock lands on the crowd that he marked, and misses whoever has left
    lairs: [{id: m, monster: hill-giant, at: [50, 50], state: bowling}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [80, 50]}
          - {id: b, unit: post, at: [82, 50]}
          - {id: c, unit: post, at: [50, 75]}
    steps:
      - end_turn: s
      - {move: {figure: b, to: [88, 50]}, dice: [6]}
      - {end_turn: s, dice: [3, 3, 1]}
      - expect: {figures: {a: {health: 93}, b: {health: 100}, c: {health: 100}}}

  - name: V3 The barrow king does not leave his mound
    lairs: [{id: m, monster: barrow-king, at: [50, 50], state: holding-court}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [68, 50]}
    steps:
      - end_turn: s
      - end_turn: s
      - end_turn: s
      - end_turn: s
      - end_turn: s
      - expect: {figures: {m: {at: [60, 50]}}}

  - name: V3 The barrow king turns on whoever takes up his crown
    lairs: [{id: m, monster: barrow-king, at: [50, 50]}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [50, 38]}
    steps:
      - {move: {figure: a, to: [50, 43.5]}, dice: [6]}
      - end_turn: s
      - expect: {figures: {m: {state: robbed}}}

  - name: V3 A heavy cut gives the hydra a head, and a nick does not
    lairs: [{id: m, monster: hydra, at: [50, 50]}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [54.5, 50]}
          - {id: b, unit: post, at: [45.5, 50]}
    steps:
      - {use: {figure: b, ability: nick, target: m}, dice: [4]}
      - expect: {figures: {m: {statuses: []}}}
      - {attack: {figure: a, target: m}, dice: [15, 1, 6, 1]}
      - expect: {figures: {m: {statuses: [hydra-heads-3]}}}

  - name: V3 V6 The goblins leave with their swag, and the hunt is over
    lairs: [{id: m, monster: goblin-band, at: [50, 50], state: wriggling}]
    sides:
      - id: s
        faction: humans
        objectives: [{goal: slay, lair: m}]
        figures:
          - {id: a, unit: post, at: [150, 20]}
    steps:
      - end_turn: s
      - end_turn: s
      - end_turn: s
      - end_turn: s
      - end_turn: s
      - end_turn: s
      - end_turn: s
      - end_turn: s
      - expect: {figures: {m: {state: away}}, battle: {over: true}}

  - name: V3 The griffin takes a rider before nearer foot, and drops it for its eggs
    lairs: [{id: m, monster: griffin, at: [50, 50], state: stooping}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: knight, at: [72, 50]}
          - {id: b, unit: post, at: [50, 40]}
    steps:
      - end_turn: s
      - expect: {figures: {m: {state: carrying}, a: {statuses: [in-the-talons]}}}
      - {move: {figure: b, to: [50, 46]}, dice: [6]}
      - use: {figure: b, ability: threaten-the-eggs, target: m}
      - expect: {figures: {m: {state: mantling}, a: {statuses: []}}}

  - name: V3 The elder dragon takes to the air at two thirds of its health, and rages at one third
    lairs: [{id: m, monster: elder-dragon, at: [50, 50], state: disdainful, health: 30}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: post, at: [44.5, 50]}
    steps:
      - {attack: {figure: a, target: m}, dice: [15, 1, 2, 1]}
      - expect: {figures: {m: {state: furious, statuses: [last-fury]}}}

  - name: V6 A basilisk that cannot reach an archer digs in
    terrain: [{kind: water, outline: [[55, 0], [70, 0], [70, 100], [55, 100]]}]
    lairs: [{id: m, monster: basilisk, at: [50, 50], state: staring}]
    sides:
      - id: s
        faction: humans
        figures:
          - {id: a, unit: yeoman, at: [75, 50]}
    steps:
      - end_turn: s
      - end_turn: s
      - end_turn: s
      - {shoot: {figure: a, target: m}, refused: true}
      - expect: {figures: {m: {state: burrowed}}}
