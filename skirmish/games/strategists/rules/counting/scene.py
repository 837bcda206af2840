"""A counting game as JSON for a board."""

from collections.abc import Iterator
from typing import Literal

from typing_extensions import TypedDict

from skirmish.battle.scenes import (
    Outline,
    Tally,
)
from skirmish.games.strategists.rules.counting import alliances, turns
from skirmish.games.strategists.rules.counting.state import CountingGame

_VICTIMS = {
    "left": "the neighbour on your left, who plays after you",
    "right": "the neighbour on your right, who plays before you",
    "next-but-one": "the next player but one",
    "opposite": "the player opposite",
}
_FATES = {"beaten": "counted out", "concession": "resigned"}


class SceneArmy(TypedDict):
    id: str
    name: str
    out: str | None
    strength: int
    figures: int
    faces: list[int]
    allies: list[str]
    allied_until: int | None
    seat: int


class SceneRoll(TypedDict):
    side: str
    count: int
    colour: int | None
    whose: str | None


class SceneDice(TypedDict):
    """How many sides each has."""

    count: int
    colour: int | None


class SceneOptions(TypedDict):
    one_player: bool


class LossesDue(TypedDict):
    shared: bool
    due: int
    most: dict[str, int]


class CountingScene(Outline):
    play: Literal["counting"]
    turns: int
    options: SceneOptions
    solo: bool
    rules: list[str]
    dice: SceneDice
    common_faces: list[int]
    sides: dict[str, SceneArmy]
    roll: SceneRoll | None
    invitable: list[str]
    losses: LossesDue | None
    tally: Tally | None


def scene(state: CountingGame, outline: Outline) -> CountingScene:
    colours = range(1, state.colour_die.sides + 1) if state.colour_die else range(0)
    roll = state.roll
    return {
        **outline,
        "play": state.play,
        "turns": state.turns,
        "options": {"one_player": state.options.one_player},
        "solo": state.options.one_player,
        "rules": list(_summary(state)),
        "dice": {"count": state.count_die.sides, "colour": len(colours) or None},
        "common_faces": [face for face in colours if not state.owner(face)],
        "sides": {
            key: {
                "id": army.id,
                "name": army.name,
                "out": army.out,
                "strength": army.strength,
                "figures": army.figures,
                "allied_until": army.allied_until,
                "seat": seat,
                "faces": [*army.faces],
                "allies": [*army.allies],
            }
            for seat, (key, army) in enumerate(state.sides.items())
        },
        "roll": {"side": roll.side, "count": roll.count, "colour": roll.colour, "whose": roll.whose}
        if roll
        else None,
        "invitable": alliances.invitable(state) if state.phase == "roll" else [],
        "losses": _losses(state) if state.phase == "losses" else None,
        "tally": _tally(state) if state.result else None,
    }


def _losses(state: CountingGame) -> LossesDue:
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


def _tally(state: CountingGame) -> Tally:
    rows = [
        [it.name, f"{it.figures} of {it.strength}", _FATES.get(it.out or "", "still standing")]
        for it in state.sides.values()
    ]
    return {"columns": ["Army", "Figures", "Fate"], "rows": rows}
