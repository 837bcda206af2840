"""Reading and changing counters, wherever each is kept."""

from dataclasses import replace

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.state import Battle, Counts, Figure, Held, Side


def _with(counts: Counts, name: str, value: int) -> Counts:
    return tuple((dict(counts) | {name: value}).items())


def piece_of(field: Battlefield, figure: Figure, item: str) -> Held | None:
    """The piece of an item that a figure carries, or else that its army has as gear."""
    if held := next((it for it in figure.held if it.item == item), None):
        return held
    side = field.army_of(figure)
    if side is None or item not in side.gear:
        return None
    return next((it for it in side.pieces if it.item == item), Held(item, side.id))


def mark_piece(field: Battlefield, figure: Figure, piece: Held, name: str, value: int) -> None:
    marked = replace(piece, counters=_with(piece.counters, name, value))
    if piece in figure.carries:
        figure.carries = tuple(marked if it is piece else it for it in figure.carries)
    elif piece in figure.kit:
        figure.kit = tuple(marked if it is piece else it for it in figure.kit)
    elif side := field.army_of(figure):
        side.pieces = (*(it for it in side.pieces if it is not piece), marked)


def keeper_of(
    field: Battlefield, figure: Figure, name: str
) -> Figure | Side | Held | Battle | None:
    counter = field.codex.counters[name]
    if counter.item:
        return piece_of(field, figure, counter.item)
    if counter.kept_by == "army":
        return field.army_of(figure)
    return field.state if counter.kept_by == "battle" else figure


def read(field: Battlefield, figure: Figure, name: str) -> int:
    keeper = keeper_of(field, figure, name)
    return dict(keeper.counters if keeper else ()).get(name, field.codex.counters[name].starts)


def write(field: Battlefield, figure: Figure, name: str, value: int) -> None:
    keeper, value = keeper_of(field, figure, name), field.codex.counters[name].bounded(value)
    if isinstance(keeper, Held):
        mark_piece(field, figure, keeper, name, value)
    elif keeper:
        keeper.counters = _with(keeper.counters, name, value)


def uses_key(ability: str) -> str:
    """The name under which a piece counts the spent uses of an ability. No id has a space."""
    return f"uses {ability}"


def lasting_uses_left(codex: Codex, piece: Held) -> int | None:
    """How many more uses end a consumable (H5). None for any other piece."""
    spent, uses = dict(piece.counters), codex.items[piece.item].lasting_uses
    return min((most - spent.get(uses_key(key), 0) for key, most in uses.items()), default=None)


def lasting(field: Battlefield, counts: Counts) -> dict[str, int]:
    """Those that go on to the next battle."""
    known = field.codex.counters
    return {name: it for name, it in counts if name not in known or known[name].lasts == "campaign"}
