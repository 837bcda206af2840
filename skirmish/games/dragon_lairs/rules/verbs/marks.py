"""Verbs that change what a figure or a side has: statuses, counters, items, coins, its fate."""

from skirmish.effects import Action, Timed, with_status, without_status
from skirmish.games.dragon_lairs.rules import artifacts, counters, lairs
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import (
    CarriedItemEvent,
    CoinsEvent,
    CounterEvent,
    status_event,
)
from skirmish.games.dragon_lairs.rules.minds import state_table
from skirmish.games.dragon_lairs.rules.outfit import has_room
from skirmish.games.dragon_lairs.rules.state import Figure, Held, Side
from skirmish.games.dragon_lairs.rules.turncoats import change_side
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause, number_of
from skirmish.kernel import Step


def status(
    field: Battlefield, step: Step, action: Action, cause: Cause, holder: Figure | Side
) -> None:
    """Give or clear a status."""
    before = holder.statuses
    if action.status:
        if action.starts == "next-turn":
            clock = holder.id if isinstance(holder, Side) else holder.side
            timed = Timed(action.status, clock, action.turns, "waiting")
        else:
            timed = Timed(action.status, cause.user.side, action.turns)
        holder.statuses = with_status(before, timed)
    else:
        holder.statuses = without_status(before, action.clear or "")
        if holder.statuses == before:
            return
    field.effects_changed(holder)
    step.emit(status_event(holder, action.status or action.clear or "", ends=not action.status))


def counter(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    assert action.counter
    before = counters.read(field, figure, action.counter)
    if action.set is not None:
        value = number_of(field, step, action.set, cause)
    else:
        value = before + (1 if action.add is None else number_of(field, step, action.add, cause))
    counters.write(field, figure, action.counter, value)
    if (now := counters.read(field, figure, action.counter)) != before:
        step.emit(
            CounterEvent(
                type="counter", figure=figure.id or None, counter=action.counter, value=now
            )
        )


def give(field: Battlefield, step: Step, item: str, figure: Figure) -> None:
    """A side has at most one of each (E2), and the table at most one of an artifact (E13)."""
    side, state = field.army_of(figure), field.state
    if side is None:
        return
    if field.codex.items[item].is_kit:
        if has_room(field.codex, figure, item):  # H1: a side may have many of a kind.
            artifacts.put_on(field, figure, side, item)
            side.given += (item,)
            step.emit(CarriedItemEvent(type="item-given", figure=figure.id, item=item))
        return
    pieces = [held for it in field.figures.values() for held in it.carries]
    pieces += [it.held for it in state.dropped]
    pieces += [Held(key, it.id) for it in state.sides.values() for key in it.gear]
    pieces += [
        Held(key, "") for it in state.lairs.values() if it.hoard != "won" for key in it.items
    ]
    unique = field.codex.items[item].unique
    if any(it.item == item and (unique or it.owner == side.id) for it in pieces):
        return
    if field.codex.items[item].bearer is None:
        side.gear += (item,)
    else:
        figure.carries += (Held(item, side.id, f"{figure.id}/{item}"),)
    lost = [it for it in state.spoils if (it.item, it.owner, it.taker) == (item, side.id, None)]
    if lost:  # It has its own back.
        state.spoils = tuple(it for it in state.spoils if it not in lost)
    else:
        side.given += (item,)
    artifacts.refit(field, figure)
    step.emit(CarriedItemEvent(type="item-given", figure=figure.id, item=item))


def side_meant(field: Battlefield, action: Action, cause: Cause) -> Side | None:
    return field.state.sides.get(action.side or cause.user.side or "")


def coins(field: Battlefield, step: Step, action: Action, cause: Cause) -> None:
    assert action.coins is not None
    if side := side_meant(field, action, cause):
        pay(step, side, number_of(field, step, action.coins, cause), cause.source)


def pay(step: Step, side: Side, amount: int, source: str) -> None:
    """Give a side coins, or take as many as it has."""
    if amount := max(amount, -side.cash):
        side.earned += amount
        step.emit(CoinsEvent(type="coins-changed", side=side.id, source=source, amount=amount))


def decide(field: Battlefield, action: Action, cause: Cause) -> None:
    if (side := side_meant(field, action, cause)) and not (side.fate or side.out):
        side.fate = "win" if action.win else "lose"


def join(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    side = side_meant(field, action, cause)
    if not (side and side.out) and (side or not action.side):
        change_side(field, step, figure, side.id if side else None, action.turns)


def state(field: Battlefield, step: Step, name: str, figure: Figure) -> None:
    lair = field.state.lairs.get(figure.id)
    if lair and name != lair.state and name in lairs.monster_of(field, lair).states:
        state_table.enter(field, step, lair, name, "")
