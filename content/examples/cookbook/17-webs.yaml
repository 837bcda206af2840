# Webs left as terrain
# `terrain` makes a round piece, and `clear_terrain` takes it away.
terrain:
  web: {cost: 3, modifiers: [{rolls: [evasion], add: -3}]}
units:
  giant-spider:
    role: monster
    health: 16
    melee: d8
    cost: 35
    abilities:
      spin: {target: enemy, reach: 10, cooldown: 2, do: [{terrain: web, radius: 2}]}
items:
  torch:
    price: 5
    bearer: {}
    abilities:
      burn-webs: {do: [{clear_terrain: web, radius: 2}]}
