campaigns:
  ravens-wager:
    name: The Raven's Wager
    text: Three battles for two warbands, with an omen before every turn and heroes who may duel.
    warbands: [humans, orcs]
    max_battles: 3
    purse: 100
    options: {omens: true, duels: true}
    battles:
      prophecy:
        name: One Prophecy, Sold Twice
        scenario: pitched-battle
        story: >-
          A seer with a raven and a greasy pack of cards has told two heroes that each will rule
          the Vale by midwinter. They meet on the road from her hut. She follows with a stool, and
          turns up a card whenever anybody moves.
        next: [{to: fords}]
      fords:
        name: Words Across the Water
        scenario: river-crossing
        story: >-
          The seer explains to {loser} that she never said which midwinter. The heroes spend the
          morning on opposite banks, describing each other. Either may offer to settle it alone,
          and both armies will be listening to the answer.
        rewards: [{to: losers, coins: 50}]
        next: [{to: stones}]
      stones:
        name: The Last Card
        scenario: standing-stones
        story: >-
          On midwinter's eve the seer sets her stool among the standing stones, and announces that
          the prophecy meant whoever is there at dusk. The raven is taking bets.

    endings:
      both-right:
        name: Open to Interpretation
        when: {tied: true}
        text: >-
          The victories came out even, and the clerks had to find a ruler in the accounts. The seer
          said that this was just what she had meant, and kept both fees.
      foretold:
        name: As Foretold
        text: >-
          The Vale went to {leader}, exactly as foretold. When {trailer} called about a refund, the
          hut was empty but for a pack of cards with five kings in it.
