# Fear, with a test and flight
# Each figure in the area makes its own roll.
items:
  dread-mask:
    price: 85
    bearer: {}
    abilities:
      glare:
        cooldown: 3
        do:
          - who: enemies
            within: 5
            contest: {roll: attack, against: 12, fails: [{move: 6, direction: away}]}
