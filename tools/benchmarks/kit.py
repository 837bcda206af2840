"""Whether buying kit is a real choice, over whole computer campaigns, beside the targets.

    python tools/benchmarks/kit.py [PART]... [--scale 0.1]

Each is the campaign `dragon-lairs` with `kit`, `ranks` and `injuries` on. Never tune on the
default seeds: give `--seed` a small number for that.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, cycle, permutations
from statistics import median

from _parts import Figure, run_parts, seeds

from skirmish.ai import Computer
from skirmish.games.dragon_lairs.campaign import SCHEMA, CampaignRules
from skirmish.kernel import Position, play_out
from skirmish.packs import load_content

OPTIONS = {"kit": True, "ranks": True, "injuries": True}
FACTIONS = ("humans", "elves", "orcs", "cursed-legion")
STYLES = ("recruiter", "armourer", "bowyer")


@dataclass(frozen=True)
class Career:
    """One warband's campaign."""

    owned: set[str]
    """The kit and gear that it took into its last battle."""
    taken: set[str]
    """The kit that it bought, and the skills that it learned, at any time."""
    unspent: float
    """Its coins as it entered its last battle, as a share of all that it had been paid."""
    result: float
    won_first: bool
    fumbles: int


@cache
def _rules() -> CampaignRules:
    return CampaignRules(load_content(SCHEMA))


def play(factions: Sequence[str], leanings: Sequence[str | None], seed: int) -> list[Career]:
    rules = _rules()
    position = Position(rules.start("dragon-lairs", factions, OPTIONS), seed)
    state, events, fumbles = position.state, [], 0
    players = [Computer("normal", it) for it in leanings]
    seats = dict(zip(state.warbands, players, strict=True))
    while True:
        battles = len(state.battles)
        camp = play_out(rules, position, seats, lambda it: it.phase == "battle")
        fielded, events = state.copy(), events + camp.events
        battle = play_out(rules, position, seats, lambda it, n=battles: len(it.battles) > n)
        fumbles += len(camp.fumbles + battle.fumbles)
        if rules.is_over(state):
            break
        events += battle.events
    careers = []
    for seat, warband in fielded.warbands.items():
        lines = [it for it in events if it["type"] == "ledger" and it["warband"] == seat]
        paid = sum(it["coins"] for it in lines if it["coins"] > 0 and it["reason"] != "purchase")
        kit = {piece.item for it in warband.roster for piece in it.kit if not piece.lent}
        careers.append(
            Career(
                owned=kit | set(warband.gear),
                taken={it["item"] for it in lines if it["item"]}
                | {skill for it in warband.roster + warband.dead for skill in it.skills},
                unspent=warband.coins / paid,
                result=0.5 if state.winner is None else float(state.winner == seat),
                won_first=state.battles[0].winner == seat,
                fumbles=fumbles,
            )
        )
    return careers


def market(options: argparse.Namespace) -> Iterator[Figure]:
    pairs = zip(cycle(permutations(FACTIONS, 2)), seeds(options, 100))
    careers = [it for pair, seed in pairs for it in play(pair, (None, None), seed)]
    codex, count = _rules().codex, len(careers)
    owners = Counter(item for it in careers for item in it.owned).most_common(6)
    yield Figure(
        "the commonest kind's share of warbands",
        f"{owners[0][1] / count:.0%} of {count}",
        "at most 60%",
        owners[0][1] <= 0.6 * count,
        ", ".join(f"{item} {number / count:.0%}" for item, number in owners),
    )
    taken = {thing for it in careers for thing in it.taken}
    kinds = {"kinds": [key for key, it in codex.items.items() if it.is_kit], "skills": codex.skills}
    for name, things in kinds.items():
        never = [it for it in things if it not in taken]
        yield Figure(
            f"{name} taken at some time",
            f"{len(things) - len(never)} of {len(things)}",
            "four fifths",
            len(never) <= len(things) / 5,
            f"never: {', '.join(never)}" * bool(never),
        )
    unspent = median(it.unspent for it in careers)
    yield Figure("median income unspent", f"{unspent:.1%}", "under 15%", unspent < 0.15)
    leaders = [it.result for it in careers if it.won_first]
    share = sum(leaders) / len(leaders)
    measured = f"{share:.0%} of {len(leaders)}"
    yield Figure("campaigns won by the first winner", measured, "at most 65%", share <= 0.65)
    fumbles = sum(it.fumbles for it in careers) // 2
    yield Figure("orders refused", str(fumbles), "none", not fumbles)


def styles(options: argparse.Namespace) -> Iterator[Figure]:
    """Both warbands are of one faction, and change seats every other campaign."""
    for one, other in combinations(STYLES, 2):
        results = []
        for seed in seeds(options, 48):
            leanings = ((one, other), (other, one))[seed % 2]
            results.append(play([FACTIONS[seed // 2 % 4]] * 2, leanings, seed)[seed % 2].result)
        share = sum(results) / len(results)
        measured = f"{share:.0%} of {len(results)}"
        yield Figure(f"{one} against {other}", measured, "40 to 60%", 0.4 <= share <= 0.6)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    sys.exit(run_parts(parser, {"market": market, "styles": styles}))
