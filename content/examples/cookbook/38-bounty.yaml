# A bounty, and loot
# Coins and items that effects give are kept after the battle.
items:
  bounty-writ:
    price: 20
    bearer: {}
    triggers:
      - event: kill
        when: {any: [{against: {tags: [hero]}}, {against: {tags: [orcs]}}]}
        do: [{coins: 15}, {give: torch, who: self}]
