# Play it with `skirmish battle wyvern-crag --mod content/examples/wyvern`.
scenarios:
  wyvern-crag:
    name: Wyvern Crag
    text: >-
      The wyvern circles its nest all day. Carry off the hoard, rout your rivals, or have the
      higher score after 20 rounds. Spread out, for it breathes fire; wound it badly, and it flees.
    table: [90, 80]
    rounds: 20
    options: {move_die: d10}
    # What a campaign fights instead, once the wyvern is dead.
    fallback: pitched-battle
    lairs:
      crag: {monster: wyvern, at: [26, 40]}
    sides:
      south: {faction: humans, zone: [[46, 2], [86, 13]], facing: 90, objectives: [{goal: plunder}]}
      north: {faction: orcs, zone: [[46, 67], [86, 78]], facing: 270, objectives: [{goal: plunder}]}
    terrain:
      - {kind: rock, outline: [[2, 33], [7, 35], [9, 40], [7, 45], [2, 47]]}
      - {kind: wood, outline: [[30, 14], [38, 15], [41, 21], [35, 24], [28, 20]]}
      - {kind: wood, outline: [[30, 66], [38, 65], [41, 59], [35, 56], [28, 60]]}
