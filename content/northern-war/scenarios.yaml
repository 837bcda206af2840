scenarios:
  meeting:
    name: A Meeting in the Open
    text: >-
      A regiment, two squadrons and two guns a side meet between woods. An army is beaten when half
      of it is gone, or its headquarters is taken.
    home_rows: 3
    terrain:
      wood: [b6, c6, c7, n6, n7, o7]
    sides:
      russia:
        faction: russia
        army: # Its foot is of lower status, so the second battalion is of grenadiers.
          - {role: foot, size: battalion}
          - {role: grenadiers, size: battalion}
          - {role: horse, count: 2}
          - {role: regimental-gun, count: 2}
        staff: 2
      sweden:
        faction: sweden
        army:
          - {role: foot, size: regiment}
          - {role: horse, count: 2}
          - {role: regimental-gun, count: 2}
        staff: 2

  redoubt:
    name: The Storming of the Redoubt
    text: >-
      A picked garrison has dug in. The besiegers have the numbers, but must breach the walls with
      their guns or climb them with ladders.
    board: [12, 12]
    home_rows: 4
    terrain:
      wood: [b6, k7]
      marsh: [a6, a7, l6, l7]
    sides:
      russia:
        name: The Garrison
        faction: russia
        army:
          - {role: guard-foot, count: 2}
          - {role: grenadiers, count: 4}
          - {role: field-gun}
        fortifications: [redoubt, gabions, gabions]
        couriers: 1
        ladders: 0
        staff: 1
      sweden:
        name: The Besiegers
        faction: sweden
        army:
          - {role: foot, count: 5}
          - {role: horse}
          - {role: field-gun, count: 2}
        ladders: 2
        staff: 1

  poltava:
    name: Poltava
    text: >-
      The Swedes are few, superb and short of guns. Between two woods stands a chain of redoubts,
      and behind it the whole Russian army.
    board: [22, 16]
    home_rows: 5
    options: {toss_for_halves: false}
    terrain:
      wood: [a7, a8, a9, b8, b9, c9, t7, u7, u8, v7, v8, v9]
      marsh: [a10, v10, v11]
    buildings:
      house: [e7, r8]
    sides:
      sweden:
        faction: sweden
        army:
          - {role: guard-foot, count: 3}
          - {role: foot, size: regiment, name: Uppland}
          - {role: foot, size: regiment, name: Dalarna}
          - {role: guard-horse, count: 2}
          - {role: horse, count: 6}
          - {role: regimental-gun, count: 2}
        couriers: 3
        ladders: 2
        staff: 3
      russia:
        faction: russia
        army:
          - {role: foot, size: regiment, name: Belgorod}
          - {role: foot, size: regiment, name: Novgorod}
          - {role: guard-foot, count: 4, name: Preobrazhensky}
          - {role: irregulars, count: 2}
          - {role: horse, count: 6}
          - {role: field-gun, count: 2}
          - {role: bombardiers}
        fortifications: [redoubt, redoubt, redoubt, gabions]
        couriers: 3
        staff: 3
