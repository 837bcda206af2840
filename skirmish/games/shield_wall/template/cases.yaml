# yaml-language-server: $schema=schemas/cases.json
# A rule case is a tiny battle that proves one thing. `skirmish test` runs them.
ruleset: shield-wall
mods: [.]   # This pack.
cases:
  - name: Long Axes defend on 3 in a shield wall
    sides:
      - id: isles
        units: [{id: axes, unit: long-axes, figures: 6, at: [10, 10]}]
      - id: shire
        units: [{id: fyrd, unit: levy, figures: 6, at: [20, 10], facing: 180}]
    steps:
      - command: {unit: axes, order: shield-wall}
      - expect:
          units: {axes: {attack: 5, defence: 3}}
