# A breath cone
# `within` is the length of a `cone` or a `line`.
units:
  fire-drake:
    role: monster
    radius: 2
    health: 40
    melee: d10
    cost: 70
    abilities:
      breath:
        target: enemy
        reach: 10
        cooldown: 3
        do: [{damage: d6, kind: fire, armour_roll: false, cone: 60, within: 10}]
