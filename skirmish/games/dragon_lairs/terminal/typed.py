"""Short typed orders, for those who know the game: `charge AB c`, `move B+ north 5`."""

from collections.abc import Callable

from skirmish.games.dragon_lairs.terminal.board import Board
from skirmish.games.dragon_lairs.terminal.panels import show_figure
from skirmish.games.dragon_lairs.terminal.squad import Squad
from skirmish.kernel import Refusal
from skirmish.terminal.compass import bearing
from skirmish.terminal.seat_menu import SeatMenu

FORMS = {
    "move": "move WHO WHERE",
    "march": "march WHO WHERE",
    "fly": "fly WHO WHERE",
    "go": "go WHO WHERE",
    "hold": "hold WHO",
    "watch": "watch WHO",
    "free": "free WHO",
    "react": "react second-rank|free-attack always|never|ask",
    "roll": "roll WHO [march]",
    "turn": "turn WHO WHERE",
    "charge": "charge WHO ENEMY",
    "attack": "attack WHO ENEMY",
    "shoot": "shoot WHO ENEMY",
    "volley": "volley WHO ENEMY",
    "challenge": "challenge HERO CHIEF",
    "odds": "odds WHO ENEMY",
    "disengage": "disengage WHO",
    "use": "use WHO ABILITY [TARGET]",
    "cast": "cast WHO SPELL [TARGET]",
    "look": "look FIGURE",
}
LOOKS = ("odds", "look")
"""The verbs that change nothing."""
_TASKS = {"hold": "hold", "watch": "shoot", "free": None}


def obey(
    seat_menu: SeatMenu, board: Board, line: str, formation: Callable[[str], list[str]]
) -> None:
    """Carry out a line that begins with one of `FORMS`. `formation` is those who move with one."""
    verb, who, rest = [*line.split(maxsplit=2), "", ""][:3]
    verb = verb.lower()
    if not who or (not rest and verb not in ("roll", "disengage", "look", *_TASKS)):
        raise Refusal(f"type it as: {FORMS[verb]}")
    if verb == "look":
        key = board.require(who, board.standing, "on the table")
        show_figure(seat_menu.terminal, board, key, seat_menu.preview({"figure": key})["profile"])
        return
    if verb == "react":
        seat_menu.order({"reactions": {who.lower().replace("-", "_"): rest.lower()}})
    else:
        _command(Squad(seat_menu, board, _chosen(board, who, formation)), verb, rest)


def _command(squad: Squad, verb: str, rest: str) -> None:
    seat_menu, board = squad.seat_menu, squad.board
    if verb in _TASKS:
        squad.stand(_TASKS[verb])
    elif verb == "go":
        squad.keep_going(squad.place(rest))
    elif verb in ("move", "march", "fly"):
        pace = None if verb == "move" else verb
        squad.move(squad.place(rest, pace), pace)
    elif verb == "roll":
        squad.roll(rest or None)
    elif verb == "turn" and (angle := bearing(rest)) is not None:
        squad.turn(angle)
    elif verb == "turn":
        squad.face(squad.place(rest))
    elif verb == "disengage":
        seat_menu.order({"disengage": {"figure": squad.alone(verb)}})
    elif verb in ("use", "cast"):
        _use(squad, verb, rest)
    elif verb == "challenge":
        squad.challenge(board.require(rest, board.foes, "an enemy"))
    elif verb == "odds":
        squad.show_odds(board.require(rest, board.foes, "an enemy"))
    else:
        squad.strike(verb, board.require(rest, board.foes, "an enemy"))


def _chosen(board: Board, who: str, formation: Callable[[str], list[str]]) -> list[str]:
    """`B`, `BCD`, `B,C,D`, `B+` for B's whole formation, or `*` for the whole side."""
    if who == "*":
        return list(board.mine)
    whole = who.endswith("+")
    who = who.removesuffix("+")
    words = [who] if board.find(who, board.mine) else who.split(",") if "," in who else list(who)
    keys = [board.require(word, board.mine, "one of your figures") for word in words or [who]]
    return formation(keys[0]) if whole else list(dict.fromkeys(keys))


def _use(squad: Squad, verb: str, words: str) -> None:
    ability, _, aim = words.partition(" ")
    use: dict[str, object] = {"figure": squad.alone(verb), "ability": ability.lower()}
    aims = {each["id"]: each["target"] for each in squad.can["abilities"]}
    if aim and aims.get(ability.lower()) == "point":
        use["at"] = list(squad.place(aim))
    elif aim:
        use["target"] = squad.board.require(aim, list(squad.board.figures), "a figure")
    squad.seat_menu.order({"use": use})
