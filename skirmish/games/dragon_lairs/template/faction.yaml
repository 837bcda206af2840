# yaml-language-server: $schema=schemas/content.json
# Each thing stands under its kind and its id. A new faction appears in every menu by itself.
factions:
  marsh-folk:
    name: Marsh Folk
    text: They know where the path is. You do not.
    # The starting warband: how many figures of each unit.
    warband: {reed-witch: 1, eel-spear: 6, fowler: 3, bog-strider: 2}
    spells: [mend, ward]   # What its hero knows. See `skirmish list spells`.
    modifiers:             # A faction's modifiers lie on each of its figures.
      - rolls: [evasion]
        add: 1
        label: Reed Screens
        when: {in_formation: true}

units:
  reed-witch:
    name: Reed Witch
    faction: marsh-folk
    role: hero       # Or foot, archer, cavalry, musician.
    health: 28
    attack: 7        # Added to its attack rolls,
    evasion: 6       # to its rolls to evade a blow,
    armour: 3        # and to its rolls to halve the damage.
    melee: d10       # Dice are written d8, 2d6 or 2d6+1.
    magic: d12
    cost: 80         # Its worth in coins.
  eel-spear:
    name: Eel Spear
    faction: marsh-folk
    role: foot
    health: 10
    attack: 3
    evasion: 3
    armour: 2
    melee: d8
    cost: 20
  # `extends` starts from another unit, yours or shipped, and changes only what is given.
  fowler: {extends: yeoman, name: Fowler, faction: marsh-folk, text: Ducks have told stories.}
  bog-strider:
    extends: knight
    name: Bog Strider
    text: Rides a heron, when the heron agrees.
    faction: marsh-folk
    evasion: 5
    armour: 2
