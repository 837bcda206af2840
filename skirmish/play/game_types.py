"""The types of game: a single battle, a campaign of them, or a league.

A session treats all alike. This is the little that it must know beyond the kernel's rules.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Protocol, Self

from skirmish import registry
from skirmish.battle import BattleRequest, BattleRules, ruleset
from skirmish.kernel import Event, Json, Position, Refusal, Reply, Rules, Step, dump_position, sees
from skirmish.packs import Content, Schema
from skirmish.play.fixtures import OpenFixture, Tables
from skirmish.storage import Holdings

BATTLE = "battle"
CAMPAIGN = "campaign"
LEAGUE = "league"


class GameType(Protocol):
    undoes_dice: ClassVar[bool]
    """Whether an answer can be taken back even after a roll."""

    @property
    def rules(self) -> Rules[Any]: ...

    @property
    def battle_rules(self) -> BattleRules[Any]: ...

    def battle(self, state: Any) -> Any | None:
        """The battle that is on the table in a state or a view."""

    def settled(self, state: Any) -> int:
        """How many battles are over and done with."""

    def tables(self, state: Any) -> Tables:
        """The battles that are open side by side. None where they come one at a time."""

    def winner(self, state: Any) -> str | None:
        """The winner of a game that is over."""

    def holdings(self, state: Any) -> Holdings | None: ...

    def dump(self, position: Position[Any]) -> Json:
        """A position as it is saved. It may share parts with earlier ones, so never change it."""

    def hides(self, state: Any, line: Event, seat: str | None) -> bool:
        """Whether a line of the ledger is still a secret from a seat."""

    def seat_names(self, view: Any) -> dict[str, str]:
        """What players call each seat."""


class SingleBattle:
    undoes_dice: ClassVar[bool] = False

    def __init__(self, rules: BattleRules[Any]) -> None:
        self.rules = self.battle_rules = rules

    def battle(self, state: Any) -> Any:
        return state

    def settled(self, state: Any) -> int:
        return int(self.rules.is_over(state))

    def tables(self, state: Any) -> Tables:
        return {}

    def winner(self, state: Any) -> str | None:
        return self.rules.verdict(state).winner

    def holdings(self, state: Any) -> None:
        return None

    def dump(self, position: Position[Any]) -> Json:
        return dump_position(self.rules, position)

    def hides(self, state: Any, line: Event, seat: str | None) -> bool:
        return not sees(seat, line)

    def seat_names(self, view: Any) -> dict[str, str]:
        sides = (self.rules.scene(view) or {}).get("sides", {})
        return {seat: side["name"] for seat, side in sides.items()}


class CampaignType(GameType, Protocol):
    """A game's campaigns. `session` is always one of this type."""

    schema: ClassVar[Schema]
    """Its ruleset's, with campaigns among the kinds."""
    usual: ClassVar[str]
    """The campaign that is played if none is named."""

    def __init__(self, content: Content) -> None: ...

    @classmethod
    def suiting(cls, content: Content, warbands: int) -> str:
        """The campaign for so many warbands."""

    @classmethod
    def founded(
        cls,
        content: Content,
        campaign: str,
        warbands: Sequence[str | Path | Json],
        options: Mapping[str, Any],
        keep: Mapping[str, str],
    ) -> tuple[Self, Any]:
        """A campaign and its first state. With no warbands it has its file's own."""

    @classmethod
    def single_battle_with_camp(cls, content: Content, request: BattleRequest) -> tuple[Self, Any]:
        """The same, for a single battle that begins with a camp."""

    @classmethod
    def armies(
        cls, content: Content, files: Mapping[str, Path | Json], keep: Mapping[str, str]
    ) -> tuple[Content, dict[str, Json]]:
        """Warband files as a `BattleRequest`'s armies, and the content with their definitions."""

    def start(self, campaign: str, factions: Sequence[str], options: Mapping[str, Any]) -> Any:
        """A first state over the content that it has."""

    def factions(self, state: Any) -> dict[str, str]:
        """Each warband's seat and faction, in seat order."""

    def is_one_battle(self, state: Any) -> bool: ...

    def results(self, state: Any) -> list[tuple[str | None, int]]:
        """Each settled battle's winner and rounds."""

    def seasons(self, state: Any) -> list[Tables]:
        """Each group of battles that are or were open side by side."""

    def at_table(self, state: Any, number: int) -> Any:
        """The state with one of its `tables` at hand. Read it, never change it."""

    def table_due(self, state: Any) -> int | None:
        """The table of the next step that needs no order, if it belongs to one."""

    def fixtures(self, view: Any) -> list[OpenFixture]: ...

    def standing(self, view: Any) -> Json: ...

    def camp(self, view: Any, seat: str) -> Json: ...

    def camp_preview(self, view: Any, seat: str | None, query: Json) -> Json | None:
        """None for a query that is not the camp's."""

    def warband_file(self, view: Any, seat: str) -> str: ...

    def is_march(self, order: Reply) -> bool:
        """Whether an order leaves the camp."""

    def rollback(self, note: str, back_to: int) -> Callable[[Any, Step], None]:
        """The change that enters a rollback in the state that it went back to."""


def campaign_type(ruleset_id: str) -> type[CampaignType] | None:
    found: type[CampaignType] | None = registry.game(ruleset_id).load("campaigns")
    return found


def game_type_of(name: str, content: Content) -> GameType:
    if name == BATTLE:
        return SingleBattle(ruleset(content.ruleset).rules(content))
    if name == CAMPAIGN and (campaigns := campaign_type(content.ruleset)):
        return campaigns(content)
    if name == LEAGUE and (leagues := registry.game(content.ruleset).load("leagues")):
        kind: GameType = leagues(content)
        return kind
    raise Refusal(f"this Skirmish cannot play a game of the kind '{name}'; upgrade to open it")
