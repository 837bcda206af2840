ruleset: dragon-lairs
mods: [..]
cases:
  - name: The scarecrow takes the field
    sides:
      - id: west
        faction: humans
        figures:
          - {id: man, unit: scarecrow, at: [10, 10]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
    steps:
      - expect: {odds: {figure: orc, target: man, evasion: 4}}
