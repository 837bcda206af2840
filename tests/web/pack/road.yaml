monsters:
  heavy-sleeper:
    extends: red-dragon
    name: Heavy Sleeper
    unit: whelp
    states: {awake: null, hunting: null, returning: null, pursuing: null}
    transitions:
      - {from: [wild], event: plundered, to: defected}
      - {from: [defected], event: served, to: departed}

factions:
  orcs:
    modifiers: [{traits: [cannot-move, cannot-act]}]

units:
  whelp: {extends: red-dragon, radius: 2}

scenarios:
  glade:
    table: [80, 50]
    options: {move_die: d10}
    fallback: pitched-battle
    lairs: {sleeper: {monster: heavy-sleeper, at: [52, 16]}}
    sides:
      south: {faction: humans, zone: [[4, 2], [44, 11]], facing: 90, objectives: [{goal: plunder}]}
      north: {faction: orcs, zone: [[4, 39], [50, 48]], facing: 270}

campaigns:
  short-road:
    name: The Short Road
    warbands: [humans, orcs]
    options: {income: "200"}
    battles:
      first: {scenario: glade, next: [{to: second}]}
      second: {scenario: pitched-battle}
