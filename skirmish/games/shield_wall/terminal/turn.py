"""A person's turn: the board, and then one order."""

from collections.abc import Callable
from functools import partial

from skirmish.games.shield_wall.terminal.board import Board
from skirmish.games.shield_wall.terminal.map import show_board
from skirmish.games.shield_wall.terminal.moves import Mover, melee_odds
from skirmish.kernel import Json, Refusal, nearest
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import text
from skirmish.terminal.seat_menu import SeatMenu

_HELP = """\
A turn goes: omen, leader's action, movement, shooting, melee. There is no going
back to an earlier phase, and ending the turn fights every melee.
- A d6 at or under a value succeeds. A hit kills unless defence stops it.
- A unit wheels 45 degrees freely; more than that halves its move.
- Melee is a die for every two men: +1 from a flank, +2 from the rear.
- An army is beaten on losing over half its men, or a third and its chief.

Type a choice's number, a unit's letter, or an order:
  wall B     charge B     fall-back B     challenge chief     shoot F c
  move B c   move B 20,12   move B ne 2   move B face east    advance A B C
Also: hint, end, undo, map, log, auto, finish, concede, help, quit."""
_COMMANDS = {
    "charge": ("charge", "Charge: +2 movement, and +1 attack if it makes contact"),
    "wall": ("shield-wall", "Shield wall: +1 defence, half movement"),
    "fall-back": ("fall-back", "Fall back: leave a melee by a full move backwards"),
}
_FORMS = {
    **{verb: f"{verb} UNIT" for verb in _COMMANDS},
    "challenge": "challenge RANK",
    "move": "move UNIT WHERE",
    "advance": "advance UNITS",
    "shoot": "shoot UNIT ENEMY",
}


class Turn:
    def __init__(self, seat_menu: SeatMenu) -> None:
        self.seat_menu, self.terminal = seat_menu, seat_menu.terminal
        self.board = Board.at(seat_menu)
        seen = seat_menu.preview({"side": seat_menu.seat})
        self.can: dict[str, Json] = seen["units"]
        self.challenges: dict[str, Json] = seen["challenges"]
        self.movers = [key for key, it in self.can.items() if not it["move"]]
        self.shots = [shot for it in self.can.values() for shot in it["shots"].values()]

    def ask(self) -> None:
        seat_menu, terminal, board, scene = (
            self.seat_menu,
            self.terminal,
            self.board,
            self.board.scene,
        )
        terminal.help = text(_HELP)
        choices = []
        if actions := self._actions():
            menu = partial(terminal.menu, "One action a turn, before any move or shot.", actions)
            choices.append(Choice("The leader's action", menu, "leader"))
        if self.movers:
            label = f"Advance all who can ({len(self.movers)})"
            choices += [
                seat_menu.choice(label, {"advance": {"units": self.movers}}, "advance"),
                Choice("Move one (or type its letter)", self._pick_mover, "move"),
            ]
        if self.shots:
            choices.append(Choice("Shoot", self._pick_shot, "shoot"))
        melees = {key: it["melees"] for key, it in self.can.items() if it["melees"]}
        choices += [
            Choice("Fight, and end the turn" if melees else "End the turn", self._end, "end"),
            Choice("Let the computer finish this turn", partial(seat_menu.lend, "turn"), "auto"),
            Choice("More: hint, log, help, concede", self._more, "more"),
            *seat_menu.undo_choices(),
        ]
        title = (
            f"{scene['sides'][seat_menu.seat]['name']}, turn {scene['round']} of {scene['rounds']}."
        )
        title += " Type a number, or help." * seat_menu.is_new
        below = terminal.rows(terminal.listing(title, choices, back=False)) + len(melees)
        show_board(terminal, board, below)
        for key, each in melees.items():
            terminal.say(board.named(key) + text(f" {melee_odds(board, each)}."))
        terminal.menu(title, choices, self._typed, back=False)

    def _pick(self, title: str, keys: list[str], do: Callable[[str], None]) -> None:
        named, labels = self.board.named, self.board.labels
        self.terminal.menu(title, [Choice(named(it), partial(do, it), labels[it]) for it in keys])

    def _actions(self) -> list[Choice]:
        choices = []
        for word, (order, label) in _COMMANDS.items():
            if keys := [key for key, it in self.can.items() if not it["commands"][order]]:
                pick = partial(self._pick, "Which unit?", keys, partial(self._command, order))
                choices.append(Choice(label, pick, word))
        for rank, it in self.challenges.items():
            if not it["why"]:
                odds = it["odds"]
                label = (
                    f"Your {rank} challenges their chief: kills "
                    f"{odds['defender'] + odds['both']:.0%}, "
                    f"dies {odds['challenger'] + odds['both']:.0%}"
                )
                choices.append(self.seat_menu.choice(label, {"challenge": rank}, rank))
        return choices

    def _command(self, order: str, key: str) -> None:
        self.seat_menu.order({"command": {"unit": key, "order": order}})

    def _pick_mover(self) -> None:
        self._pick("Move whom?", self.movers, self._move)

    def _move(self, key: str) -> None:
        if why := self.can[key]["move"]:
            raise Refusal(why)
        Mover(self.seat_menu, self.board, key).ask()

    def _pick_shot(self) -> None:
        seat_menu, named = self.seat_menu, self.board.named
        best = {it["unit"]: it for it in sorted(self.shots, key=lambda it: it["mean"])}
        volley = [best[key] for key in self.can if key in best]
        label = f"All, at their best targets: {sum(it['mean'] for it in volley):.2f} kills expected"
        choices = [seat_menu.choice(label, _shooting(volley), "all")]
        for it in self.shots:
            aim = f"{named(it['unit']).plain} at {named(it['target']).plain}"
            choices.append(seat_menu.choice(f"{aim}: {it['mean']:.0%}", _shooting([it])))
        self.terminal.menu("The chance of a kill. Nobody moves after a shot.", choices)

    def _shoot(self, unit: str, target: str) -> None:
        waiting = [self.board.labels[it] for it in self.movers if it != unit]
        if waiting and target in self.can[unit]["shots"]:
            self.terminal.confirm(f"{', '.join(waiting)} cannot move after a shot (W5). Shoot?")
        self.seat_menu.order({"shoot": [{"unit": unit, "target": target}]})

    def _end(self) -> None:
        if self.shots:
            who = ", ".join(dict.fromkeys(self.board.labels[it["unit"]] for it in self.shots))
            self.terminal.confirm(f"{who} could still shoot. End the turn anyway?")
        self.seat_menu.order({"end_turn": self.seat_menu.seat})

    def _extras(self) -> list[Choice]:
        seat_menu, terminal = self.seat_menu, self.terminal
        return [
            Choice.look("The map", partial(show_board, terminal, self.board), "map"),
            Choice.look("The latest moves and dice", seat_menu.recall, "log"),
            Choice.look("How to play", partial(terminal.show, terminal.help), "help"),
            *seat_menu.ways_out(partial(seat_menu.concede, "Concede? You lose this battle.")),
        ]

    def _more(self) -> None:
        self.terminal.menu("More", self._extras())

    def _typed(self, line: str) -> bool:
        verb, *words = line.lower().split()
        extras = {each.word: each.do for each in self._extras()} | {"undo": self.seat_menu.undo}
        if verb in extras and not words:
            extras[verb]()
        elif verb in _FORMS:
            self._obey(verb, words)
        elif key := self.board.find(verb, self.board.mine):
            self._obey("move", [self.board.labels[key], *words])
        elif verb == "leader":
            raise Refusal("no leader's action is open; it comes before any move or shot", "W7")
        elif meant := nearest(verb, [*_FORMS, *extras, "auto", "end"]):
            raise Refusal(f"'{line}' is not an order; did you mean '{meant}'?")
        else:
            return False
        return True

    def _obey(self, verb: str, words: list[str]) -> None:
        seat_menu, board = self.seat_menu, self.board
        wanted = len(_FORMS[verb].split()) - 1
        if not words or (verb not in ("move", "advance") and len(words) != wanted):
            raise Refusal(f"type it as: {_FORMS[verb]}")
        if verb == "challenge":
            return seat_menu.order({"challenge": words[0]})
        if verb == "advance":
            return seat_menu.order(
                {"advance": {"units": [board.require(w, board.mine) for w in words]}}
            )
        key = board.require(words[0], board.mine)
        if verb == "shoot":
            self._shoot(key, board.require(words[1], board.foes))
        elif verb in _COMMANDS:
            self._command(_COMMANDS[verb][0], key)
        elif words[1:]:
            Mover(seat_menu, board, key).go(" ".join(words[1:]))
        else:
            self._move(key)
        return None


def _shooting(shots: list[Json]) -> Json:
    return {"shoot": [{"unit": it["unit"], "target": it["target"]} for it in shots]}
