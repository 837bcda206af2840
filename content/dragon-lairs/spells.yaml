spells:
  mend:
    name: Mend
    target: friend
    do: [{heal: 2d6}]
  ward:
    name: Ward
    target: point
    do: [{status: warded, who: friends, within: 4, turns: 1}]
  bloodlust:
    name: Bloodlust
    target: point
    do: [{status: bloodlust, who: friends, within: 4, turns: 1}]
  thunderclap:
    name: Thunderclap
    target: point
    do: [{damage: d4, who: enemies, within: 1}]
  entangle:
    name: Entangle
    target: enemy
    target_when: {not_tags: [dragon]}
    do: [{status: entangled, turns: 1, starts: next-turn}]
  raise:
    name: Raise
    target: fallen-friend
    target_when: {tags: [undead, foot]}
    do: [{revive: 0.5}]
  wither:
    name: Wither
    target: point
    do: [{status: withered, who: enemies, within: 3, turns: 1, starts: next-turn}]

statuses:
  warded:
    name: Ward
    rule: B7
    modifiers: [{rolls: [armour, evasion], add: 2}]
  bloodlust:
    name: Bloodlust
    rule: B7
    modifiers: [{rolls: [damage], add: 2}]
  entangled:
    name: Entangled
    rule: B7
    modifiers: [{traits: [cannot-move]}]
  withered:
    name: Withered
    rule: B7
    modifiers: [{rolls: [attack], add: -2}]
