"""A squad goes for one enemy: blows, then shots and volleys, then charges (T7)."""

from collections import defaultdict
from typing import NamedTuple

from skirmish.games.dragon_lairs.rules import bows, charge, melee, movement
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, insist
from skirmish.games.dragon_lairs.rules.combat import why_not_act, why_not_target
from skirmish.games.dragon_lairs.rules.formations import formation
from skirmish.games.dragon_lairs.rules.orders import Assault, Attack, Charge, Manner, Volley
from skirmish.games.dragon_lairs.rules.reach import missile
from skirmish.games.dragon_lairs.rules.squads import standing_orders
from skirmish.games.dragon_lairs.rules.squads.members import (
    ids,
    on_one_roll,
    squad_of,
    still_serving,
)
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Refusal, Step


class Parts(NamedTuple):
    strikers: list[Figure]
    shooters: list[Figure]
    chargers: list[Figure]


def manners(field: Battlefield, squad: list[Figure], target: Figure) -> dict[Manner, Parts]:
    """Who would do what in each manner that is open, and differs from those before it."""

    def parts_of(figures: list[Figure], shooting: bool) -> Parts:
        strikers = [it for it in figures if not melee.why_not_attack(field, it, target)]
        figures = [it for it in figures if it not in strikers]  # One with reach could do either.
        shooters = [it for it in figures if shooting and not bows.why_not_shoot(field, it, target)]
        chargers = [
            it
            for it in figures
            if it not in shooters and not (shooting and missile(field, it) == "bow")
            if not _why_not_charge(field, it, target)
        ]
        return Parts(strikers, shooters, chargers)

    fellows: dict[str, Figure] = {}
    for figure in squad:
        if figure.id not in fellows:
            fellows |= formation(field, figure)
    band = [it for it in fellows.values() if it.side == squad[0].side]
    natural = parts_of(squad, shooting=True)
    archers = [it for it in natural.shooters if missile(field, it) == "bow"]
    volley = bows.volley_with(field, archers[0], target) if archers else []
    others: dict[Manner, Parts] = {
        "volley": Parts([], volley if len(volley) > 1 else [], []),
        "charge": parts_of(squad, shooting=False),
        "formation": parts_of(band, shooting=True) if len(band) > len(squad) else natural,
    }
    found: dict[Manner, Parts] = {"natural": natural}
    for manner, parts in others.items():
        if any(parts) and all(_key(parts) != _key(it) for it in found.values()):
            found[manner] = parts
    return found


def _key(parts: Parts) -> list[list[str]]:
    return [sorted(ids(part)) for part in parts]


def _why_not_charge(field: Battlefield, figure: Figure, target: Figure) -> Refusal | None:
    return why_not_act(field, figure) or charge.why_not_charge(field, [figure], target)


def why_left_out(field: Battlefield, figure: Figure, target: Figure) -> Refusal | None:
    if missile(field, figure):
        return bows.why_not_shoot(field, figure, target)
    return _why_not_charge(field, figure, target)


def volleys(field: Battlefield, shooters: list[Figure]) -> list[list[Figure]]:
    """Archers of one formation loose together (B4), and the rest shoot alone."""
    groups: dict[tuple[bool, str], list[Figure]] = defaultdict(list)
    for figure in shooters:
        has_bow = missile(field, figure) == "bow"
        groups[has_bow, min(formation(field, figure)) if has_bow else figure.id].append(figure)
    return list(groups.values())


def assault(field: Battlefield, step: Step, side: str, order: Assault) -> None:
    squad, target = squad_of(field, side, order.figures), field.on_table(order.target)
    insist(why_not_target(field, squad[0], target))
    open_ways = manners(field, squad, target)
    parts = open_ways.get(order.manner, open_ways["natural"])
    if not any(parts):
        insist(why_left_out(field, squad[0], target))
    standing_orders.release(field.state.sides[side], ids(it for part in parts for it in part))

    def able(figures: list[Figure]) -> list[Figure]:
        return still_serving(field, side, figures) if target.presence == "standing" else []

    for figure in parts.strikers:
        if able([figure]) and not melee.why_not_attack(field, figure, target):
            melee.fight(field, step, figure, target)
    for group in volleys(field, parts.shooters):
        ready = [it for it in able(group) if not bows.why_not_shoot(field, it, target)]
        if len(ready) > 1 and not bows.why_not_volley(field, ready, target):
            bows.volley(field, step, side, Volley(figures=ids(ready), target=target.id))
        elif ready:
            bows.shoot(field, step, side, Attack(figure=ready[0].id, target=target.id))
    waiting = parts.chargers
    while waiting := [it for it in able(waiting) if not _why_not_charge(field, it, target)]:
        group = on_one_roll(field, waiting, movement.usual_pace)[0]
        waiting = [it for it in waiting if it not in group]
        charge.charge(field, step, side, Charge(figures=ids(group), target=target.id))
