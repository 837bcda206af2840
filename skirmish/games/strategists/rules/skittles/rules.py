"""Skittles as the ruleset sees it: questions, orders and views."""

from collections.abc import Iterable, Iterator
from random import Random

from skirmish.battle.common import check_own
from skirmish.battle.events import DeployedEvent
from skirmish.battle.rule_cases import Mismatch
from skirmish.battle.ruleset import read_order
from skirmish.battle.scenes import Outline
from skirmish.games.strategists.rules.content import Codex, Scenario
from skirmish.games.strategists.rules.skittles import armies, cases, narration, scene, shots, turns
from skirmish.games.strategists.rules.skittles.options import SkittlesOptions
from skirmish.games.strategists.rules.skittles.orders import Orders
from skirmish.games.strategists.rules.skittles.state import SkittlesGame
from skirmish.kernel import Event, Json, Question, Refusal, Reply, Shown, Step
from skirmish.packs import Trail


class SkittlesGames:
    def __init__(self, codex: Codex) -> None:
        self.codex = codex

    def start(self, key: str, scenario: Scenario, options: SkittlesOptions) -> SkittlesGame:
        return armies.seat(key, scenario, options)

    def offered(self, scenario: Scenario) -> list[str]:
        return list(SkittlesOptions.model_fields)

    def faults(self, key: str, scenario: Scenario) -> Iterator[tuple[Trail, str]]:
        try:
            armies.seat(key, scenario, scenario.options)
        except Refusal as refusal:
            yield ("options",), str(refusal)

    def questions(self, state: SkittlesGame) -> list[Question]:
        if state.phase == "deployment":
            waiting = (it for it in state.sides.values() if not (it.deployed or it.out))
            return [Question(it.id, "deploy", "", f"Set up {it.name}") for it in waiting]
        if state.phase != "turn" or not state.turn:
            return []
        text = f"Round {state.round}: {state.sides[state.turn].name} to shoot"
        return [Question(state.turn, "turn", str(state.round), text)]

    def play(self, state: SkittlesGame, seat: str, order: Reply, step: Step) -> None:
        name, given = read_order(Orders, order)
        if name == "concede":
            check_own(seat, given, "G21")
            turns.concede(state, seat, step)
        elif name == "deploy":
            armies.stand_up(state, seat, armies.checked_places(state.sides[seat], given.places))
            state.sides[seat].deployed = True
            step.emit(DeployedEvent(type="deployed", side=seat))
        elif (state.phase, state.turn) != ("turn", seat):
            raise Refusal(f"it is not {state.sides[seat].name}'s shot", "G21")
        else:
            shots.bowl(state, seat, given, step)
            turns.after_shot(state, step)

    def advance(self, state: SkittlesGame, step: Step) -> None:
        (turns.next_turn if state.round else turns.begin)(state, step)

    def view(self, state: SkittlesGame, seat: str | None) -> SkittlesGame:
        """Only the set-up is secret, until the first shot is drawn for."""
        if state.round:
            return state
        seen = state.copy()
        seen.figures = {key: it for key, it in state.figures.items() if it.side == seat}
        return seen

    def guess(self, view: SkittlesGame, rng: Random) -> SkittlesGame:
        state = view.copy()
        for key in () if state.round or state.options.mixed else state.playing():
            side = state.sides[key]
            if side.zone and side.deployed and not state.army(key):
                armies.stand_up(state, key, armies.random_formation(side.zone, side.size, rng))
        return state

    def sample(self, view: SkittlesGame, question: Question, rng: Random) -> Reply:
        """A shot goes somewhere near an enemy, or a game would take all day."""
        side = view.sides[question.seat]
        if question.kind == "deploy":
            assert side.zone
            places = armies.random_formation(side.zone, side.size, rng)
            return {"deploy": {"places": [list(it) for it in places]}}
        x, y = rng.choice(view.enemies(side.id)).at
        near = (x + rng.uniform(-3, 3), y + rng.uniform(-3, 3))
        return {"bowl": shots.aimed_at(view, side.id, near).model_dump()}

    def fallback(self, view: SkittlesGame, question: Question) -> Reply:
        if question.kind == "deploy":
            return {"deploy": {}}
        at = view.enemies(question.seat)[0].at
        return {"bowl": shots.aimed_at(view, question.seat, at).model_dump()}

    def named(self, state: SkittlesGame, event: Event) -> Event:
        return narration.named(state, event)

    def told(self, event: Event) -> Event:
        return narration.told(event)

    def scene(self, view: SkittlesGame, outline: Outline) -> Shown:
        return scene.scene(view, outline)

    def preview(self, view: SkittlesGame, seat: str | None, query: Json) -> Shown:
        return scene.preview(view, seat, query)

    def stage(
        self, scenario: Scenario, options: SkittlesOptions, case: cases.SkittlesCase
    ) -> SkittlesGame:
        return cases.stage(armies.seat("case", scenario, options), case)

    def compare(self, state: SkittlesGame, expect: cases.SkittlesExpect) -> Iterable[Mismatch]:
        return cases.compare(state, expect)
