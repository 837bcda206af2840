# yaml-language-server: $schema=schemas/cases.json
# A rule case is a tiny battle that proves one thing. `skirmish test` runs them.
ruleset: northern-war
mods: [.]   # This pack.
cases:
  - name: Twelve Saxons fire six dice
    fortifications: [{kind: gabions, at: e4}]
    sides:
      - id: saxony
        units: [{id: saxons, unit: saxon-foot, at: e4}]
      - id: sweden
        units: [{id: swedes, unit: swedish-foot, at: e5}]
    steps:
      - volley: {cell: e4, target: e5}
        dice: [5, 6, 4, 1, 2, 3]
      - expect:
          units: {swedes: {privates: 10}, saxons: {loaded: false}}
          fortifications: {e4: {hits_left: 5}}
