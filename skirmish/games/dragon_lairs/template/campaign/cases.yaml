# yaml-language-server: $schema=schemas/cases.json
# A rule case proves one thing. `skirmish test` runs them.
ruleset: dragon-lairs
mods: [.]   # This pack.
cases:
  - name: A good climb pays 30 coins
    event:
      id: millers-cat
      faction: humans
      coins: 10
      figures: {wat: {unit: spearman}}
    steps:
      - {answer: ladder, refused: true}   # It costs 20.
      - {answer: climb, dice: [60]}
      - expect:
          warbands: {humans: {coins: 40, renown: 0, figures: 1}}
