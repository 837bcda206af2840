scenarios:
  second-battle:
    name: Kit and Monsters
    text: >-
      A giant has taken to bowling at the village. The watch has been to the armourer, and would
      like a word. Slay him, or make off with his sack.
    table: [60, 52]
    rounds: 20
    options: {move_die: d10}
    lairs:
      hill-giant: {monster: hill-giant, at: [40, 43]}
    sides:
      south:
        name: The Village Watch
        faction: humans
        army: {spearman: 3, knight: 3}
        gear: [sheaf-of-javelins, boar-spear, plum-brandy]
        zone: [[27, 1], [51, 6.5]]
        facing: 90
        objectives: [{goal: slay, lair: hill-giant}, {goal: plunder, lair: hill-giant}]
    script:
      - event: battle-start
        do:
          - {story: The giant has dropped a boulder on his own foot.}
          - {damage: 60, armour_roll: false, who: everyone, when: {tags: [monster]}}
    terrain:
      - kind: wood
        outline: [[3, 20], [6, 16], [12, 15], [16, 19], [15, 25], [9, 27], [4, 25]]
      - kind: rock
        outline: [[51, 45], [54, 43], [58, 44], [58, 49], [54, 50], [51, 48]]
    lessons:
      - title: Back from the armourer
        until: deployed
        text: >-
          Kit belongs to one figure, and changes what it can do. In a campaign you buy it in
          camp. Today it is on the village.

          Press “Take the field”.
      - title: Look at your kit
        text: >-
          Click one of your figures. Its card lists what it carries, and what each piece does.

          Most kit has a price beyond its coins: these javelins make their bearer easier to hit.
      - title: Read the monster
        until: marked
        text: >-
          A monster follows habits, and hides none of them. Point at the giant: his card says
          what he means to do.

          Double click a figure to select the formation, click the ground well ahead, and end
          your turn. Then see what he does.
      - title: Get off the red ground
        until: left-mark
        text: >-
          He has picked his spot. A boulder lands on the red ground as his next turn begins, and
          hits whoever is ringed.

          Move them off it. Towards him is as good a way as any.
      - title: Throw a javelin
        until: used-ability
        text: >-
          Get a figure within 10 steps of him, select it, press “Throw a Javelin” on its card, and
          click him. Each has two.

          The eye under the table, or Z, shows where an enemy can strike next turn. For now he
          stays put, so his club reaches no farther than his toes.
      - title: Slay him, or rob him
        until: battle-ended
        text: >-
          Throw what you have, then close in from several sides, and keep off the red ground. A
          swig of brandy heals, and takes no action.

          Or walk a figure into his lair for the sack, and carry it well clear.
      - title: Ready for the Marches
        text: >-
          Every monster has its own habits, and the Bestiary keeps those that you have seen.

          In a campaign your figures keep their kit, earn ranks and collect scars.
