# Life steal
# An amount can be read from the event.
items:
  leech-knife:
    price: 60
    bearer: {}
    triggers:
      - {event: hit, when: {weapon: [melee]}, do: [{heal: {of: damage, times: 0.5}, who: self}]}
