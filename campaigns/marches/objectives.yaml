# What the battles of a map are about (Y4). The first side attacks and the second defends.
# Warbands take the place of the factions, and the site's own monster that of the dragon.
units:
  pay-mule:
    name: Pay Mule
    text: It carries the wages, and is the best-loved member of the company.
    role: foot
    health: 16
    armour: 1
    melee: d4
    cost: 10
    recruitable: false

objectives:
  engagement: {abstract: true, table: [70, 56], rounds: 14, options: {move_die: d10}}

  # Two sides
  open-battle:
    extends: engagement
    name: Battle
    text: Nobody has a plan. Rout the enemy, or have the higher score after 14 rounds.
    occasions: [meeting, road, ruin]
    prize_ground: {at: [35, 28]}
    sides:
      attackers: {faction: humans, zone: [[13, 2], [57, 14]]}
      defenders: {faction: humans, zone: [[13, 42], [57, 54]]}
  high-ground:
    extends: engagement
    name: The High Ground
    text: >-
      It is about four feet higher than the rest. End 3 rounds as the only side on it, or rout
      the enemy.
    occasions: [meeting]
    table: [64, 64]
    prize_ground: {at: [32, 32]}
    sides:
      attackers: {faction: humans, zone: [[2, 2], [26, 22]], objectives: [{goal: hold, rounds: 3}]}
      defenders: {faction: humans, zone: [[38, 42], [62, 62]], objectives: [{goal: hold, rounds: 3}]}
  single-combat:
    extends: engagement
    name: A Matter of Honour
    text: >-
      The leaders have agreed to settle it between themselves, and each has brought a few friends.
      The side whose hero falls first loses.
    occasions: [meeting, road]
    table: [64, 50]
    prize_ground: {at: [32, 25]}
    sides:
      attackers: {faction: humans, zone: [[10, 2], [54, 14]]}
      defenders: {faction: humans, zone: [[10, 36], [54, 48]]}
    script:
      - {event: fall, when: {tags: [hero]}, do: [{story: Honour is satisfied.}, {lose: true}]}
  right-of-way:
    extends: engagement
    name: Right of Way
    text: Neither will step aside. Get 4 figures off the far edge, or rout the enemy.
    occasions: [meeting, road]
    table: [56, 64]
    sides:
      attackers:
        faction: humans
        zone: [[6, 2], [50, 14]]
        objectives: [{goal: escape, edge: north, figures: 4}]
      defenders:
        faction: humans
        zone: [[6, 50], [50, 62]]
        objectives: [{goal: escape, edge: south, figures: 4}]
  ambush:
    extends: engagement
    name: Ambush
    text: >-
      The scouts reported nothing, and have not been seen since. The ambushers strike at +2 for
      four rounds. The column wins by getting 9 figures off the east edge. Either may rout the other.
    occasions: [meeting, road]
    table: [84, 50]
    sides:
      ambushers: {faction: humans, zone: [[38, 30], [82, 42]]}
      column:
        faction: humans
        zone: [[2, 8], [40, 22]]
        objectives: [{goal: escape, edge: east, figures: 9}]
    modifiers:
      - {label: Surprise, rolls: [attack], add: 2, when: {side: [ambushers], round: {at_most: 4}}}
  escort:
    extends: engagement
    name: The Pay Mule
    text: >-
      The escort wins if its mule is alive after 12 rounds, when the relief comes up. The robbers,
      with two hangers-on, win by felling it, and find 30 coins. Either may rout the other.
    occasions: [meeting, road]
    rounds: 12
    sides:
      robbers: {faction: humans, zone: [[13, 10], [57, 22]], reinforcements: {auxiliary: 2}}
      escort:
        faction: humans
        zone: [[13, 38], [57, 50]]
        reinforcements: {pay-mule: 1}
        objectives: [{goal: survive, rounds: 12}]
    script:
      - event: fall
        when: {tags: [pay-mule]}
        do: [{story: The wages are all over the road.}, {coins: 30, side: robbers}, {lose: true}]
  fighting-retreat:
    extends: engagement
    name: A Fighting Retreat
    text: >-
      The dispatch will call it an advance to the rear. The rearguard wins by getting 9 figures
      off the north edge. The pursuers must rout it, or have the higher score after 14 rounds.
    occasions: [meeting, road]
    table: [60, 90]
    sides:
      pursuers: {faction: humans, zone: [[8, 6], [52, 18]]}
      rearguard:
        faction: humans
        zone: [[8, 24], [52, 36]]
        objectives: [{goal: escape, edge: north, figures: 9}]
  rescue:
    extends: engagement
    name: The Rescue
    text: >-
      The prisoners are in a cart, and have been told to wait there. The rescuers free them by
      ending 2 rounds as the only side at the cart, or by a rout. The gaolers must last 14 rounds.
    occasions: [meeting, road, assault]
    needs_captive: true
    weight: 8
    prize_ground: {at: [35, 29.5]}
    sides:
      rescuers: {faction: humans, zone: [[13, 2], [57, 14]], objectives: [{goal: hold, rounds: 2}]}
      gaolers: {faction: humans, zone: [[13, 42], [57, 54]], objectives: [{goal: survive, rounds: 14}]}

  # Against a garrison, or the guards of a ruin
  storming:
    extends: engagement
    name: The Storming
    text: Help has been sent for. The defenders must last 10 rounds, and the attackers rout them first.
    occasions: [assault]
    rounds: 10
    sides:
      attackers: {faction: humans, zone: [[13, 2], [57, 14]]}
      defenders: {faction: humans, zone: [[13, 42], [57, 54]], objectives: [{goal: survive, rounds: 10}]}
  changing-the-flag:
    extends: engagement
    name: Changing the Flag
    text: >-
      The locals will obey whatever is up the pole. The attackers win by ending 2 rounds alone at
      it, or by a rout. The defenders must last 12 rounds.
    occasions: [assault]
    rounds: 12
    prize_ground: {at: [35, 33]}
    sides:
      attackers: {faction: humans, zone: [[13, 2], [57, 14]], objectives: [{goal: hold, rounds: 2}]}
      defenders: {faction: humans, zone: [[13, 42], [57, 54]], objectives: [{goal: survive, rounds: 12}]}
  cellar-door:
    extends: engagement
    name: The Cellar Door
    text: >-
      It will take three rounds to force, and the residents object. End 3 rounds alone at it, or
      rout them, within 12 rounds.
    occasions: [ruin]
    rounds: 12
    prize_ground: {at: [35, 32]}
    sides:
      searchers: {faction: humans, zone: [[13, 2], [57, 14]], objectives: [{goal: hold, rounds: 3}]}
      guards: {faction: humans, zone: [[13, 42], [57, 54]], objectives: [{goal: survive, rounds: 12}]}

  # Three or four sides
  three-claims:
    extends: engagement
    name: Three Claims
    text: Each has a document. End 3 rounds as the only side in the middle, or be the last unrouted.
    occasions: [meeting]
    table: [80, 72]
    prize_ground: {at: [40, 41]}
    sides:
      south: {faction: humans, zone: [[27, 2], [53, 20]], objectives: &hold [{goal: hold, rounds: 3}]}
      west: {faction: humans, zone: [[2, 46], [22, 70]], objectives: *hold}
      east: {faction: humans, zone: [[58, 46], [78, 70]], objectives: *hold}
  general-disagreement:
    extends: engagement
    name: A General Disagreement
    text: Everybody has come. End 3 rounds as the only side in the middle, or be the last unrouted.
    occasions: [meeting]
    table: [76, 76]
    prize_ground: {at: [38, 38]}
    sides:
      south-west: {faction: humans, zone: [[2, 2], [24, 24]], objectives: *hold}
      north-east: {faction: humans, zone: [[52, 52], [74, 74]], objectives: *hold}
      north-west: {faction: humans, zone: [[2, 52], [24, 74]], objectives: *hold}
      south-east: {faction: humans, zone: [[52, 2], [74, 24]], objectives: *hold}

  # At a lair
  raid:
    extends: engagement
    name: The Raid
    text: Slay what lives here, or carry its hoard 10 steps from the lair, within 16 rounds.
    occasions: [raid]
    table: [70, 64]
    rounds: 16
    lairs: {den: {monster: red-dragon, at: [35, 46]}}
    sides:
      south: {faction: humans, zone: [[13, 2], [57, 14]], objectives: &rob [{goal: slay}, {goal: plunder}]}
  burglary:
    extends: raid
    name: The Back Way
    text: >-
      A goat track comes out close to the lair, and there is no time to admire the view. Slay its
      keeper, or carry the hoard 10 steps clear, within 12 rounds.
    table: [72, 56]
    rounds: 12
    lairs: {den: {at: [50, 30]}}
    sides:
      south: {zone: [[2, 8], [22, 34]]}
  stop-thief:
    extends: raid
    name: Stop, Thief
    text: >-
      Your baggage is all over the hillside. Fell the boss, or carry his swag 10 steps clear, before
      he leaves with both.
    monsters: [goblin-band]
    table: [80, 72]
    lairs: {den: {at: [40, 42]}}
    sides:
      south:
        zone: [[18, 2], [62, 14]]
        baggage: [{item: plum-brandy, at: [70, 46]}, {item: smoke-pot, at: [74, 34]}]
  race:
    extends: raid
    abstract: true
    text: Slay what lives here, carry its hoard 10 steps from the lair, or rout any rival.
    occasions: [meeting, raid]
    table: [70, 76]
    lairs: {den: {at: [35, 38]}}
    sides:
      north: {faction: humans, zone: [[13, 62], [57, 74]], objectives: *rob}
  race-for-the-hoard:
    extends: race
    name: The Race for the Hoard
    sides:  # Dropped in the hurry, for any thief to find.
      south: {baggage: [{item: plum-brandy, at: [62, 32]}]}
      north: {baggage: [{item: plum-brandy, at: [8, 44]}]}
  three-at-the-door:
    extends: race
    name: Three at the Door
    table: [92, 80]
    lairs: {den: {at: [46, 46]}}
    sides:
      south: {zone: [[33, 3], [59, 21]]}
      north: {zone: [[3, 52], [23, 76]]}
      east: {faction: humans, zone: [[69, 52], [89, 76]], objectives: *rob}
  four-at-the-door:
    extends: race
    name: A Queue
    table: [84, 84]
    lairs: {den: {at: [42, 42]}}
    sides:
      south: {zone: [[2, 2], [24, 24]]}
      north: {zone: [[60, 60], [82, 82]]}
      east: {faction: humans, zone: [[60, 2], [82, 24]], objectives: *rob}
      west: {faction: humans, zone: [[2, 60], [24, 82]], objectives: *rob}

  # The last battle
  waking-alone:
    extends: raid
    name: The Waking
    text: It is awake, and there is nobody else to send. Slay it within 16 rounds. Plunder wins nothing.
    occasions: [last]
    sides:
      south: &slay {objectives: [{goal: slay}]}
  waking-for-two:
    extends: race
    name: The Waking
    text: &waking It is awake. Strike the blow that slays it, or rout every rival. Plunder wins nothing.
    occasions: [last]
    sides: {south: *slay, north: *slay}
  waking-for-three:
    extends: three-at-the-door
    name: The Waking
    text: *waking
    occasions: [last]
    sides: {south: *slay, north: *slay, east: *slay}
  waking-for-four:
    extends: four-at-the-door
    name: The Waking
    text: *waking
    occasions: [last]
    sides: {south: *slay, north: *slay, east: *slay, west: *slay}
