# A figure that becomes another unit
# It keeps its name, its things and its share of health, and is itself again after the battle.
units:
  werewolf: {role: monster, health: 20, attack: 5, melee: 2d6, stride: 1.5, cost: 45}
items:
  wolf-pelt:
    price: 70
    bearer: {tags: [foot]}
    triggers: [{event: wounded, when: {health_at_most: 0.5}, do: [{become: werewolf, who: self}]}]
