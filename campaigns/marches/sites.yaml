sites:
  home:
    role: home
    income: 70
    tables: [farmland]
  village:
    weight: 3
    income: 20
    renown: 1
    militia: 4
    offers: {recruits: 0.85}
    tables: [farmland]
  town:
    income: 30
    renown: 2
    militia: 7
    offers: {market_pieces: 2, surgeon: 0.5}
    tables: [farmland]
  mine:
    income: 45
    renown: 1
    militia: 4
    tables: [crags]
  shrine:
    income: 5
    renown: 2
    militia: 3
    tables: [crags]
  crossing:
    income: 20
    renown: 1
    militia: 4
    offers: {rumours: true}
    tables: [river]
  ruin:
    role: ruin
    finds:
      - {story: "Under the hearth at {site} is somebody's life's savings.", do: [{coins: 4d20}]}
      - {guards: {legionary: 8}, do: [{coins: 120}]}
    tables: [crags]
  lair:
    role: lair
    income: 10
    renown: 1
    tables: [crags]

tables:
  farmland: {scatter: [{kind: rock, shape: block}, {kind: wood, radius: [4, 8]}]}
  crags: {scatter: [{kind: rock, count: [2, 5]}, {kind: wood}]}
  river: {river: water, scatter: [{kind: wood}]}
