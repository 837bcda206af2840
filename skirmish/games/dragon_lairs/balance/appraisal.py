"""What each kind of kit and each skill is worth in coins, on a figure that it suits."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from math import hypot
from pathlib import Path
from typing import Literal, TypeAlias

from skirmish.games.dragon_lairs.balance.field import CAMPAIGN, OURS, RULESET, THEIRS
from skirmish.games.dragon_lairs.balance.outfitting import EXTRA_COST, Bout, Outfitter, Subject
from skirmish.games.dragon_lairs.balance.suiting import is_for_elsewhere
from skirmish.games.dragon_lairs.balance.worth import Worth
from skirmish.games.dragon_lairs.rules.content import Item
from skirmish.kernel import Json
from skirmish.lab.regression import fit
from skirmish.lab.running import Progress, run
from skirmish.lab.statistics import Mean
from skirmish.lab.trials import BattleOutcome
from skirmish.packs import Entry
from skirmish.play import catalogue

BATTLES = 4000
Judgement: TypeAlias = Literal["fair", "cheap", "dear", "unsettled", "for elsewhere", "unpriced"]


@dataclass(frozen=True)
class Valuation:
    kind: str
    id: str
    name: str
    role: str
    games: int
    price: int | None
    worth: Worth
    judgement: Judgement


@dataclass(frozen=True)
class Appraisal:
    seed: int
    finished: bool
    seconds: float
    games: int
    planned: int
    skipped: list[str]
    valuations: list[Valuation]

    def dump(self) -> Json:
        valuations = [asdict(it) | {"worth": it.worth._asdict()} for it in self.valuations]
        return asdict(self) | {"valuations": valuations}


def appraise(
    mods: Sequence[Path] = (),
    *,
    battles: int | None = None,
    seed: int = 1,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Appraisal:
    """Ctrl-C gives what is finished."""
    content = catalogue.load(RULESET, mods)
    outfitter = Outfitter(content)
    bouts = {it.trial.seed: it for it in outfitter.bouts(battles or BATTLES, seed)}
    result = run(outfitter.content, [it.trial for it in bouts.values()], jobs, scheduler, progress)
    played = [bouts[it.trial.seed] for it in result.outcomes]
    slopes = fit([it.lead for it in played], list(map(_margin, played, result.outcomes)))
    markup = content.get("campaigns", CAMPAIGN, Entry).model_dump()["recruit_factor"]
    valuations = [
        _valuation(
            it,
            sum(bool(bout.lead.get(it.item)) for bout in played),
            in_coins(slopes.get(it.item), slopes.get(EXTRA_COST), markup * it.upkeep),
        )
        for it in outfitter.subjects
    ]
    return Appraisal(
        seed,
        result.finished,
        result.seconds,
        len(played),
        len(bouts),
        outfitter.skipped,
        valuations,
    )


def in_coins(gain: Mean | None, a_coin: Mean | None, factor: float) -> Worth:
    """A gain in the margin over that from a coin of extra foot. The two errors add as squares."""
    if not (gain and a_coin and gain.high is not None and a_coin.low and a_coin.low > 0):
        return Worth(None, None, None)
    ratio = gain.value / a_coin.value
    reach = hypot(gain.high - gain.value, ratio * (a_coin.value - a_coin.low)) / a_coin.value
    return Worth(factor * ratio, factor * (ratio - reach), factor * (ratio + reach))


def judge(worth: Worth, price: int) -> Judgement:
    """Whether the whole interval lies between half and twice the price, or beyond either."""
    if worth.low is None or worth.high is None:
        return "unsettled"
    if worth.low > 2 * price:
        return "cheap"
    if worth.high < price / 2:
        return "dear"
    return "fair" if price / 2 <= worth.low and worth.high <= 2 * price else "unsettled"


def _margin(bout: Bout, outcome: BattleOutcome) -> float:
    """Our score less theirs, each as a share of the army that it was scored against."""
    scores, fielded = outcome.scores, bout.fielded
    return scores[OURS] / max(1, fielded[THEIRS]) - scores[THEIRS] / max(1, fielded[OURS])


def _valuation(subject: Subject, games: int, worth: Worth) -> Valuation:
    thing = subject.thing
    price = thing.price if isinstance(thing, Item) else None
    judgement: Judgement = "unpriced" if price is None else judge(worth, price)
    if judgement != "cheap" and is_for_elsewhere(thing):
        judgement = "for elsewhere"
    return Valuation(
        subject.kind, subject.id, thing.name, subject.role, games, price, worth, judgement
    )
