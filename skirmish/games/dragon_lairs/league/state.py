"""The state of a league. But for its campaign, every field is immutable or replaced whole."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from skirmish.games.dragon_lairs.campaign.state import Campaign
from skirmish.kernel import Json

Ending: TypeAlias = Literal["fought", "recorded", "forfeit", "corrected"]


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: str | None
    """None for a draw, or for a forfeit by both."""
    scores: dict[str, float]
    how: Ending
    battle: int | None = None
    """The number of its record among the campaign's battles."""

    def points(self, warband: str) -> int:
        """U3."""
        if self.winner is None:
            return int(self.how != "forfeit")
        return 3 * (self.winner == warband)


@dataclass(frozen=True, slots=True)
class Match:
    """Two warbands that meet in a round: a fixture."""

    number: int
    """Unique in the league."""
    warbands: tuple[str, str]
    """In the order of the scenario's sides."""
    scenario: str
    seed: int = 0
    key: str = ""
    """Names the game in which it is fought."""
    artifacts: tuple[str, ...] = ()
    """Those that its warbands and its lairs took to the table (U5)."""
    claims: dict[str, Json] = field(default_factory=dict)
    """By warband, the account of a real table's battle that it has entered (U6)."""
    disputed_by: str | None = None
    outcome: Outcome | None = None

    def opponent_of(self, warband: str) -> str:
        return self.warbands[self.warbands[0] == warband]


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    matches: tuple[Match, ...] = ()
    bye: str | None = None
    knock_out: bool = False
    closed: bool = False

    def match_of(self, warband: str) -> Match | None:
        return next((it for it in self.matches if warband in it.warbands), None)


@dataclass(frozen=True, slots=True)
class Lot:
    item: str
    opening: int
    bids: dict[str, int] = field(default_factory=dict)
    """Sealed, by warband."""


@dataclass(slots=True)
class League:
    campaign: Campaign
    """Every warband, lair and artifact, and the record of each battle."""
    players: dict[str, str]
    """By warband, in the order drawn by lot that settles the last ties."""
    era: str = ""
    """Tells its fixtures' games from those of a namesake, or of a future that a restore undid."""
    rounds: tuple[Round, ...] = ()
    withdrawn: tuple[str, ...] = ()
    lots: tuple[Lot, ...] = ()
    """They are sold as the next round opens."""
    forfeited: tuple[str, ...] = ()
    """Artifacts of withdrawn warbands, which await the next auction (U4)."""
    challenges: dict[str, str] = field(default_factory=dict)
    """Whom each warband has challenged."""
    ransoms: tuple[tuple[str, int], ...] = ()
    """Coins owed to captors that were at another table."""
    bracket: tuple[str, ...] = ()
    """Those who reached the knock-out, the best first."""
    matches_made: int = 0
    automatic: bool = True
    """Whether a server opens each round after the first as soon as the one before is closed."""
    finished: bool = False

    @property
    def active(self) -> list[str]:
        return [it for it in self.players if it not in self.withdrawn]

    @property
    def open_round(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].closed else None

    @property
    def matches(self) -> list[Match]:
        return [match for it in self.rounds for match in it.matches]

    def amend_round(self, **changes: object) -> None:
        self.rounds = (*self.rounds[:-1], replace(self.rounds[-1], **changes))  # type: ignore[arg-type]

    def put(self, match: Match) -> None:
        """Replace the match of that number."""
        self.rounds = tuple(
            replace(it, matches=tuple(match if x.number == match.number else x for x in it.matches))
            for it in self.rounds
        )

    def copy(self) -> "League":
        twin = copy(self)
        twin.campaign = self.campaign.copy()
        return twin
