"""Who is in a squad, who is still able as its order goes on, and who shares a roll."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.formations import formation
from skirmish.games.dragon_lairs.rules.state import Figure, Pace


def squad_of(field: Battlefield, side: str, keys: Iterable[str]) -> list[Figure]:
    return [field.commanded(side, key) for key in dict.fromkeys(keys)]


def ids(figures: Iterable[Figure]) -> tuple[str, ...]:
    return tuple(it.id for it in figures)


def still_serving(field: Battlefield, side: str, figures: Iterable[Figure]) -> list[Figure]:
    """Those that an earlier part of the order has left on the table and on their side."""
    if any(it.fate and not it.out for it in field.state.sides.values()):
        return []  # An effect has decided the battle for somebody.
    return [it for it in figures if it.presence == "standing" and it.side == side]


def on_one_roll(
    field: Battlefield, figures: list[Figure], pace_of: Callable[[Figure], Pace]
) -> list[list[Figure]]:
    """The fewest groups (M3). Those yet to roll come first, while their formations still stand."""
    groups: dict[tuple[bool, Pace, str], list[Figure]] = defaultdict(list)
    for figure in figures:
        pace = pace_of(figure)
        leader = figure.id if pace == "fly" else min(formation(field, figure))
        groups[bool(figure.roll), pace, leader].append(figure)
    return [groups[key] for key in sorted(groups)]
