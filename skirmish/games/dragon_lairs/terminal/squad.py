"""The orders for one figure or a squad, as both menus and typed words give them.

Every path is previewed first, so that nobody wakes a dragon by accident.
"""

from collections.abc import Sequence
from functools import cached_property
from math import atan2, cos, degrees, radians, sin

from skirmish.games.dragon_lairs.terminal.board import Board
from skirmish.games.dragon_lairs.terminal.odds import (
    chances,
    duel_chances,
    modifiers,
    perils,
    wakings,
)
from skirmish.kernel import Json, Refusal
from skirmish.terminal.compass import Point, bearing, point_in
from skirmish.terminal.screen import text
from skirmish.terminal.seat_menu import SeatMenu, allowed


class Squad:
    def __init__(self, seat_menu: SeatMenu, board: Board, keys: Sequence[str]) -> None:
        self.seat_menu, self.board, self.keys = seat_menu, board, list(keys)
        self.who: Json = {"figure": keys[0]} if len(keys) == 1 else {"figures": self.keys}

    @cached_property
    def can(self) -> Json:
        """The first figure's choices."""
        return self.seat_menu.preview({"figure": self.keys[0]})

    @property
    def has_rolled(self) -> bool:
        return self.board.figures[self.keys[0]]["allowance"] is not None

    def usual_pace(self) -> str:
        paces: dict[str, Json] = self.can["paces"]
        return next((pace for pace, it in paces.items() if not it["why"]), "walk")

    def place(self, words: str, pace: str | None = None) -> Point:
        """The spot meant by `30,12`, `north`, `north 5`, `prize`, a lair's id or a figure."""
        scene, (first, _, rest) = self.board.scene, words.partition(" ")
        if point := point_in(words):
            return point
        if (angle := bearing(first)) is not None:
            steps = point_in(f"{rest},0")
            if steps or not rest:
                return self.toward(angle, steps and steps[0], pace)
        if words.lower() == "prize" and scene["prize_ground"]:
            x, y = scene["prize_ground"]["at"]
        elif words in scene["lairs"]:
            x, y = scene["lairs"][words]["at"]
        elif key := self.board.find(words, self.board.standing):
            x, y = self.board.figures[key]["at"]
        else:
            forms = "x,y, a figure's letter, prize, or a direction such as north or ne 5"
            raise Refusal(f"'{words}' is not a place; type {forms}")
        return x, y

    def toward(self, angle: float, steps: float | None = None, pace: str | None = None) -> Point:
        """So many steps along a bearing, or as many as could be rolled."""
        if steps is None:
            paces = self.can["paces"]
            steps = paces.get(pace or self.usual_pace(), paces["walk"])["allowances"][-1][0]
        (x, y), (width, height) = self.board.centre(self.keys), self.board.scene["table"]
        x, y = x + steps * cos(radians(angle)), y + steps * sin(radians(angle))
        return min(max(x, 0), width), min(max(y, 0), height)

    def moving(self, to: Point, pace: str | None) -> Json:
        x, y = self.board.centre(self.keys)
        goal = {"to": list(to)} if len(self.keys) == 1 else {"by": [to[0] - x, to[1] - y]}
        return {"move": self.who | goal | {"pace": pace or self.usual_pace()}}

    def charging(self, target: str) -> Json:
        return {"charge": self.who | {"target": target}}

    def go(self, order: Json) -> None:
        self._dare(allowed(self.seat_menu.preview(order)))
        self.seat_menu.order(order)

    def _dare(self, forecast: Json) -> None:
        if woken := wakings(forecast):
            self.seat_menu.terminal.confirm(
                f"Careful: on this path {' and '.join(woken)}. Go anyway?"
            )
        for peril in perils(forecast):
            self.seat_menu.terminal.say(peril, "yellow")

    def _together(self, name: str, fields: Json, **changes: object) -> None:
        """An `advance` or an `assault` (T7), saying who is left out."""
        plan = self.seat_menu.preview({name: {"figures": self.keys} | fields})
        if not plan["order"]:
            raise Refusal(next(iter(plan["left_out"].values())))
        self._dare(plan)
        for why in plan["left_out"].values():
            self.seat_menu.terminal.say(why, "dim")
        self.seat_menu.order({name: plan["order"][name] | changes})

    @property
    def is_one_formation(self) -> bool:
        return set(self.keys) <= set(self.can["formation"])

    def move(self, to: Point, pace: str | None = None) -> None:
        if self.is_one_formation:
            self.go(self.moving(to, pace))
        else:
            self._together("advance", {"to": list(to), "pace": pace or "walk"}, keep_going=False)

    def keep_going(self, to: Point) -> None:
        self._together("advance", {"to": list(to)}, keep_going=True)

    def stand(self, task: str | None) -> None:
        self.seat_menu.order({"standing": {"figures": self.keys, "task": task}})

    def roll(self, pace: str | None = None) -> None:
        name = "move" if self.is_one_formation else "advance"
        self.seat_menu.order({name: self.who | {"pace": pace or self.usual_pace()}})

    def face(self, to: Point) -> None:
        x, y = self.board.centre(self.keys)
        self.turn(round(degrees(atan2(to[1] - y, to[0] - x)), 1) % 360)

    def turn(self, angle: float) -> None:
        self.seat_menu.order({"move": self.who | {"face": angle}})

    def alone(self, verb: str) -> str:
        if len(self.keys) > 1:
            raise Refusal(f"figures {verb} one at a time")
        return self.keys[0]

    def archers(self) -> Json:
        """The first archer's choices against each enemy."""
        bows = [key for key in self.keys if self.board.figures[key]["missile"] == "bow"]
        targets: Json = self.seat_menu.preview({"figure": bows[0]})["targets"] if bows else {}
        return targets

    def strike(self, verb: str, target: str) -> None:
        """A `charge`, `volley`, `attack` or `shoot`. Every archer who can joins a volley."""
        if len(self.keys) > 1 and (verb in ("attack", "shoot") or not self.is_one_formation):
            manner = "charge" if verb == "charge" else "natural"
            self._together("assault", {"target": target, "manner": manner})
        elif verb == "charge":
            self.go(self.charging(target))
        elif verb == "volley":
            archers = self.archers().get(target, {}).get("volley") or self.keys
            self.seat_menu.order({"volley": {"figures": archers, "target": target}})
        else:
            order = {verb: {"figure": self.alone(verb), "target": target}}
            if target in self.can["targets"] and not self.can["targets"][target][verb]["why"]:
                self.show_odds(target)
            self.seat_menu.order(order)

    def challenge(self, target: str) -> None:
        order = {"challenge": {"figure": self.alone("challenge"), "target": target}}
        for each in self.can["challenges"]:
            if each["target"] == target and not each["why"]:
                self.seat_menu.terminal.confirm(f"{duel_chances(each['odds'])} Challenge?")
        self.seat_menu.order(order)

    def show_odds(self, target: str) -> None:
        for key in self.keys:
            odds = self.seat_menu.preview({"odds": {"figure": key, "target": target}})
            if not odds["possible"]:
                raise Refusal(odds["why"])
            pair = self.board.label(key) + text(" at ") + self.board.named(target)
            self.seat_menu.terminal.say(pair + text(": ") + chances(odds))
            self.seat_menu.terminal.say(modifiers(odds), "dim")
