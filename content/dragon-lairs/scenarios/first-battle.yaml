scenarios:
  first-battle:
    name: The Mutton Thieves
    text: >-
      Three orcs have stolen the village's sheep, and stopped to argue about the recipe. Drive them
      off, and do it quietly: something much larger is asleep up the valley.
    table: [66, 44]
    rounds: 20
    options: {move_die: d10}
    prize_ground: {at: [17, 15], radius: 1}
    lairs:
      red-dragon: {monster: red-dragon, at: [57, 30]}
    sides:
      south:
        name: The Village Watch
        faction: humans
        army: {spearman: 3, knight: 2}
        zone: [[7, 3], [27, 9]]
        facing: 90
      north:
        name: The Thieves
        faction: orcs
        army: {cleaver: 3}
        zone: [[11, 21], [20, 25]]
        facing: 270
    terrain:
      - kind: wood
        outline: [[3, 36], [6, 32], [12, 31], [18, 33], [22, 37], [19, 41], [12, 42], [6, 41]]
      - kind: water
        outline: [[47, 5], [52, 3], [58, 4], [62, 7], [60, 11], [55, 11], [50, 10]]
      - kind: rock
        outline: [[37, 38], [40, 36], [44, 37], [45, 40], [42, 42], [38, 41]]
    lessons:
      - title: Draw up your warband
        until: deployed
        text: >-
          The five figures at the bottom of the table are yours. They already stand in a good
          line, though you may drag them about.

          Press “Take the field” when you are ready.
      - title: Advance
        until: moved
        text: >-
          Each figure has one move and one action a turn, and a die decides how far it gets.

          Double click a spearman to select the whole formation, then click the ground ahead of
          it. Figures that keep touching are harder to hit.
      - title: End your turn
        until: ended-turn
        text: >-
          Move anyone else that you wish, then press “End turn”, or the E key.

          The orcs go next. The log at the side shows every die.
      - title: Take them in the flank
        until: flanked
        text: >-
          A blow from the side is likelier to hit, and one from behind is better still.

          Click a knight, then the ground right beside an orc, on its left or right. Once he is
          there, click the orc to strike. If he falls short or is already fighting, try another
          figure, or try again next turn.
      - title: Wake the dragon
        until: woke
        text: >-
          Rings surround every lair. Within 30 steps the dragon wakes; within 20 it comes out
          and attacks whoever is nearest.

          Send a free figure east, just over the outer ring and no further. The path warns you
          before you commit to it.
      - title: Finish the fight
        until: battle-ended
        text: >-
          It is awake, and watching. Keep outside the middle ring and it will stay at home.

          Select a figure and point at an orc to see your exact chances, then click to attack. Fell
          two of the three, and the last runs when the round ends.
      - title: You know enough to be dangerous
        text: >-
          Keep in formation, look for a flank, and mind the rings. Bolder captains draw a dragon
          off with a decoy, and ride in for its hoard.

          Bows, spells and that hoard await you in a campaign.
