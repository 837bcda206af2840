# A spear with reach
# It strikes across a gap, and so from the second rank.
weapons:
  long-spear: {reach: 2.5}
items:
  long-spear: {price: 30, bearer: {tags: [foot]}, weapons: [long-spear]}
