"""The kinds of game: a single battle, or a campaign of them.

A session treats both alike. This is the little that it must know beyond the kernel's rules.
"""

from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol

from skirmish.battle import BattleRules, ruleset
from skirmish.kernel import Event, Json, Position, Refusal, Rules, dump_position, sees
from skirmish.packs import Content
from skirmish.storage import Holdings

if TYPE_CHECKING:
    from skirmish.games.dragon_lairs.campaign import Campaign

BATTLE = "battle"
CAMPAIGN = "campaign"


class Kind(Protocol):
    @property
    def rules(self) -> Rules[Any]: ...

    @property
    def battle_rules(self) -> BattleRules[Any]: ...

    def battle(self, state: Any) -> Any | None:
        """The battle that is on the table in a state or a view."""

    def settled(self, state: Any) -> int:
        """How many battles are over and done with."""

    def winner(self, state: Any) -> str | None:
        """The winner of a game that is over."""

    def holdings(self, state: Any) -> Holdings | None: ...

    def dump(self, position: Position[Any]) -> Json:
        """A position as it is saved. It may share parts with earlier ones, so never change it."""

    def hides(self, state: Any, line: Event, seat: str | None) -> bool:
        """Whether a line of the ledger is still a secret from a seat."""


class SingleBattle:
    def __init__(self, rules: BattleRules[Any]) -> None:
        self.rules = self.battle_rules = rules

    def battle(self, state: Any) -> Any:
        return state

    def settled(self, state: Any) -> int:
        return int(self.rules.is_over(state))

    def winner(self, state: Any) -> str | None:
        return self.rules.verdict(state).winner

    def holdings(self, state: Any) -> None:
        return None

    def dump(self, position: Position[Any]) -> Json:
        return dump_position(self.rules, position)

    def hides(self, state: Any, line: Event, seat: str | None) -> bool:
        return not sees(seat, line)


class WholeCampaign:
    """What grows with each battle seldom changes with an order, so its saved form is kept."""

    def __init__(self, content: Content) -> None:
        from skirmish.games.dragon_lairs.campaign import CampaignRules

        self.rules = CampaignRules(content)
        self.battle_rules: BattleRules[Any] = self.rules.battle_rules
        self._held: object = None
        self._holdings = Holdings([], [], [])
        self._battles: tuple[object, list[Json]] = ((), [])

    def battle(self, state: "Campaign") -> Any | None:
        return state.battle

    def settled(self, state: "Campaign") -> int:
        return len(state.battles)

    def winner(self, state: "Campaign") -> str | None:
        return state.winner

    def hides(self, state: "Campaign", line: Event, seat: str | None) -> bool:
        from skirmish.games.dragon_lairs.campaign import is_secret

        return is_secret(state, line, seat)

    def holdings(self, state: "Campaign") -> Holdings:
        held = [copy(each) for each in state.warbands.values()], list(state.artifacts.items())
        if held != self._held:
            self._holdings = _holdings(state)
        self._held = held
        return self._holdings

    def dump(self, position: "Position[Campaign]") -> Json:
        state = position.state
        if self._battles[0] is not state.battles:
            self._battles = state.battles, self.rules.dump(state)["battles"]
        data = dump_position(self.rules, replace(position, state=replace(state, battles=())))
        data["state"]["battles"] = self._battles[1]
        return data


def kind_of(name: str, content: Content) -> Kind:
    if name == BATTLE:
        return SingleBattle(ruleset(content.ruleset).rules(content))
    if name == CAMPAIGN:
        return WholeCampaign(content)
    raise Refusal(f"this Skirmish cannot play a game of the kind '{name}'; upgrade to open it")


def _holdings(state: "Campaign") -> Holdings:
    warbands = state.warbands.values()
    return Holdings(
        warbands=[
            _row(each, "id", "name", "faction", "coins", "level", "victories", "gear")
            for each in warbands
        ],
        figures=[
            _row(member, "id", "unit", "name", "kills", "battles")
            | {"warband": each.id, "condition": condition or member.condition}
            for each in warbands
            for members, condition in ((each.roster, None), (each.dead, "dead"))
            for member in members
        ],
        artifacts=[
            _row(it, "place", "holder")
            | {"item": item, "history": [_row(deed, *deed.__slots__) for deed in it.history]}
            for item, it in state.artifacts.items()
        ],
    )


def _row(record: object, *columns: str) -> Json:
    return {column: getattr(record, column) for column in columns}
