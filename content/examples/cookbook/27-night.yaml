# Night
# A scenario's `modifiers` lie on every figure. This night lifts in round 6.
scenarios:
  before-dawn:
    sides:
      west: {faction: humans, zone: [[2, 10], [16, 50]]}
      east: {faction: orcs, zone: [[64, 10], [78, 50]]}
    modifiers:
      - {label: Night, sight: 10, when: {round: {at_most: 5}, not_tags: [elves]}}
