# A teleport
# The figure appears at the free spot nearest to the point.
items:
  blink-ring:
    price: 90
    bearer: {}
    abilities:
      blink: {target: point, reach: 15, cooldown: 3, do: [{teleport: true, who: self}]}
