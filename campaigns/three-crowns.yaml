campaigns:
  three-crowns:
    name: The War of Three Crowns
    text: Five battles for three warbands. Each sits one out, and a runaway leader faces both rivals.
    warbands: [humans, orcs, elves]
    max_battles: 5
    battles:
      cairn:
        name: Three Wills
        scenario: three-crowns
        story: >-
          The old king promised his crown to three different warbands, on three different evenings.
          All three have come to his cairn with the paperwork.
        next: [{to: fords}]
      fords:
        name: The Toll
        scenario: river-crossing
        story: >-
          One claimant goes off to find a lawyer. The other two discover that they both own the
          river.
        sides: {south: 1, north: 2}
        next: [{to: hoard}]
      hoard:
        name: Legal Costs
        scenario: hoard-race
        story: >-
          The lawyer has sent his bill, and only a dragon has that kind of money. While one warband
          dries its boots, two set out for the blue lair.
        fallback_story: The blue lair is empty, so two warbands take their dispute to the stones.
        sides: {south: 2, north: 3}
        next: [{to: bounty}]
      bounty:
        name: A Show of Fitness
        scenario: dragon-hunt
        story: >-
          The court rules that a true monarch would do something about the Red Dragon. One claimant
          sends a sick note.
        fallback_story: With no dragon to hunt, two claimants are asked to demonstrate on each other.
        sides: {south: 3, north: 1}
        next:
          - {to: league, when: {lead_at_least: 2}}
          - {to: regalia}
      league:
        name: The League of the Disappointed
        scenario: uneasy-alliance
        story: >-
          The crown is already being altered to fit {leader}. Nothing makes friends like the success
          of a third party.
        sides: {south: leader, west: other, east: other}
      regalia:
        name: The Crown Itself
        scenario: three-thieves
        story: >-
          At last somebody asks where the crown actually is. The Blue Dragon has been wearing it on
          a toe.
        fallback_story: >-
          The crown was found in the dead dragon's bedding and set on the king's cairn, for whoever
          can stay beside it.
    endings:
      appeal:
        name: Leave to Appeal
        when: {tied: true}
        text: The claims proved equal, and the crown was awarded on points. The appeal continues.
      crowned:
        name: Crowned
        text: The crown went to {leader}. Most of the kingdom went to the lawyer.
