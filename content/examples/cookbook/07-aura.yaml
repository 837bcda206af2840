# An aura
# `within` makes a modifier reach others.
items:
  saints-knuckle:
    name: Saint's Knuckle
    price: 70
    bearer: {}
    modifiers: [{rolls: [armour], add: 3, who: friends, within: 4}]
