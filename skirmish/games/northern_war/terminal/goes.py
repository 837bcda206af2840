"""One cell's go: what it can do, by number, and the questions that come before each order."""

from collections.abc import Iterator, Sequence
from functools import partial

from skirmish.games.northern_war.terminal import odds
from skirmish.games.northern_war.terminal.board import MARKERS, Board, Picked, is_cell
from skirmish.games.northern_war.terminal.map import CHOSEN, REACH, TARGET
from skirmish.geometry.grid import king_steps, offset, parse_cell, relative
from skirmish.kernel import Json, Refusal
from skirmish.terminal.prompts import Choice
from skirmish.terminal.seat_menu import SeatMenu, allowed

_NO_TARGET = "there is nothing of the enemy's to fire at on {}"


class Go:
    def __init__(self, seat_menu: SeatMenu, board: Board, picked: Picked) -> None:
        self.seat_menu, self.terminal, self.board = seat_menu, seat_menu.terminal, board
        board.own(picked)
        self.cell, self.lines = picked.cell, list(picked.lines)
        self.front = board.lines(self.cell)[0]
        self.seen = seat_menu.preview({"cell": {"cell": self.cell, "lines": self.lines}})
        self.is_firing = board.scene["phase"] == "artillery" and self.front["arm"] == "gun"

    def marks(self) -> dict[str, str]:
        seen = self.seen
        targets = [
            *seen["volleys"],
            *seen["fire"],
            *(it["melee"]["target"] for it in seen["charges"]),
        ]
        reach = [] if self.is_firing else [it["to"] for it in seen["moves"]]
        return dict.fromkeys(reach, REACH) | dict.fromkeys(targets, TARGET) | {self.cell: CHOSEN}

    def choices(self) -> Iterator[Choice]:
        seen = self.seen
        if not seen["why"]:
            yield from self._attacks()
            if not self.is_firing:
                yield from self._manoeuvres()
            yield Choice("Hold its fire" if self.is_firing else "End its go", self.skip, "skip")
        if not seen["command"]:
            yield Choice(f"Change its order from {self.front['order']}", self._pick_order, "order")
        if seen["make_up"] and not self.is_firing:
            yield Choice("Make it up from a neighbour", self.pick_source, "makeup")

    def _attacks(self) -> Iterator[Choice]:
        seen, named = self.seen, self.board.named
        for target, shot in seen["fire"].items():
            what = named(target) if shot["troops"] else f"the walls of {target}"
            harms = (("troops", "kills"), ("walls", "hits the walls"))
            harm = ", ".join(f"{verb} {shot[it]['mean']:.1f}" for it, verb in harms if shot[it])
            yield Choice(
                f"{shot['shot'].capitalize()} at {what}: {harm}", partial(self.fire, target)
            )
        for target, volley in seen["volleys"].items():
            label = f"Volley at {named(target)}: kills {volley['mean']:.1f}"
            yield Choice(label, partial(self.fire, target))
        for it in seen["charges"]:
            way = f" by {it['by']}" * bool(it["by"]) + ", on a 4-6" * it["extra"]
            label = f"Charge {it['melee']['target']}{way}: wins {it['melee']['win']:.0%}"
            yield Choice(label, partial(self._charge, it))

    def _manoeuvres(self) -> Iterator[Choice]:
        seen = self.seen
        if ahead := [it for it in seen["moves"] if self._is_straight_ahead(it)]:
            far = max(ahead, key=lambda it: it["spent"])
            label = f"Ahead to {far['to']}" + f", and fight {far['fights']}" * bool(far["fights"])
            yield Choice(label, partial(self._march, far["steps"]), "ahead")
        if seen["moves"]:
            yield Choice("Move or turn", self.pick_move, "move")
        if not seen["reload"]:
            yield Choice("Reload, for one cell", self.reload, "reload")
        if not seen["form"]["why"]:
            other = seen["form"]["formation"]
            yield Choice(f"Form {other}", partial(self.form, other), other)

    def _is_straight_ahead(self, move: Json) -> bool:
        way = offset(parse_cell(self.cell), parse_cell(move["to"]))
        right, ahead = relative(way, self.front["facing"])
        return move["facing"] == self.front["facing"] and not right and ahead > 0

    def _give(self, order: Json, question: str = "") -> None:
        """Ask first if there is a question, or if another cell would lose its go by it (N10)."""
        allowed(self.seen)
        warning = ""
        if self.is_firing and not {"fire", "skip"} & set(order):
            warning = "This ends the artillery phase, and every cell to its left loses its go."
        elif self.seen["forfeits"]:
            warning = f"This passes over {', '.join(self.seen['forfeits'])} (N10)."
        if warning or question:
            self.terminal.confirm(f"{warning} {question or 'Go on?'}".strip())
        self.seat_menu.order(order)

    def fire(self, target: str, at_walls: bool = False) -> None:
        seen, order = allowed(self.seen), {"cell": self.cell, "target": target}
        if self.front["arm"] == "gun" and not seen["fire"] and target not in seen["no_shot"]:
            raise Refusal("guns fire once, in the artillery phase", "N16")
        if shot := seen["fire"].get(target):
            losses, hits, reply = shot["troops"], shot["walls"], {"fire": order}
        elif at_walls and self.front["arm"] != "gun":
            raise Refusal("only guns can batter walls", "N19")
        elif target in seen["volleys"]:
            losses, hits, reply = seen["volleys"][target], None, {"volley": order}
        else:
            raise Refusal(seen["no_shot"].get(target) or _NO_TARGET.format(target))
        for title, spread in (("Losses on", losses), ("Hits on the walls of", hits)):
            if spread:
                self.terminal.show(odds.spread(f"{title} {target}", spread))
        self._give(reply, "Fire?")

    def charge(self, where: str | None = None) -> None:
        """`where` is the enemy's cell, or the one to go by."""
        charges = allowed(self.seen)["charges"]
        fitting = (it for it in charges if where in (None, it["by"], it["melee"]["target"]))
        if found := next(fitting, None):
            self._charge(found)
        else:
            needs = "the order attack, and an enemy ahead or one cell beyond"
            raise Refusal(f"{self.cell} has no such charge: it needs {needs}", "N14")

    def _charge(self, charge: Json) -> None:
        volleys = self.seen["volleys"]
        if charge["extra"]:
            self.terminal.say("It gets there only on a 4-6 (N14).", "yellow")
            volleys = None
        elif charge["by"]:
            move = {"cell": self.cell, "steps": [charge["by"]]}
            volleys = self.seat_menu.preview({"move": move}).get("volleys", {})
        self._fight("charge", {"cell": self.cell, "by": charge["by"]}, charge["melee"], volleys)

    def _fight(self, name: str, order: Json, melee: Json, volleys: Json | None) -> None:
        """`volleys` are those from where it fights, or None if no preview reaches that cell."""
        self.terminal.show(odds.melee(melee))
        choices = [Choice("Fight", partial(self._give, {name: order}), "fight")]
        if volley := (volleys or {}).get(melee["target"]):
            self.terminal.show(odds.spread("If you fire first, they also lose", volley))
        if volley or (volleys is None and self.front["loaded"] and not self.front["fired"]):
            fire = partial(self._give, {name: order | {"volley": True}})
            choices.append(Choice("Fire a volley, then fight", fire, "fire"))
        self.terminal.menu(f"Attack {self.board.named(melee['target'])}?", choices)

    def move(self, steps: Sequence[str]) -> None:
        """A cell, with or without a facing, is reached the cheapest way. A path is as given."""
        moves, facing = allowed(self.seen)["moves"], self.front["facing"]
        wanted = [*steps, facing][:2] if len(steps) <= 2 else None
        known = (it["steps"] for it in moves if [it["to"], it["facing"]] == wanted)
        turning = (it["steps"] for it in moves if [it["to"]] == list(steps))
        way = next(known, None) or next(turning, None)
        if not way and len(steps) == 1 and is_cell(steps[0]):
            far = king_steps(parse_cell(self.cell), self.board.grid.cell(steps[0]))
            if far > 1 and moves:
                reach = ", ".join(dict.fromkeys(it["to"] for it in moves))
                raise Refusal(f"{self.cell} cannot reach {steps[0]}; it can end on {reach}", "N12")
        self._march(way or steps)

    def _march(self, steps: Sequence[str]) -> None:
        order = {"move": {"cell": self.cell, "steps": list(steps), "lines": self.lines}}
        seen = allowed(self.seat_menu.preview(order))
        if seen["melee"]:
            self._fight("move", order["move"], seen["melee"], seen["volleys"])
        else:
            self._give(order)

    def pick_move(self) -> None:
        ends: dict[str, list[Json]] = {}
        for move in allowed(self.seen)["moves"]:
            ends.setdefault(move["to"], []).append(move)
        if not ends:
            raise Refusal(f"{self.cell} can neither move nor turn", "N12")
        choices = [
            Choice(
                "Turn on the spot" if to == self.cell else to, partial(self._pick_facing, it), to
            )
            for to, it in sorted(ends.items(), key=lambda it: parse_cell(it[0]))
        ]
        self.terminal.menu("Where to?", choices)

    def _pick_facing(self, moves: list[Json]) -> None:
        choices = [
            Choice(
                it["facing"].capitalize() + f", and fight {it['fights']}" * bool(it["fights"]),
                partial(self._march, it["steps"]),
                it["facing"],
            )
            for it in moves
        ]
        if len(choices) == 1:
            choices[0].do()
        else:
            self.terminal.menu("Facing which way?", choices)

    def reload(self) -> None:
        allowed({"why": self.seen["reload"]})
        self._give({"reload": self.cell})

    def form(self, formation: str) -> None:
        self._give({"form": {"cell": self.cell, "formation": formation}})

    def skip(self) -> None:
        self._give({"skip": self.cell})

    def command(self, marker: str) -> None:
        self.seat_menu.order({"command": {"cell": self.cell, "order": marker}})

    def _pick_order(self) -> None:
        others = (it for it in MARKERS if it != self.front["order"])
        choices = [Choice(it.capitalize(), partial(self.command, it), it) for it in others]
        self.terminal.menu("Which order?", choices)

    def make_up(self, unit: str, source: str, privates: int) -> None:
        order = {"make_up": {"unit": unit, "source": source, "privates": privates}}
        self._give(order, "Both cells spend their go, and any to their left lose theirs. Go on?")

    def pick_source(self) -> None:
        units, choices = self.board.units, []
        for it in self.seen["make_up"]:
            unit, source = units[it["unit"]], units[it["source"]]
            label = f"{unit['name']} takes {it['most']} from {source['name']} on {source['at']}"
            choices.append(
                Choice(label, partial(self.make_up, it["unit"], it["source"], it["most"]))
            )
        if not choices:
            raise Refusal(f"no unit of the same status can make up {self.cell}", "N8")
        self.terminal.menu("Make up which?", choices)
