# The scenes that open a season (Y6). As a guide to balance, a point of renown is worth some 40
# coins, a recruit 40, a rumour 15 and a point of experience 5.
events:
  # Anywhere
  toll-keeper:
    name: The Toll Keeper
    text: An old woman at {site} wants a toll, for a road that she does not seem to own.
    choices:
      pay:
        text: Pay her.
        costs: 10
        story: She tells you where not to go.
        rumour: true
      argue:
        text: Let {figure} argue.
        chance: 50
        story: She ends by paying you.
        do: [{coins: 30}]
        fails:
          story: She has a stick.
          injury: wound
  ballad-monger:
    name: The Ballad-Monger
    text: A poet offers to make you famous. He has the song already, with a gap for the name.
    choices:
      pay:
        text: Pay for all nine verses.
        costs: 35
        story: It nearly scans.
        renown: 1
      sell:
        text: Sell him the true story.
        story: It does very well, as a comedy.
        do: [{coins: 40}]
        renown: -1
      decline:
        text: Remain obscure.
        story: He goes off to find your enemies.
  runaway:
    name: The Runaway
    text: A farmhand wants to enlist. Some way behind comes the farmer.
    choices:
      buy:
        text: Buy out the indenture.
        costs: 20
        story: The farmer throws in the boots.
        joins: levy
      hide:
        text: Swear that you have seen nobody.
        chance: 60
        story: The farmer counts you twice, and goes home.
        joins: levy
        fails:
          story: The flour sack sneezes.
          renown: -1
      return:
        text: Point.
        story: There is a small reward. Nobody meets your eye.
        do: [{coins: 15}]
  wet-month:
    name: A Wet Month
    text: It has rained at {site} for nineteen days, and the company has begun to think.
    choices:
      drill:
        text: Drill them in it.
        story: They learn a good deal, and {figure} slips while demonstrating.
        experience_for_all: 1
        injury: wound
      dig:
        text: Hire them out to dig drains.
        story: It is honest work. They get over it.
        do: [{coins: 25}]
  dice-game:
    name: A Friendly Game
    when: {coins: {at_least: 40}, figure: {tags: [foot]}}
    text: '{figure} has a system for dice, and needs only the use of the pay chest.'
    choices:
      stake:
        text: Stake 40.
        costs: 40
        chance: 50
        story: The system works. Nobody is more surprised.
        do: [{coins: 100}]
        fails:
          story: The system needs refining.
      forbid:
        text: Find {figure} some digging to do.
        story: It builds character.
        experience: 2
  dead-courier:
    name: The Late Courier
    text: A courier lies by the road with a sealed letter and a full purse. He is in no hurry now.
    choices:
      deliver:
        text: Deliver both.
        chance: 70
        story: People speak of it with wonder.
        renown: 1
        fails:
          story: The addressee has been eaten.
      read:
        text: Read the letter.
        story: It is a valuation.
        rumour: true
        experience: 2
      keep:
        text: Keep the purse.
        story: You bury him at cost.
        do: [{coins: 25}]
  mushrooms:
    name: Mushrooms
    when: {figure: {tags: [archer]}}
    text: '{figure} has found some mushrooms, and is almost sure about them.'
    choices:
      taste:
        text: Let the finder go first.
        chance: 60
        story: '{figure} understands everything for an hour, and remembers some of it.'
        experience: 6
        fails:
          story: They were the other kind.
          injury: wound
      dry:
        text: Dry them for a battle.
        story: They go in the bag with the skull on it.
        do: [{give: redcap-mushrooms}]
  pedlar:
    name: The Pedlar
    text: A pedlar has a hare's foot that cannot fail. It is not clear what went wrong for the hare.
    choices:
      buy:
        text: Buy it.
        costs: 18
        story: He leaves rather fast.
        do: [{give: hares-foot}]
      talk:
        text: Ask where he has been.
        story: He has been everywhere once.
        rumour: true
  old-battlefield:
    name: An Old Battlefield
    text: Two armies met near {site} once, and are still here.
    choices:
      bury:
        text: Bury them.
        costs: 15
        story: It takes a week and is remembered.
        renown: 1
      glean:
        text: Go through their things.
        story: One shield was hardly used.
        do: [{give: limewood-shield}]
      study:
        text: Work out who lost.
        story: '{figure} resolves not to stand there.'
        experience: 4
  tax-collector:
    name: The Tax Collector
    when: {coins: {at_least: 120}}
    text: A man has come to collect the king's taxes. There has been no king for sixty years.
    choices:
      pay:
        text: Pay, and keep the receipt.
        costs: 45
        story: You are now the only lawful power here.
        renown: 1
      audit:
        text: Ask to see his books.
        chance: 50
        story: You are owed a refund.
        do: [{coins: 40}]
        fails:
          story: He finds arrears.
          do: [{coins: -60}]
  thin-soup:
    name: Thin Soup
    when: {coins: {at_most: 170}, season: {at_least: 2}}
    weight: 2
    text: The cook has boiled the same bone since spring, and has begun to call it by name.
    choices:
      forage:
        text: Forage in somebody's barn.
        story: They know who it was.
        do: [{coins: 55}]
        renown: -1
      poach:
        text: Send {figure} poaching.
        chance: 65
        story: There is venison, and some to sell.
        do: [{coins: 35}]
        fails:
          story: The boar was also hungry.
          injury: wound
  comet:
    name: The Comet
    when: {season: {at_least: 5}}
    text: A comet hangs over the middle of the Marches. It plainly means something.
    choices:
      claim:
        text: Announce that it means you.
        chance: 60
        story: It stays up all month.
        renown: 2
        fails:
          story: It goes out that night.
          renown: -1
      prepare:
        text: Assume the worst and sharpen things.
        story: Nobody sleeps much.
        experience_for_all: 1
  tremors:
    name: Tremors
    when: {season: {at_least: 7}}
    text: >-
      The ground at {site} rises and falls, slowly, about four times a minute. Property is cheap.
    choices:
      coat:
        text: Buy a coat from a man who is leaving.
        costs: 15
        story: It has been singed only once.
        do: [{give: drakeskin-coat}]
      cart:
        text: Hire out your carts.
        story: Everybody is visiting an aunt.
        do: [{coins: 25}]

  # Where it stands
  leaking-roof:
    name: The Roof
    when: {at: [home]}
    text: The roof at {site} has been about to fall in for years, and now seems to mean it.
    choices:
      slate:
        text: Have it slated.
        costs: 30
        story: It can be seen for miles.
        renown: 1
      climb:
        text: Send {figure} up.
        chance: 60
        story: Grandfather's savings are in the thatch.
        do: [{coins: 35}]
        fails:
          story: '{figure} comes down by the short way.'
          injury: wound
  family-armoury:
    name: The Attic
    when: {at: [home]}
    text: >-
      Your ancestors left {site} a spear, a shield and some debts. The bailiff will let you keep one
      thing.
    choices:
      bailiff:
        text: The bailiff.
        costs: 20
        story: He has always wanted to travel.
        joins: levy
      spear:
        text: The spear.
        story: It has been used for beans.
        do: [{give: boar-spear}]
      shield:
        text: The shield.
        story: It has been used for cheese.
        do: [{give: iron-buckler}]
  harvest:
    name: The Harvest
    when: {at: [village]}
    text: The barley at {site} is ripe, and everyone who could cut it has gone for a soldier.
    choices:
      help:
        text: Cut it for them.
        chance: 80
        story: They name a pig after {figure}.
        renown: 1
        fails:
          story: A scythe is not a sword.
          injury: wound
      halves:
        text: Cut it for half.
        story: They say that it is fair. They say it several times.
        do: [{coins: 25}]
  witch-trial:
    name: The Witch
    when: {at: [village, town]}
    text: '{site} has caught a witch, and would like somebody in armour to be responsible.'
    choices:
      free:
        text: Let her go.
        story: She leaves you a bag of instruments. The crowd had brought lunch.
        do: [{give: barbers-satchel}]
        renown: -1
      adjourn:
        text: Adjourn for evidence.
        story: The case is still open. You keep the costs.
        do: [{coins: 10}]
  tourney:
    name: The Tourney
    when: {at: [town, village], figure: {tags: [cavalry]}}
    text: There is a tourney at {site}, and {figure} has already had the saddle polished.
    choices:
      ride:
        text: Enter.
        costs: 10
        chance: 50
        story: The other rider is still being unscrewed.
        renown: 1
        do: [{give: ashwood-lance}]
        fails:
          story: '{figure} is thought to have fallen very well.'
          injury: wound
          experience: 2
      pies:
        text: Sell pies.
        story: Nobody asks what kind.
        do: [{coins: 20}]
  knocking:
    name: Knocking
    when: {at: [mine], figure: {tags: [foot]}}
    weight: 6
    text: >-
      Something is knocking in the lowest gallery of {site}, and the miners have come up for lunch.
    choices:
      descend:
        text: Lower {figure} on a rope.
        chance: 70
        story: It is last year's shift. They have found a seam.
        do: [{coins: 60}]
        fails:
          story: The rope comes up with most of {figure}.
          injury: lasting
      seal:
        text: Wall it up.
        story: There is a keg of powder left over.
        do: [{give: sappers-keg}]
  vigil:
    name: The Vigil
    when: {at: [shrine]}
    weight: 8
    text: Whoever kneels all night at {site} is granted a vision, or at any rate sees things.
    choices:
      kneel:
        text: Let {figure} kneel.
        story: The vision is mostly about footwork.
        experience: 5
      candle:
        text: Buy the large candle.
        costs: 15
        story: It has your name down the side.
        renown: 1
      box:
        text: Mind the poor box.
        story: You are poor.
        do: [{coins: 55}]
        renown: -1
  high-water:
    name: High Water
    when: {at: [crossing]}
    weight: 2
    text: The river is up at {site}. A merchant is going past, and so, separately, is his strongbox.
    choices:
      merchant:
        text: Save the merchant.
        story: He asks why you did not save the box.
        renown: 1
      box:
        text: Save the box.
        chance: 70
        story: He would have wanted it.
        do: [{coins: 55}]
        fails:
          story: It is heavier than {figure}.
          injury: wound
  inscription:
    name: The Inscription
    when: {at: [ruin, lair]}
    weight: 2
    text: A door at {site} bears a long warning in a dead language. You can guess what it died of.
    choices:
      open:
        text: Open it.
        chance: 60
        story: The warning was about the step.
        do: [{coins: 60}]
        fails:
          story: It was a good warning.
          injury: lasting
      copy:
        text: Copy it out for a scholar.
        story: He pays in information.
        rumour: true
        experience: 2

  # What it holds
  petition:
    name: A Petition
    when: {holds: [village]}
    text: Your villagers respectfully ask what they are getting for their rent.
    choices:
      well:
        text: Dig them a well.
        costs: 25
        story: They preferred the old one, but they boast of it.
        renown: 1
      show:
        text: Take one along to see.
        story: The spokesman is issued with a hat.
        joins: levy
        renown: -1
      explain:
        text: Explain about protection.
        story: They find that they can pay a little more.
        do: [{coins: 10}]
  short-weight:
    name: Short Weight
    when: {holds: [mine, town]}
    text: Your steward has bought a second horse, on wages that would not feed the first.
    choices:
      dismiss:
        text: Make an example of him.
        story: The next one steals less, at first.
        renown: 1
      share:
        text: Ask for half.
        story: He respects you for it.
        do: [{coins: 35}]
  pilgrims:
    name: Pilgrims
    when: {holds: [shrine, crossing]}
    weight: 5
    text: Forty pilgrims want an escort through your lands. They sing.
    choices:
      escort:
        text: Go with them.
        story: The company learns endurance.
        experience_for_all: 1
      charge:
        text: Charge by the verse.
        story: It is a long hymn.
        do: [{coins: 45}]

  # Who is in it
  too-many-mouths:
    name: A Better Offer
    when: {roster: {at_least: 14}, figure: {tags: [foot], rank: {at_most: 1}}}
    text: A widow with a mill has made {figure} an offer, and will compensate you for the loss.
    choices:
      bless:
        text: Give the couple your blessing.
        story: It is the company's first retirement.
        leaves: true
        do: [{coins: 55}]
      refuse:
        text: Refuse leave.
        story: '{figure} takes it out on a practice post.'
        experience: 2
  short-handed:
    name: Volunteers
    when: {roster: {at_most: 12}}
    weight: 4
    text: The gaol at {site} is full, and the gaoler has noticed that your ranks are not.
    choices:
      take:
        text: Take the big one.
        story: He says that it was a misunderstanding.
        joins: levy
      question:
        text: Take the one who knows things.
        story: He knows of one hoard and one loose flagstone.
        rumour: true
        do: [{coins: 25}]
  bonesetter:
    name: The Bonesetter
    when: {figure: {injured: true}}
    weight: 2
    text: >-
      A travelling bonesetter looks at {figure} and says that he has done much the same for a horse.
    choices:
      pay:
        text: Pay for the good saw.
        costs: 25
        story: It is over quickly.
        mends: true
      apprentice:
        text: Let the apprentice try for nothing.
        chance: 60
        story: The boy has a gift.
        mends: true
        fails:
          story: It is how they learn.
          injury: lasting
      leave:
        text: Leave well alone.
        story: '{figure} is suddenly much better, and says so.'
        experience: 1
  old-wound:
    name: Weather Coming
    when: {figure: {injuries: [lost-eye, bad-knee, short-of-fingers, caved-chest, the-flinch, addled-wits]}}
    weight: 2
    text: '{figure} can now foretell rain by the ache, and a farmer would pay for that.'
    choices:
      pension:
        text: Hire out the ache for a month.
        story: It is right two days in three.
        do: [{coins: 30}]
      teach:
        text: Have {figure} tell the others how it happened.
        story: They all duck more.
        experience_for_all: 1
  sticky-fingers:
    name: Lost and Found
    when: {figure: {skills: [light-fingers, quick-on-the-feet, parting-gift, second-wind, hard-to-kill]}}
    text: '{figure} has come back from {site} very fast, with a falcon, and says that it followed.'
    choices:
      keep:
        text: Keep it.
        story: Its owner writes to everybody.
        do: [{give: hooded-falcon}]
        renown: -1
      return:
        text: Take it back and ask about a reward.
        story: There is one.
        do: [{coins: 20}]
  fencing-lesson:
    name: The Fencing Master
    when: {figure: {skills: [weapon-drill, heavy-handed, answering-blow, follow-through, shield-barge, receive-the-charge]}}
    text: A fencing master has watched {figure} at practice, and wishes to say that it is all wrong.
    choices:
      learn:
        text: Pay for lessons.
        costs: 15
        story: It turns out that there are two edges.
        experience: 6
      bout:
        text: Ask him to demonstrate.
        chance: 60
        story: He had not allowed for the kick.
        do: [{give: fencing-masters-foil}]
        fails:
          story: It was all wrong.
          injury: wound
  veteran:
    name: The Old Hand
    when: {figure: {rank: {at_least: 2}, not_tags: [hero]}}
    text: '{figure} has been saying how things would be done, if some people were in charge.'
    choices:
      charge:
        text: Put {figure} in charge of drill.
        costs: 20
        story: The others miss you already.
        experience_for_all: 1
      patrol:
        text: Send {figure} on a long patrol.
        story: It is very quiet for a week.
        rumour: true
        experience: 2
  new-tune:
    name: The New Tune
    when: {figure: {tags: [musician]}}
    text: '{figure} has composed something, and has been playing it since Tuesday.'
    choices:
      words:
        text: Put words to it about the enemy.
        chance: 50
        story: It is sung in their own camp.
        renown: 1
        fails:
          story: Nothing rhymes with them.
      practise:
        text: Allow practice, at a distance.
        story: It improves. So does the distance.
        experience: 4
  next-of-kin:
    name: Next of Kin
    when: {dead: {at_least: 1}}
    weight: 2
    text: The mother of one of your dead has walked to {site}. She has brought the younger one.
    choices:
      pension:
        text: Pay her and send them both home.
        costs: 20
        story: She counts it first, and cries afterwards.
        renown: 1
      enlist:
        text: Take the younger one.
        chance: 50
        story: The boots fit.
        joins: levy
        fails:
          story: She had only wanted him to see what you look like.

  # What it has, and how it stands
  collector:
    name: The Collector
    when: {artifacts: {at_least: 1}}
    weight: 2
    text: A gentleman has heard what you carry, and would like to be alone with it for an hour.
    choices:
      allow:
        text: Name a price.
        chance: 75
        story: He only wanted to draw it.
        do: [{coins: 50}]
        fails:
          story: '{figure} catches him at the window, and the window catches {figure}.'
          injury: wound
      exhibit:
        text: Show it to everybody instead.
        story: They had thought it would be bigger.
        renown: 1
  brandy:
    name: Evaporation
    when: {has: [plum-brandy, bandages, barbers-satchel, hartshorn-salts], figure: {tags: [foot]}}
    text: The medical stores are lower every morning, and {figure} has never looked so well.
    choices:
      fine:
        text: Stop it out of wages.
        story: The stores recover.
        do: [{coins: 15}]
      appoint:
        text: Put {figure} in charge of them.
        story: Nobody else gets near them again.
        experience: 3
  flatterers:
    name: Friends
    when: {leads: true, season: {at_least: 4}}
    weight: 2
    text: Now that you are winning, a great many people turn out to have always been on your side.
    choices:
      feast:
        text: Feed them.
        costs: 50
        story: They will be loyal until about Thursday.
      shut:
        text: Shut the gate.
        story: They turn out to have always been against you.
        renown: -1
  underdog:
    name: A Well-Wisher
    when: {leads: false, season: {at_least: 4}}
    weight: 3
    text: A hooded stranger does not care who wins, so long as it is not the one who is winning.
    choices:
      gold:
        text: Ask for money.
        story: The purse has had its crest unpicked.
        do: [{coins: 70}]
      word:
        text: Ask for a good word.
        story: It is all over the Marches by Friday.
        renown: 2
