"""The rules and the content, put together."""

from pathlib import Path

from skirmish.battle import CaseFile, Ruleset
from skirmish.packs import Model, Schema
from tests.games.tug_of_war.game.rules import Scenario, TugOfWar


class Options(Model):
    """It has none."""


RULESET = Ruleset(
    id="tug-of-war",
    name="Tug of War",
    schema=Schema(
        "tug-of-war", {"scenarios": Scenario}, shipped=[Path(__file__).parent / "content"]
    ),
    rules=TugOfWar,
    case_file=CaseFile,
    options=Options,
)
