# Fusiliers fire 4 dice. A gun rolls 3 dice up to 2 cells, and 2 beyond.
ruleset: northern-war
cases:
  - name: N17 losses come off the last line first
    sides:
      - &fusiliers {id: south, units: [{id: a, unit: russian-foot, at: h5}]}
      - &two {id: north, units: [&b {id: b, unit: russian-foot, at: h6}, &c {id: c, unit: russian-foot, at: h6}]}
    steps:
      - {volley: &volley {cell: h5, target: h6}, dice: [5, 6, 4, 5]}
      - expect: {units: {b: {figures: 16}, c: {privates: 10, figures: 13}}, sides: {north: {dead: 3}}}

  - name: N17 a double 5 takes the musician of the last line, as one of the two that it kills
    sides: [*fusiliers, *two]
    steps:
      - {volley: *volley, dice: [5, 5, 1, 1]}
      - expect: {units: {b: {figures: 16}, c: {privates: 11, key_figures: [sergeant, officer, standard-bearer]}}, sides: {north: {dead: 2}}}

  - name: N17 a double 6 takes the sergeant next
    sides: [*fusiliers, {id: north, units: [{<<: *b, key_figures: [sergeant, officer, standard-bearer]}]}]
    steps: [&sixes {volley: *volley, dice: [6, 6, 1, 1]}, {expect: {units: {b: {privates: 11, key_figures: [officer, standard-bearer]}}}}]

  - name: N17 the officer goes before the standard-bearer
    sides: [*fusiliers, {id: north, units: [{<<: *b, key_figures: [officer, standard-bearer]}]}]
    steps: [*sixes, {expect: {units: {b: {key_figures: [standard-bearer], state: ranks}}}}]

  - name: N17 any two dice of a volley make a pair, and three sixes make only one
    sides: [*fusiliers, &one {id: north, units: [*b]}]
    steps: [{volley: *volley, dice: [1, 6, 6, 6]}, {expect: {units: {b: {privates: 10, figures: 13}}}}]

  - name: N17 a double 4 takes nobody
    sides: [*fusiliers, *one]
    steps: [{volley: *volley, dice: [4, 4, 1, 1]}, {expect: {units: {b: {figures: 16}}}}]

  - name: N17 every pair takes a key figure
    sides: [*fusiliers, *one]
    steps: [{volley: *volley, dice: [6, 5, 6, 5]}, {expect: {units: {b: {privates: 10, key_figures: [officer, standard-bearer]}}}}]

  - name: N17 a double 5 takes a key figure at a range where fives miss
    sides: [*fusiliers, &far {id: north, units: [{<<: *b, at: h7}]}]
    steps: [{volley: {cell: h5, target: h7}, dice: [5, 5, 1, 1]}, {expect: {units: {b: {privates: 12, figures: 15}}}}]

  - name: N17 key figures fall after the privates, in their order
    sides: [*fusiliers, {id: north, units: [{<<: *b, privates: 2}]}]
    steps: [{volley: *volley, dice: [5, 6, 5, 6]}, {expect: {units: {b: {privates: 0, key_figures: [officer, standard-bearer]}}}}]

  - name: N17 when the last line is gone, the rest fall on the next
    sides: [*fusiliers, {id: north, units: [*b, {<<: *c, privates: 1, key_figures: [officer]}]}]
    steps:
      - {volley: *volley, dice: [6, 6, 6, 1]}
      - expect: {units: {c: {gone: true}, b: {privates: 11, figures: 15}}, cells: {h6: [b]}, sides: {north: {dead: 3}}}

  - name: N17 a second pair takes from the next line that has a key figure
    sides: [*fusiliers, {id: north, units: [*b, {<<: *c, key_figures: [officer]}]}]
    steps: [{volley: *volley, dice: [6, 6, 6, 6]}, {expect: {units: {b: {privates: 22, key_figures: [sergeant, officer, standard-bearer]}}}}]

  - name: N17 with no key figure to take, a pair kills two privates
    sides: [*fusiliers, {id: north, units: [{<<: *b, key_figures: [], state: stragglers}]}]
    steps: [*sixes, {expect: {units: {b: {privates: 10}}}}]

  - name: N17 N19 behind walls the one loss to a pair is the key figure
    fortifications: [{kind: redoubt, at: h6}]
    sides: [*fusiliers, *one]
    steps: [*sixes, {expect: {units: {b: {privates: 12, figures: 15}}}}]

  - name: N17 no more are lost than are there
    sides: [*fusiliers, {id: north, units: [{<<: *b, privates: 1, key_figures: [officer]}]}]
    steps: [{volley: *volley, dice: [6, 6, 6, 6]}, {expect: {units: {b: {gone: true}}, sides: {north: {dead: 2}}}}]

  - name: N17 pikemen are the last privates to fall
    sides: [*fusiliers, {id: north, units: [{<<: *b, unit: swedish-foot, privates: 5}]}]
    steps: [{volley: *volley, dice: [5, 6, 1, 1]}, {expect: {units: {b: {privates: 3, pikemen: 3}}}}]

  - name: N17 any two of canister's dice make a double
    sides: [&gun {id: south, units: [&g {id: g, unit: six-pounder, at: h5, charges: 2}]}, *far]
    steps: [{fire: {cell: h5, target: h7}, dice: [1, 6, 6]}, {expect: {units: {b: {privates: 11, figures: 14}}}}]

  - name: N17 at 5 cells a gun's double 6 takes nobody
    sides: &five [*gun, {id: north, units: [{<<: *b, at: h10}]}]
    steps: [{fire: {cell: h5, target: h10}, dice: [6, 6]}, {expect: {units: {b: {figures: 16}}}}]

  - name: N17 at 5 cells a gun's double 2 takes a key figure
    sides: *five
    steps: [{fire: {cell: h5, target: h10}, dice: [2, 2]}, {expect: {units: {b: {privates: 8, figures: 11}}}}]

  - name: N18 the first roll kills crew, and the second kills none
    sides: &duel [*gun, {id: north, units: [&e {id: e, unit: eight-pounder, at: h8}]}]
    steps:
      - {fire: &shot {cell: h5, target: h8}, dice: [2, 5, 1, 1]}
      - expect: {units: {e: {privates: 3, key_figures: [officer, gun]}, g: {charges: 1}}}

  - name: N18 a second roll of 6-6 wrecks the gun
    sides: *duel
    steps: [{fire: *shot, dice: [5, 6, 6, 6]}, {expect: {units: {e: {privates: 5, key_figures: [officer], state: ranks}}, sides: {north: {dead: 1}}}}]

  - name: N18 a second roll of 5-5 kills the officer
    sides: *duel
    steps: [{fire: *shot, dice: [5, 6, 5, 5]}, {expect: {units: {e: {privates: 5, key_figures: [gun], state: ranks}}}}]

  - name: N18 a second roll of 5-6 does nothing
    sides: *duel
    steps: [{fire: *shot, dice: [5, 6, 5, 6]}, {expect: {units: {e: {figures: 7}}}}]

  - name: N18 N25 a double in each roll takes officer and gun, and the crew panics
    sides: *duel
    steps: [{fire: *shot, dice: [6, 6, 6, 6]}, {expect: {units: {e: {privates: 5, key_figures: [], state: fugitives}}}}]

  - name: N18 canister's second roll has three dice
    sides: [*gun, {id: north, units: [{<<: *e, at: h7}]}]
    steps: [{fire: {cell: h5, target: h7}, dice: [1, 2, 6, 6, 1, 6]}, {expect: {units: {e: {privates: 2, key_figures: [officer]}}}}]

  - name: N18 of two guns the last is wrecked
    sides: [*gun, {id: north, units: [*e, {<<: *e, id: f}]}]
    steps: [{fire: *shot, dice: [5, 6, 6, 6]}, {expect: {units: {e: {figures: 7}, f: {key_figures: [officer]}}}}]

  - name: N18 there is no second roll once the gun is wrecked
    sides: [{id: south, units: [*g, {<<: *g, id: g2}]}, {id: north, units: [*e]}]
    steps: [{fire: *shot, dice: [5, 6, 6, 6, 1, 5]}, {expect: {units: {e: {privates: 4, key_figures: [officer]}}}}]

  - name: N18 muskets make no second roll
    sides: [*fusiliers, {id: north, units: [{<<: *e, at: h6}]}]
    steps: [{volley: *volley, dice: [5, 1, 1, 1]}, {expect: {units: {e: {figures: 6}}}}]
