# An artifact that pays between battles
# The event `camp` comes as each camp is pitched, after the auction and before any shopping.
items:
  golden-goose:
    name: Golden Goose
    price: 120
    unique: true
    triggers:
      - {event: camp, do: [{coins: 40}]}
