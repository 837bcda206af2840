units:
  foot: {letter: F, emblem: foot, move: 3}
  horse: {letter: H, emblem: horse, move: 5}
  commander: {letter: C, emblem: commander, move: 4}
  heroes: {letter: E, emblem: hero, move: 5}
  archers: {letter: A, emblem: archer, move: 2, range: 2}
  horse-archers: {name: Horse archers, letter: R, emblem: horse-archer, move: 7, range: 3}
  javelins: {letter: J, emblem: javelin, move: 2, range: 2}
  crossbows: {letter: X, emblem: crossbow, move: 2, range: 2}

  # An option puts these in place of another kind, whose allowance and range they take.
  slingers:
    letter: S
    emblem: sling
    move: 2
    range: 2
    counts_as: [archers]
    option: slingers
  long-horse:
    name: Long horse
    letter: L
    emblem: horse
    move: 5
    long: true
    counts_as: [horse]
    option: long_horse
  heavy-horse:
    name: Heavy horse
    letter: K
    emblem: horse
    move: 5
    heavy: true
    counts_as: [horse]
    option: heavy_horse
  piercing-crossbows:
    name: Piercing crossbows
    letter: P
    emblem: crossbow
    move: 2
    range: 2
    pierces: true
    counts_as: [crossbows, archers]
    option: crossbows
