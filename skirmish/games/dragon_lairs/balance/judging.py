"""What looks broken. A claim needs a whole interval to lie beyond its limit, never a bare average.

The limits stand well away from even, so that chance seldom crosses one although a report makes
dozens of comparisons.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from skirmish.games.dragon_lairs.balance.figures import Good, Score, Survey
from skirmish.games.dragon_lairs.balance.worth import Worth
from skirmish.lab.statistics import Share

Level: TypeAlias = Literal["broken", "doubtful", "unsettled"]
LEVELS: tuple[Level, ...] = ("broken", "doubtful", "unsettled")

BARGAIN = 2
"""How many times its price a thing must be worth to be broken."""
ROBBERY = 1 / 3
FELT = 0.55
"""A win share below this harms nobody, however cheaply it came."""
DECISIVE = 0.9
FACTION_EDGE, FACTION_BROKEN = 0.05, 0.15
FIRST_TURN_EDGE = 0.03
HOME_EDGE = 0.1
MOST_TAKEN, MOST_SWEPT = 0.7, 0.25
MOST_SLAIN, MOST_FAILED = 0.9, 0.9
MOST_UNSETTLED = 3
"""More than these are listed in one line, so that they do not bury the claims."""


@dataclass(frozen=True)
class Finding:
    level: Level
    """`unsettled` claims nothing: it is a modded thing that more battles might show broken."""
    section: str
    id: str
    claim: str
    evidence: str
    modded: bool


def percent(share: Share) -> str:
    return f"{share.value:.0%} ({share.low:.0%} to {share.high:.0%})"


def coins(worth: Worth) -> str:
    value, low, high = (None if it is None else f"{round(it):,}" for it in worth)
    if low is None:
        return "unknown" if high is None else f"at most {high}"
    if high is None:
        return f"at least {low}"
    return f"{low} to {high}" if value is None else f"{value} ({low} to {high})"


def findings(survey: Survey) -> list[Finding]:
    """The worst first, and a mod's before the others."""
    found = [it for good in survey.goods if (it := _judge(good))]
    if len(unsettled := [it.id for it in found if it.level == "unsettled"]) > MOST_UNSETTLED:
        names = ", ".join(it.name for it in survey.goods if it.id in unsettled)
        claim = f"{len(unsettled)} of the mod's things need more battles to be cleared."
        found = [it for it in found if it.level != "unsettled"]
        found.append(Finding("unsettled", "findings", "", claim, f"{names}.", modded=True))
    found += [*_factions(survey), *_first_turn(survey), *_raids(survey), *_campaigns(survey)]
    found += _maps(survey)
    return sorted(found, key=lambda it: (LEVELS.index(it.level), not it.modded))


def _wins(score: Score) -> str:
    return f"{percent(score.share)} of {score.games:,}"


def _judge(good: Good) -> Finding | None:
    price, (_, low, high) = good.price, good.worth
    on_each = "it" if good.count == 1 else f"it on {good.count} figures"
    added = f"{good.count} more" if good.kind == "unit" else on_each
    evidence = f"With {added}, a side wins {_wins(good)} mirror matches."
    if low is not None or high is not None:
        evidence += f" Worth in coins: {coins(good.worth)}."
    evidence += "" if price is None else f" Price: {price:,}."

    def finding(level: Level, claim: str) -> Finding:
        section = f"{good.kind}s"
        return Finding(level, section, good.id, f"{good.name} {claim}", evidence, good.modded)

    if price is not None and low is not None and good.share.low > FELT and low > BARGAIN * price:
        return finding("broken", "is worth more than twice its price.")
    if good.share.low > DECISIVE:
        return finding("broken", "all but decides a battle by itself.")
    if price is not None and low is not None and good.share.low > FELT and low > price:
        return finding("doubtful", "is worth more than its price.")
    if good.share.high < 1 - FELT:
        return finding("doubtful", "harms the side that has it.")
    if price and high is not None and high < ROBBERY * price and good.share.high < DECISIVE:
        return finding("doubtful", "is worth under a third of its price in one battle.")
    may_be_cheap = price is not None and (high is None or high > BARGAIN * price)
    if good.modded and good.share.high > FELT and (may_be_cheap or good.share.high > DECISIVE):
        return finding("unsettled", "needs more battles to be cleared.")
    return None


def _beyond_even(share: Share) -> float:
    """How far the whole interval lies from a half."""
    return max(share.low - 0.5, 0.5 - share.high)


def _factions(survey: Survey) -> Iterator[Finding]:
    for scores, against in ((survey.factions, " against the other factions"), (survey.pairs, "")):
        for it in scores:
            if (edge := _beyond_even(it.share)) > FACTION_EDGE:
                level: Level = "broken" if edge > FACTION_BROKEN else "doubtful"
                claim = f"{it.name}{against}: too {'strong' if it.share.low > 0.5 else 'weak'}."
                evidence = f"They win {_wins(it)} battles."
                yield Finding(level, "factions", it.id, claim, evidence, it.modded)


def _first_turn(survey: Survey) -> Iterator[Finding]:
    for it in survey.first_turn:
        if _beyond_even(it.share) > FIRST_TURN_EDGE:
            claim = f"Moving first is {'an advantage' if it.share.low > 0.5 else 'a handicap'}."
            evidence = f"{it.name}: the first side wins {_wins(it)} battles."
            yield Finding("doubtful", "first-turn", it.id, claim, evidence, it.modded)


def _raids(survey: Survey) -> Iterator[Finding]:
    limits = (("slain", MOST_SLAIN, "nearly always dies"), ("failed", MOST_FAILED, "seldom loses"))
    for it in survey.raids:
        for end, most, words in limits:
            if it.ends[end].low > most:
                evidence = f"So end {percent(it.ends[end])} of {it.games:,} battles."
                id = f"{it.scenario}/{it.lair}"
                yield Finding("doubtful", "raids", id, f"{it.name}, {words}.", evidence, it.modded)


def _campaigns(survey: Survey) -> Iterator[Finding]:
    for lead in survey.campaigns:
        for it, most, verb in (
            (lead.takes, MOST_TAKEN, "takes"),
            (lead.sweeps, MOST_SWEPT, "sweeps"),
        ):
            if it.share.low > most:
                claim = f"The first victory counts for too much in {it.name}."
                evidence = f"Its winner {verb} {_wins(it)} campaigns."
                yield Finding("doubtful", "campaigns", it.id, claim, evidence, it.modded)


def _maps(survey: Survey) -> Iterator[Finding]:
    for it in survey.maps:
        if _beyond_even(it.share) > HOME_EDGE:
            evidence = f"The first home wins {_wins(it)} campaigns."
            yield Finding(
                "doubtful",
                "maps",
                it.id,
                f"The homes of {it.name} are uneven.",
                evidence,
                it.modded,
            )
