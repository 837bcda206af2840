campaigns:
  dragon-lairs:
    name: Dragon Lairs
    text: Two warbands, two dragons and one valley, settled in five or six battles.
    warbands: [humans, cursed-legion]
    max_battles: 6
    purse: 150  # With less, over a quarter of campaigns are sweeps.
    battles:
      milestone:
        name: The Milestone
        scenario: pitched-battle
        story: >-
          The last king of the Vale of Embers left no heir, a fine banner and two dragons. Two
          warbands have come to enquire about the estate. They meet at the first milestone, and
          neither will give the other the road.
        next: [{to: blue-hoard}]

      blue-hoard:
        name: The Blue Dragon's Doorstep
        scenario: hoard-race
        story: >-
          Wars cost money. A shepherd knows where five hundred coins and a remarkable pair of boots
          are lying under a Blue Dragon, and he has sold the secret, in strict confidence, to both
          camps.
        next:
          - {to: fords, when: {slain: [blue-dragon]}}
          - {to: cornered, when: {holds: {light-step-boots: winner}}}
          - {to: both-doors}

      # The third battle is one of three, by what became of the blue hoard.
      fords:
        name: The Thaw
        scenario: river-crossing
        story: >-
          The Blue Dragon is dead, and the ice that it breathed on the peaks is coming down as
          river. Each warband finds itself on one bank with its supplies on the other. Three fords
          are still open.
        next: &after-the-third
          - {to: red-bounty}
      cornered:
        name: Heavy Pockets
        scenario: last-stand
        story: >-
          Gold is heavy, even in magic boots. It slowed {winner} all the way to Widow's Cliff, and
          gave {loser} time to hire every idler in the Vale on the promise of a share.
        sides: {defenders: winner, attackers: loser}
        next: *after-the-third
      both-doors:
        name: A Door at Each End
        scenario: two-lairs
        story: >-
          That went less well than the shepherd promised, and the troops have begun to mention their
          pay. There is a hoard at each end of the Vale. Surely one of them is badly guarded.
        next:
          - {to: stones, when: {slain: [red-dragon]}}
          - {to: red-bounty}

      red-bounty:
        name: The Red Bounty
        scenario: dragon-hunt
        story: >-
          Woken by all this, the Red Dragon has burned three villages and a brewery. The elders
          offer a hundred coins to whoever settles the matter. Under the beast lies a wizard's
          staff; the wizard has no further use for it.
        rewards: [{to: slayers, coins: 100}]
        next:
          - {to: staff, when: {holds: {hero-staff: anyone}}}
          - {to: long-odds, when: {lead_at_least: 3}}
          - {to: reckoning}
      stones:
        name: The Moot
        scenario: standing-stones
        story: >-
          With the Red Dragon dead, the elders dare to hold their moot again. They will hear the
          claim of whoever is standing in the ring, and they have brought chairs.
        rewards: [{coins: 100}]
        next: &to-the-throne
          - {to: empty-throne, when: {slain: [red-dragon, blue-dragon]}}
          - {to: reckoning}

      # A fifth battle before the last, if the staff is out or the war is one-sided.
      staff:
        name: What the Staff Wants
        scenario: standing-stones
        story: >-
          Since it left the red hoard, the staff has pointed at the standing stones, even when
          packed. Both camps take this to mean treasure. The pedlars take it to mean customers, and
          have cut the price of a certain pipe.
        shop: {prices: {blackmore-pipe: 400}}
        next: *to-the-throne
      long-odds:
        name: The Back Road
        scenario: river-crossing
        story: >-
          Little has gone right for {trailer}. But a ferryman knows a back road to the throne, and
          to bar it {leader} must come down to the river and get wet like anyone else.
        rewards: [{to: losers, coins: 50}]
        next: *to-the-throne

      reckoning:
        name: The Dragons' Reckoning
        scenario: dragons-reckoning
        story: >-
          The old throne stands in the open, where the Vale is narrowest and a lair is never far
          off. A dragon forgets no theft, and will fight for anyone who is fighting the thief. Spend
          what you have: there is no shop after this one.
      empty-throne:
        name: The Empty Throne
        scenario: dragons-reckoning
        story: >-
          Both lairs are cold, and birds have been seen in the Vale. Nothing dangerous is left in it
          but the two warbands. Spend what you have: there is no shop after this one.

    endings:
      by-a-whisker:
        name: A Matter for Clerks
        when: {tied: true}
        text: >-
          The victories came out even, so the war was handed to the clerks, who counted the fallen
          and the coins all winter. Both sides still keep the anniversary.
      quiet-skies:
        name: Quiet Skies
        when: {slain: [red-dragon, blue-dragon]}
        text: >-
          The Vale passed to {leader}, with nothing overhead but weather. Within a generation,
          people were saying that it had been better with the dragons.
      old-landlords:
        name: The Old Landlords
        when: {alive: [red-dragon, blue-dragon]}
        text: >-
          The throne went to {leader}, and the long road home to {trailer}. At each end of the Vale
          an eye opened, noted the new tenant, and closed again.
      one-shadow:
        name: One Shadow
        text: >-
          The throne went to {leader}, with a dragon's skull to hang over it. The other dragon has
          seen the skull, and is in no hurry.
