"""A turn: the roll, whose figures it removes, and who is left (G19, G20)."""

from collections.abc import Mapping
from typing import TypeAlias

from skirmish.games.strategists.rules.counting import alliances
from skirmish.games.strategists.rules.counting.events import (
    CountingTossEvent,
    LossesEvent,
    RolledEvent,
)
from skirmish.games.strategists.rules.counting.state import CountingGame, Roll
from skirmish.games.strategists.rules.events import CountedTurnEvent, SideOutEvent
from skirmish.kernel import Refusal, Step, unknown

Losses: TypeAlias = Mapping[str, int]


def toss(state: CountingGame, step: Step) -> None:
    state.first, state.round = step.draw(state.playing(), "the first turn"), 1
    step.emit(CountingTossEvent(type="toss", side=state.first))
    _begin_turn(state, state.first, step)


def roll(state: CountingGame, step: Step) -> None:
    side = state.roller
    (count,) = step.roll(state.count_die, state.seat_of(side), "how many figures go")
    again: list[int] = []
    colour = whose = None
    while state.colour_die:
        (colour,) = step.roll(state.colour_die, state.seat_of(side), "whose figures go")
        whose = state.owner(colour)
        if not (whose and state.sides[whose].out):
            break
        again.append(colour)
    state.roll, state.phase = Roll(side, count, colour, whose), "losses"
    step.emit(
        RolledEvent(type="rolled", side=side, count=count, colour=colour, whose=whose, again=again)
    )
    _remove_if_forced(state, step)


def victims(state: CountingGame) -> list[str]:
    """The armies from which the roll on the table may take figures."""
    assert state.roll
    if state.roll.whose:
        return [state.roll.whose]
    opponents = state.opponents(state.roller)
    if state.options.victim == "free" or state.colour_die:
        return opponents
    return [it for it in state.victims_in_order(state.roller) if it in opponents][:1]


def due(state: CountingGame, among: list[str]) -> int:
    """How many figures the roll takes from these armies. What they cannot pay is lost."""
    assert state.roll
    return min(state.roll.count, sum(state.sides[key].figures for key in among))


def heaped(state: CountingGame, queue: list[str]) -> dict[str, int]:
    """All the losses on the first of the victims. On a common face, any more go to the next."""
    left, losses = due(state, queue), {}
    for key in queue if state.colour_die else queue[:1]:
        if left:
            losses[key] = min(left, state.sides[key].figures)
            left -= losses[key]
    return losses


def count_out(state: CountingGame, given: Losses, step: Step) -> None:
    allowed, rule = victims(state), "G20" if state.colour_die else "G19"
    losses = {key: number for key, number in given.items() if number}
    for key, number in given.items():
        if key not in state.sides:
            raise unknown("side", key, state.sides)
        army = state.sides[key]
        if number and key not in allowed:
            raise Refusal(f"{army.name} is not an opponent", rule)
        if number > army.figures:
            raise Refusal(f"{army.name} has only {army.figures} left", rule)
    if not state.colour_die and len(losses) != 1:
        raise Refusal("choose one victim", rule)
    wanted = due(state, allowed if state.colour_die else list(losses))
    if sum(losses.values()) != wanted:
        raise Refusal(f"the roll removes {wanted}, not {sum(losses.values())}", rule)
    _remove(state, losses, step)


def concede(state: CountingGame, side: str, step: Step) -> None:
    if state.options.one_player and side == state.seat_of(side):
        state.end((), "abandoned", step)
        return
    _put_out(state, side, "concession", step)
    if _has_ended(state, step):
        return
    if side == state.turn:
        _next_turn(state, step)
    elif state.phase == "losses":
        _remove_if_forced(state, step)


def _remove_if_forced(state: CountingGame, step: Step) -> None:
    among = victims(state)
    takes_all = due(state, among) == sum(state.sides[key].figures for key in among)
    if len(among) == 1 or (state.colour_die and takes_all):
        _remove(state, heaped(state, among), step)


def _remove(state: CountingGame, losses: Losses, step: Step) -> None:
    for key, army in state.sides.items():
        if key in losses:
            army.figures -= losses[key]
            step.emit(
                LossesEvent(
                    type="losses", side=key, by=state.turn, lost=losses[key], left=army.figures
                )
            )
            if not army.figures:
                _put_out(state, key, "beaten", step)
    if not _has_ended(state, step):
        _next_turn(state, step)


def _put_out(state: CountingGame, side: str, reason: str, step: Step) -> None:
    state.sides[side].out = reason
    step.emit(SideOutEvent(type="side-out", side=side, reason=reason))


def _has_ended(state: CountingGame, step: Step) -> bool:
    """A lasting ally shares the victory even if beaten, but not after resigning."""
    alliances.lapse(state, step)
    last = state.playing()[0]
    if state.opponents(last):
        return False
    allies = [key for key in state.sides[last].allies if state.sides[key].out != "concession"]
    state.end([last, *allies], "last-standing", step)
    return True


def _next_turn(state: CountingGame, step: Step) -> None:
    assert state.first
    order, side = state.order_from(state.first), state.after(state.roller)
    if order.index(side) < order.index(state.roller):
        state.round += 1
        alliances.lapse(state, step)
    _begin_turn(state, side, step)


def _begin_turn(state: CountingGame, side: str, step: Step) -> None:
    state.turn, state.phase, state.has_offered = side, "roll", False
    state.turns += 1
    step.emit(CountedTurnEvent(type="turn", side=side, round=state.round, turns=state.turns))
