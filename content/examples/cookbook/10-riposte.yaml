# A counter-attack on a miss
# No `strike` answers another, so two duellists cannot go on for ever.
items:
  parrying-dagger:
    price: 35
    bearer: {}
    triggers: [{event: missed, when: {weapon: [melee]}, do: [{strike: melee}]}]
