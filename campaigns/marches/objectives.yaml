objectives:
  lair-for-1:
    name: Hunt
    occasions: [meeting, raid, last]
    table: [90, 70]
    rounds: 16
    options: {move_die: d10}
    lairs: {den: {monster: red-dragon, at: [45, 55]}}
    sides:
      south: {faction: humans, zone: [[25, 2], [65, 14]], objectives: [{goal: slay}, {goal: plunder}]}
  field-for-2:
    name: Battle
    occasions: [meeting, road, assault, ruin]
    table: [90, 70]
    rounds: 16
    options: {move_die: d10}
    prize_ground: {at: [45, 35]}
    sides:
      south: {faction: humans, zone: [[25, 2], [65, 14]]}
      north: {faction: humans, zone: [[25, 56], [65, 68]]}
  lair-for-2:
    name: Hunt
    occasions: [meeting, raid, last]
    table: [90, 70]
    rounds: 16
    options: {move_die: d10}
    lairs: {den: {monster: red-dragon, at: [45, 35]}}
    sides:
      south: {faction: humans, zone: [[25, 2], [65, 14]], objectives: [{goal: slay}, {goal: plunder}]}
      north: {faction: humans, zone: [[25, 56], [65, 68]], objectives: [{goal: slay}, {goal: plunder}]}
  field-for-3:
    name: Battle
    occasions: [meeting, road, assault, ruin]
    table: [90, 70]
    rounds: 16
    options: {move_die: d10}
    prize_ground: {at: [45, 35]}
    sides:
      south: {faction: humans, zone: [[25, 2], [65, 14]]}
      north: {faction: humans, zone: [[25, 56], [65, 68]]}
      west: {faction: humans, zone: [[2, 20], [14, 50]]}
  lair-for-3:
    name: Hunt
    occasions: [meeting, raid, last]
    table: [90, 70]
    rounds: 16
    options: {move_die: d10}
    lairs: {den: {monster: red-dragon, at: [45, 35]}}
    sides:
      south: {faction: humans, zone: [[25, 2], [65, 14]], objectives: [{goal: slay}, {goal: plunder}]}
      north: {faction: humans, zone: [[25, 56], [65, 68]], objectives: [{goal: slay}, {goal: plunder}]}
      west: {faction: humans, zone: [[2, 20], [14, 50]], objectives: [{goal: slay}, {goal: plunder}]}
  field-for-4:
    name: Battle
    occasions: [meeting, road, assault, ruin]
    table: [90, 70]
    rounds: 16
    options: {move_die: d10}
    prize_ground: {at: [45, 35]}
    sides:
      south: {faction: humans, zone: [[25, 2], [65, 14]]}
      north: {faction: humans, zone: [[25, 56], [65, 68]]}
      west: {faction: humans, zone: [[2, 20], [14, 50]]}
      east: {faction: humans, zone: [[76, 20], [88, 50]]}
  lair-for-4:
    name: Hunt
    occasions: [meeting, raid, last]
    table: [90, 70]
    rounds: 16
    options: {move_die: d10}
    lairs: {den: {monster: red-dragon, at: [45, 35]}}
    sides:
      south: {faction: humans, zone: [[25, 2], [65, 14]], objectives: [{goal: slay}, {goal: plunder}]}
      north: {faction: humans, zone: [[25, 56], [65, 68]], objectives: [{goal: slay}, {goal: plunder}]}
      west: {faction: humans, zone: [[2, 20], [14, 50]], objectives: [{goal: slay}, {goal: plunder}]}
      east: {faction: humans, zone: [[76, 20], [88, 50]], objectives: [{goal: slay}, {goal: plunder}]}
