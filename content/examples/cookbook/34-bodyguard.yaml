# Taking a friend's place
# Two figures change places.
items:
  oath-band:
    price: 30
    bearer: {}
    abilities:
      step-in: {target: friend, reach: 6, action: false, do: [{swap: true}]}
