# Lava
# `entered` is set off by a path that only crosses it, and by a push. The computer goes round.
terrain:
  lava:
    triggers:
      - {event: entered, do: [{damage: d6, kind: fire, armour_roll: false}]}
      - {event: turn-start, do: [{damage: d6, kind: fire, armour_roll: false}]}
