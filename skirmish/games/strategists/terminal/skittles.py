"""Skittles in the terminal: the floor from above, and a typed direction and force."""

import re
from collections.abc import Iterable
from functools import partial
from math import ceil, dist

from rich.console import Group
from rich.text import Text

from skirmish.geometry import ahead, bearing, point_along
from skirmish.kernel import Event, Json, Question, Refusal
from skirmish.terminal.compass import bearing as compass_bearing
from skirmish.terminal.compass import point_in
from skirmish.terminal.faces import Face
from skirmish.terminal.log import DETAIL, HIGHLIGHT
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import counted, text
from skirmish.terminal.seat_menu import SeatMenu, allowed

_COLOURS = ("red", "bright_blue", "green", "yellow", "magenta", "dark_orange")
_ROWS = 20
_TARGETS_LISTED = 12
_SET_UP_HELP = """\
Stand your figures inside the dotted ring. The others do the same in secret.
To move one, type its number and its place, such as 3 18,6.
At any prompt: back, help, quit. Here also: hint."""
_SHOT_HELP = """\
Type a direction and a force from 1 to 100, such as 92 60 or north 60.
0 degrees is east, 90 north, 180 west and 270 south. aim 92 60 draws the line first.
At any prompt: back, help, quit. Here also: hint."""


def _colour(scene: Json, side: str | None) -> str:
    return _COLOURS[scene["sides"][side]["seat"]] if side else "white"


def _sign(scene: Json, figure: Json) -> tuple[str, str]:
    colour = _colour(scene, figure["side"])
    if figure["fallen"]:
        return "_", f"dim {colour}"
    letter = (figure["side"] or "army")[0]
    return (letter.upper(), f"reverse {colour}") if figure["commander"] else (letter, colour)


def _floor(marks: list[tuple[list[float], str, str]]) -> Text:
    """The part of the floor that has marks on it. Later marks cover earlier ones."""
    xs, ys = ([at[axis] for at, _, _ in marks] for axis in (0, 1))
    west, south = int(min(xs)) - 2, int(min(ys))
    # A row covers twice the steps of a column, so that angles look true.
    scale = max((max(ys) - south) / _ROWS / 2, (max(xs) + 2 - west) / 68, 0.25)
    cells: dict[tuple[int, int], tuple[str, str]] = {}
    for (x, y), word, style in marks:
        for shift, sign in enumerate(word):
            cells[round((x - west) / scale) + shift, round((y - south) / scale / 2)] = sign, style
    columns, rows = ceil((max(xs) + 2 - west) / scale) + 1, max(row for _, row in cells) + 1
    lines = [Text(f"   +{'-' * columns}+", "dim")]
    for row in reversed(range(rows)):
        label = f"{south + row * scale * 2:.0f}" * (row % 4 == 0)
        signs = (cells.get((column, row), " ") for column in range(columns))
        lines.append(Text.assemble((f"{label:>3}|", "dim"), *signs, ("|", "dim")))
    foot = ""
    for x in range(west + 1, ceil(max(xs) + 1), 4):
        foot = foot.ljust(round((x - west) / scale), "-") + str(x)
    lines.append(Text(f"   +{foot.ljust(columns, '-')}+", "dim"))
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _show(seat_menu: SeatMenu, line: Iterable[list[float]] = ()) -> None:
    scene = seat_menu.scene()
    mark = scene["sides"][seat_menu.seat]["mark"]
    marks = [(at, ".", "bold") for at in line]
    figures = sorted(scene["figures"].values(), key=lambda it: (not it["fallen"], it["commander"]))
    marks += [(it["at"], *_sign(scene, it)) for it in figures]
    marks += [(mark, "@", "bold")] if mark else []
    key = "@ is your ball, a letter a figure, a capital a commander, _ one of the fallen."
    scores = (_score(scene, it) for it in scene["sides"].values())
    whole = Group(_floor(marks) if marks else Text(), text(key, "dim"), *scores)
    seat_menu.terminal.make_room(seat_menu.terminal.rows(whole) + 8)
    seat_menu.terminal.show(whole)


def _score(scene: Json, side: Json) -> Text:
    facts = [f"{side['standing']} standing"] * bool(side["zone"])
    facts += [f"{side['waiting']} to come"] * bool(side["waiting"])
    facts += [f"{side['felled']} felled"] * bool(side["mark"])
    name = text(side["name"], f"bold {_colour(scene, side['id'])}")
    team = f" (team {side['team']})" if side["team"] else ""
    return Text.assemble(name, team, ": ", "out" if side["out"] else ", ".join(facts))


class _SetUp:
    def __init__(self, seat_menu: SeatMenu) -> None:
        self.seat_menu, self.scene = seat_menu, seat_menu.scene()
        self.places: list[list[float]] = []
        self.shuffles = 0

    def ask(self) -> None:
        seat_menu, terminal = self.seat_menu, self.seat_menu.terminal
        terminal.help = text(_SET_UP_HELP)
        seat_menu.introduce(self.scene)
        terminal.say(" ".join(self.scene["rules"]), "dim")
        self._try({"deploy": {}})
        for _ in seat_menu.until_ordered():
            self._draw()
            choices = [
                seat_menu.choice(
                    "Stand them like this", {"deploy": {"places": self.places}}, "deploy"
                ),
                Choice("Scatter them at random", self._shuffle, "shuffle"),
                Choice("Go back to close ranks", partial(self._try, {"deploy": {}}), "ranks"),
                Choice("Let the computer play it", partial(seat_menu.lend, "battle"), "finish"),
            ]
            title = "Set up your figures. To move one, type its number and x,y."
            terminal.menu(title, choices, self._typed, back=False)

    def _draw(self) -> None:
        zone = self.scene["sides"][self.seat_menu.seat]["zone"]
        ring = (ahead(zone["at"], angle, zone["radius"]) for angle in range(0, 360, 10))
        marks = [(list(at), ".", "dim") for at in ring]
        colour = f"bold {_colour(self.scene, self.seat_menu.seat)}"
        marks += [(at, str(number), colour) for number, at in enumerate(self.places, 1)]
        self.seat_menu.terminal.show(_floor(marks))
        if self.scene["options"]["commander"]:
            self.seat_menu.terminal.say(f"Figure {len(self.places)} is your commander.")

    def _try(self, query: Json) -> None:
        seen = allowed(self.seat_menu.preview(query))
        self.places = seen["places"]

    def _shuffle(self) -> None:
        self.shuffles += 1
        self._try({"shuffle": self.shuffles})

    def _typed(self, line: str) -> bool:
        if not (found := re.fullmatch(r"([0-9]{1,3}) +(.+)", line)):
            return False
        number, at = int(found[1]), point_in(found[2])
        if not 1 <= number <= len(self.places):
            raise Refusal(f"your figures are numbered 1 to {len(self.places)}")
        if not at:
            raise Refusal(f"'{found[2]}' is not a spot; type x,y such as 18,6")
        places = [*self.places[: number - 1], list(at), *self.places[number:]]
        self._try({"deploy": {"places": places}})
        return True


def _shoot(seat_menu: SeatMenu) -> None:
    scene, terminal = seat_menu.scene(), seat_menu.terminal
    terminal.help = text(_SHOT_HELP)
    if seat_menu.is_new and not scene["sides"][seat_menu.seat]["shots"]:
        terminal.say(" ".join(scene["rules"]), "dim")
    _show(seat_menu)
    terminal.say(
        f"Enemies (direction/force to get there): {_targets(scene, seat_menu.seat)}", "dim"
    )

    left = counted(scene["shots_left"], "shot")
    title = f"Round {scene['round']}, {left} left. Type a direction and a force, such as 92 60."
    terminal.menu(
        title,
        seat_menu.ways_out(partial(seat_menu.concede, "Concede the game?")),
        partial(_typed_shot, seat_menu),
        back=False,
    )


def _targets(scene: Json, seat: str) -> str:
    mark = scene["sides"][seat]["mark"]
    foes = [it for it in scene["figures"].values() if it["side"] != seat and not it["fallen"]]
    foes.sort(key=lambda it: (not it["commander"], dist(mark, it["at"])))
    return "  ".join(
        f"{_sign(scene, it)[0]}\xa0{bearing(mark, it['at']):.0f}/"
        f"{dist(mark, it['at']) / scene['reach_per_force']:.0f}"
        for it in sorted(foes[:_TARGETS_LISTED], key=lambda it: -bearing(mark, it["at"]))
    )


def _typed_shot(seat_menu: SeatMenu, line: str) -> bool:
    found = re.fullmatch(r"(?:(aim|bowl) +)?([^ ,/°]+)[ ,/°]+(-?[0-9]{1,6})", line.lower())
    if not found:
        return False
    direction: float | None = compass_bearing(found[2])
    if direction is None and re.fullmatch(r"-?[0-9]{1,6}(\.[0-9]+)?", found[2]):
        direction = float(found[2])
    if direction is None:
        raise Refusal(f"'{found[2]}' is not a direction; type degrees such as 92, or north")
    order = {"bowl": {"direction": direction, "force": int(found[3])}}
    if found[1] == "aim":
        _show_aim(seat_menu, seat_menu.preview(order))
    seat_menu.order(order)
    return True


def _show_aim(seat_menu: SeatMenu, seen: Json) -> None:
    """It comes back only if the person wants the shot."""
    side = seat_menu.scene()["floor"][0]
    line = (point_along([seen["from"], seen["to"]], it) for it in range(ceil(seen["reach"]) + 1))
    _show(seat_menu, [list(at) for at in line if min(at) >= 0 and max(at) <= side])
    meets = f"meets {seen['first']}" if seen["first"] else "meets nothing"
    seat_menu.terminal.confirm(f"A true ball {meets}, but may stray {seen['spread']:g}°. Shoot?")


def _ask(seat_menu: SeatMenu, question: Question) -> None:
    if question.kind == "deploy":
        _SetUp(seat_menu).ask()
    else:
        _shoot(seat_menu)


def _weight(event: Event) -> int:
    is_notable = event["type"] in ("battle-began", "side-out") or len(event.get("felled", ())) > 2
    return HIGHLIGHT if is_notable else DETAIL


FACE = Face(_ask, _show, _weight)
