ruleset: dragon-lairs
mods: [..]
cases:
  - name: Two verses in the circle win
    scenario: the-rite
    terrain: [{kind: stone-circle, outline: [[36, 26], [44, 26], [44, 34], [36, 34]]}]
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: captain, at: [40, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [70, 10], facing: 180}
    steps:
      - end_turn: west
      - end_turn: east
      - expect: {figures: {brood-1: {at: [40, 36]}, man: {counters: {verses: 1}}}}
      - end_turn: west
      - expect: {battle: {over: false}}
      - end_turn: east
      - expect: {battle: {over: true, winner: west}}
