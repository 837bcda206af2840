# Thorns that sometimes bite
# `chance` is a percentage, and its die is in the log.
items:
  briar-coat:
    price: 35
    bearer: {}
    triggers:
      - event: wounded
        when: {weapon: [melee], chance: 50}
        do: [{damage: {of: damage, at_most: 3}, armour_roll: false}]
