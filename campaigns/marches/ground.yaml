# What a battle's table is made from, and the sky over it (Y4).
tables:
  farmland:
    text: Hedges and a barn or two.
    scatter:
      - {kind: rock, shape: block, count: [1, 2], radius: [3, 4]}
      - {kind: wood, shape: strip, count: [4, 6], radius: [6, 9]}
  orchards:
    text: Square plots of trees, and nothing that stops an arrow.
    scatter: [{kind: wood, shape: block, count: [4, 7], radius: [4, 7]}]
  streets:
    text: Houses, with lanes between them.
    scatter:
      - {kind: rock, shape: block, count: [6, 9], radius: [3, 5]}
      - {kind: wood, count: [0, 2], radius: [2, 3]}
  crags:
    text: Great rocks and a little scrub.
    scatter:
      - {kind: rock, count: [3, 5], radius: [3, 7]}
      - {kind: wood, count: [1, 2]}
  quarry:
    text: Cut faces and flooded pits.
    scatter:
      - {kind: rock, shape: strip, count: [2, 4], radius: [5, 7]}
      - {kind: water, shape: block, count: [1, 2], radius: [3, 5]}
  stones:
    text: Standing stones on open turf.
    scatter: [{kind: rock, count: [6, 10], radius: [1.5, 2.5]}]
  rubble:
    text: Broken walls, with trees where the rooms were.
    scatter:
      - {kind: rock, shape: strip, count: [4, 7], radius: [3, 5]}
      - {kind: wood, count: [2, 4], radius: [2, 4]}
  fords:
    text: A river that can be crossed in two places.
    river: water
    scatter: [{kind: wood, count: [2, 4]}]
  fen:
    text: Pools and reed beds.
    scatter:
      - {kind: water, count: [3, 5], radius: [3, 6]}
      - {kind: wood, count: [3, 5], radius: [2, 4]}
  wildwood:
    text: Old trees, close together.
    scatter:
      - {kind: wood, count: [4, 6], radius: [5, 9]}
      - {kind: rock, count: [0, 2], radius: [2, 4]}
  cold-camp:
    text: The last party to come here left its fire burning.
    scatter:
      - {kind: watch-fire, count: [1, 1], radius: [2.5, 3]}
      - {kind: rock, count: [2, 3]}
      - {kind: wood, count: [1, 3]}

weather:
  clear-sky: {name: Clear, weight: 12}
  rain:
    text: It is raining, and bowstrings are slack.
    weight: 2
    modifiers: [{rolls: [attack], add: -2, when: {weapon: [bow]}}]
  fog:
    text: There is fog, and nobody sees further than 18.
    weight: 1.5
    modifiers: [{sight: 18}]
  snow:
    text: Snow lies deep, and nobody dodges well in it.
    modifiers: [{rolls: [evasion], add: -2}]
  night:
    text: It is night. Nobody sees further than 10 until dawn, in round 7.
    weight: 1.5
    modifiers: [{sight: 10, when: {round: {at_most: 6}}}]
