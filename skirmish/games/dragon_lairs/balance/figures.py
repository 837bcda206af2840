"""The figures of a balance report, from the outcomes of its games. All of it is plain data."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import get_args

from skirmish.battle.ruleset import Raid
from skirmish.games.dragon_lairs.balance.budget import Work
from skirmish.games.dragon_lairs.balance.field import OURS
from skirmish.games.dragon_lairs.balance.studies import GOODS, Plan, Study
from skirmish.games.dragon_lairs.balance.worth import Worth, worth
from skirmish.kernel import Json
from skirmish.lab.running import Run
from skirmish.lab.statistics import Share, share
from skirmish.lab.trials import BattleOutcome, CampaignOutcome, Outcome


@dataclass(frozen=True)
class Score:
    """How often something won, with draws counting half."""

    id: str
    name: str
    modded: bool
    games: int
    draws: int
    share: Share


@dataclass(frozen=True)
class Good(Score):
    """An item, or `count` figures of a unit or with a piece or skill. Prices are for one."""

    kind: str
    army: str
    count: int
    price: int | None
    worth: Worth


@dataclass(frozen=True)
class Raids:
    scenario: str
    name: str
    lair: str
    modded: bool
    games: int
    ends: dict[str, Share]


@dataclass(frozen=True)
class Lead:
    """What became of the first battle's winner."""

    takes: Score
    sweeps: Score


@dataclass
class Survey:
    mods: list[str]
    seed: int
    finished: bool
    seconds: float
    games: int
    planned: int
    skipped: list[str]
    yardstick: Good | None = None
    goods: list[Good] = field(default_factory=list)
    pairs: list[Score] = field(default_factory=list)
    factions: list[Score] = field(default_factory=list)
    """Each against all of the others."""
    first_turn: list[Score] = field(default_factory=list)
    raids: list[Raids] = field(default_factory=list)
    campaigns: list[Lead] = field(default_factory=list)
    maps: list[Score] = field(default_factory=list)
    """How often the first home wins a map, among warbands of one faction."""

    def dump(self) -> Json:
        return asdict(self, dict_factory=lambda pairs: {key: _plain(it) for key, it in pairs})


def _plain(value: object) -> object:
    """Intervals as objects, where JSON would make lists of them."""
    if isinstance(value, dict):
        return {key: _plain(it) for key, it in value.items()}
    return value._asdict() if isinstance(value, Share | Worth) else value


def summarise(plan: Plan, work: Work, result: Run[Outcome], seed: int) -> Survey:
    games = len(result.outcomes)
    survey = Survey(
        plan.mods, seed, result.finished, result.seconds, games, len(work), plan.skipped
    )
    studies = {trial.seed: study for study, trial in work}
    battles: dict[Study, list[BattleOutcome]] = {it: [] for it in plan.studies}
    campaigns: dict[Study, list[CampaignOutcome]] = {}
    for outcome in result.outcomes:
        if isinstance(outcome, BattleOutcome):
            battles[studies[outcome.trial.seed]].append(outcome)
        else:
            campaigns.setdefault(studies[outcome.trial.seed], []).append(outcome)
    for study, played in battles.items():
        if not played:
            continue
        if study.topic == "yardstick":
            survey.yardstick = _good(study, played, None)
        elif study.topic in GOODS:
            survey.goods.append(_good(study, played, survey.yardstick))
        elif study.topic == "raid":
            survey.raids += _raids(study, played)
        elif study.topic == "first":
            survey.first_turn.append(_score(study, _first_won(played)))
    survey.goods.sort(key=lambda it: -it.share.value)
    _add_factions(survey, {it: played for it, played in battles.items() if it.topic == "pair"})
    leads = (_lead(study, played) for study, played in campaigns.items() if study.topic != "map")
    survey.maps = [_first_home(it, played) for it, played in campaigns.items() if it.topic == "map"]
    survey.campaigns = [it for it in leads if it.takes.games]
    return survey


def _points(winner: object, entrant: object) -> float:
    return 0.5 if winner is None else float(winner == entrant)


def _ours_won(played: Iterable[BattleOutcome]) -> list[float]:
    return [_points(it.winner, OURS) for it in played]


def _first_won(played: Iterable[BattleOutcome]) -> list[float]:
    return [_points(it.winner, it.first) for it in played]


def _score(study: Study, points: Sequence[float]) -> Score:
    found = share(sum(points), len(points))
    return Score(study.id, study.name, study.modded, len(points), points.count(0.5), found)


def _good(study: Study, played: list[BattleOutcome], yardstick: Good | None) -> Good:
    score, coins = _score(study, _ours_won(played)), Worth(None, None, None)
    if yardstick:
        stake = (yardstick.price or 0) * yardstick.count
        coins = worth(score.share, yardstick.share, stake / study.count)
    return Good(
        **vars(score),
        kind="unit" if study.topic == "yardstick" else study.topic,
        army=study.army,
        count=study.count,
        price=study.price,
        worth=coins,
    )


def _add_factions(survey: Survey, pairs: dict[Study, list[BattleOutcome]]) -> None:
    survey.pairs = [_score(it, _ours_won(played)) for it, played in pairs.items() if played]
    names = {id: name for study in pairs for id, name in study.names.items()}
    for id, name in names.items():
        met = [study for study in pairs if id in study.names]
        each = min(len(pairs[study]) for study in met)  # So that no rival counts for more.
        points = [
            point if id == next(iter(study.names)) else 1 - point
            for study in met
            for point in _ours_won(pairs[study][:each])
        ]
        if points:
            overall = replace(met[0], id=id, name=name, modded=all(it.modded for it in met))
            survey.factions.append(_score(overall, points))
    if firsts := _first_won(it for played in pairs.values() for it in played):
        mixed = replace(next(iter(pairs)), id="mixed", name="Between factions", modded=False)
        survey.first_turn.append(_score(mixed, firsts))


def _raids(study: Study, played: list[BattleOutcome]) -> list[Raids]:
    found = []
    for lair, keeper in study.names.items():
        counts = Counter(it.raids[lair] for it in played)
        ends = {end: share(counts[end], len(played)) for end in get_args(Raid)}
        name = f"{keeper}, in {study.name}"
        found.append(Raids(study.id, name, lair, study.modded, len(played), ends))
    return found


def _first_home(study: Study, played: list[CampaignOutcome]) -> Score:
    """In a swapped trial the last entrant has the first seat."""
    firsts = [(len(it.trial.warbands) - 1) * it.trial.swapped for it in played]
    return _score(study, [_points(it.winner, at) for it, at in zip(played, firsts, strict=True)])


def _lead(study: Study, played: list[CampaignOutcome]) -> Lead:
    led = [it for it in played if it.battles and it.battles[0] is not None]
    return Lead(
        takes=_score(study, [_points(it.winner, it.battles[0]) for it in led]),
        sweeps=_score(study, [float(len(set(it.battles)) == 1) for it in led]),
    )
