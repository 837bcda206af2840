# A ritual that wins the battle
# A counter that the battle keeps is a clock for the script.
terrain:
  stone-circle: {}
counters:
  verses: {kept_by: battle}
scenarios:
  the-rite:
    sides:
      west: {faction: humans, zone: [[2, 10], [16, 50]]}
      east: {faction: orcs, zone: [[64, 10], [78, 50]]}
    terrain: [{kind: stone-circle, outline: [[36, 26], [44, 26], [44, 34], [36, 34]]}]
    script:
      - event: battle-start
        do: [{summon: scarecrow, side: neutral, at: [40, 36]}]
      - event: turn-end
        when: {side: [west], tags: [hero], terrain: [stone-circle]}
        do: [{counter: verses}]
      - event: round-start
        when: {counters: {verses: 2}}
        do: [{win: true, side: west}]
