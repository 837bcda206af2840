"""A counting game as JSON for a board."""

from collections.abc import Iterator
from dataclasses import asdict

from skirmish.games.strategists.rules.counting import alliances, turns
from skirmish.games.strategists.rules.counting.state import CountingGame
from skirmish.kernel import Json

_VICTIMS = {
    "left": "the neighbour on your left, who plays after you",
    "right": "the neighbour on your right, who plays before you",
    "next-but-one": "the next player but one",
    "opposite": "the player opposite",
}
_FATES = {"beaten": "counted out", "concession": "resigned"}


def scene(state: CountingGame) -> Json:
    colours = range(1, state.colour_die.sides + 1) if state.colour_die else range(0)
    return {
        "turns": state.turns,
        "options": {"one_player": state.options.one_player},
        "rules": list(_summary(state)),
        "dice": {"count": state.count_die.sides, "colour": len(colours) or None},
        "common_faces": [face for face in colours if not state.owner(face)],
        "sides": {
            key: asdict(army) | {"seat": seat, "faces": [*army.faces], "allies": [*army.allies]}
            for seat, (key, army) in enumerate(state.sides.items())
        },
        "roll": state.roll and asdict(state.roll),
        "invitable": alliances.invitable(state) if state.phase == "roll" else [],
        "losses": _losses(state) if state.phase == "losses" else None,
        "tally": state.result and _tally(state),
    }


def _losses(state: CountingGame) -> Json:
    """The choice that the roller has: the most that each victim can lose."""
    among = turns.victims(state)
    return {
        "shared": bool(state.colour_die),
        "due": turns.due(state, among),
        "most": {key: turns.due(state, [key]) for key in state.sides if key in among},
    }


def _summary(state: CountingGame) -> Iterator[str]:
    options, is_crowd = state.options, len(state.sides) > 2
    yield f"Roll a {state.count_die}: that many figures fall."
    if state.colour_die:
        yield f"A second die, a {state.colour_die}, says whose. They may be your own."
        if sum(len(it.faces) for it in state.sides.values()) < state.colour_die.sides:
            yield "On a common face, you share the losses among your opponents."
    elif is_crowd and options.victim != "free":
        yield f"Your victim, until beaten, is {_VICTIMS[options.victim]}."
    elif is_crowd:
        yield "After rolling, you choose one victim."
    if is_crowd and options.alliances == "lasting":
        yield "Before rolling, you may offer an alliance. Allies win together."
    elif is_crowd and options.alliances == "temporary":
        rounds = f"this round and {options.alliance_rounds} more"
        yield f"Before rolling, you may offer an alliance for {rounds}."
    yield "The last army standing wins."


def _tally(state: CountingGame) -> Json:
    rows = [
        [it.name, f"{it.figures} of {it.strength}", _FATES.get(it.out or "", "still standing")]
        for it in state.sides.values()
    ]
    return {"columns": ["Army", "Figures", "Fate"], "rows": rows}
