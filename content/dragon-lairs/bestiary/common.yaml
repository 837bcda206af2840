# What several monsters share: fire to fight them with, a way to lie low, and their skills.
terrain:
  watch-fire:
    name: Watch Fire
    text: Whoever walks through its ring comes out with a burning brand.
    rule: V3
    triggers:
      - event: entered
        when: {not_tags: [monster, dragon]}
        do: [{status: brand-in-hand, turns: 10}]

weapons:
  burning-brand: {name: Burning Brand, kind: fire}

statuses:
  brand-in-hand: {name: Brand in Hand, rule: V3, weapons: [burning-brand]}
  lying-low:
    name: Lying Low
    rule: V6
    modifiers: [{seen_within: 2}]
    triggers: [{event: turn-end, do: [{heal: 8}]}]

skills:
  monsters-skill: {abstract: true, rule: V5, figures: {any_tags: [monster, dragon]}}
  scar-tissue:
    extends: monsters-skill
    name: Scar Tissue
    text: Everything has been tried on it once.
    profile: {armour: 2}
  well-fed:
    extends: monsters-skill
    name: Well Fed
    text: Heroes are very nourishing.
    profile: {health: 15}
  taste-for-officers:
    extends: monsters-skill
    name: A Taste for Officers
    text: It has learned what the plume means.
    modifiers: [{rolls: [attack, damage], add: 2, when: {against: {tags: [hero]}}}]
  arrow-wise:
    extends: monsters-skill
    name: Arrow-Wise
    text: It knows the sound of a bowstring, and does not wait for the rest.
    modifiers: [{rolls: [evasion], add: 3, when: {weapon: [bow]}}]
  dreadful-name:
    extends: monsters-skill
    name: A Dreadful Name
    text: They have all heard the song, including the last verse.
    modifiers: [{rolls: [attack], add: -1, who: enemies, within: 3}]
