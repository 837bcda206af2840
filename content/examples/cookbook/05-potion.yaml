# A potion whose uses last across battles
# With `lasts: campaign` an ability's `uses` are counted on the item, through all its battles.
# The item is gone with the last of them.
items:
  healing-draught:
    name: Healing Draught
    price: 30
    bearer: {}
    abilities:
      drink:
        name: Drink
        uses: 2
        lasts: campaign
        do: [{heal: 3}]
