"""Setting a game up: equal armies, and each one's faces of the colour die."""

from skirmish.games.strategists.rules.content import Scenario
from skirmish.games.strategists.rules.counting.options import CountingOptions
from skirmish.games.strategists.rules.counting.state import Army, CountingGame
from skirmish.kernel import Dice, Refusal

_BOX = 64
_BIG = 3
_FACES_EACH = {6: {2: 3, 3: 2, 4: 1, 5: 1, 6: 1}, 20: {2: 10, 3: 6, 4: 4, 5: 3, 6: 2}}
"""By the die's sides, and then by the number of players (G20)."""


def assemble(key: str, scenario: Scenario, options: CountingOptions) -> CountingGame:
    players = options.players
    if players > len(scenario.sides):
        raise Refusal(f"this game has sides for {len(scenario.sides)} players at most", "G19")
    size = options.figures or _BOX // players * (_BIG if options.big_die else 1)
    sides = {
        side: Army(id=side, name=it.name or side.title(), strength=size, figures=size)
        for side, it in list(scenario.sides.items())[:players]
    }
    own = CountingOptions(**{name: getattr(options, name) for name in CountingOptions.model_fields})
    state = CountingGame(
        scenario=key, name=scenario.name, text=scenario.text, sides=sides, options=own
    )
    if state.colour_die:
        owned = players * _faces_each(state.colour_die, options)
        for seat, army in enumerate(sides.values(), 1):
            army.faces = tuple(range(seat, owned + 1, players))
    return state


def _faces_each(die: Dice, options: CountingOptions) -> int:
    players = options.players
    if options.common_faces > die.sides - players:
        most = f"at most {die.sides - players} faces of a {die} can be common"
        raise Refusal(f"each of {players} players needs a face, so {most}", "G20")
    return min(_FACES_EACH[die.sides][players], (die.sides - options.common_faces) // players)
