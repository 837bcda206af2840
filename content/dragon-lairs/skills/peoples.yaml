# Skills that only one faction learns.
skills:
  good-neighbour:
    name: Good Neighbour
    text: Will lend you a ladder, a ham or half a shield.
    figures: {tags: [humans]}
    modifiers: [{rolls: [armour], add: 3, who: friends, within: 1}]
  sheer-stubbornness:
    name: Sheer Stubbornness
    text: Has been told that the wound is mortal, and disagrees.
    figures: {tags: [humans]}
    triggers: [{event: before-damage, when: {health_at_most: 0.5}, uses: 2, do: [{absorb: 0.5}]}]
  farm-remedies:
    name: Farm Remedies
    text: It worked on the cow.
    figures: {tags: [humans]}
    abilities:
      apply-poultice:
        name: Apply a Poultice
        target: friend
        reach: 2
        action: false
        uses: 1
        do: [{heal: d8}]

  leaf-step:
    name: Leaf Step
    text: Walks on the grass without troubling it.
    figures: {tags: [elves]}
    profile: {evasion: 1}
    abilities:
      leaf-step:
        name: Leaf Step
        target: point
        reach: 6
        action: false
        uses: 1
        do: [{teleport: true, who: self}]
  long-practice:
    name: Long Practice
    text: Has seen that feint before, from the man who invented it.
    figures: {tags: [elves]}
    triggers: [{event: missed, when: {weapon: [melee]}, do: [{status: off-balance, turns: 2}]}]
  unruffled:
    name: Unruffled
    text: Fights beautifully, so long as nobody spoils it.
    figures: {tags: [elves]}
    modifiers: [{rolls: [attack, evasion], add: 2, when: {health_at_least: 1}}]

  just-getting-started:
    name: Just Getting Started
    text: Takes the first few wounds as a sign of interest.
    figures: {tags: [orcs]}
    modifiers: [{rolls: [damage], add: 4, when: {health_at_most: 0.5}}]
  working-lunch:
    name: Working Lunch
    text: It is best not to watch.
    figures: {tags: [orcs]}
    triggers: [{event: kill, when: {range_at_most: 1}, do: [{heal: 2d4, who: self}]}]
  indoor-voice:
    name: Indoor Voice
    text: Nobody has survived the outdoor one.
    figures: {tags: [orcs]}
    abilities:
      bellow:
        name: Bellow
        action: false
        cooldown: 2
        do: [{status: out-of-heart, who: enemies, within: 3, turns: 1, starts: next-turn}]

  some-assembly:
    name: Some Assembly
    text: Has numbered the bones, to save time.
    figures: {tags: [cursed-legion], not_tags: [hero]}
    triggers: [{event: fall, when: {chance: 50}, uses: 1, do: [{revive: 0.7, who: self}]}]
  grave-chill:
    name: Grave Chill
    text: Is popular in August.
    figures: {tags: [cursed-legion]}
    modifiers: [{rolls: [attack], add: -2, who: enemies, within: 2, when: {not_tags: [undead]}}]
  mostly-gaps:
    name: Mostly Gaps
    text: Arrows go in, have a look round, and leave.
    figures: {tags: [cursed-legion]}
    triggers: [{event: before-damage, when: {weapon: [bow]}, do: [{absorb: 0.5}]}]
