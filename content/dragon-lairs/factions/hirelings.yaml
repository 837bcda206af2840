# Reinforcements for scenarios. Having no faction, they take that of the side that they join.
units:
  auxiliary:
    name: Auxiliary
    text: Came for the meal, and stayed because the road was blocked.
    role: foot
    health: 10
    attack: 2
    evasion: 2
    armour: 3
    melee: d8
    cost: 20
    recruitable: false
  outrider:
    name: Outrider
    text: Rides ahead to find trouble, and has never yet come back without some.
    role: cavalry
    radius: 1.5
    health: 14
    attack: 3
    evasion: 2
    armour: 4
    melee: d10
    cost: 30
    recruitable: false
