# yaml-language-server: $schema=schemas/cases.json
# A rule case is a tiny battle that proves one thing. `skirmish test` runs them.
ruleset: dragon-lairs
mods: [.]   # This pack.
cases:
  - name: Adder Venom adds 1 to damage
    sides:
      - id: marsh
        faction: marsh-folk
        gear: [adder-venom]
        figures: [{id: spear, unit: eel-spear, at: [10, 10]}]
      - id: town
        faction: humans
        figures: [{id: guard, unit: spearman, at: [12, 10], facing: 180}]
    steps:
      - expect:
          odds: {figure: spear, target: guard, damage: 1}
