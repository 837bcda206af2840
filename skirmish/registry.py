"""The games that Skirmish has. This is the only shared module that names one.

A game is a package whose `GAME` says where its parts are. Each part is imported when first asked
for, so a command pays only for what it uses.
"""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from threading import RLock
from typing import Any, Literal, TypeAlias

from skirmish.kernel import unknown

_PACKAGES = [
    "skirmish.games.dragon_lairs",
    "skirmish.games.shield_wall",
    "skirmish.games.strategists",
    "skirmish.games.northern_war",
]
# pydantic parses a model's source as it is defined, and Python 3.11's parser is not thread-safe.
_IMPORTING = RLock()

Part: TypeAlias = Literal[
    "ruleset",
    "players",
    "terminal",
    "campaigns",
    "leagues",
    "served_league",
    "camp_players",
    "commands",
    "routes",
    "cautions",
    "campaign_cases",
    "diagram",
    "story",
]


@dataclass(frozen=True)
class GameParts:
    """Each part is `module` or `module:NAME` within the package. A game may lack the later ones.

    Its browser files are in the package's `static/`, and a new mod's in its `template/`.
    """

    id: str
    package: str
    ruleset: str
    """A `battle.Ruleset`."""
    players: str
    """An `ai.levels.Players`."""
    terminal: str
    """A `terminal.faces.Face`."""
    campaigns: str = ""
    """A `play.game_types.CampaignType`, as a class."""
    camp_players: str = ""
    """An `ai.levels.CampPlayers`."""
    commands: str = ""
    """A function that adds commands to `skirmish` and to `skirmish campaign`."""
    routes: str = ""
    """A FastAPI router."""
    cautions: str = ""
    """A check of content, whose faults `mod check` gives as warnings."""
    rulebook: Path | None = None
    """By default `docs/rules/ID.md`."""
    campaign_cases: str = ""
    """From content and a rule case that spans battles, the rules that stage and check it."""
    diagram: str = ""
    """From content, a kind and an id, a drawing of that entry for `mod show`, or None."""
    story: str = ""
    """From a session, a seat and a battle's number, what its result screen tells, or None."""

    leagues: str = ""
    """A `play.game_types.GameType` for its leagues, as a class."""
    served_league: str = ""
    """A `web.leagues.ServedLeague`, as a class."""

    @property
    def folder(self) -> Path:
        return Path(import_module(self.package).__path__[0])

    def load(self, part: Part) -> Any:
        """None for a part that it lacks."""
        name: str = getattr(self, part)
        with _IMPORTING:
            return resolve_name(f"{self.package}.{name}") if name else None


def games() -> list[GameParts]:
    return [import_module(package).GAME for package in _PACKAGES]


def game_ids() -> list[str]:
    return [each.id for each in games()]


def game(id: str) -> GameParts:
    for each in games():
        if each.id == id:
            return each
    raise unknown("ruleset", id, game_ids())


def register(package: str) -> None:
    """Add a game that is kept outside Skirmish. Do it before any face is started."""
    if package not in _PACKAGES:
        _PACKAGES.append(package)


def unregister(package: str) -> None:
    _PACKAGES.remove(package)
