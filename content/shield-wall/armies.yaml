units:
  hearth-guard: {name: Hearth-guard, text: "Mailed, fed and sworn.", attack: 4, defence: 4}
  warriors: {name: Warriors, text: Free men with their own spears., attack: 3, defence: 3}
  levy: {name: Levy, text: They would rather be haymaking., attack: 2, defence: 2}
  archer: {name: Archer, text: Brought the bow that he uses for geese., archer: true, attack: 1, defence: 1}

factions:
  norse:
    name: Norse
    text: Few, hard, and a long row from home.
    chief: Jarl Ketil
    hero: Ulf the Unwashed
    army:
      - {unit: warriors, figures: 6, name: Crew of the Crane}
      - {unit: warriors, figures: 6, name: Crew of the Otter}
      - {unit: hearth-guard, figures: 6, name: Hirdmen}
      - {unit: warriors, figures: 6, name: Crew of the Raven}
      - {unit: hearth-guard, figures: 4, name: Bear-shirts}
      - {unit: archer, name: Finn}
      - {unit: archer, name: Orm}
      - {unit: archer, name: Toki}
  saxons:
    name: Saxons
    text: A good centre, and everyone who could be found to stand beside it.
    chief: Ealdorman Wulfric
    hero: Leofa Longshanks
    army:
      - {unit: levy, figures: 6, name: Marsh Fyrd}
      - {unit: warriors, figures: 6, name: Shire Thegns}
      - {unit: hearth-guard, figures: 6, name: Housecarls}
      - {unit: warriors, figures: 8, name: Burh Guard}
      - {unit: warriors, figures: 4, name: Downs Fyrd}
      - {unit: archer, name: Bada}
      - {unit: archer, name: Dunn}
      - {unit: archer, name: Wigo}
