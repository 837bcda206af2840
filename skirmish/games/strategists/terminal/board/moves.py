"""One figure's go: its paths and shots by number, or any path by typing its cells."""

from functools import cached_property, partial

from skirmish.games.strategists.terminal.board.chart import CHOSEN, PREY, REACH, show_position
from skirmish.games.strategists.terminal.board.position import Position
from skirmish.games.strategists.terminal.board.typed import Route, route_in, shot_in, straight
from skirmish.geometry.grid import cell_name, parse_cell
from skirmish.kernel import Json, Refusal
from skirmish.terminal.prompts import Choice
from skirmish.terminal.seat_menu import SeatMenu, allowed

_LISTED = 12


class Go:
    """The figure on a cell. The rules refuse one that is not the seat's own, or cannot act."""

    def __init__(self, seat_menu: SeatMenu, position: Position, cell: str) -> None:
        self.seat_menu, self.position, self.cell = seat_menu, position, cell

    @cached_property
    def seen(self) -> Json:
        """Every way that it can go. They can be very many, so a typed path does not ask."""
        return self._look([self.cell])

    def ask(self) -> None:
        terminal, position, seen = self.seat_menu.terminal, self.position, self.seen
        figure = position.occupants[self.cell]
        ways = sorted(seen["reach"].values(), key=self._rank)
        others = self._shots() + self._on_the_spot()
        if not ways and not others:
            reasons = "; ".join(seen["blocked"].values())
            raise Refusal(f"the {position.kind(figure)} on {self.cell} cannot move: {reasons}")
        choices = [self._choice(it) for it in ways[:_LISTED]] + others
        if ways[_LISTED:]:
            every = partial(terminal.menu, "Which path?", [*map(self._choice, ways)], self._typed)
            choices.append(Choice(f"All {len(ways)} paths", every, "all"))
        prey = [cell for it in (*ways, *seen["shots"].values()) for cell in it["removed"]]
        marks = dict.fromkeys(seen["reach"], REACH) | dict.fromkeys(prey, PREY)
        marks |= dict.fromkeys(figure["cells"], CHOSEN)
        title = f"{position.kind(figure).capitalize()} on {self.cell}, {seen['left']} to spend."
        title += " Type a number, a cell to go to, or a whole path."
        below = terminal.rows(terminal.listing(title, choices, back=True))
        show_position(terminal, position, marks, below)
        terminal.menu(title, choices, self._typed)

    def take(self, route: Route) -> None:
        """Go as a route says, or ask where if it is the figure's cell alone."""
        if route.is_bare:
            self.ask()
        else:
            self._follow(route)

    def _follow(self, route: Route) -> None:
        """A gap along a line is crossed straight. For any other, a path is proposed first."""
        path, guessed = [self.cell], False
        diagonals = self.position.scene["options"]["diagonals"]
        for cell in route.cells[1:]:
            if line := straight(parse_cell(path[-1]), cell, diagonals=diagonals):
                path += map(cell_name, line)
            else:
                path, guessed = self._best_path(path, cell_name(cell)), True
        move: Json = {"path": path, "face": route.face, "back": route.back}
        if guessed:
            self.seat_menu.terminal.confirm(f"Go {self._told(path, self._look(**move))}?")
        self.seat_menu.order({"move": move})

    def _look(self, path: list[str], **ending: object) -> Json:
        return allowed(self.seat_menu.preview({"path": {"path": path, **ending}}))

    def _best_path(self, begun: list[str], goal: str) -> list[str]:
        reach = self._look(begun)["reach"]
        if goal not in reach:
            advice = f"type {self.cell} alone to see its paths"
            raise Refusal(f"no legal path goes on from {begun[-1]} to {goal}; {advice}", "G1")
        return list(reach[goal]["path"])

    def _rank(self, way: Json) -> tuple[int, int, list[str]]:
        """The most harm to the enemy first, and then the shortest."""
        removed = self.position.standing_on(way["removed"])
        harm = sum(-1 if it["side"] == self.position.seat else 1 for it in removed)
        return way["fallen"] - harm, way["spent"], way["path"]

    def _told(self, path: list[str], way: Json) -> str:
        removed = f", removing {self.position.named(way['removed'])}" * bool(way["removed"])
        return "-".join(path) + removed + ", and falling too" * bool(way["fallen"])

    def _choice(self, way: Json) -> Choice:
        return self.seat_menu.choice(self._told(way["path"], way), {"move": {"path": way["path"]}})

    def _shots(self) -> list[Choice]:
        return [
            self.seat_menu.choice(
                f"{it['figure']}x{target}: shoot {self.position.named(it['removed'])}",
                {"shoot": {"figure": it["figure"], "target": target}},
            )
            for target, it in self.seen["shots"].items()
        ]

    def _on_the_spot(self) -> list[Choice]:
        seat_menu, seen, path = self.seat_menu, self.seen, {"path": [self.cell]}
        choices = [
            seat_menu.choice(
                f"{self.cell} {it}: turn on the spot", {"move": path | {"face": it}}, it
            )
            for it in seen["faces"]
            if it != seen["facing"]
        ]
        if seen["back"]:
            label = f"{self.cell} back: back into {seen['back']}"
            choices.append(seat_menu.choice(label, {"move": path | {"back": True}}))
        return choices

    def _typed(self, line: str) -> bool:
        grid, start = self.position.grid, parse_cell(self.cell)
        if shot := shot_in(line, grid):
            self.seat_menu.order({"shoot": {"figure": shot[0], "target": shot[1]}})
            return True
        if not (route := route_in(line, grid)):
            return False
        first = cell_name(route.cells[0])
        # A friend's cell names that friend, so that a change of mind never tramples it (G13).
        if any(it["side"] == self.position.seat for it in self.position.standing_on([first])):
            Go(self.seat_menu, self.position, first).take(route)
        elif len(route.cells) == 1 and first in self.seen["reach"]:
            listed = [parse_cell(it) for it in self.seen["reach"][first]["path"]]
            self._follow(route._replace(cells=listed))
        elif len(route.cells) == 1 and first in self.seen["shots"]:
            raise Refusal(f"it cannot go to {first}; to shoot, type {self.cell}x{first}")
        else:
            self._follow(route._replace(cells=[start, *route.cells]))
        return True
