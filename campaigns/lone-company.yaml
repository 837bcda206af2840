campaigns:
  lone-company:
    name: The Lone Company
    text: Three or four battles for one warband, with no enemy but the dragons.
    warbands: [humans]
    max_battles: 4
    battles:
      burglary:
        name: A Quiet Burglary
        scenario: lone-raid
        story: >-
          The company owes money in every town that has a gate. Its last asset is a map with a blue
          dragon drawn on it and the words "sleeps a lot".
        next:
          - {to: pass, when: {plundered: [blue-dragon]}}
          - {to: second-try, when: {alive: [blue-dragon]}}
          - {to: pass}
      second-try:
        name: A Louder Burglary
        scenario: lone-raid
        story: The survivors agree that the plan was sound, and that someone else should be the decoy.
        next: [{to: pass}]
      pass:
        name: The Road Home
        scenario: dragon-pass
        story: >-
          The bailiffs are waiting on the low road. The high road runs past the lairs, and is put to
          the vote and carried.
        rewards: [{coins: 100}]
        next:
          - {to: hunt, when: {alive: [red-dragon]}}
      hunt:
        name: All Debts Paid
        scenario: lone-hunt
        story: >-
          The towns make an offer: every debt forgiven, for one Red Dragon. They seem content with
          either outcome.
    endings:
      legends:
        name: Credit Everywhere
        when: {slain: [red-dragon, blue-dragon]}
        text: Two dragons! No member of the company ever paid for a drink again, as before.
      solvent:
        name: Solvent
        when: {slain: [red-dragon]}
        text: The Red Dragon is dead and the slate is clean. It stayed clean for nearly a week.
      moving-on:
        name: Under Another Name
        text: The Red Dragon lives, and so do the debts. The company has heard good things of the coast.
