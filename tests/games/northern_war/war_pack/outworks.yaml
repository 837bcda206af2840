# The ready line has the guards on d3, guns on c3 and e3, and the garrison in its redoubt on d6.
scenarios:
  breach:
    name: The Breach
    board: [8, 8]
    home_rows: 3
    options: {toss_for_halves: false}
    sides:
      sweden:
        faction: sweden
        army: [{role: guard-foot, count: 2}, {role: field-gun, count: 2}]
        couriers: 1
        ladders: 0
      russia:
        faction: russia
        army: [{role: irregulars}]
        fortifications: [redoubt]
        couriers: 0
        ladders: 0
  escalade:
    extends: breach
    name: The Escalade
    sides:
      sweden: {ladders: 1}
  palisade:
    extends: breach
    name: The Palisade
    sides:
      russia: {fortifications: [palisade], staff: 20}
fortifications:
  palisade: {hits: 1}
