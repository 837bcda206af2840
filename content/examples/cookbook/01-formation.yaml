# A faction's own formation bonus
# A faction's effects lie on each of its figures.
factions:
  hill-clans:
    warband: {clansman: 10}
    modifiers:
      - {label: Shoulder to Shoulder, rolls: [damage], add: 3, when: {in_formation: true}}
units:
  clansman: {faction: hill-clans, role: foot, health: 10, attack: 2, melee: d8, cost: 20}
