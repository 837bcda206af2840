ruleset: dragon-lairs
cases:
  - name: Y6 A choice that fails brings its other outcome, to the figure that is named
    event:
      id: mushrooms
      faction: humans
      figures: {ada: {unit: captain}, wat: {unit: yeoman}}
    steps:
      - {answer: taste, dice: [61, 1]}
      - expect:
          warbands: {humans: {injuries: {wat: [cracked-ribs]}, experience: {}}}

  - name: Y6 A choice is paid for, and kit goes to the stash
    event: {id: pedlar, faction: orcs, coins: 20, figures: {ug: {unit: cleaver}}}
    steps:
      - answer: buy
      - expect:
          warbands: {orcs: {coins: 2, stash: [hares-foot]}}

  - name: Y6 An earlier choice closes a later one
    event:
      id: coronation
      faction: elves
      coins: 45
      renown: 3
      chose: {second-heir: switch}
      figures: {wren: {unit: longbow}}
    steps:
      - {answer: honour, refused: true}
      - answer: gift
      - expect:
          warbands: {elves: {coins: 0, renown: 5}}

  - name: Y6 A figure joins, and Y8 a holding still counts when deeds have run out
    event: {id: petition, faction: humans, holds: [village], figures: {ada: {unit: captain}}}
    steps:
      - answer: show
      - expect:
          warbands: {humans: {figures: 2, renown: 2}}
