leagues:
  club-league:
    name: Club League
    text: >-
      Open fields, fords and standing stones, with a monster or two for those who draw them.
      Warbands keep their kit, their skills and their scars.
    scenarios:
      - pitched-battle
      - standing-stones
      - river-crossing
      - hoard-race
      - race-bridge-troll
      - race-wolf-pack
    options: {kit: true, ranks: true, injuries: true}
