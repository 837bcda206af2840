# yaml-language-server: $schema=schemas/content.json
# These join the events of every campaign on a map.
events:
  millers-cat:
    name: The Miller's Cat
    weight: 20
    when: {figure: {tags: [foot]}}
    text: The miller's cat is up a tree at {site}, and everybody is looking at {figure}.
    choices:
      ladder:
        text: Hire a ladder.
        costs: 20
        story: The cat comes down by itself. You get the credit.
        renown: 1
      climb:   # The last choice must be open to anyone.
        text: Send {figure} up.
        chance: 60
        story: The miller pays, and so does the cat's other family.
        do: [{coins: 30}]
        fails:
          story: The cat has to go for help.
          renown: -1
