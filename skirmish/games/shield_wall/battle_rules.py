"""Shield Wall as the kernel sees it: questions, orders, views and saves."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from pydantic import TypeAdapter

from skirmish.battle.common import CommonRules
from skirmish.battle.rule_cases import Mismatch
from skirmish.battle.ruleset import BattleRequest, read_order
from skirmish.games.shield_wall import cases
from skirmish.games.shield_wall.rules import fighting, forces, leaders, movement, sampling, turns
from skirmish.games.shield_wall.rules.content import Codex
from skirmish.games.shield_wall.rules.orders import Orders
from skirmish.games.shield_wall.rules.state import Battle
from skirmish.games.shield_wall.views import narration, scene
from skirmish.kernel import Event, Json, Question, Refusal, Reply, Shown, Step
from skirmish.packs import Content

_ORDERS: dict[str, Callable[[Codex, Battle, str, Any, Step], None]] = {
    "deploy": forces.deploy,
    "command": leaders.command,
    "challenge": leaders.challenge,
    "move": movement.move,
    "advance": movement.advance,
    "shoot": fighting.shoot,
    "end_turn": turns.end_turn,
}


class ShieldWall(CommonRules[Battle]):
    saved = TypeAdapter(Battle)

    def __init__(self, content: Content) -> None:
        self.content = content
        self.codex = Codex(content)

    def start(self, request: BattleRequest) -> Battle:
        return forces.muster(self.codex, request)

    def questions(self, state: Battle) -> list[Question]:
        if state.phase == "deployment":
            waiting = [side for side in state.sides.values() if not side.deployed]
            return [Question(side.id, "deploy", "", f"Deploy {side.name}") for side in waiting]
        if state.turn is None or state.duel or state.phase == "omen":
            return []
        text = f"Turn {state.round}: {state.sides[state.turn].name} to play"
        return [Question(state.turn, "turn", str(state.round), text)]

    def play(self, state: Battle, seat: str, order: Reply, step: Step) -> None:
        name, parsed = read_order(Orders, order)
        if name == "concede":
            turns.concede(state, seat, parsed, step)
            return
        if (name == "deploy") != (state.phase == "deployment"):
            raise Refusal("deployment comes first, and only once", "W2")
        _ORDERS[name](self.codex, state, seat, parsed, step)
        if name == "shoot":
            turns.end_if_beaten(state, step)

    def advance(self, state: Battle, step: Step) -> None:
        if state.phase == "deployment":
            turns.begin_battle(state, step)
        elif state.duel:
            leaders.fight_duel(state, step)
            turns.end_if_beaten(state, step)
        else:
            turns.call_on_the_gods(self.codex, state, step)

    def view(self, state: Battle, seat: str | None) -> Battle:
        """The armies are known from the scenario. Only where they stand is ever secret."""
        if state.round:
            return state
        seen = state.copy()
        for unit in seen.units.values():
            if unit.side != seat:
                unit.at, unit.facing = (0.0, 0.0), 0.0
        for leader in seen.leaders.values():
            if leader.side != seat:
                leader.unit = None
        return seen

    def guess(self, view: Battle, rng: Random) -> Battle:
        state = view.copy()
        for leader in state.leaders.values():
            if state.phase == "deployment" and leader.unit is None:
                state.sides[leader.side].deployed = False
        return state

    def sample(self, view: Battle, question: Question, rng: Random) -> Reply:
        return sampling.sample(self.codex, view, question, rng)

    def named(self, state: Battle, event: Event) -> Event:
        return narration.named(state, event)

    def told(self, event: Event) -> Event:
        return narration.told(event)

    def scene(self, view: Battle) -> Shown:
        return scene.scene(self.codex, view)

    def preview(self, view: Battle, seat: str | None, query: Json) -> Shown:
        return scene.preview(self.codex, view.copy(), seat, query)

    def stage(self, case: cases.Case) -> Battle:
        return cases.stage(self.codex, case)

    def compare(self, state: Battle, step: cases.CaseStep) -> Iterable[Mismatch]:
        assert step.expect
        return list(cases.compare(self.codex, state, step.expect))
