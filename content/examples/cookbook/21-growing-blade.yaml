# A blade that grows with its kills
# The counter is kept by the item and lasts for the campaign, so it goes wherever the blade goes.
counters:
  souls: {name: Souls, kept_by: item, item: hungry-blade, lasts: campaign, at_most: 5}
items:
  hungry-blade:
    name: Hungry Blade
    price: 90
    unique: true
    bearer: {}
    modifiers:
      - {rolls: [damage], add: 1, per: {counter: souls}, when: {weapon: [melee]}}
    triggers:
      - {event: kill, do: [{counter: souls, who: self}]}
