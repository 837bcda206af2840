ruleset: dragon-lairs
mods: [..]
cases:
  - name: The battle is lost with the wagon
    scenario: salt-road
    sides:
      - id: west
        faction: humans
        figures:
          - {id: wagon, unit: wagon, at: [9.5, 10], health: 2}
          - {id: man, unit: captain, at: [10, 40]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - end_turn: west
      - {attack: {figure: orc, target: wagon}, dice: [19, 1, 4, 1]}
      - expect: {battle: {over: true, winner: east}}
