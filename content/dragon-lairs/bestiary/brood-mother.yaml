units:
  brood-mother:
    name: Brood Mother
    role: monster
    radius: 3
    health: 90
    attack: 6
    evasion: 2
    armour: 4
    melee: 2d6
    strikes: 2
    stride: 1.6
    cost: 110
    modifiers: [{takes: {fire: 1.5}}]
    triggers: [{event: kill, do: [{heal: 10, who: self}]}]
    abilities:
      cast-silk:
        name: Cast Silk
        target: enemy
        reach: 14
        action: false
        do:
          - {status: silk-bound, who: enemies, within: 1, turns: 3, when: {not: {has_status: [brand-in-hand]}}}
          - {damage: d4, kind: poison}
          - {terrain: brood-silk, radius: 2}
      cut-free:
        name: Cut Free
        who: enemies
        target: friend
        target_when: {any: [{has_status: [silk-bound]}, {has_status: [cocooned]}]}
        reach: 4
        do: [{clear: silk-bound}, {clear: cocooned}]
      burn-the-silk:
        name: Burn the Silk
        who: enemies
        when: {has_status: [brand-in-hand]}
        action: false
        do: [{clear_terrain: brood-silk, radius: 4}]
  broodling: {name: Broodling, role: monster, radius: 0.75, health: 6, attack: 2, evasion: 3, melee: d6, stride: 1.5, cost: 8}

terrain:
  brood-silk:
    name: Silk
    rule: V3
    cost: 2
    modifiers: [{rolls: [evasion], add: -2, when: {not_tags: [brood-mother, broodling]}}]

statuses:
  silk-bound:
    name: Silk-Bound
    rule: V3
    modifiers: [{traits: [cannot-move]}, {rolls: [attack], add: -4}]
  cocooned: {name: Cocooned, rule: V3, modifiers: [{traits: [cannot-move, cannot-act]}]}
  among-the-branches: {name: Among the Branches, rule: V3, modifiers: [{seen_within: 8}]}

hoards:
  brood-larder: {name: The Larder, coins: 170, items: [smoke-pot, elsewhere-slippers]}

monsters:
  brood-mother:
    name: Brood Mother
    text: She has four hundred children, and likes to have people for dinner.
    unit: brood-mother
    gives_level: false
    hoard: brood-larder
    pack: {broodling: 4}
    prey_within: 20
    sight: {within: 12}
    feuds: true
    remembers: true
    names: [Aunt Lace, The Seamstress, Mother Many]
    lore:
      - {text: Nobody can aim at her from beyond 8 steps. Somebody has to go and look.}
      - {after: spinning, text: Her silk does not hold anyone who has a burning brand.}
      - {after: dragging, text: What she drags home has two turns there. A friend can cut it free.}
      - {after: recoiling, text: 'Fire hurts her half as much again, and she drops what she holds.'}
    start: lurking
    states:
      lurking:
        behaviour: go-home
        status: among-the-branches
        pack: screens
        text: The wood is very quiet. It would burn well.
      spinning:
        behaviour: hunt
        status: among-the-branches
        prefers: {has_status: [silk-bound]}
        seizes: {status: cocooned, when: {has_status: [silk-bound]}}
        leash: 24
        text: 'She webs one, and comes to collect.'
      dragging:
        behaviour: carry-off
        turns: 2
        hurries: true
        pack: screens
        text: She is taking somebody home. Cut them free.
      recoiling: {behaviour: hunt, uses: [], leash: 24, text: 'Her silk is singed, so she bites.'}
      hiding: {behaviour: go-home, status: lying-low, pack: screens, text: She has gone up into the dark.}
      slain: {behaviour: dead, pack: flees, text: The brood scatters.}
    transitions:
      - {from: [lurking], event: seen, to: spinning, why: a thread has twitched}
      - {from: [lurking, hiding], event: attacked, to: spinning, why: she has been found}
      - {from: [lurking, hiding], event: approached, within: 2, to: spinning, why: dinner has come to the door}
      - {from: [spinning], event: seized, to: dragging, why: this one is wrapped}
      - {from: [dragging], event: turn-start, when: {holding: false}, to: spinning, why: her arms are empty}
      - {from: [dragging], event: wounded, damage_kind: [fire], to: recoiling, why: she fears fire more than hunger}
      - {from: [recoiling], event: turn-end, to: spinning, why: she has more silk}
      - {from: [spinning], event: turn-start, when: {prey: false}, to: lurking, why: the threads are still}
      - {from: [spinning], event: turn-end, when: {unanswered_turns: 3}, to: hiding, why: she does not chase her food, rule: V6}

scenarios:
  hunt-brood-mother:
    name: The Quiet Wood
    text: >-
      Slay the Brood Mother within 16 rounds. She cannot be shot from beyond 8 steps. The charcoal
      burners have left their fires, and a note about cutting people free promptly.
    table: [80, 64]
    rounds: 16
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      brood-mother: {monster: brood-mother, at: [40, 49]}
    sides:
      hunters:
        faction: elves
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: slay, lair: brood-mother}]
    terrain:
      - kind: wood
        outline: [[52.5, 53], [51, 57.5], [44, 59.5], [37, 60], [29.5, 58.5],
                  [27, 53.5], [26, 49], [28, 44], [36, 43], [42.5, 43],
                  [49, 44.5], [54.5, 48]]
      - kind: wood
        outline: [[19, 42.5], [15, 45], [10, 44.5], [6, 41.5], [7, 37.5],
                  [10.5, 34], [17, 34.5], [21.5, 38]]
      - kind: wood
        outline: [[61, 42.5], [65, 45], [70, 44.5], [74, 41.5], [73, 37.5],
                  [69.5, 34], [63, 34.5], [58.5, 38]]
      - kind: watch-fire
        outline: [[31.5, 23.5], [28.5, 24], [26, 24], [23.5, 22], [24.5, 18.5],
                  [27, 17.5], [30.5, 17.5], [32, 20]]
      - kind: watch-fire
        outline: [[48.5, 23.5], [51.5, 24], [54, 24], [56.5, 22], [55.5, 18.5],
                  [53, 17.5], [49.5, 17.5], [48, 20]]
      - kind: brood-silk
        outline: [[31, 39.5], [29.5, 40], [27.5, 40], [26.5, 38.5], [27, 36.5],
                  [28.5, 35.5], [30.5, 36], [31.5, 37.5]]
      - kind: brood-silk
        outline: [[49, 39.5], [50.5, 40], [52.5, 40], [53.5, 38.5], [53, 36.5],
                  [51.5, 35.5], [49.5, 36], [48.5, 37.5]]
  race-brood-mother:
    extends: hunt-brood-mother
    name: Flies
    text: >-
      She can only carry one of you at a time. The bounty goes to the last blow, or to whoever
      routs the other.
    rounds: 20
    fallback: pitched-battle
    sides:
      hunters:
        faction: elves
        zone: [[2, 2], [22, 12]]
        facing: 90
        objectives: [{goal: slay, lair: brood-mother}]
      rivals:
        faction: orcs
        zone: [[58, 2], [78, 12]]
        facing: 90
        objectives: [{goal: slay, lair: brood-mother}]
