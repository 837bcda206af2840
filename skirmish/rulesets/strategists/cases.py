"""The format of Strategists rule cases. Each family brings its own fields."""

from typing import Any

from pydantic import Field

from skirmish.packs import Content, Id, Model
from skirmish.rulesets import base
from skirmish.rulesets.strategists.board.cases import BoardCase, BoardExpect
from skirmish.rulesets.strategists.board.orders import BoardOrders
from skirmish.rulesets.strategists.content import Scenario, Unit
from skirmish.rulesets.strategists.counting.cases import CountingCase, CountingExpect
from skirmish.rulesets.strategists.counting.orders import CountingOrders
from skirmish.rulesets.strategists.options import Options
from skirmish.rulesets.strategists.skittles.cases import SkittlesCase, SkittlesExpect
from skirmish.rulesets.strategists.skittles.orders import SkittlesOrders

PARTS: dict[str, tuple[type[Model], type[Model]]] = {
    "board": (BoardCase, BoardExpect),
    "counting": (CountingCase, CountingExpect),
    "skittles": (SkittlesCase, SkittlesExpect),
}


class Expect(SkittlesExpect, CountingExpect, BoardExpect):
    battle: base.ExpectedBattle | None = None


class CaseStep(base.CaseStep, SkittlesOrders, CountingOrders, BoardOrders):
    expect: Expect | None = None


class Case(base.Case, SkittlesCase, CountingCase, BoardCase):
    game: str
    """The scenario whose rules hold."""
    options: Options = Options()
    steps: tuple[CaseStep, ...]


class CaseFile(base.CaseFile):
    units: dict[Id, Unit] = Field(default_factory=dict)
    scenarios: dict[Id, Scenario] = Field(default_factory=dict)
    cases: tuple[Case, ...]

    def shadowing(self, content: Content) -> Content:
        entries: dict[str, Any] = {"units": self.units, "scenarios": self.scenarios}
        return content.with_entries(entries) if self.units or self.scenarios else content
