# A set bonus
# One piece of the set tests for the rest.
items:
  moon-helm: {price: 30, bearer: {}, modifiers: [{rolls: [armour], add: 1}]}
  moon-mail:
    price: 40
    bearer: {}
    modifiers:
      - {rolls: [armour], add: 1}
      - {label: Full Moon, rolls: [attack], add: 3, when: {carries: [moon-helm]}}
