"""The counting games in the terminal: a row of soldiers for each army, and one short menu."""

from functools import partial
from math import ceil

from rich.table import Table
from rich.text import Text

from skirmish.kernel import Event, Json, Question, Refusal
from skirmish.terminal.faces import Face
from skirmish.terminal.log import DETAIL, HIGHLIGHT
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import text
from skirmish.terminal.seat_menu import SeatMenu
from skirmish.text.words import whole_number

_COLOURS = ("bright_blue", "red", "yellow", "magenta", "green", "dark_orange")
_LONGEST_ROW = 32
_HIGHLIGHTS = ("toss", "allied", "alliance-ended", "side-out")


def _draw(seat_menu: SeatMenu) -> None:
    scene, grid = seat_menu.scene(), Table.grid(padding=(0, 1))
    for justify in ("left", "right", "left", "left"):
        grid.add_column(justify=justify)
    for key, army in scene["sides"].items():
        colour = "dim" if army["out"] else _COLOURS[army["seat"]]
        name = text(f"{'>' if key == scene['turn'] else ' '} {army['name']}", f"bold {colour}")
        grid.add_row(name, str(army["figures"]), _soldiers(army, colour), _notes(scene, army))
    seat_menu.terminal.show(grid)
    if scene["common_faces"]:
        seat_menu.terminal.say(f"  Common: {_faces(scene['common_faces'])}", "dim")


def _soldiers(army: Json, colour: str) -> Text:
    each = ceil(army["strength"] / _LONGEST_ROW)
    standing = ceil(army["figures"] / each)
    fallen = ceil(army["strength"] / each) - standing
    return Text.assemble(("i" * standing, f"bold {colour}"), ("_" * fallen, "dim"))


def _faces(faces: list[int]) -> str:
    return f"face{'s' * (len(faces) > 1)} {' '.join(map(str, faces))}"


def _notes(scene: Json, army: Json) -> Text:
    notes = [_faces(army["faces"])] if army["faces"] else []
    if army["allies"]:
        until = f" to round {army['allied_until']}" if army["allied_until"] else ""
        notes.append(
            f"with {', '.join(scene['sides'][it]['name'] for it in army['allies'])}{until}"
        )
    return text("out" if army["out"] else "; ".join(notes), "dim")


def _ask(seat_menu: SeatMenu, question: Question) -> None:
    scene = seat_menu.scene()
    sides, losses, rules = scene["sides"], scene["losses"], " ".join(scene["rules"])
    seat_menu.terminal.help = text(
        f"{rules}\nType a choice's number. Also: hint, log, finish, quit."
    )
    if scene["round"] == 1 and seat_menu.is_new:
        seat_menu.terminal.say(rules, "italic")
    _draw(seat_menu)
    title, typed = question.text, None
    if not losses:
        choices = [seat_menu.choice("Roll", {"roll": scene["turn"]}, "roll")] + [
            seat_menu.choice(
                f"Offer {sides[key]['name']} an alliance", {"ally": key}, f"ally {key}"
            )
            for key in scene["invitable"]
        ]
    else:
        choices = [
            seat_menu.choice(f"{sides[key]['name']} loses {most}", {"count_out": {key: most}}, key)
            for key, most in losses["most"].items()
            if most == losses["due"] or not losses["shared"]
        ]
    if losses and losses["shared"]:
        title = f"Share out {losses['due']}: choose, or type like {_example(losses)}"
        typed = partial(_typed_shares, seat_menu)
        choices.append(Choice("Share them army by army", lambda: _share(seat_menu, scene), "share"))
    concede = partial(seat_menu.concede, "Concede the game?")
    others = [Choice.look("The log", seat_menu.recall, "log"), *seat_menu.ways_out(concede)]
    seat_menu.terminal.unlisted |= {it.word: it.do for it in others}
    more = Choice(
        "More: hint, log, concede", lambda: seat_menu.terminal.menu("More", others), "more"
    )
    try:
        seat_menu.terminal.menu(title, [*choices, more], typed, back=False)
    finally:
        for each in others:
            del seat_menu.terminal.unlisted[each.word]


def _example(losses: Json) -> str:
    """A legal way to share the roll, dealt round the victims."""
    most = losses["most"]
    dealt = [key for lap in range(losses["due"]) for key in most if lap < most[key]]
    dealt = dealt[: losses["due"]]
    return " ".join(f"{key} {dealt.count(key)}" for key in dict.fromkeys(dealt))


def _typed_shares(seat_menu: SeatMenu, line: str) -> bool:
    words = line.lower().replace(",", " ").split()
    numbers = [whole_number(it) for it in words[1::2]]
    if len(words) % 2 or None in numbers:
        return False
    if len(set(words[::2])) < len(numbers):
        raise Refusal("name each army once")
    seat_menu.order({"count_out": dict(zip(words[::2], numbers, strict=True))})
    return True


def _share(seat_menu: SeatMenu, scene: Json) -> None:
    """Ask for each victim's share, until the rest is forced."""
    most, left, shares = dict(scene["losses"]["most"]), scene["losses"]["due"], {}
    for key in list(most):
        high = min(most.pop(key), left)
        low = max(0, left - sum(most.values()))
        lost = low if low == high else None
        while lost is None or not low <= lost <= high:
            prompt = f"{scene['sides'][key]['name']} loses how many, {low} to {high}? >"
            lost = whole_number(seat_menu.terminal.ask(prompt))
        shares[key], left = lost, left - lost
    seat_menu.order({"count_out": shares})


def _weight(event: Event) -> int:
    return HIGHLIGHT if event["type"] in _HIGHLIGHTS else DETAIL


FACE = Face(_ask, _draw, _weight)
