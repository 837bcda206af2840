statuses:
  irregular: {level: 0, shooting: {dice: 1, per: 4}, melee: {dice: 1, per: 7}}
  regular: {level: 1, shooting: {dice: 1, per: 3}, melee: {dice: 1, per: 7}, line_bonus: 1}
  picked: {level: 2, shooting: {dice: 1, per: 2}, melee: {dice: 1, per: 7}, line_bonus: 2}
  guard: {level: 3, shooting: {dice: 2, per: 3}, melee: {dice: 1, per: 7}, line_bonus: 3}

gunnery:
  smoothbore:
    rows:
      - {shot: canister, dice: 3, kills_on: 6, doubles: [5, 6]}
      - {shot: canister, dice: 3, kills_on: 5, doubles: [5, 6]}
      - {shot: ball, dice: 2, kills_on: 4, doubles: [5, 6], fortification_on: 5}
      - {shot: ball, dice: 2, kills_on: 3, doubles: [5, 6], fortification_on: 4}
      - {shot: ball, dice: 2, kills_on: 2, doubles: [1, 2], fortification_on: 3}
      - {shot: ball, dice: 2, kills_on: 1, doubles: [1], fortification_on: 2}

fortifications:
  redoubt: {hits: 5, look: redoubt}
  gabions: {hits: 4, look: gabions}
  house: {hits: 2, look: house, building: true}

terrain:
  wood: {cover: 1, look: wood}
  marsh: {impassable: true, look: water}
