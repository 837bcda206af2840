# A second phase at half health
# A status can bring other weapons.
units:
  ogre:
    role: monster
    radius: 2
    health: 30
    melee: d10
    cost: 50
    triggers:
      - event: wounded
        when: {health_at_most: 0.5}
        uses: 1
        do: [{story: The ogre throws its club away.}, {status: raging, who: self}]
statuses:
  raging: {weapons: [both-fists]}
weapons:
  both-fists: {dice: d6, strikes: 2}
