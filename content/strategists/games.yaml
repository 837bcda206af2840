scenarios:
  classic:
    name: The Classic Game
    text: >-
      Horse and foot sweep away every enemy on their path. Three of each move in a turn, after a
      gentler opening.
    army:
      horse: {count: 7, move: 5}
      foot: {count: 17, move: 3}
    turn:
      quota: {horse: 3, foot: 3}
      opening:
        - {horse: 1, foot: 1}
        - {horse: 2, foot: 2}
        - {horse: 2, foot: 2}
        - {horse: 3, foot: 3}

  four-arms:
    name: Four Arms
    text: >-
      Horse, foot, archers and a commander, and one of each goes in a turn. Archers move and
      shoot, in either order.
    army:
      horse: {count: 8, move: 4}
      foot: {count: 12, move: 3}
      commander: {count: 1, move: 4}
      archers: {count: 3, move: 2, range: 2}
    turn: {each: 1}
    first_turn_cap: 7

  heroes:
    name: Heroes
    text: >-
      Fast armies, with two heroes and horse that crosses the board. One of each kind goes in a
      turn, and then one more.
    army:
      horse: {count: 3, move: 7}
      heroes: {count: 2, move: 5}
      foot: {count: 14, move: 4}
      archers: {count: 5, move: 3, range: 3}
    turn: {each: 1, extra: 1}

  horse-archers:
    name: Horse Archers
    text: >-
      Riders go seven cells and then shoot three, so nowhere is safe. One of each kind goes in a
      turn, and then one more.
    army:
      horse: {count: 4, move: 7}
      horse-archers: {count: 3, move: 7, range: 3}
      archers: {count: 3, move: 3, range: 3}
      foot: {count: 14, move: 4}
    turn: {each: 1, extra: 1}
    first_turn_cap: 10

  full-board:
    name: The Full Board
    text: >-
      Every cell is taken at the start. Roll a die, and one figure cuts a path of up to that many
      cells.
    army:
      foot: {count: 32, move: 6}
    turn: {figures: 1, cells: d6}
    first_turn_cap: 3

  sixteen:
    name: Sixteen
    text: >-
      Sixteen slow figures stand on each player's two home rows. A die says how many of them move.
    home_rows: 2
    army:
      foot: {count: 16, move: 2}
    turn: {figures: d6}

  pips:
    name: Pips
    text: >-
      The classic armies, driven by one die. The foot share that many cells, and so do the horse.
    army: &classic
      horse: {count: 7, move: 5}
      foot: {count: 17, move: 3}
    turn: {cells: d6, share: by-kind}

  whose-turn:
    name: Whose Turn?
    text: >-
      As Pips, but a second die says who moves. You may get three turns running, or watch the
      enemy take them.
    army: *classic
    turn:
      cells: d6
      share: by-kind
      who: {die: d20, faces: alternate}

  four-armies:
    name: Four Armies
    text: >-
      Four players start in the four quarters, each against all. One die says who moves, and
      another how many cells.
    board: [10, 10]
    sides:
      south-west: {name: South-west, zone: south-west}
      north-west: {name: North-west, zone: north-west}
      north-east: {name: North-east, zone: north-east}
      south-east: {name: South-east, zone: south-east}
    army:
      foot: {count: 20, move: 6}
    turn:
      cells: d6
      who: {die: d20, faces: blocks}

  box:
    name: The Box
    text: >-
      Larger armies on a crowded board. Two horse and two foot move in a turn, so it matters who
      has room to ride.
    army:
      horse: {count: 8, move: 5}
      foot: {count: 20, move: 3}
    turn:
      quota: {horse: 2, foot: 2}
    first_turn_cap: 5

  fronts:
    name: Fronts
    text: >-
      Every figure faces the enemy's edge. From the front only horse beats foot, so open a gap and
      strike at the flanks.
    army:
      horse: {count: 7, move: 5}
      foot: {count: 20, move: 3}
    turn:
      quota: {horse: 2, foot: 2}
    first_turn_cap: 7
    fronts:
      beats: {horse: [foot]}

  five-arms:
    name: Five Arms
    text: >-
      Five kinds with fixed fronts, and four different ones go in a turn. Archers and javelins move
      or shoot, in straight lines.
    army:
      horse: {count: 5, move: 5}
      heroes: {count: 2, move: 4}
      foot: {count: 10, move: 3}
      archers: {count: 4, move: 2, range: 3}
      javelins: {count: 3, move: 2, range: 2}
    turn: {figures: 4, each: 1}
    first_turn_cap: 7
    fronts:
      beats: &five-arms
        horse: [foot, archers, javelins]
        heroes: [foot, archers, javelins]
        foot: [archers, javelins]
      shots_fail_against: [horse]
    shots: straight
    move_and_shoot: false

  small-war:
    name: The Small War
    text: >-
      Sixteen figures a side, with fixed fronts and room to turn a flank. Two of each kind go, and
      archers move and shoot.
    army:
      horse: {count: 4, move: 4}
      foot: {count: 8, move: 3}
      archers: {count: 4, move: 2, range: 2}
    turn: {each: 2}
    fronts:
      beats:
        horse: [foot, archers]
        foot: [archers]
      shots_fail_against: [horse]
    shots: straight

  wall:
    name: The Wall
    text: >-
      Eight horse can bar the whole board. A frontal attack on an equal removes both, and only that
      breaks such a wall.
    army:
      horse: {count: 8, move: 5}
      foot: {count: 16, move: 3}
    turn:
      quota: {horse: 2, foot: 2}
    first_turn_cap: 7
    fronts:
      beats: {horse: [foot]}
    options: {equals_fall: true}

  facing:
    name: Facing
    text: >-
      As Five Arms, but each figure has its own front and pays to turn. Shooters fire any way but
      rearwards.
    army:
      horse: {count: 5, move: 5}
      heroes: {count: 2, move: 4}
      foot: {count: 10, move: 3}
      archers: {count: 4, move: 2, range: 3, diagonal_range: 2}
      javelins: {count: 3, move: 2, range: 2, diagonal_range: 1}
    turn: {figures: 4, each: 1}
    first_turn_cap: 7
    fronts:
      facing: true
      aim: not-rear
      beats: *five-arms
      shots_fail_against: [horse]
    shots: straight
    move_and_shoot: false

  great-field:
    name: The Great Field
    text: >-
      Thirty cells by thirty, with room to march round a wing. From the front only horse beats
      those on foot, but shots always tell.
    board: [30, 30]
    army:
      horse: {count: 8, move: 5}
      commander: {count: 1, move: 4}
      foot: {count: 17, move: 3}
      javelins: {count: 3, move: 2, range: 2, shots: rook}
      archers: {count: 4, move: 3, range: 3, move_and_shoot: false}
    turn: {each: 2}
    fronts:
      beats: {horse: [commander, foot, javelins, archers]}

  knights:
    name: Knights
    text: >-
      A few knights with crossbows meet a great host of foot. Each figure has its own front, and a
      die says how many go.
    sides:
      south:
        name: The Knights
        zone: south
        army:
          horse: {count: 6, move: 4}
          foot: {count: 10, move: 2}
          crossbows: {count: 4, move: 2, range: 2}
      north:
        name: The Host
        zone: north
        army:
          horse: {count: 3, move: 4}
          foot: {count: 20, move: 2}
          archers: {count: 3, move: 2, range: 2}
    turn: {figures: d6}
    first_turn_cap: 5
    fronts:
      facing: true
      beats: {horse: [foot, crossbows, archers]}
      shots_fail_against: [horse]
    shots: rook
