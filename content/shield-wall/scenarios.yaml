scenarios:
  clash-of-shields:
    name: The Clash of Shields
    text: >-
      Two lines on an open field, with room on both wings. An army is beaten when it has lost more
      than half its figures, or a third of them and its chief.
    table: [40, 38]
    sides:
      south: {faction: norse, zone: [[2, 1], [38, 7]], facing: 90}
      north: {faction: saxons, zone: [[2, 31], [38, 37]], facing: 270}

  causeway:
    name: The Causeway
    text: >-
      The tide leaves a strip wide enough for three units. Nobody can be outflanked until somebody
      breaks, so it matters who stands behind whom.
    table: [44, 12]
    sides:
      raiders: {faction: norse, zone: [[1, 0], [11, 12]], facing: 0}
      defenders: {faction: saxons, zone: [[33, 0], [43, 12]], facing: 180}

  run-for-the-ships:
    name: The Run for the Ships
    text: >-
      A few picked raiders are caught on the strand by the whole shire. They are worth three of the
      levy each, and the levy can get round them.
    table: [48, 32]
    turns: 20
    sides:
      raiders:
        name: The Rearguard
        faction: norse
        zone: [[16, 3], [32, 10]]
        facing: 90
        army:
          - {unit: hearth-guard, figures: 6, name: Bear-shirts}
          - {unit: hearth-guard, figures: 8, name: Hirdmen}
          - {unit: hearth-guard, figures: 6, name: Crew of the Otter}
          - {unit: archer, name: Finn}
      shire:
        name: The Shire
        faction: saxons
        zone: [[2, 23], [46, 30]]
        facing: 270
        army:
          - {unit: levy, figures: 6, name: Marsh Fyrd}
          - {unit: levy, figures: 6, name: Wood Fyrd}
          - {unit: warriors, figures: 6, name: Shire Thegns}
          - {unit: warriors, figures: 4, name: Burh Guard}
          - {unit: levy, figures: 6, name: Downs Fyrd}
          - {unit: levy, figures: 6, name: Vale Fyrd}
          - {unit: archer, name: Bada}
          - {unit: archer, name: Dunn}
          - {unit: archer, name: Wigo}
