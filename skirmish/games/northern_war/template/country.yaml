# yaml-language-server: $schema=schemas/content.json
# A country gives a unit for each role that a scenario may ask for.
# Try it: skirmish battle meeting --mod . --faction russia=saxony
factions:
  saxony:
    extends: denmark   # For the roles that are not given here.
    name: Saxony
    text: Infantry that shoots better than it fights, and a splendid guard.
    troops:
      foot: saxon-foot
      guard-horse: garde-du-corps

units:
  saxon-foot: {name: Saxon Foot, arm: foot, status: drilled, privates: 12}
  garde-du-corps: {name: Garde du Corps, arm: horse, status: guard, privates: 12, sergeant: true}
