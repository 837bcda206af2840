"""Arranging figures in the zone: in secret before the game (G3), and in the open after (G11)."""

import secrets
from abc import ABC, abstractmethod
from functools import partial

from skirmish.games.strategists.terminal.board.chart import FREE, show_position
from skirmish.games.strategists.terminal.board.extras import extras, obey_word, show_rules
from skirmish.games.strategists.terminal.board.position import Position
from skirmish.games.strategists.terminal.board.typed import Route, route_in
from skirmish.geometry.grid import AHEAD, Zone, cell_name, offset, parse_cell, shifted
from skirmish.kernel import Json, Refusal
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import counted, text
from skirmish.terminal.seat_menu import SeatMenu, allowed

_HELP = """\
Arrange your figures, the capitals, inside your zone.
  c2-d3         move the figure on c2 to d3, or swap it with the one there
  c2 east       turn it, in a game with facing, or point a long horse that way
  c2-d3-d2      put a long horse's head on d3 and its tail on d2
Also: undo, hint, rules, map, finish, concede, save, help, quit."""


class _Arranging(ABC):
    """Changes are tried on a copy of the figures. Nothing is ordered until the person is done."""

    def __init__(self, seat_menu: SeatMenu) -> None:
        self.seat_menu, self.terminal = seat_menu, seat_menu.terminal
        self.start = self.position = Position.at(seat_menu)
        self.earlier: list[Position] = []

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def choices(self) -> list[Choice]: ...

    @abstractmethod
    def order(self, position: Position) -> Json:
        """The order that would bring this position about, which is its preview's query too."""

    def ask(self) -> None:
        seat_menu, terminal = self.seat_menu, self.terminal
        terminal.help = text(_HELP)
        for _ in seat_menu.until_ordered():
            choices = [
                *self.choices(),
                Choice("More: hint, rules, concede", self._more, "more"),
                *[Choice("Undo the last change", self._undo, "undo")] * bool(self.earlier),
            ]
            self._draw(terminal.rows(terminal.listing(self.title(), choices, back=False)))
            terminal.menu(self.title(), choices, partial(self._typed, choices), back=False)

    def preview(self, query: Json) -> Json:
        return allowed(self.seat_menu.preview(query))

    def adopt(self, figures: dict[str, Json]) -> None:
        position = Position(self.start.scene | {"figures": figures}, self.seat_menu.seat)
        self.preview(self.order(position))
        self.earlier.append(self.position)
        self.position = position

    def example(self) -> str:
        return "c2-d3 moves or swaps" + ", c2 east turns" * self.start.has_facing

    def _undo(self) -> None:
        if not self.earlier:
            raise Refusal("there is no change to undo")
        self.position = self.earlier.pop()

    def _draw(self, below: int = 0) -> None:
        zone = Zone(*map(parse_cell, self.position.side["zone"]))
        marks = {cell_name(it): FREE for it in zone.cells()}
        show_position(self.terminal, self.position, marks, below)

    def _more(self) -> None:
        self.terminal.menu("More", extras(self.seat_menu, self.position, self._draw))

    def _typed(self, listed: list[Choice], line: str) -> bool:
        if route := route_in(line, self.position.grid):
            self._rearrange(route)
            return True
        undo = Choice("", self._undo, "undo")
        return obey_word(line, [*listed, undo, *extras(self.seat_menu, self.position, self._draw)])

    def _rearrange(self, route: Route) -> None:
        position, origin = self.position, cell_name(route.cells[0])
        figure = position.occupants.get(origin)
        if figure is None or figure["side"] != position.seat:
            raise Refusal(f"you have no figure on {origin}")
        if route.is_bare or route.back or len(route.cells) > 1 + len(figure["cells"]):
            raise Refusal(f"say where it goes: {self.example()}")
        moved = figure | {"cells": self._cells(figure, route)}
        if route.face and (position.has_facing or len(figure["cells"]) == 1):
            moved["facing"] = route.face
        changed = {figure["id"]: moved}
        vacated = [it for it in figure["cells"] if it not in moved["cells"]]
        for other in position.standing_on(moved["cells"]):
            if other is figure or other["side"] != position.seat:
                continue
            size = len(other["cells"])
            if size > len(vacated):
                raise Refusal(f"the {position.named(other['cells'])} is in the way; move it first")
            changed[other["id"]], vacated = other | {"cells": vacated[:size]}, vacated[size:]
        self.adopt(position.figures | changed)

    def _cells(self, figure: Json, route: Route) -> list[str]:
        """A long horse keeps its lie, unless its tail or a way to point is given."""
        head, *tail = map(parse_cell, figure["cells"])
        cells = route.cells[1:] or [head]
        if tail and len(cells) == 1:
            ahead = AHEAD[route.face] if route.face else offset(tail[0], head)
            cells.append(shifted(cells[0], ahead, -1))
        if not self.position.grid.holds(cells[-1]):
            raise Refusal("its tail would be off the board", "G15")
        return [cell_name(it) for it in cells]


class Deployment(_Arranging):
    def ask(self) -> None:
        self.terminal.heading(self.start.scene["name"])
        self.terminal.say(self.start.scene["text"], "italic")
        show_rules(self.seat_menu, self.start)
        self._line_up({"deploy": {}})
        self.earlier.clear()
        super().ask()

    def title(self) -> str:
        return f"Deploy in secret, from {' to '.join(self.start.side['zone'])}: {self.example()}."

    def choices(self) -> list[Choice]:
        return [
            self.seat_menu.choice("Take the field like this", self.order(self.position), "deploy"),
            Choice("Shuffle", lambda: self._line_up({"shuffle": secrets.randbits(32)}), "shuffle"),
            Choice("Go back to the ready line", partial(self._line_up, {"deploy": {}}), "line"),
        ]

    def order(self, position: Position) -> Json:
        places = [
            {"unit": it["unit"], "at": it["cells"][0], **_stance(it)}
            for it in position.figures.values()
        ]
        return {"deploy": {"places": places}}

    def _line_up(self, query: Json) -> None:
        figures = {}
        for number, place in enumerate(self.preview(query)["places"]):
            cells = [it for it in (place["at"], place["tail"]) if it]
            figures[str(number)] = place | {
                "id": str(number),
                "side": self.seat_menu.seat,
                "cells": cells,
            }
        self.adopt(figures)


class Shift(_Arranging):
    def title(self) -> str:
        most = counted(self.start.scene["options"]["shift_figures"], "figure")
        return f"You may shift {most} within your zone (G11): {self.example()}."

    def choices(self) -> list[Choice]:
        order = self.order(self.position)
        count = len(order["shift"]["figures"])
        label = f"Shift {counted(count, 'figure')} like this" if count else "Shift nothing"
        return [self.seat_menu.choice(label, order, "done")]

    def order(self, position: Position) -> Json:
        figures = [
            {"figure": was["cells"][0], "to": now["cells"][0], **_stance(now)}
            for key, was in self.start.figures.items()
            if (now := position.figures[key]) != was
        ]
        return {"shift": {"figures": figures}}


def _stance(figure: Json) -> Json:
    return {"facing": figure["facing"], "tail": next(iter(figure["cells"][1:]), None)}
