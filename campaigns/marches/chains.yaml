# Events that follow from one another (Y6). A sequel has a great weight, so that it comes soon.
events:
  # The egg
  warm-egg:
    name: The Egg
    when: {season: {at_most: 6}, figure: {tags: [foot]}}
    weight: 1.5
    text: '{figure} has found an egg the size of a helmet. It is warm, and it ticks.'
    choices:
      keep:
        text: Let {figure} sit on it.
        story: '{figure} is excused drill, and learns patience.'
        experience: 3
      sell:
        text: Sell it to an innkeeper.
        story: He is thinking of a large omelette.
        do: [{coins: 20}]
  hatchling:
    name: The Hatchling
    when: {chose: {warm-egg: []}}
    weight: 12
    text: >-
      The egg has hatched. What came out has burned down an inn, and thinks that you are its mother.
    choices:
      train:
        text: Bring it up properly.
        needs: {chose: {warm-egg: [keep]}}
        story: It knows your smell, and learns to light things when asked.
        do: [{give: flask-of-fire-oil}]
      feed:
        text: Pay for the inn.
        costs: 25
        story: This is thought handsome.
        renown: 1
      show:
        text: Show it at fairs.
        story: It does not care for the hat.
        do: [{coins: 25}]
  the-mother:
    name: The Mother
    when: {chose: {hatchling: []}}
    weight: 12
    text: Something has landed outside the camp, and is going through the tents one at a time.
    choices:
      return:
        text: Hand it back, well fed.
        needs: {chose: {hatchling: [train, feed]}}
        story: She looks it over, and coughs up a tip.
        do: [{coins: 60}]
      stand:
        text: Let {figure} explain.
        chance: 60
        story: There are witnesses.
        renown: 2
        fails:
          story: She has seen the hat.
          injury: lasting
      hide:
        text: Lie in the ditch until it is over.
        story: It is a lesson to everybody.
        experience_for_all: 1
        renown: -1

  # The heir
  lost-heir:
    name: The Rightful Heir
    when: {season: {at_most: 6}}
    weight: 1.5
    text: A goatherd at {site} has a birthmark like a crown, if you are told first.
    choices:
      proclaim:
        text: Buy him shoes and proclaim him.
        costs: 25
        story: He asks who will do the goats.
        renown: 1
      doubt:
        text: Try it with soap.
        story: It stays on. He follows you anyway, and there is cheese to sell.
        do: [{coins: 10}]
  second-heir:
    name: Another Rightful Heir
    when: {chose: {lost-heir: []}}
    weight: 12
    text: A second heir has turned up, with a better birthmark and an uncle who is a banker.
    choices:
      loyal:
        text: Stand by the goatherd.
        story: He makes {figure} a duke of something.
        experience: 4
      switch:
        text: See the uncle's point.
        story: The goatherd takes it well. The goats do not.
        do: [{coins: 55}]
        renown: -1
  coronation:
    name: The Coronation
    when: {chose: {second-heir: []}}
    weight: 12
    text: >-
      The two heirs have met, and are getting married. They are drawing up a list of their friends.
    choices:
      honour:
        text: Remind him who stood by him.
        needs: {chose: {second-heir: [loyal]}}
        story: You are seated above the goats.
        renown: 2
      gift:
        text: Send a very large present.
        costs: 45
        story: All is forgotten.
        renown: 2
      guard:
        text: Offer to watch the coats.
        story: One is never claimed.
        do: [{give: quilted-jack}]

  # The loan
  moneylender:
    name: Easy Terms
    when: {season: {at_most: 5}}
    weight: 1.5
    text: >-
      Mistress Quill lends to promising warbands. She says that there is no hurry at all about
      paying.
    choices:
      borrow:
        text: Borrow 80. She will want 100.
        story: She writes it in a small book.
        do: [{coins: 80}]
      decline:
        text: Thank her and count your fingers.
        story: She writes that down too.
        experience: 2
  reckoning:
    name: No Hurry
    when: {chose: {moneylender: [borrow]}}
    weight: 12
    text: >-
      Mistress Quill happened to be passing {site}, with two nephews who have to turn sideways for
      doors.
    choices:
      repay:
        text: Pay the 100.
        costs: 100
        story: She seems disappointed.
      fight:
        text: Let {figure} discuss it with the nephews.
        chance: 40
        story: They had never been hit back.
        experience: 3
        fails:
          story: They take turns, and then the cash box.
          injury: lasting
          do: [{coins: -60}]
      default:
        text: Be out.
        story: Your name goes up in every inn.
        renown: -3
  small-book:
    name: The Small Book
    when: {chose: {reckoning: []}}
    weight: 12
    text: Mistress Quill has been eaten, while calling on a client. Her small book has been found.
    choices:
      inherit:
        text: Claim as her only paid-up customer.
        needs: {chose: {reckoning: [repay]}}
        story: The will is clear.
        do: [{coins: 70}]
      burn:
        text: Burn it in the square.
        story: There is dancing.
        renown: 1
      read:
        text: See what the client was worth.
        story: It is all there to the penny.
        rumour: true
        do: [{coins: 20}]

  # The ghost
  extra-sentry:
    name: One Over
    when: {season: {at_least: 2, at_most: 7}}
    weight: 1.5
    text: >-
      There has been one sentry too many every night this week. He is very smart, and the moon shows
      through him.
    choices:
      roster:
        text: Put him on the rota.
        story: Everybody gets more sleep. He draws no pay.
        do: [{coins: 15}]
      ask:
        text: Have {figure} ask his business.
        story: He is waiting to be relieved. It has been ninety years.
        experience: 3
  sentrys-post:
    name: The Sentry's Post
    when: {chose: {extra-sentry: []}}
    weight: 12
    text: The dead sentry leads you to a mound near {site}. He was told to guard what is in it.
    choices:
      dig:
        text: Dig while he is looking the other way.
        story: It is the regimental silver. He says nothing.
        do: [{coins: 45}]
      salute:
        text: Post a guard beside him.
        story: He shows them how it used to be done.
        experience_for_all: 1
  last-post:
    name: Relieved
    when: {chose: {sentrys-post: []}}
    weight: 12
    text: >-
      The sentry's officer has come at last, with the whole dead regiment, and asks for his report.
    choices:
      commend:
        text: Report that all is well.
        needs: {chose: {sentrys-post: [salute]}}
        story: They march off at dawn. He leaves you his lamp.
        do: [{give: corpse-candle}]
      restore:
        text: Stand them a farewell drink.
        costs: 35
        story: It goes straight through them, but it is appreciated.
        renown: 1
      bluff:
        text: Let {figure} outrank him.
        chance: 50
        story: He has never been shouted at so well.
        renown: 1
        fails:
          story: His hand is very cold.
          injury: lasting
