customs:
  guild-connections:
    name: Guild Connections
    text: Somebody's cousin always knows a man. The humans win their wars at market.
    faction: humans
    market_pieces: 2
    surgeon: 0.8
  long-memories:
    name: Long Memories
    text: An elf learns from everything, and takes three centuries to replace.
    faction: elves
    experience: 1
    skills_offered: 1
    recruits: 1.25
  paid-in-loot:
    name: Paid in Loot
    text: Orcs draw no wages and keep no surgeon. They eat what they hit.
    faction: orcs
    wages: 0
    coins_per_felled: 3
    surgeon: 2
  the-long-enlistment:
    name: The Long Enlistment
    text: The Legion recruits from the other side, shortly after the battle. Pedlars keep away.
    faction: cursed-legion
    raises: {unit: legionary, per_felled: 6}
    market_pieces: -1
