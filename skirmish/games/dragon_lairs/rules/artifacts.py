"""Items on the table: dropped, picked up and won (E8, E13)."""

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import CarriedItemEvent, DroppedEvent, ItemWonEvent
from skirmish.games.dragon_lairs.rules.outfit import has_room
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
            drop(field, step, figure, held)
    if len(kept) < len(figure.carries):
        figure.carries = tuple(kept)
        field.effects_changed(figure)


def drop(field: Battlefield, step: Step, figure: Figure, held: Held) -> None:
    field.state.dropped += (Dropped(held, figure.at),)
    step.emit(DroppedEvent(type="dropped", figure=figure.id, item=held.item, at=list(figure.at)))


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
    refit(field, figure)
    step.emit(CarriedItemEvent(type="picked-up", figure=figure.id, item=item))
    set_off(field, "pick-up", figure, item=item)


def win(field: Battlefield, step: Step, side: Side, item: str) -> None:
    """Give a side an item from a hoard. It goes at once to a figure that can use it (E8)."""
    able = [
        each
        for each in field.standing(side.id)
        if field.army_of(each) and not each.summoned and works_for(field, item, each)
    ]
    if field.codex.items[item].is_kit:
        _win_kit(field, step, side, item, able)
        return
    owned = [*side.gear, *(held.item for it in field.standing(side.id) for held in it.carries)]
    if item in owned:  # E2: a side owns at most one of each.
        return
    bearer = max(able, key=lambda each: each.health, default=None)
    if bearer:
        bearer.carries += (Held(item, side.id, f"{bearer.id}/{item}"),)
        refit(field, bearer)
    else:
        side.gear += (item,)
    field.effects_changed()
    step.emit(
        ItemWonEvent(type="item-won", side=side.id, item=item, figure=bearer.id if bearer else None)
    )


def _win_kit(field: Battlefield, step: Step, side: Side, item: str, able: list[Figure]) -> None:
    """With nobody who has room for it, it waits for the camp."""
    free = [each for each in able if has_room(field.codex, each, item)]
    wearer = max(free, key=lambda each: each.health, default=None)
    if wearer:
        put_on(field, wearer, side, item)
    step.emit(
        ItemWonEvent(type="item-won", side=side.id, item=item, figure=wearer.id if wearer else None)
    )


def put_on(field: Battlefield, figure: Figure, side: Side, item: str) -> None:
    """Give a figure a piece of kit that it has come by on the table."""
    figure.kit += (Held(item, side.id, f"{figure.id}/{item}", found=True),)
    refit(field, figure)


def refit(field: Battlefield, figure: Figure) -> None:
    """What it has gained or lost may have lowered its full health or mana."""
    field.effects_changed()
    if not figure.id:
        return
    profile = field.profile(figure)
    figure.health, figure.mana = min(figure.health, profile.health), min(figure.mana, profile.mana)


def share_spoils(field: Battlefield, winner: str | None) -> tuple[Spoil, ...]:
    """Every item that ends the battle with a side other than its owner (E13)."""
    spoils = list(field.state.spoils)
    for figure in field.figures.values():
        spoils += [
            Spoil(item=held.item, owner=held.owner, taker=figure.home, how="picked-up")
            for held in figure.carries
            if held.owner != figure.home
        ]
    spoils += [
        Spoil(item=held.item, owner=held.owner, taker=None, how="lost", lair=lair.id)
        for lair in field.state.lairs.values()
        for held in lair.taken
    ]
    for dropped in field.state.dropped:
        held = dropped.held
        if not winner and (keeper := _left_to(field, held)):
            spoils.append(
                Spoil(item=held.item, owner=held.owner, taker=None, how="lost", lair=keeper)
            )
        elif winner and field.teams[held.owner] != field.teams[winner]:
            spoils.append(
                Spoil(item=held.item, owner=held.owner, taker=winner, how="left-on-field")
            )
    return tuple(spoils)


def _left_to(field: Battlefield, held: Held) -> str | None:
    """V5: the monster that keeps what a routed side has left on a table that nobody won."""
    if not field.state.sides[held.owner].out:
        return None
    killers = (it.felled_by for it in field.figures.values() if it.home == held.owner)
    lairs = (
        field.state.lairs[it] for it in killers if it and field.figures[it].presence == "standing"
    )
    return next((it.id for it in lairs if field.codex.monsters[it.monster].remembers), None)


def use_up(field: Battlefield, step: Step, figure: Figure, item: str) -> None:
    """Take an item for good from a figure, or else from its army's gear."""
    side = field.army_of(figure)
    if held := next((it for it in figure.kit if it.item == item), None):
        figure.kit = tuple(it for it in figure.kit if it is not held)
        owner = held.owner
    elif held := next((it for it in figure.carries if it.item == item), None):
        figure.carries = tuple(it for it in figure.carries if it is not held)
        owner = held.owner
    elif side and item in side.gear:
        side.gear, owner = tuple(it for it in side.gear if it != item), side.id
    else:
        return
    army, is_kit = field.state.sides[owner], field.codex.items[item].is_kit
    if held and is_kit and not held.found:
        army.used_up += (held.id,)
    elif is_kit and item in army.given:
        at = army.given.index(item)
        army.given = army.given[:at] + army.given[at + 1 :]
    else:
        field.state.spoils += (Spoil(item=item, owner=owner, taker=None, how="lost"),)
    refit(field, figure)
    step.emit(CarriedItemEvent(type="item-gone", figure=figure.id, item=item))
