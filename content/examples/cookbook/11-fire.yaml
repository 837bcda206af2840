# A flaming sword, and resistance to fire
# The game has `fire`, `cold`, `lightning` and `poison`. A pack adds more under `damage_kinds`.
weapons:
  flaming-sword: {dice: d10, kind: fire}
items:
  flaming-sword: {price: 80, bearer: {}, weapons: [flaming-sword]}
  salamander-cloak:
    price: 40
    bearer: {}
    modifiers: [{takes: {fire: 0.5, cold: 2}}]
