# A roll's dice are the count, then the colour die and its rerolls.
ruleset: strategists
cases:
  - name: G19 two armies of 32 take turns to lose what the other rolls
    game: count-out
    steps:
      - {roll: blue, dice: [4]}
      - {roll: red, dice: [6]}
      - expect: {headcount: {blue: 26, red: 28}, battle: {round: 2, turn: blue}}

  - name: G19 big armies roll a d20
    game: count-out
    options: {big_die: true}
    steps: [{roll: blue, dice: [20]}, {expect: {headcount: {blue: 96, red: 76}}}]

  - name: G19 the last army standing wins
    game: count-out
    headcount: {red: 3}
    steps:
      - {roll: blue, dice: [5]}
      - expect: {headcount: {red: 0}, battle: {over: true, winner: blue}}

  - name: G19 a free victim is one opponent, who pays the whole roll
    game: count-out
    options: {players: 3}
    steps:
      - {count_out: {red: 4}, refused: true}
      - {roll: red, refused: true}
      - {ally: red, refused: true}
      - {roll: blue, dice: [4]}
      - {roll: blue, refused: true}
      - {count_out: {red: 2, yellow: 2}, refused: true}
      - {count_out: {red: 3}, refused: true}
      - {count_out: {blue: 4}, refused: true}
      - {count_out: {green: 4}, refused: true}
      - {count_out: {yellow: 4}}
      - expect: {headcount: {blue: 21, red: 21, yellow: 17}, battle: {turn: red}}

  - name: G19 the neighbour is the victim until beaten, and the surplus is lost
    game: count-out
    options: {players: 3, victim: neighbour}
    headcount: {red: 2}
    steps:
      - {roll: blue, dice: [6]}
      - {roll: yellow, dice: [1]}
      - {roll: blue, dice: [3]}
      - expect: {headcount: {blue: 20, red: 0, yellow: 18}}

  - name: G19 the victim is the neighbour on the left
    game: count-out
    options: {players: 6, victim: left}
    steps: [{roll: blue, dice: [4]}, {expect: {headcount: {red: 6}}}]

  - name: G19 once the neighbour on the left is beaten, the next one round is the victim
    game: count-out
    options: {players: 6, victim: left}
    headcount: {red: 0}
    steps: [{roll: blue, dice: [4]}, {expect: {headcount: {yellow: 6}}}]

  - name: G19 the victim is the neighbour on the right
    game: count-out
    options: {players: 6, victim: right}
    steps: [{roll: blue, dice: [4]}, {expect: {headcount: {orange: 6}}}]

  - name: G19 once the neighbour on the right is beaten, the next one round is the victim
    game: count-out
    options: {players: 6, victim: right}
    headcount: {orange: 0}
    steps: [{roll: blue, dice: [4]}, {expect: {headcount: {green: 6}}}]

  - name: G19 the victim is the next but one
    game: count-out
    options: {players: 6, victim: next-but-one}
    steps: [{roll: blue, dice: [4]}, {expect: {headcount: {yellow: 6}}}]

  - name: G19 once the next but one is beaten, the next one round is the victim
    game: count-out
    options: {players: 6, victim: next-but-one}
    headcount: {yellow: 0}
    steps: [{roll: blue, dice: [4]}, {expect: {headcount: {purple: 6}}}]

  - name: G19 the victim is the player opposite
    game: count-out
    options: {players: 6, victim: opposite}
    steps: [{roll: blue, dice: [4]}, {expect: {headcount: {purple: 6}}}]

  - name: G19 once the player opposite is beaten, the next one round is the victim
    game: count-out
    options: {players: 6, victim: opposite}
    headcount: {purple: 0}
    steps: [{roll: blue, dice: [4]}, {expect: {headcount: {green: 6}}}]

  - name: G19 lasting allies spare each other, and win together even if one is beaten
    game: count-out
    options: {players: 3, alliances: lasting}
    headcount: {red: 1, yellow: 5}
    steps:
      - {ally: red}
      - {answer: accept}
      - {roll: blue, dice: [1]}
      - {ally: yellow, refused: true}
      - {roll: red, dice: [1]}
      - {roll: yellow, dice: [6]}
      - {count_out: {red: 1}}
      - {roll: blue, dice: [3]}
      - expect: {victors: [blue, red], battle: {winner: blue}}

  - name: G19 a player makes one offer in a turn, before rolling
    game: count-out
    options: {players: 4, alliances: lasting}
    steps:
      - {ally: red}
      - {answer: decline}
      - {ally: yellow, refused: true}
      - {roll: blue, dice: [1]}
      - {count_out: {red: 1}}
      - {roll: red, dice: [1]}
      - {ally: yellow, refused: true}
      - expect: {allied: []}

  - name: G19 a lasting alliance takes in allies, up to half the players
    game: count-out
    options: {players: 6, alliances: lasting}
    allied: [[blue, red], [green, orange]]
    steps:
      - {ally: green, refused: true}
      - {ally: yellow}
      - {answer: accept}
      - expect: {allied: [[blue, red, yellow], [green, orange]]}

  - name: G19 the last two cannot ally
    game: count-out
    options: {players: 3, alliances: lasting}
    headcount: {yellow: 0}
    steps: [{ally: red, refused: true}]

  - name: G19 an ally who resigns does not share the victory
    game: count-out
    options: {players: 3, alliances: lasting}
    allied: [[blue, red]]
    steps: [{concede: red}, {concede: yellow}, {expect: {victors: [blue]}}]

  - name: G19 a temporary ally is passed over until the alliance has had its rounds
    game: count-out
    options: {players: 3, victim: neighbour, alliances: temporary, alliance_rounds: 1}
    steps:
      - {ally: red}
      - {answer: accept}
      - &blue {roll: blue, dice: [1]}
      - &red {roll: red, dice: [1]}
      - &yellow {roll: yellow, dice: [1]}
      - *blue
      - *red
      - expect: {allied: [[blue, red]], headcount: {red: 21, yellow: 17}}
      - *yellow
      - *blue
      - expect: {allied: [], headcount: {red: 20, yellow: 17}}

  - name: G19 temporary allies fight on when nobody else is left
    game: count-out
    options: {players: 3, alliances: temporary}
    allied: [[blue, red]]
    headcount: {yellow: 1}
    steps: [*blue, {expect: {allied: [], battle: {over: false, turn: red}}}]

  - name: G19 a resignation that leaves one victim settles the roll
    game: count-out
    options: {players: 3}
    steps: [*blue, {concede: red}, {expect: {headcount: {yellow: 20}, battle: {turn: yellow}}}]

  - name: G20 the second die says whose figures go, the roller's included
    game: colours
    headcount: {red: 6}
    steps:
      - {roll: blue, dice: [4, 6]}
      - {roll: red, dice: [1, 5]}
      - {roll: blue, dice: [3, 1]}
      - {roll: red, dice: [2, 2]}
      - expect: {headcount: {blue: 28, red: 0}, battle: {winner: blue}}

  - name: G20 a face whose player is out is rolled again
    game: colours
    options: {players: 3}
    headcount: {red: 0}
    steps: [{roll: blue, dice: [4, 2, 5, 6]}, {expect: {headcount: {blue: 21, yellow: 17}}}]

  - name: G20 on a common face the whole roll is shared among opponents
    game: colours
    options: {players: 4, alliances: lasting}
    allied: [[blue, purple]]
    headcount: {red: 2}
    steps:
      - {roll: blue, dice: [5, 5]}
      - {count_out: {red: 2}, refused: true}
      - {count_out: {red: 3, yellow: 2}, refused: true}
      - {count_out: {purple: 1, yellow: 4}, refused: true}
      - {count_out: {blue: 1, yellow: 4}, refused: true}
      - {count_out: {red: 2, yellow: 3}}
      - expect: {headcount: {red: 0, yellow: 13}, battle: {turn: yellow}}

  - name: G20 the colour die does not spare an ally
    game: colours
    options: {players: 4, alliances: lasting}
    allied: [[blue, purple]]
    steps: [{roll: blue, dice: [5, 4]}, {expect: {headcount: {purple: 11}}}]

  - name: G20 a common roll that covers every opponent ends the game
    game: colours
    options: {players: 3, common_faces: 1}
    headcount: {red: 2, yellow: 3}
    steps: [{roll: blue, dice: [6, 4]}, {expect: {victors: [blue]}}]

  - name: G20 on a d20 with six players, player n has n and n+6, and 13 is common
    game: colours
    options: {players: 6, colour_die: d20}
    steps:
      - {roll: blue, dice: [1, 6]}
      - {roll: red, dice: [2, 12]}
      - {roll: yellow, dice: [4, 7]}
      - {roll: purple, dice: [2, 13]}
      - {count_out: {red: 1, green: 1}}
      - expect: {headcount: {blue: 6, red: 9, green: 9, orange: 7}}

  - name: G20 one person plays on after the first army is out, and may put the game away
    game: colours
    options: {players: 3, one_player: true}
    headcount: {blue: 1}
    steps:
      - {roll: blue, dice: [1, 1]}
      - {roll: red, dice: [2, 3]}
      - {concede: blue}
      - expect: {headcount: {yellow: 19}, battle: {over: true, winner: null}}
