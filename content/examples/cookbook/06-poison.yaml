# Poison
# A hit leaves a status, whose own trigger does the harm.
items:
  adder-fang:
    price: 35
    bearer: {}
    triggers: [{event: hit, do: [{status: poisoned, turns: 2, starts: next-turn}]}]
statuses:
  poisoned:
    triggers: [{event: turn-start, do: [{damage: 2, kind: poison, armour_roll: false}]}]
