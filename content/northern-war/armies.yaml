# Every list fills the same roles, so any country can take any side of a scenario.
factions:
  russia:
    name: Russia
    text: A new army, strong in guns and in spadework.
    troops:
      irregulars: irregular-foot
      foot: russian-foot
      grenadiers: russian-grenadiers
      guard-foot: guard-foot
      horse: russian-dragoons
      guard-horse: guard-horse
      regimental-gun: six-pounder
      field-gun: eight-pounder
      bombardiers: bombardiers
  sweden:
    name: Sweden
    text: Veterans with pikes, who fire once and close.
    troops:
      irregulars: irregular-foot
      foot: swedish-foot
      grenadiers: combined-grenadiers
      guard-foot: swedish-guard-foot
      horse: swedish-dragoons
      guard-horse: drabants
      regimental-gun: six-pounder
      field-gun: eight-pounder
      bombardiers: eight-pounder
  denmark:
    name: Denmark
    text: Large companies of steady muskets, and heavy cavalry.
    troops:
      irregulars: irregular-foot
      foot: danish-foot
      grenadiers: danish-grenadiers
      guard-foot: guard-foot
      horse: cuirassiers
      guard-horse: guard-horse
      regimental-gun: six-pounder
      field-gun: eight-pounder
      bombardiers: eight-pounder
  poland:
    name: Poland
    text: Modest infantry behind splendid horse.
    troops:
      irregulars: irregular-foot
      foot: crown-foot
      grenadiers: hayduks
      guard-foot: hayduks
      horse: pancerni
      guard-horse: winged-hussars
      regimental-gun: six-pounder
      field-gun: eight-pounder
      bombardiers: eight-pounder

units:
  irregular-foot: {name: Irregulars, arm: foot, status: irregular, privates: 12}
  guard-foot: {name: Foot Guards, arm: foot, status: guard, privates: 12}
  guard-horse: {name: Horse Guards, arm: horse, status: guard, privates: 12, sergeant: true}
  six-pounder: {name: 6-pounder, arm: gun, status: irregular, privates: 4, gunnery: smoothbore}
  eight-pounder: {name: 8-pounder, arm: gun, status: irregular, privates: 5, gunnery: smoothbore}

  russian-foot: {name: Fusiliers, arm: foot, status: regular, privates: 12}
  russian-grenadiers: {name: Grenadiers, arm: foot, status: picked, privates: 12}
  russian-dragoons: {name: Dragoons, arm: horse, status: regular, privates: 13}
  bombardiers: {name: Bombardiers, arm: gun, status: irregular, privates: 5, gunnery: smoothbore}

  swedish-foot: {name: Caroleans, arm: foot, status: picked, privates: 12, pikemen: 4}
  combined-grenadiers: {name: Combined Grenadiers, arm: foot, status: guard, privates: 12}
  swedish-guard-foot: {name: Life Guards, arm: foot, status: guard, privates: 12, pikemen: 4}
  swedish-dragoons: {name: Swedish Dragoons, arm: horse, status: picked, privates: 13}
  drabants: {name: Drabants, arm: horse, status: guard, privates: 13}

  danish-foot: {name: Musketeers, arm: foot, status: regular, privates: 16}
  danish-grenadiers: {name: Grenadier Corps, arm: foot, status: picked, privates: 14}
  cuirassiers: {name: Cuirassiers, arm: horse, status: picked, privates: 12, sergeant: true}

  crown-foot: {name: Crown Foot, arm: foot, status: regular, privates: 15, pikemen: 3}
  hayduks: {name: Hayduks, arm: foot, status: picked, privates: 12}
  pancerni: {name: Pancerni, arm: horse, status: guard, privates: 13}
  winged-hussars: {name: Winged Hussars, arm: horse, status: guard, privates: 12, sergeant: true}
