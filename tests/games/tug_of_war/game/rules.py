"""The content, the state and the rules."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from skirmish.battle import common
from skirmish.battle.ruleset import read_order
from skirmish.kernel import Dice, Question, Refusal
from skirmish.kernel.events import worded
from skirmish.packs import Entry, Id, Model

EFFORTS = {"pull": Dice(1, 4), "heave": Dice(1, 12, -4)}


class Team(Model):
    name: str


class Scenario(Entry):
    sides: Annotated[dict[Id, Team], Field(min_length=2, max_length=2)]
    mark: Annotated[int, Field(ge=1, le=50)] = 6
    """How far the rope must be drawn."""


class Orders(Model):
    tug: Literal["pull", "heave"] | None = None
    concede: str | None = None


@dataclass(slots=True, kw_only=True)
class Tug(common.Battle):
    sides: dict[str, common.Side]
    mark: int
    rope: int = 0
    """Positive towards the first side."""


class TugOfWar(common.CommonRules[Tug]):
    saved = TypeAdapter(Tug)

    def __init__(self, content):
        self.content = content

    def start(self, request):
        it = self.content.get("scenarios", request.scenario, Scenario)
        sides = {key: common.Side(id=key, name=team.name) for key, team in it.sides.items()}
        told = {"scenario": request.scenario, "name": it.name, "text": it.text}
        first = next(iter(sides))
        return Tug(**told, sides=sides, mark=it.mark, phase="turn", first=first, turn=first)

    def questions(self, state):
        return [Question(state.turn, "turn", str(state.round), "Tug")] if state.turn else []

    def play(self, state, seat, order, step):
        name, given = read_order(Orders, order)
        if name == "concede":
            common.check_own(seat, given, "R2", "concede")
            state.sides[seat].out = "concession"
            return state.end([state.after(seat)], "concession", step)
        drawn = sum(step.roll(EFFORTS[given], seat, f"a {given}")) + EFFORTS[given].plus
        state.rope += drawn if seat == state.first else -drawn
        step.emit({"type": "tugged", "team": state.sides[seat].name, "drawn": drawn})
        state.round += seat == state.first
        state.turn = state.after(seat)
        if abs(state.rope) >= state.mark:
            state.end([state.first if state.rope > 0 else state.after(state.first)], "mark", step)
        return None

    def view(self, state, seat):
        return state

    def guess(self, view, rng):
        return view.copy()

    def sample(self, view, question, rng):
        return {"tug": rng.choice(list(EFFORTS))}

    def fallback(self, view, question):
        return {"tug": "pull"}

    def named(self, state, event):
        return event

    def told(self, event):
        if event["type"] == "tugged":
            return worded(event, f"{event['team']} draws the rope {event['drawn']}.")
        return worded(event, "The rope is let go.")

    def scene(self, view):
        sides = {it.id: {"name": it.name, "seat": at} for at, it in enumerate(view.sides.values())}
        return {**view.outline(self.content.ruleset), "sides": sides, "rope": view.rope}

    def preview(self, view, seat, query):
        raise Refusal("there is nothing to preview")
