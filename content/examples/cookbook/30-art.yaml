# A unit's own art
# Put a picture at `art/units/<id>.svg`. Nothing in the YAML names it.
units:
  scarecrow: {faction: humans, role: foot, health: 6, evasion: 4, melee: d4, cost: 10}
