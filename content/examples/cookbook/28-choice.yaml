# A choice between battles
# `choose` puts a question to the warband in camp. The same trigger can stand in the `script`
# of a campaign's battle, for every warband that will fight it.
items:
  sealed-casket:
    name: Sealed Casket
    price: 50
    triggers:
      - event: camp
        do:
          - story: A pedlar offers 70 coins for the casket, unopened.
          - choose:
              - text: Break the seal
                do: [{take: sealed-casket}, {give: ring-of-wrath}]
              - text: Sell it
                do: [{take: sealed-casket}, {coins: 70}]
              - text: Keep it shut
