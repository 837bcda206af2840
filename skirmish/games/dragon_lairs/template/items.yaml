# yaml-language-server: $schema=schemas/content.json
# An item with a price is in every campaign's shop. The computer judges it by its effects.
items:
  adder-venom:
    name: Adder Venom
    text: Apply to the sharp end.
    price: 90
    modifiers:
      - {rolls: [damage], add: 1, who: army}
