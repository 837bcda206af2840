"""Deployment (N1). Changes are made to a plan, and nothing is ordered until it is done."""

from copy import deepcopy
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
from skirmish.games.northern_war.terminal.map import FREE, show_board
from skirmish.games.northern_war.terminal.roster import all_about, train
from skirmish.geometry.grid import AHEAD, Zone, cell_name, parse_cell
from skirmish.kernel import Json, Refusal
from skirmish.terminal.prompts import Back, Choice
from skirmish.terminal.screen import text
from skirmish.terminal.seat_menu import SeatMenu, allowed

_HELP = """\
Arrange your army, the capitals, inside your zone. The roster gives each cell's
figures by line, and after k its key figures.
  e3             all about that cell
  e3 f2          move its units, to stand behind any that are on f2
  e3/2 f2        move only its second line
  e3 swap f3     exchange two cells
  e3 east        turn it
  e3 hold        give an order marker: attack, advance, hold or retire
  e3 square      form square, or line
  all hold       any of the last three, for every cell that it suits
  courier1 e2    place a courier, limber or ladder
  fort e3 f4     move the fortification on e3
Also: deploy, reset, undo, hint, map, finish, concede, help, quit."""
_STANCES = {
    word: field
    for field, words in (("facing", AHEAD), ("order", MARKERS), ("formation", FORMATIONS))
    for word in words
}


class Deployment:
    def __init__(self, seat_menu: SeatMenu) -> None:
        self.seat_menu, self.terminal, self.start = (
            seat_menu,
            seat_menu.terminal,
            Board.at(seat_menu),
        )
        self.plans: list[Json] = []
        """Every plan so far, for undo. A piece that was never placed follows the troops."""
        self._adopt({})

    def ask(self) -> None:
        seat_menu, scene = self.seat_menu, self.start.scene
        self.terminal.help = text(_HELP)
        seat_menu.introduce(scene)
        how = " in secret" * scene["options"]["secret_deployment"]
        zone = " to ".join(self.start.side["zone"])
        for _ in seat_menu.until_ordered():
            cell = self.whole["cells"][0]["at"]
            title = f"Deploy{how}, from {zone}. Type like {cell} east, {cell} hold, or help."
            choices = [
                seat_menu.choice("Take the field like this", {"deploy": self.whole}, "deploy"),
                Choice("Go back to the ready line", partial(self._adopt, {}), "reset"),
                *[Choice("Undo the last change", self._undo, "undo")] * (len(self.plans) > 1),
            ]
            extras.ask(seat_menu, title, choices, self._typed, self._draw)

    def _adopt(self, plan: Json) -> None:
        seen = allowed(self.seat_menu.preview({"deploy": plan}))
        self.whole = {key: seen[key] for key in ("cells", "pieces", "fortifications")}
        self.plans.append(self.whole | {"pieces": plan.get("pieces", {})})
        self.board = Board(self._pictured(), self.seat_menu.seat)

    def _undo(self) -> None:
        if len(self.plans) < 2:
            raise Refusal("there is no change to undo")
        self.plans.pop()
        self._adopt(self.plans.pop())

    def _pictured(self) -> Json:
        """The scene as it would be with the plan carried out."""
        scene = deepcopy(self.start.scene)
        for place in self.whole["cells"]:
            scene["ranks"][place["at"]] = place["units"]
            for key in place["units"]:
                scene["units"][key] |= {it: place[it] for it in ("at", *_STANCES.values())}
        for key, cell in self.whole["pieces"].items():
            scene["pieces"][key]["at"] = cell
        kinds = {it["kind"]: it for it in self.start.side["fortifications"]}
        for site in self.whole["fortifications"]:
            work = kinds[site["kind"]]
            scene["works"][site["at"]] = work | {
                "holder": self.seat_menu.seat,
                "hits_left": work["hits"],
            }
        return scene

    def _draw(self, below: int) -> None:
        zone = Zone(*map(parse_cell, self.start.side["zone"]))
        forts = [f"{it['kind']}\xa0{it['at']}" for it in self.whole["fortifications"]]
        note = text(", ".join(filter(None, [train(self.board), *forts])), "dim")
        marks = {cell_name(it): FREE for it in zone.cells()}
        show_board(self.terminal, self.board, marks, below + self.terminal.rows(note))
        self.terminal.show(note)

    def _typed(self, line: str) -> bool:
        board, plan = self.board, deepcopy(self.plans[-1])
        places = {it["at"]: it for it in plan["cells"]}
        match words_in(line):
            case ["undo"]:
                self._undo()
                return True
            case [cell] if is_cell(cell):
                self.terminal.show(all_about(board, board.pick(cell).cell))
                raise Back
            case ["all", word] if word in _STANCES:
                for cell, place in places.items():
                    if word != "square" or board.lines(cell)[0]["arm"] == "foot":
                        place[_STANCES[word]] = word
            case ["fort", start, end]:
                sites = {it["at"]: it for it in plan["fortifications"]}
                if board.cell(start) not in sites:
                    raise Refusal(f"you have no fortification on {start}")
                sites[start]["at"] = end
            case [one, "swap", other]:
                for cell in (one, other):
                    board.own(Picked(board.cell(cell)))
                places[one]["at"], places[other]["at"] = other, one
            case [cell, *words] if is_cell(cell):
                self._change(places, board.pick(cell), words)
            case [piece, cell] if is_cell(cell):
                if board.piece(piece)["kind"] == "caisson":
                    raise Refusal("a caisson starts with its gun", "N7")
                plan["pieces"][board.piece(piece)["id"]] = cell
            case _:
                return False
        self._adopt(plan | {"cells": [it for it in places.values() if it["units"]]})
        return True

    def _change(self, places: dict[str, Json], picked: Picked, words: list[str]) -> None:
        units, place = self.board.own(picked), places[picked.cell]
        for word in words:
            if word in _STANCES:
                place[_STANCES[word]] = word
            elif is_cell(word):
                place["units"] = [it for it in place["units"] if it not in units]
                cell = self.board.cell(word)
                if not places.get(cell, {}).get("units"):
                    places[cell] = place | {"at": cell, "units": []}
                place = places[cell]
                place["units"] += units
            else:
                raise Refusal(f"'{word}' is not a cell or one of {', '.join(_STANCES)}")
