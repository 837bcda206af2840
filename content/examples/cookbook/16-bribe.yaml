# A monster that takes a bribe
# The monster lends its enemies the ability. They pay from the warband's coins, or from a scenario
# side's `purse`.
units:
  toll-troll:
    extends: troll
    abilities:
      pay-toll:
        who: enemies
        target: enemy
        target_when: {tags: [toll-troll]}
        reach: 6
        coins: 30
        do: [{state: paid}]
hoards:
  toll-box: {coins: 120}
monsters:
  toll-troll:
    unit: toll-troll
    hoard: toll-box
    start: waiting
    states:
      waiting: {behaviour: rest}
      angry: {behaviour: hunt}
      paid: {behaviour: gone}
      slain: {behaviour: dead}
    transitions:
      - {from: [waiting], event: entered, to: angry}
      - {from: [waiting], event: attacked, to: angry}
