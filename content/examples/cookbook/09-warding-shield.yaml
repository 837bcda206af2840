# A shield that absorbs the first hit
# `uses` limits a trigger. The odds show the shield until it is spent.
items:
  glass-shield:
    price: 40
    bearer: {}
    triggers: [{event: before-damage, uses: 1, do: [{absorb: 1}]}]
