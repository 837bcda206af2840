"""What each family of games (board, counting, skittles) gives to the ruleset."""

from collections.abc import Iterable
from random import Random
from typing import Any, Protocol, TypeVar

from skirmish.battle.common import Battle
from skirmish.battle.rule_cases import Mismatch
from skirmish.battle.scenes import Outline
from skirmish.games.strategists.rules.content import Scenario
from skirmish.games.strategists.rules.options import Options
from skirmish.kernel import Event, Json, Question, Reply, Shown, Step
from skirmish.packs import Trail

B = TypeVar("B", bound=Battle)


class Family(Protocol[B]):
    """Methods without a note are those of the kernel's `Rules`, or of `BattleRules`."""

    def start(self, key: str, scenario: Scenario, options: Options) -> B:
        """`options` are the scenario's, with the player's on top."""

    def offered(self, scenario: Scenario) -> list[str]:
        """The names of the options that change this game."""

    def faults(self, key: str, scenario: Scenario) -> Iterable[tuple[Trail, str]]:
        """Why a game file cannot work, each with the path to the field at fault."""

    def questions(self, state: B) -> list[Question]: ...

    def play(self, state: B, seat: str, order: Reply, step: Step) -> None: ...

    def advance(self, state: B, step: Step) -> None: ...

    def view(self, state: B, seat: str | None) -> B: ...

    def guess(self, view: B, rng: Random) -> B: ...

    def sample(self, view: B, question: Question, rng: Random) -> Reply: ...

    def fallback(self, view: B, question: Question) -> Reply: ...

    def named(self, state: B, event: Event) -> Event: ...

    def told(self, event: Event) -> Event: ...

    def scene(self, view: B, outline: Outline) -> Shown: ...

    def preview(self, view: B, seat: str | None, query: Json) -> Shown: ...

    def stage(self, scenario: Scenario, options: Options, case: Any) -> B:
        """A rule case's game, with the first side about to play."""

    def compare(self, state: B, expect: Any) -> Iterable[Mismatch]:
        """Where the state differs from this family's part of an `expect`."""
