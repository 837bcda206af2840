slots:
  weapon: {name: Weapon, figures: {not_tags: [dragon, monster]}}
  missile: {name: Missile, figures: {any_tags: [archer, foot, cavalry, musician]}}
  armour: {name: Armour, figures: {not_tags: [dragon, monster]}}
  shield: {name: Shield, figures: {any_tags: [foot, cavalry, hero]}}
  trinket: {name: Trinket, figures: {not_tags: [dragon, monster]}}
  pack: {name: Pack, figures: {not_tags: [dragon, monster]}}
