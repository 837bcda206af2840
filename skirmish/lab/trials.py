"""One game to be played, and the small record that it leaves.

An entrant is a player with its warband. In a battle it is known by the side named for it, and in
a campaign by its place in the list. In a `swapped` trial each entrant takes the next seat, but
outcomes still name entrants, never seats.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any, TypeAlias

from skirmish.battle import BattleRequest
from skirmish.battle.ruleset import Raid
from skirmish.kernel import Json


@dataclass(frozen=True, slots=True)
class BattleTrial:
    request: BattleRequest
    """Its scenario is an id in the content."""
    players: Mapping[str, str]
    """The computer plays every side that is not named."""
    seed: int
    swapped: bool = False
    extra: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """Units that join an entrant, and how many of each."""


@dataclass(frozen=True, slots=True)
class CampaignTrial:
    campaign: str
    warbands: Sequence[tuple[str, str]]
    """Each entrant's faction and player."""
    seed: int
    swapped: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class BattleOutcome:
    trial: BattleTrial
    winner: str | None
    first: str | None
    rounds: int
    orders: int
    reason: str
    fumbles: int
    """How many orders were refused. A sound player has none."""
    raids: Mapping[str, Raid]
    winners: Sequence[str] = ()
    """The winner and its allies."""
    scores: Mapping[str, float] = field(default_factory=dict)
    """By entrant, if the game keeps a score."""


@dataclass(frozen=True, slots=True)
class CampaignOutcome:
    trial: CampaignTrial
    winner: int | None
    battles: Sequence[int | None]
    """Each battle's winner, or None if no entrant won it."""
    orders: int
    rounds: int = 0
    fumbles: int = 0


Trial: TypeAlias = BattleTrial | CampaignTrial
Outcome: TypeAlias = BattleOutcome | CampaignOutcome


def player_names(trial: Trial) -> list[str]:
    if isinstance(trial, BattleTrial):
        return list(trial.players.values())
    return [player for _, player in trial.warbands]


def dump_trial(trial: Trial) -> Json:
    return asdict(trial)


def load_trial(data: Json) -> Trial:
    given = dict(data)
    if "request" in given:
        return BattleTrial(BattleRequest(**given.pop("request")), **given)
    return CampaignTrial(warbands=[tuple(each) for each in given.pop("warbands")], **given)


def dump_outcome(outcome: Outcome) -> Json:
    """An outcome less its trial, which whoever asked for it has."""
    return {it.name: getattr(outcome, it.name) for it in fields(outcome) if it.name != "trial"}


def load_outcome(trial: Trial, data: Json) -> Outcome:
    if isinstance(trial, BattleTrial):
        return BattleOutcome(trial, **data)
    return CampaignOutcome(trial, **data)
