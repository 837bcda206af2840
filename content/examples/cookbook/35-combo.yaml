# Points built up and spent
# A counter can multiply a modifier, and be an amount.
counters:
  fury: {at_most: 5}
items:
  fury-beads:
    price: 50
    bearer: {}
    modifiers: [{rolls: [attack], add: 1, per: {counter: fury}}]
    triggers: [{event: attacked, do: [{counter: fury, who: self}]}]
    abilities:
      unleash:
        target: enemy
        reach: 1
        when: {counters: {fury: {at_least: 1}}}
        do:
          - {damage: {counter: fury, times: 3}, armour_roll: false}
          - {counter: fury, set: 0, who: self}
