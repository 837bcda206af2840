# A crossbow
# It has its own range bands, and shoots every other turn.
weapons:
  crossbow:
    use: bow
    dice: d12
    reload: 1
    bands: [{up_to: 12, attack: 2, damage: 2}, {up_to: 24, attack: -2}]
items:
  crossbow: {price: 45, bearer: {any_tags: [foot, archer]}, weapons: [crossbow]}
