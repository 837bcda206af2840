"""What stands round the map: the score, the lairs, and both sides' figures."""

from collections.abc import Sequence

from rich.console import Group
from rich.table import Table
from rich.text import Text

from skirmish.games.dragon_lairs.terminal.board import Board
from skirmish.games.dragon_lairs.terminal.map import Chart
from skirmish.games.dragon_lairs.terminal.mind_text import mind_line
from skirmish.kernel import Json
from skirmish.terminal.compass import Point, heading
from skirmish.terminal.prompts import Terminal
from skirmish.terminal.screen import text
from skirmish.text.words import numeral

_NARROW, _WIDE = 26, 46
"""The width of a roster without names, and with them."""
_MAP_BEFORE_NAMES = 68
_FEWEST_ROWS = 12
_SPARE_ROWS = 3
"""For the result of the last order."""


def show_board(
    terminal: Terminal,
    board: Board,
    *,
    below: int,
    rosters: bool = True,
    focus: Sequence[Point] | None = None,
) -> None:
    """Fit the board to the terminal, leaving `below` rows for a menu. `focus` is kept in view."""
    width, height = terminal.console.size
    roster = (_WIDE if width >= _MAP_BEFORE_NAMES + _WIDE else _NARROW) * rosters
    above, lairs = Group(_score(board), *_omens(board)), _lairs(board)
    # The map's frame takes two rows, its key one, and the prompt one.
    fixed = terminal.rows(Group(above, *lairs)) + max(below, 5) + 4 + bool(lairs)
    rows = max(_FEWEST_ROWS, height - fixed - _SPARE_ROWS)
    across = 2 if len(board.standing) > rows + 2 and width >= _MAP_BEFORE_NAMES + 2 * roster else 1
    chart = Chart(
        board, width - across * roster, rows, _fighting(board) if focus is None else focus
    )
    grid = Table.grid()
    grid.add_column(width=chart.width)
    columns = _rosters(board, across, named=roster == _WIDE) if rosters else []
    for _ in columns:
        grid.add_column(width=roster, no_wrap=True, overflow="crop")
    grid.add_row(chart.drawn(), *columns)
    whole = Group(above, grid, chart.key(width), *lairs)
    terminal.make_room(terminal.rows(whole) + below + 1)
    terminal.show(whole)


def show_aims(terminal: Terminal, board: Board) -> None:
    """What each side has, and how it wins."""
    scene = board.scene
    for key, side in board.sides.items():
        name = text(side["name"] + " (you)" * (key == board.seat), f"bold {board.colour(key)}")
        aims = [each.removesuffix(".") for each in side["objectives"]] or ["Rout the enemy"]
        told = "; or ".join(aims)
        has = [it["name"] for it in (*side["gear"], *side["statuses"])]
        has += [f"level {side['level']}"] * bool(side["level"])
        terminal.say(
            Text.assemble(name, text(f": {told}." + f" Has {', '.join(has)}." * bool(has)))
        )
    prize = ", and for each round alone on the prize ground" * bool(scene["prize_ground"])
    terminal.say(
        f"After round {scene['rounds']} the higher score wins: points come for foes felled, "
        f"for plunder{prize}.",
        "dim",
    )


def conditions(figure: Json) -> list[str]:
    told = [word for word in ("braced", "winded", "slowed", "airborne", "veteran") if figure[word]]
    told += ["favoured"] * figure.get("favoured", False)
    told += [f"rank {figure['rank']}"] if "rank" in figure else []
    return [each["name"] for each in (*figure["carries"], *figure["statuses"])] + told


def show_figure(terminal: Terminal, board: Board, key: str, profile: Sequence[str] = ()) -> None:
    figure = board.figures[key]
    x, y = figure["at"]
    notes = [f"at {x:.0f},{y:.0f} facing {heading(figure['facing'])}", *conditions(figure)]
    notes += [f"{figure['mana']} mana"] * bool(figure["mana"])
    terminal.say(board.named(key) + text(f": {figure['unit_name']}, {', '.join(notes)}."))
    for label in ("kit", "skills", "injuries"):
        if names := [_with_uses(it) for it in figure.get(label, ())]:
            terminal.say(f"{label.capitalize()}: {', '.join(names)}.")
    if profile:
        terminal.say(" ".join(profile), "dim")


def _with_uses(piece: Json) -> str:
    return f"{piece['name']} ({piece['uses']} left)" if "uses" in piece else str(piece["name"])


def _fighting(board: Board) -> list[Point]:
    """Everyone but the dragons that lie quiet."""
    lairs = board.scene["lairs"]
    quiet = [key for key, lair in lairs.items() if lair["state"] == "asleep"]
    keys = [key for key in board.standing if key not in quiet or len(board.sides) == 1]
    return [board.figures[key]["at"] for key in keys]


def _score(board: Board) -> Text:
    scene = board.scene
    if not scene["round"]:
        return text(scene["name"], "bold")
    parts = [text(f"Round {scene['round']}/{scene['rounds']}", "bold")]
    for key, side in board.sides.items():
        lost = f", {side['fallen'] / side['fielded']:.0%} lost" if side["fallen"] else ""
        name = "You" if key == board.seat else side["name"]
        stands = side["out"] or f"{numeral(side['score'])} points{lost}"
        stands += f", {side['cash']} coins to spend" if "cash" in side else ""
        parts.append(text(f"{name}: {stands}", board.colour(key)))
    return Text("   ").join(parts)


def _omens(board: Board) -> list[Text]:
    """The cards in force, the chiefs who have lost respect (K8), and the scenario's modifiers."""
    drawn = board.scene.get("omens")
    lines = [
        f"{board.sides[it['drawer']]['name']} drew {it['name']}. {it['words']}"
        for it in (drawn["in_force"] if drawn else ())
    ]
    lines += [
        f"{side['name']} have lost respect: -2 melee attack, -2 evasion and -1 step."
        for side in board.sides.values()
        if side.get("disgraced")
    ]
    lines += board.scene.get("conditions", [])
    return [text(line, "yellow") for line in lines]


def _lairs(board: Board) -> list[Text]:
    lines = []
    for key, lair in board.scene["lairs"].items():
        x, y = lair["at"]
        loot = ", ".join([f"{lair['coins']} coins", *(each["name"] for each in lair["items"])])
        carrier = board.labels.get(lair["carrier"])
        hoard = {
            "home": loot,
            "carried": f"{carrier} must carry the hoard {lair['won_from']} clear",
            "dropped": "the hoard is dropped",
            "won": "plundered",
        }.get(lair["hoard"], "empty")
        keeper = board.figures.get(key)
        health = f" {keeper['health']}" if keeper and key in board.standing else ""
        name = keeper["name"] if keeper else lair["name"]
        told = f" {name}{health}, {lair['state']}. Lair {x:.0f},{y:.0f}: {hoard}"
        lines.append(Text.assemble(board.label(key) if keeper else "", text(told)))
        if mind := mind_line(board, key, lair):
            lines.append(text(f"   {mind}", "yellow"))
    return lines


def _rosters(board: Board, across: int, *, named: bool) -> list[Text]:
    columns: list[list[Text]] = [[] for _ in range(across)]
    for side in sorted(board.sides, key=lambda key: key != board.seat):
        keys = [key for key in board.standing if board.figures[key]["side"] == side]
        min(columns, key=len).extend(_row(board, key, named=named) for key in keys)
    return [Text("\n").join(column) for column in columns]


def _row(board: Board, key: str, *, named: bool) -> Text:
    figure = board.figures[key]
    share = figure["health"] / figure["full_health"]
    colour = "green" if share > 2 / 3 else "yellow" if share > 1 / 3 else "red"
    notes = conditions(figure) + ["kit"] * ("kit" in figure)
    if figure["side"] == board.seat == board.scene["turn"]:
        can = ["move"] * (figure["allowance"] is not None or not figure["move_spent"])
        can += ["act"] * (not figure["acted"])
        notes.insert(0, "+".join(can) or "done")
    return Text.assemble(
        " ",
        board.label(key),
        text(f" {figure['name'][:13]:<13}" * named + f" {figure['role']:<8}"),
        text(f"{figure['health']:>2}/{figure['full_health']:<3}", colour),
        text(" ".join(notes), "dim"),
    )
