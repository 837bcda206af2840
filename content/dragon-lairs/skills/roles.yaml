skills:
  # Foot, some of them shared with riders and heroes.
  weapon-drill:
    name: Weapon Drill
    text: The straw man has asked for a transfer.
    figures: {any_tags: [foot, cavalry, hero]}
    modifiers: [{rolls: [attack], add: 2, when: {weapon: [melee]}}]
  heavy-handed:
    name: Heavy-Handed
    text: Is no longer asked to help with the washing up.
    figures: {any_tags: [foot, cavalry]}
    modifiers: [{rolls: [damage], add: 2, when: {weapon: [melee]}}]
  answering-blow:
    name: Answering Blow
    text: Believes that every approach deserves a reply.
    figures: {any_tags: [foot, hero]}
    triggers: [{event: missed, when: {weapon: [melee]}, uses: 2, do: [{strike: melee}]}]
  receive-the-charge:
    name: Receive the Charge
    text: Lets the other fellow do the running.
    figures: {tags: [foot]}
    triggers:
      - {event: attacked, when: {charging: true, arc: [front]}, do: [{strike: melee}]}
  shield-barge:
    name: Shield Barge
    text: Learned at the bar, on market days.
    figures: {tags: [foot]}
    abilities:
      barge:
        name: Barge
        target: enemy
        target_when: {not_tags: [dragon, monster]}
        reach: 1
        action: false
        cooldown: 3
        do: [{status: off-balance, turns: 1}]
  after-you:
    name: After You
    text: Has a way of being in front of people who matter.
    figures: {tags: [foot]}
    profile: {armour: 2}
    abilities:
      take-place:
        name: Take a Friend's Place
        target: friend
        reach: 4
        action: false
        cooldown: 2
        do: [{swap: true}]
  follow-through:
    name: Follow-Through
    text: Sees no reason to stop a perfectly good swing.
    figures: {any_tags: [foot, cavalry, hero]}
    triggers:
      - {event: kill, when: {range_at_most: 1}, do: [{damage: d10, who: enemies, within: 1}]}
  wyrm-wise:
    name: Wyrm-Wise
    text: Knows where the soft scale is, and which end to stand at.
    figures: {not_tags: [musician]}
    modifiers: [{rolls: [damage, evasion], add: 4, when: {against: {any_tags: [dragon, monster]}}}]

  # Archers.
  dead-eye:
    name: Dead Eye
    text: The other one is not bad either.
    figures: {tags: [archer]}
    modifiers: [{rolls: [attack], add: 2, when: {weapon: [bow]}}]
  point-blank-nerve:
    name: Point-Blank Nerve
    text: Waits until they can be told apart by smell.
    figures: {tags: [archer]}
    modifiers: [{rolls: [damage], add: 3, when: {weapon: [bow], range_at_most: 10}}]
  held-breath:
    name: Held Breath
    text: Some shots are worth going blue for.
    figures: {tags: [archer]}
    abilities:
      draw-a-bead:
        name: Draw a Bead
        action: false
        uses: 2
        do: [{status: drawing-a-bead, turns: 1}]
  knee-shot:
    name: Knee Shot
    text: There is no hurry about the second arrow.
    figures: {tags: [archer]}
    triggers:
      - {event: hit, when: {weapon: [bow]}, do: [{status: hobbled, turns: 1, starts: next-turn}]}
  second-string:
    name: Second String
    text: That one was only to find the range.
    figures: {tags: [archer]}
    triggers: [{event: miss, when: {weapon: [bow]}, uses: 2, do: [{strike: missile}]}]
  prior-engagement:
    name: Prior Engagement
    text: Would love to stay and fight.
    figures: {any_tags: [archer, musician]}
    triggers: [{event: attacked, when: {weapon: [melee]}, uses: 2, do: [{move: 5, who: self}]}]

  # Riders.
  full-tilt:
    name: Full Tilt
    text: Has heard of slowing down.
    figures: {tags: [cavalry]}
    modifiers: [{rolls: [attack, damage], add: 3, when: {charging: true}}]
  ride-them-down:
    name: Ride Them Down
    text: It is mostly a matter of not steering.
    figures: {tags: [cavalry]}
    triggers:
      - event: hit
        when: {charging: true, against: {not_tags: [cavalry, dragon, monster]}}
        do: [{status: seeing-stars, turns: 1, starts: next-turn}]
  wheel-away:
    name: Wheel Away
    text: The best part of a charge is that you can have another.
    figures: {tags: [cavalry]}
    abilities:
      wheel:
        name: Wheel Away
        target: enemy
        reach: 1
        cooldown: 2
        do: [{strike: melee}, {move: 5, who: self}]
  born-in-the-saddle:
    name: Born in the Saddle
    text: It was a difficult day for everyone.
    figures: {tags: [cavalry]}
    modifiers: [{traits: [march-and-act]}]

  # Musicians.
  marching-tune:
    name: Marching Tune
    text: Everyone walks faster, in the hope of getting out of earshot.
    figures: {tags: [musician]}
    abilities:
      play-march:
        name: Play a March
        do: [{status: stepping-out, who: friends, within: 8, turns: 1}]
  battle-hymn:
    name: Battle Hymn
    text: Forty verses, and the enemy comes badly out of all of them.
    figures: {tags: [musician]}
    modifiers: [{rolls: [attack], add: 1, who: friends, within: 8}]
  slow-air:
    name: Slow Air
    text: About a river, and somebody who waited by it.
    figures: {tags: [musician]}
    abilities:
      play-air:
        name: Play a Slow Air
        uses: 2
        do: [{heal: 2, who: friends, within: 6}]
  rude-song:
    name: Rude Song
    text: It is the accuracy that hurts.
    figures: {tags: [musician]}
    abilities:
      sing-rudely:
        name: Sing a Rude Song
        target: enemy
        reach: 24
        do: [{status: out-of-heart, turns: 1, starts: next-turn}]

  # Heroes.
  voice-of-command:
    name: Voice of Command
    text: Carries across a field, and through most excuses.
    figures: {tags: [hero]}
    modifiers: [{rolls: [attack], add: 1, who: friends, within: 6}]
  deep-well:
    name: Deep Well
    text: Has read to the end of the book.
    figures: {tags: [hero]}
    profile: {mana: 1}
    modifiers: [{free_spell_every: 4}]
  fire-lore:
    name: Fire Lore
    text: The eyebrows grow back.
    figures: {tags: [hero]}
    spells: [gout-of-flame]
  sleep-lore:
    name: Sleep Lore
    text: Discovered by accident, while explaining the other spells.
    figures: {tags: [hero]}
    spells: [forty-winks]
  wind-lore:
    name: Wind Lore
    text: Is on first-name terms with the north-easterly.
    figures: {tags: [hero]}
    spells: [sudden-squall]
  storm-lore:
    name: Storm Lore
    text: Like wind lore, but it has stopped asking nicely.
    figures: {tags: [hero]}
    needs: [wind-lore]
    spells: [levin-bolt]

spells:
  gout-of-flame:
    name: Gout of Flame
    target: enemy
    reach: 8
    mana: 2
    do: [{damage: d4, kind: fire, armour_roll: false, cone: 45, within: 8}]
  forty-winks:
    name: Forty Winks
    target: enemy
    target_when: {not_tags: [dragon]}
    action: false
    cooldown: 3
    do: [{contest: {fails: [{status: spellbound, turns: 2, starts: next-turn}]}}]
  sudden-squall:
    name: Sudden Squall
    target: point
    action: false
    cooldown: 3
    do:
      - {status: off-balance, who: enemies, within: 3, turns: 1}
      - {push: 3, who: enemies, within: 3, when: {not_tags: [dragon]}}
  levin-bolt:
    name: Levin Bolt
    target: enemy
    reach: 18
    needs_sight: true
    do: [{damage: 2d6, kind: lightning, armour_roll: false}]
