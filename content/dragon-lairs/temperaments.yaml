temperaments:
  raider:
    name: Raider
    text: Sends thieves after a hoard even when the line can hardly spare them.
    raid_odds: 0.2
    dragon_odds: 5
    patience: 1
    haste: 4

  dragon-slayer:
    name: Dragon-slayer
    text: Leads the whole warband against a dragon, at odds that others would refuse.
    dragon_odds: -2
    raid_odds: 10
    finishing: 0.8
    arming: 1.5

  line-holder:
    name: Line-holder
    text: Leaves the lairs alone, keeps its ranks, and lets the enemy come to it.
    patience: 12
    cohesion: 2
    caution: 0.7
    archery: 1.5
    haste: 0.3
    dragon_odds: 10
    raid_odds: 10

  recruiter:
    name: Recruiter
    text: Holds that the best armour is somebody else, standing in front.
    recruiting: 5

  armourer:
    name: Armourer
    text: Keeps a short roster, and spends everything on the few who come back.
    arming: 3
    recruiting: 0.1

  bowyer:
    name: Bowyer
    text: Buys anything with a string on it.
    archery: 5
