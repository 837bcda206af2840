# Unless it says otherwise, a spell costs 1 mana and an action, and reaches 12 steps.
spells:
  rune-of-stone:
    name: Rune of Stone
    target: point
    do: [{status: rune-of-stone, who: friends, within: 4, turns: 2}]
  rockfall:
    name: Rockfall
    target: enemy
    # Actions happen in order.
    do: [{damage: 2d4}, {push: 2}]

statuses:
  rune-of-stone:
    name: Rune of Stone
    modifiers: [{rolls: [armour], add: 6}]
