scenarios:
  first-battle:
    name: The Mutton Thieves
    text: >-
      Three orcs have stolen the village's sheep, and stopped to argue about the recipe. Drive them
      off, and do it quietly: something much larger is asleep up the valley.
    table: [66, 44]
    rounds: 20
    options: {move_die: d10}
    prize_ground: {at: [15, 21], radius: 1}
    lairs:
      red-dragon: {monster: red-dragon, at: [58, 30]}
    sides:
      south:
        name: The Village Watch
        faction: humans
        army: {spearman: 4, knight: 2}
        zone: [[7, 3], [27, 9]]
        facing: 90
      north:
        name: The Thieves
        faction: orcs
        army: {cleaver: 2, horn-blower: 1}
        zone: [[8, 25], [17, 28]]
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
          The six figures at the bottom of the table are yours. They already stand in a good
          line, though you may drag them about.

          Press “Take the field” when you are ready.
      - title: Advance
        until: moved
        text: >-
          Each figure has one move and one action a turn, and a die decides how far it gets.

          Double click a spearman to select the whole formation, then click the ground ahead of
          it. Figures that keep touching are harder to hit. Sent farther than any roll, they go on
          by themselves each turn.
      - title: End your turn
        until: ended-turn
        text: >-
          A figure that touches an orc may strike: click it, then the orc. When everyone is done,
          press “End turn”, or the E key.

          The orcs go next. The log at the side shows every die.
      - title: Take them in the flank
        until: flanked
        text: >-
          A blow from the side is likelier to hit, and one from behind is better still.

          Click a knight, then the ground at an orc's left or right (its pointer marks its front).
          Then click the orc. If your knight falls short, try another figure, or next turn.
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
          A woken dragon only watches, so long as you keep outside its middle ring.

          Select a figure and point at an orc to see your exact chances, then click to attack. Fell
          both cleavers, and the battle is yours when the round ends.
      - title: You know enough to be dangerous
        text: >-
          Keep in formation, look for a flank, and remember that a dragon wakes at 30 steps and
          attacks at 20. Bolder captains draw it off with a decoy, and ride in for its hoard.

          A second lesson, on kit and monsters, waits on the title screen. Bows, spells and that
          hoard await you in a campaign.
