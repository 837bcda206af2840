ruleset: dragon-lairs
mods: [..]
cases:
  - name: Clansmen hit harder side by side
    sides:
      - id: west
        faction: hill-clans
        figures:
          - {id: man, unit: clansman, at: [10, 10]}
          - {id: friend, unit: clansman, at: [8, 10]}
          - {id: loner, unit: clansman, at: [10, 30]}
      - id: east
        faction: orcs
        figures:
          - {id: orc, unit: cleaver, at: [12, 10], facing: 180}
          - {id: other, unit: cleaver, at: [12, 30], facing: 180}
    steps:
      - expect: {odds: {figure: man, target: orc, damage: 3}}
      - expect: {odds: {figure: loner, target: other, damage: 0}}
