# yaml-language-server: $schema=schemas/content.json
# A game is put together from parts. It appears in every menu by itself.
scenarios:
  hedgehog:
    name: Hedgehog
    text: >-
      Pikes beat horse from the front, horse beats archers, and archers shoot the pikes. A die says
      how many figures go.
    board: [10, 8]   # Columns and rows.
    home_rows: 3   # How deep each side deploys. By default, half the board.
    army:   # Each player's. See the other kinds with `skirmish list units --ruleset strategists`.
      pikes: {count: 10}
      horse: {count: 4, move: 4}
      archers: {count: 4, range: 3}
    turn:   # Every limit that is given holds. There are also `each`, `extra`, `cells` and `who`.
      figures: d6
      quota: {pikes: 4, horse: 2, archers: 2}
    first_turn_cap: 3
    fronts:   # Without it every attack succeeds. With it, flank and rear attacks still do.
      facing: false   # True gives each figure its own front.
      beats:
        pikes: [horse]
        horse: [archers]
      shots_fail_against: [horse]
    shots: rook   # Or straight, or counted.
    move_and_shoot: false
    options: {equals_fall: true}   # See the others with `skirmish options hedgehog --mod PACK`.

units:
  pikes:
    name: Pikes
    letter: I   # In the terminal, and in the drawings of rule cases.
    emblem: foot
    move: 2
