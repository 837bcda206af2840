"""What the map has no room for: each side's cells in a list, and all about any one cell."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from skirmish.games.northern_war.terminal.board import Board
from skirmish.kernel import Json
from skirmish.terminal.screen import counted, text

_COLUMN, _NAME = 39, 9


def rosters(board: Board, width: int) -> RenderableType:
    """The seat's own first. An army that is still hidden has none."""
    sides = sorted(board.scene["sides"].values(), key=lambda it: it["id"] != board.seat)
    lists = [Group(*_roster(board, it)) for it in sides if board.cells_of(it["id"])]
    if width < 2 * _COLUMN + 1:
        return Group(*lists)
    grid = Table.grid(padding=(0, 1))
    grid.add_row(*lists)
    return grid


def _roster(board: Board, side: Json) -> Iterator[Text]:
    colour = board.colour(side["id"])
    beaten = f"{side['figures']} of {side['strength']}, beaten at {side['strength'] // 2}"
    yield text(f"{side['name']}: {beaten}", f"bold {colour}")
    for cell in board.cells_of(side["id"]):
        lines = board.lines(cell)
        strength = "+".join(str(it["figures"]) for it in lines)
        keys = sum(len(it["key_figures"]) for it in lines)
        facts = [f"{_short(lines[0]['name']):<{_NAME}}", f"{strength:>5}", f"k{keys}"]
        facts += [lines[0]["order"]] * board.has_markers + [_readiness(lines)]
        facts += ["stays"] * lines[0]["stays"]
        yield Text.assemble((f"{cell:<4}", colour), text(" ".join(facts)))
    for men in board.loose():
        if men["side"] == side["id"]:
            yield Text.assemble((f"{men['at']:<4}", colour), f"{men['figures']} {men['state']}")


def _short(name: str) -> str:
    """Its last word, other than its number."""
    return (name.rstrip("0123456789").split() or [name])[-1][:_NAME]


def _readiness(lines: list[Json]) -> str:
    if lines[0]["arm"] == "gun":
        return f"{'+'.join(str(it['charges']) for it in lines)} shot"
    loaded = sum(it["loaded"] for it in lines)
    return "loaded" if loaded == len(lines) else "part" if loaded else "empty"


def train(board: Board) -> str:
    pieces = board.pieces(board.seat).items()
    return ", ".join(
        f"{word}\xa0{it['at']}{' (full)' * bool(it['charges'])}" for word, it in pieces
    )


def all_about(board: Board, cell: str) -> Text:
    scene, told = board.scene, []
    if lines := board.lines(cell):
        front = lines[0]
        facts_of = [f"facing {front['facing']}", f"in {front['formation']}"]
        facts_of += [f"order {front['order']}"] * board.has_markers
        facts_of += ["stays here this turn (N14)"] * front["stays"]
        told.append(f"{scene['sides'][front['side']]['name']}, {', '.join(facts_of)}")
    told += [f"{cell}/{number} {_unit(it)}" for number, it in enumerate(lines, 1)]
    told += [f"{it['state']}: {_unit(it)}" for it in board.loose() if it["at"] == cell]
    if work := scene["works"].get(cell):
        left = f"{counted(work['hits_left'], 'hit')} from a breach"
        told.append(f"{work['name']}, {left if work['hits_left'] else 'breached'} (N19)")
    if land := scene["terrain"].get(cell):
        cover = f"{land['cover']} fewer lost to each volley or gunshot (N20)"
        told.append(f"{land['name']}: {'impassable' if land['impassable'] else cover}")
    for key, side in scene["sides"].items():
        here = [post for post, at in side["rear"].items() if at == cell]
        here += [word for word, it in board.pieces(key).items() if it["at"] == cell]
        told += [f"{side['name']}: {', '.join(here)}"] * bool(here)
    return text(f"{cell}: " + ("\n  ".join(told) or "open ground"))


def _unit(unit: Json) -> str:
    facts = [f"status {unit['level']}", counted(unit["privates"], "private")]
    facts += [f"{unit['pikemen']} of them with pikes"] * bool(unit["pikemen"])
    facts += unit["key_figures"]
    is_gun = unit["arm"] == "gun"
    facts.append(counted(unit["charges"], "charge") if is_gun else _readiness([unit]))
    facts += ["too few for a line (N5)"] * (not is_gun and not unit["is_line"])
    return f"{unit['name']}: {', '.join(facts)}"
