# yaml-language-server: $schema=schemas/content.json
# Each thing stands under its kind and its id. A new faction appears in every menu by itself.
factions:
  islesmen:
    name: Islesmen
    text: They came for the sheep.
    chief: Somerled the Damp
    hero: Gilli Oar-breaker
    army:   # From the left of its line. A unit has 2, 4, 6 or 8 figures; an archer stands alone.
      - {unit: warriors, figures: 6}
      - {unit: long-axes, figures: 6}
      - {unit: hearth-guard, figures: 6}
      - {unit: warriors, figures: 8}
      - {unit: archer}
      - {unit: archer}

units:
  long-axes:
    name: Long Axes
    text: No hand left for a shield.
    movement: 4   # Steps a turn.
    shooting: 0   # The rest are rolled under: a d6 at or below the value succeeds.
    attack: 5
    defence: 2
