"""What crosses between a league's pages and the server."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.campaign.league_plan import Pairing
from skirmish.games.dragon_lairs.league.log import Happening
from skirmish.games.dragon_lairs.league.report import LeagueReport, OwnReport
from skirmish.kernel import Json
from skirmish.play.menus import MenuEntry
from skirmish.play.options import OptionEntry

__all__ = ["Backups", "LeagueChoices", "LeagueLog", "LeagueState"]

Role: TypeAlias = Literal["organiser", "player", "public"]


class LogLine(TypedDict):
    what: Happening
    round: int
    text: str
    warband: str | None
    other: str | None


class LeagueLog(TypedDict):
    log: list[LogLine]
    """Oldest first."""


class Claim(TypedDict):
    """A real table's result that waits for the opponent or the organiser."""

    fixture: int
    by: str
    account: Json


class LeagueState(LeagueLog):
    """Its log is only the latest lines."""

    version: str
    """It changes only with what this caller sees."""
    role: Role
    league: LeagueReport
    own: OwnReport | None
    claims: list[Claim]
    log_length: int


class LeagueBackup(TypedDict):
    number: int
    reason: str
    rounds: int | None
    """For one that was made as a round closed, that round."""
    size: int
    made_at: str | None
    """When what it holds was last changed."""
    problem: str | None


class Backups(TypedDict):
    backups: list[LeagueBackup]
    """Oldest first."""


class PlanChoice(MenuEntry):
    pairing: Pairing
    rounds: int | None
    knock_out: int
    scenarios: list[str]
    options: Json


class ScenarioChoice(MenuEntry):
    has_lair: bool


class LeagueChoices(TypedDict):
    plans: list[PlanChoice]
    scenarios: list[ScenarioChoice]
    factions: list[MenuEntry]
    options: list[OptionEntry]
    players: list[str]
    mods: list[MenuEntry]
