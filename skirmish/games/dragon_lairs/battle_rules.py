"""Dragon Lairs as the kernel sees it: questions, orders, views and saves."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from pydantic import TypeAdapter

from skirmish.battle.common import CommonRules
from skirmish.battle.rule_cases import Mismatch
from skirmish.battle.ruleset import BattleRequest, read_order
from skirmish.games.dragon_lairs import cases
from skirmish.games.dragon_lairs.rules import (
    abilities,
    bows,
    challenges,
    charge,
    deployment,
    disengage,
    hidden_deployment,
    melee,
    movement,
    muster,
    reactions,
    sampling,
    turns,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, lay_table
from skirmish.games.dragon_lairs.rules.content import Codex, Ground
from skirmish.games.dragon_lairs.rules.orders import Orders
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleSetup
from skirmish.games.dragon_lairs.rules.squads import advance, all_attack, assault, standing_orders
from skirmish.games.dragon_lairs.rules.state import Battle
from skirmish.games.dragon_lairs.views import narration, preview, scene
from skirmish.geometry import Table
from skirmish.kernel import Event, Json, Question, Refusal, Reply, Shown, Step
from skirmish.packs import Content

_IN_TURN: dict[str, Callable[[Battlefield, Step, str, Any], None]] = {
    "move": movement.move,
    "charge": charge.charge,
    "attack": melee.attack,
    "shoot": bows.shoot,
    "volley": bows.volley,
    "advance": advance.advance,
    "assault": assault.assault,
    "all_attack": all_attack.all_attack,
    "standing": standing_orders.give,
    "reactions": reactions.set_reactions,
    "disengage": disengage.disengage,
    "use": abilities.use,
    "challenge": challenges.challenge,
    "end_turn": turns.end_turn,
}
_OVERRULING = ("move", "charge", "disengage")
"""Orders that end a standing order. A squad's own see to that themselves."""


class DragonLairs(CommonRules[Battle]):
    """The rules of a battle. One pymunk table is kept, and follows whichever state is asked of."""

    saved = TypeAdapter(Battle)

    def __init__(self, content: Content) -> None:
        self.content = content
        self.codex = Codex(content)
        self._field: Battlefield | None = None
        self._table: tuple[Ground, Table] | None = None

    def field(self, state: Battle) -> Battlefield:
        """The state, ready to be measured. Good until this is called with another state."""
        if self._field is None or self._field.state is not state:
            ground = state.ground
            if self._table is None or not _same_table(self._table[0], ground):
                self._table = ground, lay_table(self.codex, ground)
            earlier = self._field.findings if self._field else None
            self._field = Battlefield(self.codex, state, self._table[1], earlier)
        return self._field

    def start(self, request: BattleRequest) -> Battle:
        state = muster.begin(self.codex, muster.requested_setup(self.codex, request))
        for side in state.sides.values():
            deployment.check_fit(self.field(state), side)
        return state

    def begin(self, setup: BattleSetup) -> Battle:
        state = muster.begin(self.codex, setup)
        for side in state.sides.values():
            deployment.make_room(self.field(state), side)
        self.hold_back(state)
        return state

    def hold_back(self, state: Battle) -> None:
        """Keep in reserve whoever has no room in a zone, so that every side can deploy (K1)."""
        for side in state.sides.values():
            if not side.deployed:
                deployment.hold_back(self.field(state), side)

    def questions(self, state: Battle) -> list[Question]:
        if state.duel:
            return []
        if state.turn:
            text = f"Round {state.round}: {state.sides[state.turn].name} to play"
            return [Question(state.turn, "turn", str(state.round), text)]
        if state.phase == "deployment":
            return [
                Question(side.id, "deploy", "", f"Deploy {side.name}")
                for side in state.sides.values()
                if not side.deployed
            ]
        return []

    def play(self, state: Battle, seat: str, order: Reply, step: Step) -> None:
        name, parsed = read_order(Orders, order)
        field = self.field(state)
        if name == "concede":
            turns.concede(field, step, seat, parsed)
        elif (name == "deploy") != (state.phase == "deployment"):
            raise Refusal("deployment comes first, and only once", "T3")
        elif name == "deploy":
            deployment.deploy(field, step, seat, parsed)
        else:
            _IN_TURN[name](field, step, seat, parsed)
            if name in _OVERRULING:
                named = getattr(parsed, "figures", None) or [parsed.figure]
                standing_orders.release(state.sides[seat], named)
        turns.settle_fates(field, step)

    def advance(self, state: Battle, step: Step) -> None:
        if state.phase == "deployment":
            turns.begin_battle(self.field(state), step)
        elif state.duel:
            challenges.fight_duel(self.field(state), step)
        else:
            turns.play_monsters(self.field(state), step)
        turns.settle_fates(self.field(state), step)

    def view(self, state: Battle, seat: str | None) -> Battle:
        return hidden_deployment.view(state, seat)

    def guess(self, view: Battle, rng: Random) -> Battle:
        return hidden_deployment.guess(self.codex, view)

    def sample(self, view: Battle, question: Question, rng: Random) -> Reply:
        return sampling.sample(self.field(view), question, rng)

    def named(self, state: Battle, event: Event) -> Event:
        return narration.named(self.codex, state, event)

    def told(self, event: Event) -> Event:
        return narration.told(event)

    def scene(self, view: Battle) -> Shown:
        return scene.scene(self.field(view))

    def preview(self, view: Battle, seat: str | None, query: Json) -> Shown:
        return preview.preview(self.field(view.copy()), seat, query)

    def stage(self, case: cases.Case) -> Battle:
        return cases.stage(self.codex, case)

    def compare(self, state: Battle, step: cases.CaseStep) -> Iterable[Mismatch]:
        assert step.expect
        return list(cases.compare(self.field(state), step.expect))


def _same_table(one: Ground, other: Ground) -> bool:
    return one is other or (one.table, one.terrain) == (other.table, other.terrain)
