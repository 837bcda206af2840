# A two-handed axe
# A weapon stands in for its wielder's own. A unit, an item or a status may list it.
weapons:
  great-axe: {dice: 2d8}
items:
  great-axe:
    price: 40
    bearer: {tags: [foot]}
    weapons: [great-axe]
    modifiers: [{label: No shield, rolls: [evasion], add: -2}]
