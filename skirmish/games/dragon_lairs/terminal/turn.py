"""A person's turn: the board, and then one order."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from skirmish.games.dragon_lairs.terminal import typed
from skirmish.games.dragon_lairs.terminal.board import Board
from skirmish.games.dragon_lairs.terminal.menus import Menus
from skirmish.games.dragon_lairs.terminal.odds import chances
from skirmish.games.dragon_lairs.terminal.panels import show_aims, show_board
from skirmish.games.dragon_lairs.terminal.squad import Squad
from skirmish.games.dragon_lairs.terminal.threats import show_threats
from skirmish.kernel import Json, Refusal, nearest
from skirmish.terminal.prompts import Back, Choice
from skirmish.terminal.screen import counted, text
from skirmish.terminal.seat_menu import SeatMenu

_HELP = """\
Your figures are CAPITALS, the enemy's small letters, and a dragon is @.
Each turn every figure may move and then act, in any order. Then end the turn.
- A move goes as far as a die roll, and finds its own way round things.
- An attack rolls d20 against d20. Flanks and rear are easier to hit.
- Figures that touch are a formation: one roll moves all, and they fight better.
- Foot that stand still are braced, and harder to hurt. A charge is less exact.
- A side routs once two thirds of it has fallen.
- Dragons wake when you come near. Carry a hoard clear of its lair to win it.

Type a choice's number, a figure's letter, or an order:
  move B 30,12     march B+ north    move BCD prize    roll B    turn B c
  charge B+ c      attack B c        shoot H c         volley H c
  disengage B      cast A SPELL B    use B ABILITY     odds B c  look c
  challenge A a      (where heroes may duel)
  Every turn:  go B+ prize    hold B+    watch H+ (shoot the nearest)    free B+
  react second-rank always     react free-attack ask
B+ is B's formation, * everyone. A place is x,y, a letter, prize, north, ne 5...
Also: hint, end, undo, map, table, aims, threats, log, auto, finish,
concede, help, quit."""


class Turn:
    def __init__(self, seat_menu: SeatMenu) -> None:
        self.seat_menu, self.terminal = seat_menu, seat_menu.terminal
        self.board = Board.at(seat_menu)
        self.can = {key: seat_menu.preview({"figure": key}) for key in self.board.mine}
        self.standing_orders = seat_menu.preview({"side": seat_menu.seat})["standing_orders"]

    def ask(self) -> None:
        seat_menu, terminal, board = self.seat_menu, self.terminal, self.board
        terminal.help = text(_HELP)
        able = [key for key in board.mine if self._options(key)]
        choices = [
            Choice(self._group_label(keys), partial(self._command, keys)) for keys in self._groups()
        ]
        if able:
            choices.append(Choice("One figure (or type its letter)", partial(self._pick, able)))
        if strikers := [key for key in able if self._best_strike(self.can[key])]:
            label = f"Attack with all who can ({len(strikers)})"
            choices.append(Choice(label, partial(self._strike_all, strikers), "all"))
        choices += [
            Choice("End the turn", partial(self._end, strikers)),
            Choice("Let the computer finish this turn", partial(seat_menu.lend, "turn"), "auto"),
            Choice("More: hint, look, help, concede", self._more, "more"),
            *seat_menu.undo_choices(),
        ]
        title = "Your turn." if able else "Everyone is done."
        if len(seat_menu.game.people) > 1:
            title = f"{board.sides[seat_menu.seat]['name']}: {title}"
        for it in self.standing_orders:
            title += f" {''.join(board.labels[key] for key in it['figures'])}: {it['task']}."
        title += " Type a number, or help." * seat_menu.is_new
        below = terminal.rows(terminal.listing(title, choices, back=False))
        show_board(terminal, board, below=below)
        terminal.menu(title, choices, self._typed, back=False)

    def _may_move(self, key: str) -> bool:
        return any(not pace["why"] for pace in self.can[key]["paces"].values())

    def _options(self, key: str) -> list[str]:
        """What a figure can still do, in a word each."""
        can = self.can[key]
        words = ["move"] * self._may_move(key) + ["disengage"] * (not can["disengage"]["why"])
        for order in ("attack", "shoot"):
            words += [order] * any(not it[order]["why"] for it in can["targets"].values())
        words += ["challenge"] * any(not it["why"] for it in can["challenges"])
        ready = [it["spell"] for it in can["abilities"] if not it["why"]]
        return words + ["cast"] * any(ready) + ["use"] * (not all(ready))

    def _formation(self, key: str) -> list[str]:
        """Those of a figure's formation who can move on one roll with it."""

        def has_rolled(each: str) -> bool:
            return self.board.figures[each]["allowance"] is not None

        members = [
            each
            for each in self.board.mine
            if each in self.can[key]["formation"]
            and self._may_move(each)
            and has_rolled(each) == has_rolled(key)
        ]
        return members or [key]

    def _groups(self) -> list[tuple[str, ...]]:
        """Each formation that can move, and each figure that has rolled and has yet to go."""
        groups = (tuple(self._formation(key)) for key in self.board.mine if self._may_move(key))
        return [
            keys
            for keys in dict.fromkeys(groups)
            if len(keys) > 1 or self.board.figures[keys[0]]["allowance"] is not None
        ]

    def _group_label(self, keys: tuple[str, ...]) -> Text:
        board = self.board
        rolled = board.figures[keys[0]]["allowance"]
        letters = Text("").join(map(board.label, keys))
        who = text("Formation ") + letters if len(keys) > 1 else board.named(keys[0])
        return who if rolled is None else who + text(f", to go {rolled:g}", "yellow")

    def _command(self, keys: tuple[str, ...]) -> None:
        Menus(Squad(self.seat_menu, self.board, keys)).ask()

    def _pick(self, keys: list[str]) -> None:
        choices = [
            Choice(
                self.board.named(key) + text(f" {', '.join(self._options(key))}", "dim"),
                partial(self._command, (key,)),
                self.board.labels[key],
            )
            for key in keys
        ]
        self.terminal.menu("Which figure?", choices)

    def _best_strike(self, can: Json) -> tuple[str, Json] | None:
        strikes = [
            (order, it["odds"])
            for it in can["targets"].values()
            for order in ("attack", "shoot")
            # Nobody stirs up a wild dragon from afar unless told to.
            if not it[order]["why"]
            and (order == "attack" or self.board.figures[it["odds"]["target"]]["side"])
        ]
        return max(strikes, key=lambda it: (it[1]["kill"], it[1]["mean"]), default=None)

    def _strike_all(self, keys: list[str]) -> None:
        seat_menu, board, targets = self.seat_menu, self.board, {}
        for key in keys:
            if strike := self._best_strike(self.can[key]):
                aim = board.label(key) + text(" at ") + board.named(strike[1]["target"])
                self.terminal.say(aim + text(": ") + chances(strike[1]))
                targets[key] = strike[1]["target"]
        self.terminal.confirm("Attack? Whoever acts can no longer move this turn.")
        seat_menu.order({"all_attack": {"figures": keys, "targets": targets}})

    def _extras(self) -> list[Choice]:
        seat_menu, terminal, board = self.seat_menu, self.terminal, self.board

        draw = partial(show_board, terminal, board, below=6)
        return [
            Choice.look("The map and both sides' figures", draw, "map"),
            Choice.look("The whole table", partial(draw, rosters=False, focus=()), "table"),
            Choice.look(
                "How to win, and who has what", partial(show_aims, terminal, board), "aims"
            ),
            Choice.look(
                "Whom the enemy can reach", partial(show_threats, seat_menu, board), "threats"
            ),
            Choice.look("The latest moves and dice", seat_menu.recall, "log"),
            Choice.look("How to play", partial(terminal.show, terminal.help), "help"),
            Choice("A hint: what the computer would do", terminal.unlisted["hint"], "hint"),
            Choice(
                "Let the computer finish this battle", partial(seat_menu.lend, "battle"), "finish"
            ),
            Choice("Concede the battle", self._concede, "concede"),
            Choice("Quit", terminal.quit, "quit"),
        ]

    def _end(self, strikers: Sequence[str] = ()) -> None:
        watching = [it["figures"] for it in self.standing_orders if it["task"] == "shoot"]
        if strikers := [key for key in strikers if not any(key in it for it in watching)]:
            who = self.board.listed(strikers).plain
            self.terminal.confirm(f"{who} could still attack. End the turn anyway?")
        self.seat_menu.order({"end_turn": self.seat_menu.seat})

    def _more(self) -> None:
        self.terminal.menu("More", self._extras())

    def _concede(self) -> None:
        left = counted(len(self.board.mine), "figure")
        self.seat_menu.concede(f"Concede? You lose this battle, and leave with {left}.")

    def _typed(self, line: str) -> bool:
        board, verb = self.board, line.split()[0].lower()
        extras = {each.word: each.do for each in self._extras()}
        extras |= {"undo": self.seat_menu.undo, "end": self._end}
        if line.lower() in extras:
            extras[line.lower()]()
        elif verb in typed.FORMS:
            typed.obey(self.seat_menu, board, line, self._formation)
            if verb in typed.LOOKS:
                raise Back
        elif key := board.find(line.removesuffix("+"), board.mine):
            self._command(tuple(self._formation(key)) if line.endswith("+") else (key,))
        elif meant := nearest(verb, [*typed.FORMS, *extras, "auto"]):
            raise Refusal(f"'{verb}' is not an order; did you mean '{meant}'?")
        else:
            return False
        return True
