"""Northern War as the kernel sees it: questions, orders, views and saves."""

from collections.abc import Callable
from random import Random
from typing import Any

from pydantic import TypeAdapter

from skirmish.battle.common import CommonRules
from skirmish.battle.rule_cases import Mismatch
from skirmish.battle.ruleset import BattleRequest, read_order
from skirmish.games.northern_war import cases
from skirmish.games.northern_war.rules import (
    charges,
    checks,
    deployment,
    forces,
    gunnery,
    markers,
    movement,
    muskets,
    rear,
    sampling,
    supply_train,
    turns,
)
from skirmish.games.northern_war.rules.content import Codex, Scenario
from skirmish.games.northern_war.rules.orders import Orders
from skirmish.games.northern_war.rules.state import Battle
from skirmish.games.northern_war.views import narration, preview, scene
from skirmish.kernel import Event, Json, Question, Refusal, Reply, Shown, Step
from skirmish.packs import Content

_ORDERS: dict[str, Callable[[Battle, str, Any, Step], None]] = {
    "deploy": deployment.deploy,
    "fire": gunnery.fire,
    "volley": muskets.volley,
    "reload": muskets.reload,
    "move": charges.move,
    "charge": charges.charge,
    "form": movement.form,
    "command": markers.command,
    "send": supply_train.send,
    "make_up": rear.make_up,
    "reform": rear.reform,
    "skip": turns.skip,
    "end_turn": turns.end_turn,
    "concede": turns.concede,
}


class NorthernWar(CommonRules[Battle]):
    saved = TypeAdapter(Battle)

    def __init__(self, content: Content) -> None:
        self.content = content
        self.codex = Codex(content)

    def start(self, request: BattleRequest) -> Battle:
        state = forces.muster(self.codex, request)
        checks.check_room(state)
        return state

    def questions(self, state: Battle) -> list[Question]:
        if state.phase in ("artillery", "movement") and state.turn:
            text = f"Turn {state.round}: {state.sides[state.turn].name} to play"
            return [Question(state.turn, "turn", str(state.round), text)]
        if state.phase != "deployment" or not state.first:
            return []
        secret = state.options.secret_deployment
        sides = (
            state.sides[it] for it in (state.sides if secret else state.order_from(state.first))
        )
        asked = [
            Question(it.id, "deploy", "", f"Deploy {it.name}") for it in sides if not it.deployed
        ]
        return asked if secret else asked[:1]

    def play(self, state: Battle, seat: str, order: Reply, step: Step) -> None:
        name, fields = read_order(Orders, order)
        if name != "concede" and (name == "deploy") != (state.phase == "deployment"):
            raise Refusal("deployment comes first, and only once", "N1")
        _ORDERS[name](state, seat, fields, step)
        if state.phase in ("artillery", "movement"):
            turns.carry_on(state, step)

    def advance(self, state: Battle, step: Step) -> None:
        steps = {"toss": turns.toss, "deployment": turns.begin_battle, "morale": turns.begin_turn}
        steps[state.phase](state, step)

    def view(self, state: Battle, seat: str | None) -> Battle:
        """The armies are known from the scenario. Only their deployment is ever secret."""
        hidden = state.options.secret_deployment and not state.round
        return deployment.screened(state, seat) if hidden else state

    def guess(self, view: Battle, rng: Random) -> Battle:
        """An army that the view hides has yet to deploy."""
        state = view.copy()
        for unit in state.units.values():
            state.sides[unit.side].deployed &= unit.at is not None
        return state

    def sample(self, view: Battle, question: Question, rng: Random) -> Reply:
        return sampling.sample(view, question, rng)

    def named(self, state: Battle, event: Event) -> Event:
        return narration.named(state, event)

    def told(self, event: Event) -> Event:
        return narration.told(event)

    def scene(self, view: Battle) -> Shown:
        return scene.scene(view)

    def preview(self, view: Battle, seat: str | None, query: Json) -> Shown:
        return preview.preview(view, seat, query)

    def stage(self, case: cases.Case) -> Battle:
        return cases.stage(self.codex, case)

    def compare(self, state: Battle, step: cases.CaseStep) -> list[Mismatch]:
        assert step.expect
        return list(cases.compare(state, step.expect))

    def load(self, data: Json) -> Battle:
        return super().load(data | {"codex": self.codex})


def offered(content: Content, key: str) -> Json:
    """Every option, with the value that a scenario gives it."""
    return content.get("scenarios", key, Scenario).options.model_dump(mode="json")
