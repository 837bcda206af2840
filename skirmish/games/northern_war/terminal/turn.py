"""A person's turn: the map, the cell that is next to act, and then one order."""

from functools import partial

from skirmish.games.northern_war.terminal import extras
from skirmish.games.northern_war.terminal.board import (
    FORMATIONS,
    MARKERS,
    Board,
    Picked,
    is_cell,
    words_in,
)
from skirmish.games.northern_war.terminal.goes import Go
from skirmish.games.northern_war.terminal.map import show_board
from skirmish.games.northern_war.terminal.rear import Rear
from skirmish.games.northern_war.terminal.roster import all_about
from skirmish.geometry.grid import AHEAD
from skirmish.kernel import Refusal, nearest
from skirmish.terminal.prompts import Back, Choice
from skirmish.terminal.screen import counted, text
from skirmish.terminal.seat_menu import SeatMenu
from skirmish.text.words import whole_number

_HELP = """\
Guns fire, then units move. Cells act from your left, and one that is passed over
loses its go. The roster gives each cell's figures by line, and after k its key
figures. Leave out the first cell of an order to mean the one marked *.
  e3                  choose your cell, or see all about any other
  e3 look             all about it
  e3 move e5          move; also e3 e5, e3 e5 east, e3 east, or a path e3-f4-f5
  e3/2 e4             move only its second line
  e3 fire e5          see the spread of losses, then fire muskets or guns
  e3 walls e7         the same for guns: one shot harms walls and garrison
  e3 charge           fight the enemy ahead; e3 charge f4 goes by f4
  e3 reload           also: square, line, skip
  e3 hold             a new order marker: attack, advance, hold or retire
  e3/1 makeup e4/2 3  take 3 privates from the second line on e4
  e1 reform           make a unit of the stragglers there
  send courier1 e5    send a courier, limber or caisson
Also: end, undo, hint, map, log, auto, finish, concede, help, quit."""
_USAGE = {
    "look": "e3 look",
    "move": "e3 move e5 east",
    "fire": "e3 fire e5",
    "walls": "e3 walls e7",
    "charge": "e3 charge f4",
    "makeup": "e3/1 makeup e4/2 3",
    "reform": "e1 reform",
    "send": "send courier1 e5",
} | {it: f"e3 {it}" for it in ("reload", "skip", *FORMATIONS, *MARKERS)}


class Turn:
    def __init__(self, seat_menu: SeatMenu) -> None:
        self.seat_menu, self.terminal, self.board = (
            seat_menu,
            seat_menu.terminal,
            Board.at(seat_menu),
        )
        self.scene, self.rear = self.board.scene, Rear(seat_menu, self.board)
        self.go = self._go(Picked(self.scene["next"])) if self.scene["next"] else None

    def ask(self) -> None:
        """Choosing another cell is no order, and so comes back here."""
        seat_menu = self.seat_menu
        self.terminal.help = text(_HELP)
        while True:
            go = self.go
            choices = [
                *(go.choices() if go else ()),
                *self.rear.choices(),
                Choice("End the turn", self._end, "end"),
                Choice(
                    "Let the computer finish this turn", partial(seat_menu.lend, "turn"), "auto"
                ),
                *seat_menu.undo_choices(),
            ]
            draw = partial(show_board, self.terminal, self.board, go.marks() if go else {})
            extras.ask(seat_menu, self._title(), choices, self._typed, draw)
            if self.go is go:
                return

    def _go(self, picked: Picked) -> Go:
        return Go(self.seat_menu, self.board, picked)

    def _title(self) -> str:
        scene, go = self.scene, self.go
        head = f"{self.board.side['name']}, turn {scene['round']} of {scene['rounds']}"
        head += (
            f", {scene['phase']}." + " Type a number, an order, or help." * self.seat_menu.is_new
        )
        if go is None:
            return f"{head}\nEvery cell has had its go."
        left = (
            "to fire" if go.is_firing else f"to act, with {counted(go.seen['left'], 'cell')} to go"
        )
        told = f"* {self.board.named(go.cell)} {left}."
        told = f"* {go.seen['why']}" if go.seen["why"] else told
        later = [it for it in scene["waiting"] if it != go.cell]
        return f"{head}\n{told}" + f" Waiting: {' '.join(later)}." * bool(later)

    def _end(self) -> None:
        if self.scene["phase"] == "artillery":
            self.terminal.confirm("No unit has moved. End the turn anyway?")
        elif waiting := self.scene["waiting"]:
            self.terminal.confirm(f"Still to act: {', '.join(waiting)}. End the turn anyway?")
        self.seat_menu.order({"end_turn": self.seat_menu.seat})

    def _typed(self, line: str) -> bool:
        board = self.board
        match words_in(line):
            case ["undo"]:
                self.seat_menu.undo()
            case ["send", piece, to]:
                self.rear.send(piece, to)
            case [cell] if is_cell(cell) and board.pick(cell).cell in board.cells_of(board.seat):
                self.go = self._go(board.pick(cell))
            case [cell] if is_cell(cell):
                self._obey(board.pick(cell), ["look"])
            case ["look" | "reform" as verb, cell]:
                self._obey(board.pick(cell), [verb])
            case ["fire" | "walls" as verb, cell, target]:
                self._obey(board.pick(cell), [verb, target])
            case [cell, *words] if is_cell(cell):
                self._obey(board.pick(cell), words)
            case [word, *_] as words if self.go and whole_number(word) is None:
                self._obey(Picked(self.go.cell, tuple(self.go.lines)), words)
            case _:
                return False
        return True

    def _obey(self, picked: Picked, words: list[str]) -> None:
        match words:
            case ["look"]:
                self.terminal.show(all_about(self.board, picked.cell))
                raise Back
            case ["reform"]:
                self.rear.reform(picked.cell)
            case ["makeup", source, count] if privates := whole_number(count):
                unit, giver = self.board.own(picked)[0], self.board.own(self.board.pick(source))[-1]
                self._go(Picked(picked.cell)).make_up(unit, giver, privates)
            case ["move"]:
                self._go(picked).pick_move()
            case ["move", *steps] | [*steps] if all(is_cell(it) or it in AHEAD for it in steps):
                self._go(picked).move(steps)
            case _:
                self._obey_together(self._go(Picked(picked.cell)), words)

    def _obey_together(self, go: Go, words: list[str]) -> None:
        """The orders in which all of a cell's lines take part."""
        match words:
            case ["fire", target]:
                go.fire(self.board.cell(target))
            case ["walls", target]:
                go.fire(self.board.cell(target), at_walls=True)
            case ["charge", *where] if len(where) < 2:
                go.charge(*map(self.board.cell, where))
            case ["reload"]:
                go.reload()
            case ["skip"]:
                go.skip()
            case [word] if word in FORMATIONS:
                go.form(word)
            case [word] if word in MARKERS:
                go.command(word)
            case ["makeup"]:
                go.pick_source()
            case _:
                raise Refusal(self._advice(words[0]))

    def _advice(self, word: str) -> str:
        if word in _USAGE or is_cell(word):
            return f"type it like this: {_USAGE.get(word, _USAGE['move'])}"
        meant = nearest(word, [*_USAGE, *AHEAD, *self.terminal.unlisted, "end", "auto", "undo"])
        return f"'{word}' is not an order; " + (f"did you mean '{meant}'?" if meant else "try help")
