# A caravan whose loss ends the battle
# A script answers the event of any figure that its `when` fits.
units:
  wagon: {role: foot, radius: 1.5, health: 20, melee: 1, cost: 10, recruitable: false}
scenarios:
  salt-road:
    sides:
      west: {faction: humans, zone: [[2, 10], [16, 50]], reinforcements: {wagon: 1}}
      east: {faction: orcs, zone: [[64, 10], [78, 50]]}
    script:
      - event: fall
        when: {tags: [wagon]}
        do: [{story: The salt is all over the road.}, {lose: true}]
