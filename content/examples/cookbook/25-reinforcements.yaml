# Reinforcements in round 3
# A scenario's `script` is a list of triggers. What it summons to a side counts towards that side's
# rout.
scenarios:
  late-riders:
    sides:
      west: {faction: humans, zone: [[2, 10], [16, 50]]}
      east: {faction: orcs, zone: [[64, 10], [78, 50]]}
    script:
      - event: round-start
        when: {round: 3}
        do:
          - story: Horns in the west.
          - {summon: knight, count: 2, side: west, at: [4, 30]}
