campaigns:
  four-winds:
    name: The Four Winds
    text: Three battles for four warbands, with a different friend each time and then none.
    warbands: [humans, orcs, elves, cursed-legion]
    max_battles: 3
    battles:
      oaths:
        name: Eternal Friendship
        scenario: four-banners
        story: >-
          Four warbands enter the Vale of Embers by four roads. By supper there are two alliances,
          each sworn to last until the mountains fall.
        next: [{to: new-oaths}]
      new-oaths:
        name: Eternal Friendship, Revised
        scenario: four-banners
        story: >-
          The mountains are still up, but there was a disagreement about the spoils. Everyone has a
          new ally, and knows exactly how the old one fights.
        sides: {south-west: 1, south-east: 2, north-west: 4, north-east: 3}
        next: [{to: well}]
      well:
        name: The Last Well
        scenario: four-winds
        story: High summer leaves one well in the Vale, and nobody has any friends left to share it.
    endings:
      dry-draw:
        name: Measured in Buckets
        when: {tied: true}
        text: No warband had the most victories, so the Vale went on points. All four wrote a history.
      water-rights:
        name: Water Rights
        text: The Vale went to {leader}. The others were allowed a drink before they left.
