# A hook on a chain
# Actions happen in order, so the blow finds the target in reach.
items:
  chain-hook:
    price: 55
    bearer: {}
    abilities:
      hook: {target: enemy, reach: 8, needs_sight: true, do: [{pull: 8}, {strike: melee}]}
