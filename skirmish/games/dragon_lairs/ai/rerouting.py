"""Putting off a planned move, to make it figure by figure by a better way."""

from collections.abc import Callable
from dataclasses import dataclass

from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, roll
from skirmish.games.dragon_lairs.rules.charge import charge_spot
from skirmish.games.dragon_lairs.rules.movement import leaders_first, usual_pace
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import Point
from skirmish.kernel import Json

Task = Callable[[Situation, Figure, Json], Choice | None]


@dataclass(frozen=True)
class GroundMove:
    """A planned move or charge on foot."""

    order: Json
    reason: str
    figures: list[Figure]
    goals: dict[str, Point]
    target: Figure | None

    def put_off(self, memory: Json, goals: dict[str, Point]) -> Choice | None:
        """Note each figure's move, and roll for them all unless that is done."""
        face = self.order.get("face")
        memory["moves"] = [
            {"figure": it.id, "to": list(goals[it.id]), "face": face, "reason": self.reason}
            for it in leaders_first(self.figures, goals)
        ]
        pace = self.order.get("pace", "walk")
        return None if self.figures[0].roll else roll(self.figures, pace, self.reason)


def ground_move(now: Situation, choice: Choice) -> GroundMove | None:
    reply, reason = choice
    order = reply.get("move") or reply.get("charge") or {}
    figures = now.present(order.get("figures") or [order.get("figure", "")])
    if not figures or (order.get("pace") or usual_pace(figures[0])) == "fly":
        return None
    target = now.field.figures[order["target"]] if "target" in order else None
    to = charge_spot(now.field, figures[0], target) if target else order.get("to")
    places = order.get("places") or {it.id: to for it in figures if to}
    goals = {key: (at[0], at[1]) for key, at in places.items()}
    return GroundMove(order, reason, figures, goals, target) if goals else None


def rerouted(
    now: Situation,
    memory: Json,
    next_order: Callable[[], Choice],
    checked: Callable[[Situation, Choice], Choice | None],
    go: Task,
    get_clear: Task,
) -> Choice:
    """The noted moves first, and then the plan's next order that `checked` lets through."""
    put_off: list[Choice] = []
    while True:
        while memory["moves"]:
            entry = memory["moves"].pop(0)
            for figure in now.present([entry["figure"]]):
                task = go if "to" in entry else get_clear
                if figure.side == now.side.id and (choice := task(now, figure, entry)):
                    return choice
        # A plan that insists has its way, or the two would argue for ever.
        if (planned := next_order()) in put_off:
            return planned
        if choice := checked(now, planned):
            return choice
        put_off.append(planned)
