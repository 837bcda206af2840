temperaments:
  raider:
    name: Raider
    text: Sends thieves after a hoard even when the line can hardly spare them.
    raid_odds: 0.2
    dragon_odds: 5
    patience: 1

  dragon-slayer:
    name: Dragon-slayer
    text: Leads the whole warband against a dragon, at odds that others would refuse.
    dragon_odds: -2
    raid_odds: 10
    finishing: 0.8

  line-holder:
    name: Line-holder
    text: Leaves the lairs alone, keeps its ranks, and lets the enemy come to it.
    patience: 12
    cohesion: 2
    caution: 0.7
    dragon_odds: 10
    raid_odds: 10
