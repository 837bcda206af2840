# A bolt through a rank
# A `line` runs from the user towards its aim, and spares no friend.
items:
  storm-javelin:
    price: 60
    bearer: {}
    abilities:
      hurl:
        target: enemy
        uses: 1
        do: [{damage: d8, kind: lightning, armour_roll: false, line: 1, within: 12}]
