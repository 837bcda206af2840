# What kit, skills and artifacts leave on a figure.
statuses:
  alight:
    name: Alight
    triggers: [{event: turn-start, do: [{damage: 2, kind: fire, armour_roll: false}]}]
  seeing-stars: {name: Seeing Stars, modifiers: [{rolls: [attack], add: -5}]}
  seeing-red:
    name: Seeing Red
    modifiers:
      - {rolls: [damage], add: 6, when: {weapon: [melee]}}
      - {rolls: [evasion], add: -2}
  off-balance: {name: Off Balance, modifiers: [{rolls: [evasion], add: -4}]}
  in-the-net:
    name: In the Net
    modifiers: [{traits: [cannot-move]}, {rolls: [attack, evasion], add: -4}]
  in-the-briars: {name: In the Briars, modifiers: [{traits: [cannot-move]}]}
  numb-arm: {name: Numb Arm, modifiers: [{rolls: [armour], add: -2}]}
  tipsy: {name: Tipsy, modifiers: [{rolls: [attack], add: -2}]}
  ranks-closed:
    name: Ranks Closed
    modifiers: [{rolls: [evasion, armour], add: 3, when: {in_formation: true}}]
  encouraged: {name: Encouraged, modifiers: [{rolls: [attack, damage], add: 4}]}
  drawing-a-bead:
    name: Drawing a Bead
    modifiers: [{rolls: [attack, damage], add: 3, when: {weapon: [bow]}}]
  hobbled: {name: Hobbled, modifiers: [{rolls: [move], add: -3}]}
  stepping-out: {name: Stepping Out, modifiers: [{rolls: [move], add: 3}]}
  out-of-heart: {name: Out of Heart, modifiers: [{rolls: [attack], add: -3}]}
  spellbound: {name: Spellbound, modifiers: [{traits: [cannot-move, cannot-act]}]}
