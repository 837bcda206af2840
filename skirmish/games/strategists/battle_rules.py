"""Strategists as the kernel sees it. Each call goes to the family that the game belongs to."""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any, TypeAlias

from pydantic import Field, TypeAdapter

from skirmish.battle.common import CommonRules
from skirmish.battle.requests import switched
from skirmish.battle.rule_cases import Mismatch, battle_differences
from skirmish.battle.ruleset import BattleRequest
from skirmish.games.strategists.rules.board.rules import BoardGames
from skirmish.games.strategists.rules.board.state import BoardGame
from skirmish.games.strategists.rules.cases import PARTS, Case, CaseStep
from skirmish.games.strategists.rules.content import Codex, Scenario
from skirmish.games.strategists.rules.counting.rules import CountingGames
from skirmish.games.strategists.rules.counting.state import CountingGame
from skirmish.games.strategists.rules.family import Family
from skirmish.games.strategists.rules.skittles.rules import SkittlesGames
from skirmish.games.strategists.rules.skittles.state import SkittlesGame
from skirmish.kernel import Event, Json, Question, Refusal, Reply, Shown, Step
from skirmish.packs import Content, Fault, Model

AnyGame: TypeAlias = BoardGame | CountingGame | SkittlesGame


class Strategists(CommonRules[AnyGame]):
    saved = TypeAdapter(Annotated[AnyGame, Field(discriminator="play")])

    def __init__(self, content: Content) -> None:
        self.content = content
        self.codex = Codex(content)
        self.families: dict[str, Family[Any]] = {
            "board": BoardGames(self.codex),
            "counting": CountingGames(self.codex),
            "skittles": SkittlesGames(self.codex),
        }

    def start(self, request: BattleRequest) -> AnyGame:
        scenario = self.content.get("scenarios", request.scenario, Scenario)
        if request.factions or any(request.gear.values()):
            raise Refusal("Strategists has no factions and no gear; change a game by its options")
        options = switched(scenario.options, request.options)
        state: AnyGame = self.families[scenario.play].start(request.scenario, scenario, options)
        return state

    def questions(self, state: AnyGame) -> list[Question]:
        return self.families[state.play].questions(state)

    def play(self, state: AnyGame, seat: str, order: Reply, step: Step) -> None:
        self.families[state.play].play(state, seat, order, step)

    def advance(self, state: AnyGame, step: Step) -> None:
        self.families[state.play].advance(state, step)

    def view(self, state: AnyGame, seat: str | None) -> AnyGame:
        seen: AnyGame = self.families[state.play].view(state, seat)
        return seen

    def guess(self, view: AnyGame, rng: Random) -> AnyGame:
        state: AnyGame = self.families[view.play].guess(view, rng)
        return state

    def sample(self, view: AnyGame, question: Question, rng: Random) -> Reply:
        return self.families[view.play].sample(view, question, rng)

    def fallback(self, view: AnyGame, question: Question) -> Reply:
        return self.families[view.play].fallback(view, question)

    def named(self, state: AnyGame, event: Event) -> Event:
        return self.families[state.play].named(state, event) | {"play": state.play}

    def told(self, event: Event) -> Event:
        return self.families[event["play"]].told(event)

    def scene(self, view: AnyGame) -> Shown:
        return self.families[view.play].scene(view, view.outline(self.content.ruleset))

    def preview(self, view: AnyGame, seat: str | None, query: Json) -> Shown:
        return self.families[view.play].preview(view, seat, query)

    def stage(self, case: Case) -> AnyGame:
        scenario = self.content.get("scenarios", case.game, Scenario)
        _check_family(case, scenario.play, 0)
        options = switched(scenario.options, case.options.model_dump(exclude_unset=True))
        state: AnyGame = self.families[scenario.play].stage(scenario, options, case)
        return state

    def compare(self, state: AnyGame, step: CaseStep) -> list[Mismatch]:
        expect = step.expect
        assert expect
        _check_family(expect, state.play, 1)
        own = self.families[state.play].compare(state, expect)
        return [*own, *battle_differences(expect.battle, state)]


def _check_family(given: Model, play: str, part: int) -> None:
    """A field of another family would be skipped, and the case could not fail."""
    others = {name for parts in PARTS.values() for name in parts[part].model_fields}
    foreign = (others - set(PARTS[play][part].model_fields)) & given.model_fields_set
    if foreign:
        raise Refusal(f"`{min(foreign)}` does not apply to a {play} game")


def offered(content: Content, key: str) -> Json:
    """The options that change a game, each with the value that the game gives it."""
    scenario = content.get("scenarios", key, Scenario)
    names = Strategists(content).families[scenario.play].offered(scenario)
    return {name: getattr(scenario.options, name) for name in names}


def check_content(content: Content) -> Iterator[Fault]:
    rules = Strategists(content)
    for key, scenario in rules.codex.scenarios.items():
        for path, message in rules.families[scenario.play].faults(key, scenario):
            yield Fault("scenarios", key, path, message)
