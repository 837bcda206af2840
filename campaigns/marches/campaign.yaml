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
      home: home
      far_apart: [red-dragon, blue-dragon]
      sleeper: elder-dragon
    endings:
      crown:
        name: The Crown of the Marches
        when: {winner: leader, slain: [elder-dragon]}
        text: >-
          The old dragon is dead, and {leader} were standing on it when the poets arrived. The
          Marches have a government at last, and have begun to complain about it.
      ledger:
        name: The Long Count
        when: {leader: leader, slain: [elder-dragon]}
        text: >-
          {winner} killed the dragon and have the song. {leader} have everything else, and can
          afford a longer one.
      landslide:
        name: No Argument
        when: {leader: leader, lead_at_least: 25}
        text: >-
          The Marches belong to {leader}, except for the middle, which belongs to the dragon. The
          new maps have a large decorative compass there.
      ballad:
        name: The Ballad
        when: {leader: leader}
        text: >-
          The Marches have a song now. It is mostly about {leader}, and some of it is true. It is
          sung quietly, since the dragon is still up.
      ungoverned:
        name: As You Were
        text: Nobody governs the Marches. The villages put their flags back in the box.
