units:
  elder-dragon:
    name: Elder Dragon
    role: dragon
    radius: 4.5
    health: 110
    attack: 6
    evasion: -2
    armour: 3
    melee: 2d6
    strikes: 2
    stride: 2
    fly: d8
    cost: 220
    modifiers:
      - {takes: {fire: 0.5}}
      - {label: Horned Brow, rolls: [armour], add: 5, when: {arc: [front]}}
    abilities:
      elder-breath:
        name: Breathe Fire
        target: point
        reach: 18
        action: false
        cooldown: 3
        do: [{damage: 2d6, kind: fire, armour_roll: false, who: enemies, cone: 50, within: 18}]
      wing-buffet:
        name: Wing Buffet
        target: enemy
        reach: 16
        do: [{damage: d6, who: enemies, within: 1}, {push: 3, who: enemies, within: 1}]

weapons:
  tooth-and-tail: {name: Tooth and Tail, strikes: 3}

statuses:
  last-fury:
    name: Last Fury
    rule: V3
    weapons: [tooth-and-tail]
    modifiers: [{label: Scales Gone, rolls: [armour], add: -5}]

hoards:
  elder-hoard: {name: The Old Money, coins: 600, items: [flask-of-fire-oil, wyrmsorrow]}

monsters:
  elder-dragon:
    name: Elder Dragon
    text: It remembers when all this was fields, and why it stopped being.
    unit: elder-dragon
    hoard: elder-hoard
    prey_within: 30
    hearing: 30
    heavy: [elder-breath]
    feuds: true
    remembers: true
    names: [Ashgrandam, The Long Noon, First of Its Name]
    lore:
      - {text: It draws breath a turn before it burns a cone. Its brow turns most blows.}
      - {after: aloft, text: At two thirds of its health it takes to the air for two turns.}
      - {after: furious, text: 'At one third it strikes three times, but has no scales left.'}
    start: brooding
    states:
      brooding: {behaviour: go-home, text: One eye is open.}
      disdainful:
        behaviour: hunt
        uses: [elder-breath]
        text: 'When it breathes in, get out of the cone and round its side.'
      aloft:
        behaviour: hunt
        prey: thickest
        closes: distance
        distance: 8
        aloft: true
        hurries: true
        text: 'It is above the swords. Spread out, and shoot.'
      landed:
        behaviour: hunt
        prefers: {tags: [hero]}
        hurries: true
        uses: [elder-breath]
        text: It is tired of flying and wants whoever is in charge.
      furious:
        behaviour: hunt
        hurries: true
        uses: [elder-breath]
        status: last-fury
        text: Its scales are gone and so is its patience. Finish it.
      strafing:
        behaviour: hunt
        prey: last-attacker
        hurries: true
        uses: [wing-buffet]
        text: It has come to see the archer.
      slain: {behaviour: dead, text: An age has ended. Mind the tail.}
    transitions:
      - {from: [brooding], event: approached, within: 22, to: disdainful, why: it has visitors}
      - {from: [brooding], event: heard, noise: [melee, instrument], to: disdainful, why: it dislikes the noise}
      - {from: [brooding], event: attacked, to: disdainful, why: it noticed that}
      - {from: [disdainful], event: wounded, when: {health_at_most: 0.66}, to: aloft, why: it has begun to take you seriously}
      - {from: [aloft], event: turn-end, when: {turns_in_state: 2}, to: landed, why: its wings are old}
      - {from: [aloft, landed], event: wounded, when: {health_at_most: 0.33}, to: furious, why: it has thought of dying}
      - {from: [disdainful, landed, furious], event: turn-start, when: {prey: false}, to: brooding, why: the visitors have left}
      - {from: [disdainful, landed, furious], event: turn-end, when: {unanswered_turns: 3}, to: strafing, why: it will not be teased, rule: V6}
      - {from: [strafing], event: turn-end, when: {turns_in_state: 1}, to: disdainful, why: it has made its point}

scenarios:
  hunt-elder-dragon:
    name: Old Money
    text: >-
      Slay the Elder Dragon within 20 rounds, with three hired riders. It fights on the ground, then in the air, then for
      its life. Step out of the cone, keep off its brow, and bring everything that you have
      learned.
    table: [80, 64]
    rounds: 20
    options: {move_die: d10}
    fallback: dragon-pass
    lairs:
      elder-dragon: {monster: elder-dragon, at: [40, 50]}
    sides:
      hunters:
        faction: humans
        zone: [[24, 2], [56, 12]]
        facing: 90
        objectives: [{goal: slay, lair: elder-dragon}]
        reinforcements: {mercenary-rider: 3}
    terrain:
      - kind: rock
        outline: [[27.5, 58.5], [24.5, 60.5], [20, 61], [16.5, 59], [16, 56],
                  [17, 53.5], [20, 52], [24, 51], [28, 52.5], [29.5, 56]]
      - kind: rock
        outline: [[52.5, 58.5], [55.5, 60.5], [60, 61], [63.5, 59], [64, 56],
                  [63, 53.5], [60, 52], [56, 51], [52, 52.5], [50.5, 56]]
      - kind: rock
        outline: [[25.5, 30.5], [24.5, 32.5], [22, 32], [20.5, 31], [20.5, 29.5],
                  [22, 28], [24, 27.5], [25.5, 29]]
      - kind: rock
        outline: [[54.5, 30.5], [55.5, 32.5], [58, 32], [59.5, 31], [59.5, 29.5],
                  [58, 28], [56, 27.5], [54.5, 29]]
      - kind: water
        outline: [[12, 40.5], [9.5, 44], [5.5, 43], [4, 39.5], [4.5, 35.5],
                  [6.5, 31.5], [10.5, 32], [13, 36]]
      - kind: water
        outline: [[68, 40.5], [70.5, 44], [74.5, 43], [76, 39.5], [75.5, 35.5],
                  [73.5, 31.5], [69.5, 32], [67, 36]]
      - kind: wood
        outline: [[33, 20], [31, 21], [28.5, 21], [26.5, 19.5], [26, 18],
                  [28.5, 16.5], [32, 16.5], [33, 18.5]]
      - kind: wood
        outline: [[47, 20], [49, 21], [51.5, 21], [53.5, 19.5], [54, 18],
                  [51.5, 16.5], [48, 16.5], [47, 18.5]]
  race-elder-dragon:
    extends: hunt-elder-dragon
    name: The Inheritance
    text: >-
      There is enough in the hoard for everyone, and nobody thinks so. The bounty goes to the last
      blow, or to whoever routs the other.
    rounds: 20
    fallback: pitched-battle
    sides:
      hunters:
        faction: humans
        zone: [[2, 2], [22, 12]]
        facing: 90
        objectives: [{goal: slay, lair: elder-dragon}]
        reinforcements: {mercenary-rider: 0}
      rivals:
        faction: cursed-legion
        zone: [[58, 2], [78, 12]]
        facing: 90
        objectives: [{goal: slay, lair: elder-dragon}]
