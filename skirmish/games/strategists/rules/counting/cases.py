"""Rule cases for the counting games."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from skirmish.battle.requests import check_sides
from skirmish.battle.rule_cases import Mismatch
from skirmish.games.strategists.rules.counting import alliances
from skirmish.games.strategists.rules.counting.state import CountingGame
from skirmish.kernel import Refusal
from skirmish.packs import Model


class CountingCase(Model):
    headcount: dict[str, Annotated[int, Field(ge=0, le=1000)]] = Field(default_factory=dict)
    """The figures left, by side. By default, all of them."""
    allied: tuple[tuple[str, ...], ...] = ()
    """Alliances made in this, the first round."""


class CountingExpect(Model):
    headcount: dict[str, int] = Field(default_factory=dict)
    allied: tuple[tuple[str, ...], ...] | None = None
    """Every alliance."""
    victors: tuple[str, ...] | None = None


def stage(state: CountingGame, case: CountingCase) -> CountingGame:
    check_sides(
        [*case.headcount, *(key for members in case.allied for key in members)], state.sides
    )
    if case.allied and state.options.alliances == "none":
        raise Refusal("`allied` needs the option `alliances`", "G19")
    state.first = state.turn = next(iter(state.sides))
    state.phase, state.round, state.turns = "roll", 1, 1
    for key, figures in case.headcount.items():
        army = state.sides[key]
        army.figures, army.strength = figures, max(figures, army.strength)
        army.out = None if figures else "beaten"
    for members in case.allied:
        alliances.bind(state, list(members))
    if state.sides[state.roller].out or not state.opponents(state.roller):
        raise Refusal("a case needs figures of the first side and of an opponent")
    return state


def compare(state: CountingGame, expect: CountingExpect) -> Iterator[Mismatch]:
    check_sides(expect.headcount, state.sides)
    for key, figures in expect.headcount.items():
        if figures != state.sides[key].figures:
            yield Mismatch(("headcount", key), figures, state.sides[key].figures)
    allied = {tuple(sorted((it.id, *it.allies))) for it in state.sides.values() if it.allies}
    if expect.allied is not None and {tuple(sorted(it)) for it in expect.allied} != allied:
        yield Mismatch(("allied",), expect.allied, sorted(allied))
    victors = state.result.winners if state.result else ()
    if expect.victors is not None and sorted(expect.victors) != sorted(victors):
        yield Mismatch(("victors",), expect.victors, victors)
