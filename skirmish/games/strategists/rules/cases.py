"""The format of Strategists rule cases. Each family brings its own fields."""

from pydantic import Field

from skirmish.battle import rule_cases
from skirmish.games.strategists.rules.board.cases import BoardCase, BoardExpect
from skirmish.games.strategists.rules.board.orders import BoardOrders
from skirmish.games.strategists.rules.content import Scenario, Unit
from skirmish.games.strategists.rules.counting.cases import CountingCase, CountingExpect
from skirmish.games.strategists.rules.counting.orders import CountingOrders
from skirmish.games.strategists.rules.options import Options
from skirmish.games.strategists.rules.skittles.cases import SkittlesCase, SkittlesExpect
from skirmish.games.strategists.rules.skittles.orders import SkittlesOrders
from skirmish.packs import Id, Model

PARTS: dict[str, tuple[type[Model], type[Model]]] = {
    "board": (BoardCase, BoardExpect),
    "counting": (CountingCase, CountingExpect),
    "skittles": (SkittlesCase, SkittlesExpect),
}


class Expect(SkittlesExpect, CountingExpect, BoardExpect):
    battle: rule_cases.ExpectedBattle | None = None


class CaseStep(rule_cases.CaseStep, SkittlesOrders, CountingOrders, BoardOrders):
    expect: Expect | None = None


class Case(rule_cases.Case, SkittlesCase, CountingCase, BoardCase):
    game: str
    """The scenario whose rules hold."""
    options: Options = Options()
    steps: tuple[CaseStep, ...]


class CaseFile(rule_cases.CaseFile):
    units: dict[Id, Unit] = Field(default_factory=dict)
    scenarios: dict[Id, Scenario] = Field(default_factory=dict)
    cases: tuple[Case, ...]
