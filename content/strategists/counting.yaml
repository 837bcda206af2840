scenarios:
  count-out:
    name: Count-Out
    text: >-
      Roll a die, and that many enemy soldiers fall over. The last army standing wins. For two to
      six children.
    play: counting
    sides: &colours
      blue: {name: Blue}
      red: {name: Red}
      yellow: {name: Yellow}
      purple: {name: Purple}
      green: {name: Green}
      orange: {name: Orange}

  colours:
    name: Colours
    text: >-
      One die says how many soldiers fall, and another says whose: perhaps your own! The last army
      standing wins.
    play: counting
    sides: *colours
    options: {colour_die: d6}
