cards:
  two: {name: Two, face: "2", text: "The gods are looking elsewhere."}
  three: {name: Three, face: "3", text: "A raven lands, and means nothing by it."}
  four: {name: Four, face: "4", text: "The bones fall as bones usually do."}
  five: {name: Five, face: "5", text: "The seer asks to be paid first."}
  six: {name: Six, face: "6", text: "The wind drops."}
  seven: {name: Bad Omen, face: "7", text: "The standard's pole cracks.", attack: -1}
  eight: {name: Eight, face: "8", text: "A dog barks on the wrong side of the river."}
  nine: {name: Fortune, face: "9", text: "A thread is loose in the weave.", power: fortune}
  ten: {name: Ten, face: "10", text: "No answer."}
  jack: {name: Last Night's Drinking, face: J, text: "It seemed wise at the time.", attack: -1, movement: -1}
  queen: {name: Inspired, face: Q, text: "Someone starts the old song.", attack: 1}
  king: {name: Single Combat, face: K, text: "Both armies turn to look at their lords.", power: challenge}
  ace: {name: Favour, face: A, text: "A one-eyed stranger nods to someone in the ranks.", power: favour}
  rain: {name: Rain, face: Joker, copies: 1, text: "The field turns to mud.", who: both, turns: 2, movement: -2}
  portent: {name: A Portent, face: Joker, copies: 1, text: "The sun goes dim.", who: both, turns: 2, attack: -1}
