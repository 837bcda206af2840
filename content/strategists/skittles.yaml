scenarios:
  skittles:
    name: Skittles
    play: skittles
    text: >-
      Stand your figures up, then take turns to bowl a ball at the others': choose a direction and
      a force. A player with none standing is out, and the last one in wins.
    sides: { red: {}, blue: {}, green: {}, yellow: {}, purple: {}, orange: {} }
