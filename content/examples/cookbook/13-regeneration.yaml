# Regeneration that fire stops
# One trigger marks the burn, and the other tests for the mark.
units:
  troll:
    role: monster
    radius: 2
    health: 40
    attack: 4
    melee: 2d6
    cost: 70
    triggers:
      - {event: turn-start, when: {not: {has_status: [seared]}}, do: [{heal: 5}]}
      - event: wounded
        when: {damage_kind: [fire]}
        do: [{status: seared, who: self, turns: 1, starts: next-turn}]
statuses:
  seared: {}
