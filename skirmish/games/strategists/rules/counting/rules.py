"""The counting games as the ruleset sees them. Nothing in them is secret."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from skirmish.battle.common import check_own
from skirmish.battle.rule_cases import Mismatch
from skirmish.battle.ruleset import read_order
from skirmish.battle.scenes import Outline
from skirmish.games.strategists.rules.content import Codex, Scenario
from skirmish.games.strategists.rules.counting import (
    alliances,
    armies,
    cases,
    narration,
    scene,
    turns,
)
from skirmish.games.strategists.rules.counting.orders import CountingOrders
from skirmish.games.strategists.rules.counting.state import CountingGame
from skirmish.games.strategists.rules.options import Options
from skirmish.kernel import Event, Json, Question, Refusal, Reply, Shown, Step
from skirmish.packs import Trail

_OFFERS_AT_RANDOM = 0.2


class CountingGames:
    def __init__(self, codex: Codex) -> None:
        self.codex = codex

    def start(self, key: str, scenario: Scenario, options: Options) -> CountingGame:
        return armies.assemble(key, scenario, options)

    def offered(self, scenario: Scenario) -> list[str]:
        has_colours = scenario.options.colour_die != "none"
        whose = ["colour_die", "common_faces"] if has_colours else ["victim"]
        pacts = ["alliances", "alliance_rounds"]
        return ["players", "figures", "big_die", *whose, *pacts, "one_player"]

    def faults(self, key: str, scenario: Scenario) -> Iterator[tuple[Trail, str]]:
        try:
            self.start(key, scenario, scenario.options)
        except Refusal as refusal:
            yield ("options",), str(refusal)

    def questions(self, state: CountingGame) -> list[Question]:
        if not state.turn:
            return []
        task = "roll" if state.phase == "roll" else "choose who loses figures"
        text = f"{state.sides[state.turn].name} to {task}"
        return [Question(state.seat_of(state.turn), "turn", str(state.turns), text)]

    def play(self, state: CountingGame, seat: str, order: Reply, step: Step) -> None:
        name, fields = read_order(CountingOrders, order)
        if name == "concede":
            check_own(seat, fields, "G4")
            turns.concede(state, seat, step)
        elif name == "ally":
            alliances.offer(state, fields, step)
        elif name == "roll":
            check_own(state.roller, fields, "G19")
            if state.phase != "roll":
                raise Refusal("the dice are rolled; choose who loses figures", "G19")
            turns.roll(state, step)
        elif state.phase == "losses":
            turns.count_out(state, fields, step)
        else:
            raise Refusal("roll first", "G19")

    def advance(self, state: CountingGame, step: Step) -> None:
        turns.toss(state, step)

    def view(self, state: CountingGame, seat: str | None) -> CountingGame:
        return state

    def guess(self, view: CountingGame, rng: Random) -> CountingGame:
        return view.copy()

    def sample(self, view: CountingGame, question: Question, rng: Random) -> Reply:
        if view.phase == "roll":
            others = alliances.invitable(view)
            if others and rng.random() < _OFFERS_AT_RANDOM:
                return {"ally": rng.choice(others)}
            return {"roll": view.turn}
        among = turns.victims(view)
        if not view.colour_die:
            return {"count_out": turns.heaped(view, [rng.choice(among)])}
        figures = [key for key in among for _ in range(view.sides[key].figures)]
        return {"count_out": dict(Counter(rng.sample(figures, turns.due(view, among))))}

    def fallback(self, view: CountingGame, question: Question) -> Reply:
        if view.phase == "roll":
            return {"roll": view.turn}
        return {"count_out": turns.heaped(view, turns.victims(view))}

    def named(self, state: CountingGame, event: Event) -> Event:
        return narration.named(state, event)

    def told(self, event: Event) -> Event:
        return narration.told(event)

    def scene(self, view: CountingGame, outline: Outline) -> Shown:
        return scene.scene(view, outline)

    def preview(self, view: CountingGame, seat: str | None, query: Json) -> Shown:
        raise Refusal("a counting game has no previews; its scene lists every choice")

    def stage(self, scenario: Scenario, options: Options, case: cases.CountingCase) -> CountingGame:
        return cases.stage(self.start("case", scenario, options), case)

    def compare(self, state: CountingGame, expect: cases.CountingExpect) -> Iterable[Mismatch]:
        return cases.compare(state, expect)
