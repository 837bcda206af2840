# North's rear is d12, m12 and the headquarters on i12; south's is d1, m1 and the headquarters on h1.
ruleset: northern-war
cases:
  - name: N24 the men of a broken unit fill a diagonal neighbour
    sides:
      - &south {id: south, units: [&a {id: a, unit: russian-foot, at: h5}]}
      - {id: north, units: [&b {id: b, unit: russian-foot, at: h6, key_figures: [standard-bearer]}, &c {id: c, unit: russian-foot, at: i7}]}
    steps:
      - &break {volley: {cell: h5, target: h6}, dice: [6, 6, 1, 1]}
      - expect: {units: {b: {gone: true}, c: {privates: 23}}, sides: {north: {dead: 2, deserted: 0}}}

  - name: N24 a cell is filled to 48, and the rest walk to the rear without panic
    sides: [*south, {id: north, units: [*b, {<<: *c, privates: 40}]}]
    steps:
      - *break
      - expect: {units: {b: {state: stragglers, privates: 7}, c: {figures: 48}}, cells: {h6: []}}
      - &south-ends {end_turn: south, dice: []}
      - &north-ends {end_turn: north, dice: []}
      - *south-ends
      - {reform: {unit: b}, refused: true}
      - *north-ends
      - *south-ends
      - reform: {unit: b}
      - expect: {units: {b: {state: ranks, figures: 8}}, sides: {north: {deserted: 0}}}

  - name: N24 another line of its own cell comes first
    sides: [*south, {id: north, units: [{<<: *c, id: d, at: h6}, *b, *c]}]
    steps: [*break, {expect: {units: {b: {gone: true}, d: {privates: 23}, c: {privates: 12}}}}]

  - name: N24 the neighbour with most room is filled
    sides: [*south, {id: north, units: [*b, *c, {<<: *c, id: d, at: g7, privates: 11}]}]
    steps: [*break, {expect: {units: {d: {privates: 22}, c: {privates: 12}}}}]

  - name: N24 cavalry takes no foot, but prevents the panic
    sides: [*south, {id: north, units: [*b, {<<: *c, unit: drabants}]}]
    steps: [*break, {expect: {units: {b: {state: stragglers, privates: 11}, c: {privates: 13}}}}]

  - name: N24 a gun's crew is filled only to six
    sides: [*south, {id: north, units: [*b, {<<: *c, unit: six-pounder}]}]
    steps: [*break, {expect: {units: {b: {state: stragglers, privates: 10}, c: {privates: 5, gunners: 4}}}}]

  - name: N25 with no friend nearer than 2 cells it panics
    sides: [*south, {id: north, units: [*b, {<<: *c, at: h8}]}]
    steps:
      - *break
      - expect: {units: {b: {state: fugitives, at: h6}, c: {privates: 12}}}

  - name: N25 N26 foot run 2 cells a turn to the nearest edge, and desert there
    sides: [*south, {id: north, units: [&running {id: b, unit: russian-foot, at: c7, key_figures: [], state: fugitives}]}]
    steps:
      - *south-ends
      - expect: {units: {b: {at: a7}}, sides: {north: {deserted: 0}}}
      - *north-ends
      - *south-ends
      - expect: {units: {b: {gone: true}}, sides: {north: {deserted: 12, dead: 0}}}

  - name: N26 horse run 3 cells
    sides: [*south, {id: north, units: [{<<: *running, unit: drabants, at: d7}]}]
    steps: [*south-ends, {expect: {units: {b: {at: a7}}}}]

  - name: N25 of edges equally near they choose their own
    sides: [*south, {id: north, units: [{<<: *running, at: c10}]}]
    steps: [*south-ends, {expect: {units: {b: {at: c12}}}}]

  - name: N26 fugitives cannot enter an enemy's cell
    sides: [{id: south, units: [{<<: *a, at: b7}]}, {id: north, units: [*running]}]
    steps: [*south-ends, {expect: {units: {b: {at: b8}}}}]

  - name: N26 fugitives who are let pass run through a full cell
    sides: [*south, {id: north, units: [*running, {<<: *c, at: b7, privates: 44}]}]
    steps: [*south-ends, {answer: let-pass, dice: []}, {expect: {units: {b: {at: a7, privates: 12}, c: {state: ranks, figures: 48}}}}]

  - name: N26 even ends the panic
    sides: &barred [*south, {id: north, units: [*running, {<<: *c, at: b7}]}]
    steps: [*south-ends, {answer: stop, dice: [2]}, {expect: {units: {b: {gone: true}, c: {at: b7, privates: 24}}}}]

  - name: N26 odd infects the unit, both run, and on odd again both desert
    sides: *barred
    steps:
      - *south-ends
      - &odd {answer: stop, dice: [3]}
      - expect: {units: {b: {at: a7, state: fugitives}, c: {at: a7, state: fugitives, figures: 16}}, cells: {b7: []}}
      - *north-ends
      - {end_turn: south, dice: [5]}
      - expect: {units: {b: {gone: true}, c: {gone: true}}, sides: {north: {deserted: 28}}}

  - name: N26 on a later even the infected unit is filled up, and the rest go to the rear
    sides: [*south, {id: north, units: [*running, {<<: *c, at: b7, privates: 39}]}]
    steps:
      - *south-ends
      - *odd
      - *north-ends
      - {end_turn: south, dice: [6]}
      - expect: {units: {b: {state: stragglers, privates: 7}, c: {state: ranks, figures: 48}}, cells: {a7: [c]}}

  - name: N26 a key figure next to their way stops them on even, and they fill his cell
    sides: &beside [*south, {id: north, units: [*running, {<<: *c, at: b8}]}]
    steps: [*south-ends, {answer: stop, dice: [4]}, {expect: {units: {b: {gone: true}, c: {at: b8, privates: 24}}}}]

  - name: N26 on odd they join his cell, and both run on from there
    sides: *beside
    steps: [*south-ends, *odd, {expect: {units: {b: {at: a8, state: fugitives}, c: {at: a8, state: fugitives}}}}]

  - name: N26 a cell is asked once, though they pass it twice
    sides: *beside
    steps: [*south-ends, {answer: let-pass, dice: []}, &unasked {answer: stop, refused: true}, {expect: {units: {b: {at: a7}}}}]

  - name: N26 two cells from their way is too far
    sides: [*south, {id: north, units: [*running, {<<: *c, at: b9}]}]
    steps: [*south-ends, *unasked]

  - name: N26 only the last line is infected
    sides: [*south, {id: north, units: [*running, {<<: *c, at: b7}, {<<: *c, id: d, at: b7}]}]
    steps: [*south-ends, *odd, {expect: {units: {d: {state: fugitives}}, cells: {b7: [c]}}}]

  - name: N26 a crew that runs loses its gun
    sides: [*south, {id: north, units: [*running, {<<: *c, at: b7, unit: six-pounder}]}]
    steps: [*south-ends, *odd, {expect: {units: {c: {state: fugitives, key_figures: [officer]}}, sides: {north: {dead: 1}}}}]

  - name: N26 a unit that is calmed in an empty house holds it
    fortifications: [{kind: house, at: c7}]
    sides: [*south, {id: north, units: [{<<: *running, key_figures: [officer]}]}]
    steps: [{end_turn: south, dice: [4]}, {expect: {cells: {c7: [b]}, fortifications: {c7: {holder: north}}}}]

  - name: N27 stragglers next to the camp form under an officer of the staff
    sides: [{id: south, units: [&loose {id: s, unit: russian-foot, at: e2, key_figures: [], state: stragglers}]}, &north {id: north, units: [*c]}]
    steps:
      - &reform {reform: {unit: s}, dice: []}
      - expect: {units: {s: {state: ranks, at: e2, privates: 12, key_figures: [officer], order: hold}}, sides: {south: {staff: 199}}}

  - name: N27 the baggage train serves too
    sides: [{id: south, units: [{<<: *loose, at: m2}]}, *north]
    steps: [*reform, {expect: {cells: {m2: [s]}}}]

  - name: N27 the headquarters serves too
    sides: [{id: south, units: [{<<: *loose, at: g1}]}, *north]
    steps: [*reform, {expect: {cells: {g1: [s]}}}]

  - name: N27 two cells from the rear is too far
    sides: [{id: south, units: [{<<: *loose, at: d3}]}, *north]
    steps: [&cannot {reform: {unit: s}, refused: true}]

  - name: N27 fugitives cannot be formed
    sides: [{id: south, units: [{<<: *loose, state: fugitives}]}, *north]
    steps: [*cannot]

  - name: N27 with no staff, any key figure of a neighbour serves
    sides: [{id: south, staff: 0, units: [*loose, {<<: *a, at: e3}]}, *north]
    steps:
      - *cannot
      - reform: {unit: s, under: a}
      - expect: {units: {s: {state: ranks, key_figures: [musician]}, a: {key_figures: [sergeant, officer, standard-bearer]}}}

  - name: N27 a unit gives neither its last key figure nor one from afar
    sides: [{id: south, units: [*loose, *a, {<<: *a, id: d, at: e3, key_figures: [officer]}]}, *north]
    steps: [{reform: {unit: s, under: a}, refused: true}, {reform: {unit: s, under: d}, refused: true}]

  - name: N27 other stragglers of the status fall in, up to 48
    sides: [{id: south, units: [*loose, {<<: *loose, id: u, unit: guard-foot}, {<<: *loose, id: t, at: d2, privates: 40}]}, *north]
    steps: [*reform, {expect: {units: {s: {figures: 48}, t: {privates: 5}, u: {privates: 12}}}}]

  - name: N28 an army is beaten at exactly half its figures
    sides: [*south, {id: north, staff: 0, dead: 12, units: [{<<: *c, at: h6}]}]
    steps: [{volley: {cell: h5, target: h6}, dice: [5, 6, 1, 1]}, &won {expect: {battle: {over: true, winner: south}}}]

  - name: N28 one short of half fights on
    sides: [*south, {id: north, staff: 0, dead: 12, units: [{<<: *c, at: h6}]}]
    steps: [{volley: {cell: h5, target: h6}, dice: [5, 1, 1, 1]}, &goes-on {expect: {battle: {over: false}}}]

  - name: N28 fugitives count only once they have deserted
    sides: [*south, {id: north, staff: 12, units: [*running]}]
    steps: [*south-ends, *goes-on, *north-ends, *south-ends, *won]

  - name: N28 entering the headquarters wins, and the camp does not
    sides: [{id: south, units: [{<<: *a, id: d, at: d11}, {<<: *a, at: i11}]}, *north]
    steps: [{move: {cell: d11, steps: [d12]}}, *goes-on, {move: {cell: i11, steps: [i12]}}, *won]

  - name: N28 when both are beaten at once the smaller share lost wins
    sides:
      - {id: south, staff: 0, dead: 14, units: [*a]}
      - {id: north, staff: 0, dead: 15, units: [{<<: *c, at: h6, loaded: false}]}
    steps: [{charge: {cell: h5}, dice: [4, 1, 1, 4, 1, 1]}, *won]

  - name: N28 at the limit the smaller share lost wins, though it is more figures
    turns: 2
    sides: [{id: south, dead: 10, units: [*a]}, {id: north, staff: 20, dead: 5, units: [*c]}]
    steps: [*south-ends, *north-ends, *south-ends, *goes-on, *north-ends, *won]

  - name: N28 equal shares draw
    turns: 1
    sides: [{id: south, staff: 20, dead: 4, units: [*a]}, {id: north, staff: 2, dead: 2, units: [*c]}]
    steps: [*south-ends, *north-ends, {expect: {battle: {over: true, winner: null}}}]
