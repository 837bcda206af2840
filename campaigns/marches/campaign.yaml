campaigns:
  the-marches:
    name: The Marches
    text: >-
      A border country that nobody governs, different every time. Take its villages, rob its
      monsters and get in each other's way, until the thing under the middle of it wakes up.
    warbands: [humans, orcs]
    min_warbands: 1
    max_warbands: 6
    options: {kit: true, ranks: true, injuries: true}
    shop: {without: [steiner-mercenaries]}
    map:
      far_apart: [red-dragon, blue-dragon]
      sleeper: elder-dragon
    endings:
      ballad:
        name: The Ballad
        text: The Marches have a song now. It is mostly about {leader}, and some of it is true.
