"""Plain facts about a lair and its monster."""

from math import dist

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content.monsters import (
    TAME,
    Behaviour,
    Monster,
    MonsterState,
)
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.geometry import CONTACT, Point, path_gap

LAIR_RADIUS = 6


def monster_of(field: Battlefield, lair: Lair) -> Monster:
    return field.codex.monsters[lair.monster]


def state_of(field: Battlefield, lair: Lair) -> MonsterState:
    return monster_of(field, lair).states[lair.state]


def behaviour(field: Battlefield, lair: Lair) -> Behaviour:
    return monster_of(field, lair).states[lair.state].behaviour


def is_wild(field: Battlefield, lair: Lair) -> bool:
    return behaviour(field, lair) not in TAME


def has_got_away(field: Battlefield, lair: Lair) -> bool:
    states = monster_of(field, lair).states
    has_fled = any(states[it].behaviour == "leave" for it in lair.states_seen)
    return has_fled and behaviour(field, lair) == "gone"


def lair_gap(
    field: Battlefield, lair: Lair, figure: Figure, path: list[Point] | None = None
) -> float:
    """How far from the lair a figure stands, or how near it came along a path."""
    if path is None:
        return field.table.gap_to(figure.id, lair.at, LAIR_RADIUS)
    return path_gap(path, field.profile(figure).radius, lair.at, LAIR_RADIUS)


def near_lair(field: Battlefield, lair: Lair, reach: float) -> list[Figure]:
    """The figures within reach of a lair. Monsters never count (L2)."""
    near = field.table.within(lair.at, LAIR_RADIUS + reach)
    return [each for each in map(field.figures.__getitem__, near) if field.army_of(each)]


def at_home(field: Battlefield, lair: Lair) -> bool:
    monster = field.figures[lair.id]
    off_centre = field.table.gap_to(lair.id, lair.at) + field.profile(monster).radius
    return not monster.airborne and off_centre <= CONTACT


def has_spent_move(field: Battlefield, lair: Lair) -> bool:
    """L6: a dash is the monster's movement for the round only if the hoard has been taken up."""
    return lair.dashed_in_round == field.state.round > 0 and lair.hoard not in ("home", "none")


def standing_cost(field: Battlefield, side: str) -> int:
    return sum(field.profile(it).cost for it in field.standing(side) if not field.is_keeper(it))


def pack_of(field: Battlefield, lair: Lair) -> list[Figure]:
    return [it for it in field.standing() if it.pack_of == lair.id and it.side is None]


def held_by(field: Battlefield, lair: Lair) -> Figure | None:
    """The figure that the monster has seized, unless that has fallen or been freed."""
    if lair.held is None:
        return None
    figure = field.figures[lair.held.figure]
    return figure if any(it.status == lair.held.status for it in figure.statuses) else None


def loot_for(field: Battlefield, lair: Lair) -> list[Point]:
    """Where dropped items and others' dropped hoards lie, the nearest to the monster first."""
    spots = [it.at for it in field.state.dropped]
    spots += [
        it.dropped_at for it in field.state.lairs.values() if it.dropped_at and it.id != lair.id
    ]
    return sorted(spots, key=lambda at: dist(at, field.figures[lair.id].at))
