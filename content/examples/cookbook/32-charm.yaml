# A charm
# With no `against`, a contest is rolled against the user's attack.
items:
  honeyed-flute:
    price: 110
    bearer: {}
    abilities:
      charm:
        target: enemy
        target_when: {not_tags: [hero, monster, dragon]}
        uses: 1
        do: [{contest: {roll: attack, fails: [{join: true, turns: 1}]}}]
