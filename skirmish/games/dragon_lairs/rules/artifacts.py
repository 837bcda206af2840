"""Items on the table: dropped, picked up and won (E8, E13)."""

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import CarriedItemEvent, DroppedEvent, ItemWonEvent
from skirmish.games.dragon_lairs.rules.setup_and_result import Spoil
from skirmish.games.dragon_lairs.rules.sources import works_for
from skirmish.games.dragon_lairs.rules.state import Dropped, Figure, Held, Side
from skirmish.games.dragon_lairs.rules.triggers import set_off
from skirmish.geometry import CONTACT
from skirmish.kernel import Step


def drop_all(field: Battlefield, step: Step, figure: Figure) -> None:
    """Part a fallen figure from what it carried."""
    state = field.state
    kept = []
    for held in figure.carries:
        fate = field.codex.items[held.item].on_fall
        if fate == "kept":
            kept.append(held)
        elif fate == "lost":
            state.spoils += (Spoil(item=held.item, owner=held.owner, taker=None, how="lost"),)
            step.emit(CarriedItemEvent(type="item-lost", figure=figure.id, item=held.item))
        else:
            state.dropped += (Dropped(held, figure.at),)
            step.emit(
                DroppedEvent(type="dropped", figure=figure.id, item=held.item, at=list(figure.at))
            )
    figure.carries = tuple(kept)


def pick_up(field: Battlefield, step: Step, figure: Figure) -> None:
    """Give a figure that has ended its move whatever lies within its reach."""
    for dropped in field.state.dropped:
        item = dropped.held.item
        if field.codex.items[item].pick_up and field.table.gap_to(figure.id, dropped.at) <= CONTACT:
            take(field, step, figure, dropped)


def take(field: Battlefield, step: Step, figure: Figure, dropped: Dropped) -> None:
    state, item = field.state, dropped.held.item
    state.dropped = tuple(each for each in state.dropped if each is not dropped)
    figure.carries += (dropped.held,)
    field.effects_changed()
    step.emit(CarriedItemEvent(type="picked-up", figure=figure.id, item=item))
    set_off(field, "pick-up", figure, item=item)


def win(field: Battlefield, step: Step, side: Side, item: str) -> None:
    """Give a side an item from a hoard. It goes at once to a figure that can use it (E8)."""
    able = [
        each
        for each in field.standing(side.id)
        if field.army_of(each) and not each.summoned and works_for(field, item, each)
    ]
    owned = [*side.gear, *(held.item for it in field.standing(side.id) for held in it.carries)]
    if item in owned:  # E2: a side owns at most one of each.
        return
    bearer = max(able, key=lambda each: each.health, default=None)
    if bearer:
        bearer.carries += (Held(item, side.id, f"{bearer.id}/{item}"),)
    else:
        side.gear += (item,)
    field.effects_changed()
    step.emit(
        ItemWonEvent(type="item-won", side=side.id, item=item, figure=bearer.id if bearer else None)
    )


def share_spoils(field: Battlefield, winner: str | None) -> tuple[Spoil, ...]:
    """Every item that ends the battle with a side other than its owner (E13)."""
    spoils = list(field.state.spoils)
    for figure in field.figures.values():
        spoils += [
            Spoil(item=held.item, owner=held.owner, taker=figure.home, how="picked-up")
            for held in figure.carries
            if held.owner != figure.home
        ]
    for dropped in field.state.dropped:
        held = dropped.held
        if winner and field.teams[held.owner] != field.teams[winner]:
            spoils.append(
                Spoil(item=held.item, owner=held.owner, taker=winner, how="left-on-field")
            )
    return tuple(spoils)


def use_up(field: Battlefield, step: Step, figure: Figure, item: str) -> None:
    """Take an item for good from a figure, or else from its army's gear."""
    side = field.army_of(figure)
    if held := next((it for it in figure.carries if it.item == item), None):
        figure.carries = tuple(it for it in figure.carries if it is not held)
        owner = held.owner
    elif side and item in side.gear:
        side.gear, owner = tuple(it for it in side.gear if it != item), side.id
    else:
        return
    field.state.spoils += (Spoil(item=item, owner=owner, taker=None, how="lost"),)
    field.effects_changed()
    step.emit(CarriedItemEvent(type="item-gone", figure=figure.id, item=item))
