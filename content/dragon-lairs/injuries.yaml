injuries:
  cracked-ribs:
    name: Cracked Ribs
    text: Only hurts when breathing is involved.
    kind: wound
    profile: {health: -5}
  turned-ankle:
    name: Turned Ankle
    text: It has been turned back, more or less.
    kind: wound
    profile: {stride: -0.4, evasion: -4}
  ringing-head:
    name: Ringing Head
    text: Sees twice as many enemies, and hits the wrong half.
    kind: wound
    profile: {attack: -6}
  wrenched-shoulder:
    name: Wrenched Shoulder
    text: Can lift a weapon or an eyebrow, but not both.
    kind: wound
    modifiers: [{rolls: [damage], add: -3}]
  loose-stitches:
    name: Loose Stitches
    text: The surgeon did say no fighting.
    kind: wound
    triggers: [{event: wounded, uses: 1, do: [{damage: d8, armour_roll: false, who: self}]}]

  lost-eye:
    name: Lost Eye
    text: It was last seen near the ford.
    profile: {attack: -1}
    modifiers: [{sight: 20}]
  bad-knee:
    name: Bad Knee
    text: Forecasts rain, and little else.
    profile: {stride: -0.2}
    modifiers: [{traits: [cannot-brace]}]
  short-of-fingers:
    name: Short of Fingers
    text: Now counts in eights.
    profile: {attack: -2}
  caved-chest:
    name: Caved Chest
    text: Whistles on hills.
    profile: {health: -2}
  the-flinch:
    name: The Flinch
    text: Remembers the last one a moment before the next.
    triggers: [{event: wounded, do: [{status: out-of-heart, who: self, turns: 1, starts: next-turn}]}]
  addled-wits:
    name: Addled Wits
    text: The third spell began with a B.
    figures: {tags: [hero]}
    profile: {mana: -1}

  ghastly-grin:
    name: Ghastly Grin
    text: Goes a good deal farther round than it used to.
    kind: scar
    modifiers: [{rolls: [attack], add: -1, who: enemies, within: 1}]
  thick-with-scars:
    name: Thick with Scars
    text: There is hardly anywhere left to put a new one.
    kind: scar
    profile: {armour: 3}
  once-bitten:
    name: Once Bitten
    text: Now looks behind doors, trees and compliments.
    kind: scar
    modifiers: [{rolls: [evasion], add: 3, when: {arc: [flank, rear]}}]
  a-score-to-settle:
    name: A Score to Settle
    text: Did not see who did it, and so suspects everyone.
    kind: scar
    modifiers: [{rolls: [damage], add: 2, when: {health_at_most: 0.5}}]
