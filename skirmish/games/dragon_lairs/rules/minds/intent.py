"""What a monster means to do (V2). Its turn carries this out, so what is shown is what it does."""

from dataclasses import dataclass, replace

from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content.monsters import Transition
from skirmish.games.dragon_lairs.rules.minds import senses
from skirmish.games.dragon_lairs.rules.minds.prey import chosen_prey
from skirmish.games.dragon_lairs.rules.minds.state_table import imagine
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.geometry import CONTACT, Point


@dataclass(frozen=True, slots=True)
class Intent:
    rows: tuple[Transition, ...]
    """Those of its table that it will follow as its turn begins."""
    state: str
    """The state that they lead to."""
    noticed: tuple[str, ...]
    prey: Figure | None
    goal: Point | None
    """The place that it makes for, if that is not its prey's and is known ahead."""


def intent_of(field: Battlefield, lair: Lair) -> Intent:
    """For a monster that stands on the table, if its turn began now. It changes nothing."""
    mind = replace(lair)
    if touches_dropped_hoard(field, lair):
        mind.hoard, mind.carrier, mind.dropped_at = "home", None, None
    rows = []
    if lairs.monster_of(field, lair).sight:
        seen = [it for it in field.standing() if senses.sees(field, mind, it)]
        for figure in seen:
            senses.notice(mind, figure)
        rows += imagine(field, mind, "seen") if seen else []
    rows += imagine(field, mind, "turn-start")
    return Intent(tuple(rows), mind.state, mind.noticed, _prey(field, mind), _goal(field, mind))


def touches_dropped_hoard(field: Battlefield, lair: Lair) -> bool:
    return (
        lair.dropped_at is not None
        and not field.figures[lair.id].airborne
        and field.table.gap_to(lair.id, lair.dropped_at) <= CONTACT
    )


def way_out(field: Battlefield, start: Point, radius: float) -> Point:
    """The nearest point of the table's edge."""
    (x, y), (width, height) = start, field.state.ground.table
    edges = [(x, (radius, y)), (width - x, (width - radius, y))]
    edges += [(y, (x, radius)), (height - y, (x, height - radius))]
    return min(edges)[1]


def _prey(field: Battlefield, lair: Lair) -> Figure | None:
    match lairs.behaviour(field, lair):
        case "hunt" | "defect":
            return chosen_prey(field, lair)
        case "pursue":
            return field.figures[lair.carrier] if lair.carrier not in (None, lair.id) else None
        case "carry-off":
            return lairs.held_by(field, lair)
        case _:
            return None


def _goal(field: Battlefield, lair: Lair) -> Point | None:
    state, monster = lairs.state_of(field, lair), field.figures[lair.id]
    match state.behaviour:
        case "go-home" | "carry-off":
            return lair.at
        case "steal":
            return next(iter(lairs.loot_for(field, lair)), None)
        case "leave":
            if (
                state.with_hoard
                and lair.hoard == "home"
                and lairs.lair_gap(field, lair, monster) > CONTACT
            ):
                return lair.at
            # From its lair, so that its road is known in time to cut it.
            return way_out(field, lair.at, field.profile(monster).radius)
        case _:
            return None
