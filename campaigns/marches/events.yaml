events:
  toll-keeper:
    name: The Toll Keeper
    text: An old woman at {site} wants a toll, for a road that she does not seem to own.
    choices:
      pay: {text: Pay her., costs: 15, story: She tells you where not to go., rumour: true}
      argue:
        text: Let {figure} argue.
        chance: 50
        story: She ends by paying you.
        do: [{coins: 20}]
        fails: {story: She has a stick., injury: wound}
