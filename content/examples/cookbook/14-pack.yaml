# A pack that hunts the most wounded
# A monster's `pack` hunts whatever it hunts, and a state says how it picks its `prey`.
units:
  wolf: {role: monster, health: 9, attack: 3, melee: d6, stride: 2, cost: 15}
hoards:
  gnawed-bones: {coins: 40}
monsters:
  wolf-mother:
    unit: wolf
    pack: {wolf: 1}
    hoard: gnawed-bones
    start: hunting
    states:
      hunting: {behaviour: hunt, prey: most-wounded}
      slain: {behaviour: dead}
