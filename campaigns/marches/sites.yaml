# The kinds of place that a map is made of (Y1, Y5).
sites:
  home:
    role: home
    text: It is not much, but nobody else is allowed in.
    names: [Cold Comfort, Highhearth, Stayput Hall, Old Keep, Longtable, Thorn Lodge,
            Last Lamp, Greygate, Smokehall, Dunmarching, Winterhold, Our Side]
    income: 70
    tables: [farmland]
  village:
    text: It has been liberated eleven times, and keeps a box of flags. Its sons enlist cheaply.
    names: [Nether Wallow, Upper Wallow, Little Grudge, Great Grudge, Turnip End, Goosey,
            Much Binding, Sallow Green, Three Hens, Mudlark, Slow Barton, Thistlecombe,
            Owlpen Parva, Long Sulking, Crabapple, Dimmock, Hayward, Scant]
    weight: 3
    income: 20
    renown: 2
    militia: 4
    offers: {recruits: 0.85}
    tables: [farmland, farmland, orchards]
  town:
    text: It has a market, a surgeon and a smell.
    names: [Market Harrow, Chipping Sorrow, Tallowgate, Fairweight, Aldermans Rest, Pennywick,
            Saltmarket, Bishops Folly, Woolstaple, Tanners Reach, Shortmeasure, Guildhithe]
    income: 30
    renown: 3
    militia: 7
    offers: {market_pieces: 2, surgeon: 0.5}
    tables: [streets, streets, orchards]
  mine:
    text: A hole with money at the bottom. Those who come up from it will fight for a change of air.
    names: [Deep Regret, Wheal Patience, Old Cough, Candle End, Fools Lode, Blackdamp,
            Nine Ladders, Tinkers Delve, Canary Pit, Long Drop, Silverless, Knockers Adit]
    income: 45
    renown: 1
    militia: 4
    offers: {recruit: auxiliary}
    tables: [crags, quarry]
  shrine:
    text: The saint answers every prayer. The answer is usually bandages.
    names: [Saint Orrins Toe, Weeping Stone, Pilgrims Knee, The Quiet Well, Candlemas, Hermits Gap,
            Our Lady of Delays, Bell Hollow, Small Mercy, The Ninth Step, Ashaltar, Vigil]
    income: 5
    renown: 3
    militia: 3
    offers: {blessing: bandages}
    tables: [stones, orchards]
  crossing:
    text: Everybody comes through here, and the ferryman listens.
    names: [Wetfoot, Penny Ferry, Drovers Ford, Halfbridge, Eel Stairs, Knee Deep,
            Neck Deep, Tollwater, Two Planks, Heron Wade, Otterslip, Lost Boot]
    income: 20
    renown: 1
    militia: 4
    offers: {rumours: true}
    tables: [fords, fords, fen]
  ruin:
    role: ruin
    text: Somebody once thought this a good place to keep things.
    names: [Kings Mistake, Roofless, The Old Mint, Fallen Arches, Nettle Court, Harrow Priory,
            Everlasting, The Stump, Jackdaw Tower, Sunken Hall, Lords Leavings, Hollow Crown]
    finds:
      - story: Under the hearth at {site} are somebody's life savings. It was a short life.
        do: [{coins: 4d20}]
        weight: 2
      - story: The cellar of {site} is dry, and so is the man in it. He has no more use for his coat.
        do: [{give: riveted-hauberk}]
      - story: A wall at {site} is painted with a map. Somebody has marked one place and written NO.
        rumour: true
        experience_for_all: 1
      - story: There is a prisoner at {site}, whose gaolers left years ago without telling him.
        joins: levy
      - story: '{figure} finds the treasury of {site}, by falling into it.'
        injury: wound
        do: [{coins: 70}]
      - story: The watch at {site} is relieved at last. Its back pay is in the guardroom.
        guards: {legionary: 6, bone-archer: 2}
        guards_name: The Unrelieved Watch
        do: [{coins: 110}]
        renown: 1
        weight: 1.5
      - story: The deserters at {site} had deserted with the pay chest.
        guards: {spearman: 4, yeoman: 3, knight: 1}
        guards_name: The Deserters
        do: [{coins: 80}, {give: tempered-sword}]
        weight: 1.5
      - story: The diggers at {site} had done all the digging. It seems a pity to waste it.
        guards: {cleaver: 6, skewerer: 2, boar-rider: 1}
        guards_name: The Grave Robbers
        do: [{coins: 140}]
        renown: 1
    tables: [rubble, stones]
  lair:
    role: lair
    text: The path to it is well trodden, in one direction.
    names: [Gnawbone, Scorch Hill, The Larder, Widows Walk, No Return, Skull Scar,
            Bad Air, Heroes End, The Maw, Quiet Valley, Shepherds Loss, Cinder Crag,
            Dead Mans Hat, Rattle Gill]
    income: 10
    renown: 1
    tables: [crags, wildwood, cold-camp, cold-camp]
