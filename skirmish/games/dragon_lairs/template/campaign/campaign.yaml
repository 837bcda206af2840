# yaml-language-server: $schema=schemas/content.json
# Play it with: skirmish campaign new mine --mod FOLDER --from {id}-valley
campaigns:
  "{id}-valley":
    name: "{name} Valley"
    text: Two halls, one mill, and something asleep under the barrow.
    warbands: [humans, orcs]
    min_warbands: 1
    options: {kit: true, ranks: true, injuries: true, seasons: 6}
    map:
      # Each is drawn `at` a place from [0, 0] in the south-west to [100, 100].
      # `skirmish list sites` shows the kinds. With only a `sleeper`, a map is generated.
      sites:
        west-hall: {kind: home, at: [8, 50]}
        east-hall: {kind: home, at: [92, 50]}
        westby: {kind: village, at: [28, 68]}
        easton: {kind: village, at: [72, 68]}
        mill: {kind: watermill, name: The Mill, at: [50, 50]}
        den: {kind: lair, name: Troll Bridge, at: [50, 88], monster: bridge-troll}
        barrow: {kind: ruin, name: The Barrow, at: [50, 16]}
      roads:
        - [west-hall, westby]
        - [west-hall, barrow]
        - [east-hall, easton]
        - [east-hall, barrow]
        - [westby, mill]
        - [easton, mill]
        - [westby, den]
        - [easton, den]
        - [mill, barrow]
      sleeper: barrow-king   # It wakes for the last battle,
      last_site: barrow      # here.
    endings:
      peace: {when: {leader: leader}, text: "{leader} have the valley, and the price of flour goes up."}
      stalemate: {text: Nobody has the valley. The miller is not sorry.}

sites:
  watermill:
    text: Everybody's corn comes here, and so does the news.
    weight: 0   # With more, generated maps have mills too.
    income: 40
    renown: 2
    militia: 4
    offers: {rumours: true}
    tables: [fords]
