# yaml-language-server: $schema=schemas/cases.json
# A rule case is a tiny game that proves one thing. `skirmish test` runs them.
ruleset: strategists
mods: [.]   # This pack.
cases:
  - name: Horse cannot ride down pikes from the front, but can from the flank
    game: hedgehog
    rolled: [2]   # The die for this turn's figures.
    # Capitals are the first side, which is to play. a1 is at the bottom left.
    board: |
      . . a
      i . .
      H . .
    steps:
      - {move: {path: [a1, a2]}, refused: true}
      - move: {path: [a1, b1, b2, a2]}
      - expect:
          quota: {figures: 1}
          board: |
            . . a
            H . .
            . . .
