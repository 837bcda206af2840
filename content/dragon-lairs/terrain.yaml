terrain:
  rock: {name: Rock, rule: T5, blocks_bases: true, blocks_sight: true}
  water: {name: Water, rule: T5, blocks_bases: true}
  wood:
    name: Wood
    rule: T5
    cost: 2
    modifiers:
      - {rolls: [evasion], add: 2, when: {weapon: [bow, magic]}}
