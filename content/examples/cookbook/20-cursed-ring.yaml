# A cursed ring that cannot be put off
# A `cursed` item stays with its first bearer, and is never left in camp, sold or traded.
# Only a `take`, or the bearer's death, parts them.
items:
  ring-of-wrath:
    name: Ring of Wrath
    price: 40
    bearer: {}
    cursed: true
    on_fall: kept
    modifiers:
      - {rolls: [damage], add: 3}
      - {rolls: [evasion], add: -2}
