"""Rule cases for skittles. A shot rolls four dice for its wobble: 3, 4, 3, 4 is a steady hand."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from skirmish.battle.rule_cases import ListedDice, Mismatch, differences_by_id
from skirmish.games.strategists.rules.skittles import turns
from skirmish.games.strategists.rules.skittles.orders import Spot
from skirmish.games.strategists.rules.skittles.state import Skittle, SkittlesGame, Status
from skirmish.kernel import Refusal
from skirmish.packs import Model


class CaseSkittle(Model):
    """Its id is its side's and its number in that side, like `blue-2`, or `army-1`."""

    side: str | None = None
    """None in the army that is nobody's."""
    at: Spot
    commander: bool = False
    status: Literal["waiting", "standing", "lying"] = "standing"


class SkittlesCase(Model):
    skittles: tuple[CaseSkittle, ...] = ()
    """Every figure. They may stand anywhere."""
    shots_rolled: tuple[int, ...] = ()
    """With `shots_die`, its face in the first turn."""


class ExpectedSkittle(Model):
    status: Status | None = None
    at: Spot | None = None


class ExpectedBowler(Model):
    standing: int | None = None
    felled: int | None = None
    out: str | None = None


class SkittlesExpect(Model):
    skittles: dict[str, ExpectedSkittle] = Field(default_factory=dict)
    bowlers: dict[str, ExpectedBowler] = Field(default_factory=dict)
    shots_left: int | None = None


def stage(state: SkittlesGame, case: SkittlesCase) -> SkittlesGame:
    owners: list[str | None] = [key for key, side in state.sides.items() if side.zone]
    owners = owners or [None]
    for each in case.skittles:
        if each.side not in owners:
            raise Refusal(f"{each.side or 'nobody'} has no army in this game")
        number = 1 + sum(it.side == each.side for it in state.figures.values())
        key = f"{each.side or 'army'}-{number}"
        state.figures[key] = Skittle(id=key, number=number, **dict(each))
    if not all(map(state.army, owners)):
        raise Refusal("a case needs `skittles` for every army")
    for side in state.sides.values():
        side.deployed = True
    state.first, state.round = state.shooters()[0], 1
    with ListedDice(case.shots_rolled, "shots_rolled") as step:
        turns.begin_turn(state, state.first, step)
    return state


def compare(state: SkittlesGame, expect: SkittlesExpect) -> Iterator[Mismatch]:
    skittles = {key: {"status": it.status, "at": it.at} for key, it in state.figures.items()}
    yield from differences_by_id("skittles", "figure", expect.skittles, skittles)
    bowlers = {
        key: {
            "standing": sum(it.on_floor for it in state.army(key)),
            "felled": side.felled,
            "out": side.out,
        }
        for key, side in state.sides.items()
    }
    yield from differences_by_id("bowlers", "side", expect.bowlers, bowlers)
    if expect.shots_left not in (None, state.shots_left):
        yield Mismatch(("shots_left",), expect.shots_left, state.shots_left)
