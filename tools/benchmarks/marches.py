"""Whether The Marches is varied, fair and quick, over computer campaigns, beside the targets.

    python tools/benchmarks/marches.py [PART]... [--scale 0.1]

Never tune on the default seeds: give `--seed` a small number for that.
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import median
from typing import Any

from _parts import Figure, run_parts, seeds

from skirmish import play
from skirmish.ai import computer
from skirmish.games.dragon_lairs.campaign import SCHEMA, Campaign, CampaignRules
from skirmish.games.dragon_lairs.campaign.marches import holdings, marching, prospects
from skirmish.kernel import Player, Position, Prompt, Reply, play_out
from skirmish.packs import Entry, load_content

FACTIONS = ("humans", "elves", "orcs", "cursed-legion")


@cache
def _rules() -> CampaignRules:
    return CampaignRules(load_content(SCHEMA))


class Timid:
    """Shops and fights as `normal` does, but never looks for a fight."""

    def __init__(self, takes_sites: bool) -> None:
        self.takes_sites, self.normal = takes_sites, computer("normal")

    def answer(self, prompt: Prompt[Any]) -> Reply:
        if prompt.question.kind != "march":
            return self.normal.answer(prompt)
        context, seat = _rules().context(prompt.view), prompt.question.seat
        land, warband = context.land, prompt.view.warbands[seat]
        safe = [it for it in land.sites if not prospects.opposition(context, warband, it)]
        empty = [it for it in safe if holdings.can_be_taken(context, warband, it)]
        ways = [it for it in marching.ways(context, seat) if it in safe]
        if not (self.takes_sites and empty and ways):
            return {"march": land.positions[seat]}
        return {"march": min(ways, key=lambda it: min(map(land.distances(it).__getitem__, empty)))}


def _played(
    factions: Sequence[str], seed: int, players: Sequence[Player] = ()
) -> tuple[Campaign, list[str]]:
    position = Position(_rules().start("the-marches", factions), seed)
    seats: dict[str, Player] = defaultdict(lambda: computer("normal"))
    seats.update(zip(position.state.warbands, players, strict=False))
    return position.state, play_out(_rules(), position, seats).fumbles


def variety(options: argparse.Namespace) -> Iterator[Figure]:
    """The shares are of two warbands of one faction. One campaign in ten is of one, or of four."""
    sizes = {seed: {0: 1, 10: 4}.get(seed % 20, 2) for seed in seeds(options, 100)}
    played = [
        _played(FACTIONS if size == 4 else [FACTIONS[seed % 4]] * size, seed)
        for seed, size in sizes.items()
    ]
    states = [state for state, _ in played]
    battles = [it for state in states for it in state.battles if it.where]
    seen = {
        "events": {it.event for state in states if state.land for it in state.land.story},
        "objectives": {it.scenario for it in battles},
        "monsters": {
            monster for it in battles if it.where for monster in it.where.monsters.values()
        },
    }
    for kind, met in seen.items():
        possible = _rules().content.entries(kind, Entry)
        never = [it for it in possible if it not in met]
        measured = f"{len(possible) - len(never)} of {len(possible)}, in {len(states)} campaigns"
        yield Figure(f"{kind} that occur", measured, "all", not never, ", ".join(never))
    states = [it for it in states if len(it.warbands) == 2]
    battles = [it for state in states for it in state.battles]
    first = sum(0.5 if it.winner is None else it.winner == next(iter(it.warbands)) for it in states)
    share = first / len(states)
    yield Figure(
        "won from the first home", f"{share:.0%} of {len(states)}", "40 to 60%", 0.4 <= share <= 0.6
    )
    halves = [
        (it.land.past[it.land.seasons // 2 - 1].renown, it.winner) for it in states if it.land
    ]
    leads = [
        max(at, key=at.__getitem__) == winner for at, winner in halves if len({*at.values()}) > 1
    ]
    share = sum(leads) / len(leads)
    yield Figure(
        "won by the half-time leader", f"{share:.0%} of {len(leads)}", "at most 70%", share <= 0.7
    )
    occasions = Counter(it.where.occasion for it in battles if it.where)
    detail = ", ".join(f"{key} {count / len(states):.1f}" for key, count in occasions.most_common())
    yield Figure("battles in a campaign", f"{len(battles) / len(states):.1f}", detail=detail)
    renown = median(warband.renown for it in states for warband in it.warbands.values())
    yield Figure("median renown at the end", f"{renown:g}")
    fumbles = [it for _, reasons in played for it in reasons]
    yield Figure("orders refused", str(len(fumbles)), "none", not fumbles, "; ".join(fumbles[:6]))


def timidity(options: argparse.Namespace) -> Iterator[Figure]:
    for name, takes_sites in (("staying at home", False), ("taking only empty sites", True)):
        lost = []
        for seed in seeds(options, 50):
            players = [Timid(takes_sites), computer("normal")][:: 1 if seed % 2 else -1]
            state, _ = _played([FACTIONS[seed // 2 % 4]] * 2, seed, players)
            lost.append(state.winner == list(state.warbands)[seed % 2])
        share = sum(lost) / len(lost)
        yield Figure(f"{name} loses", f"{share:.0%} of {len(lost)}", "80%", share >= 0.8)


def speed(options: argparse.Namespace) -> Iterator[Figure]:
    """Four warbands, saved. Times are processor time."""
    warbands = [play.Entrant(it, "ai") for it in FACTIONS]
    seasons: dict[int, float] = defaultdict(float)
    with play.start_campaign("four", warbands, source="the-marches", seed=options.seed) as game:
        while not game.is_over:
            season, started = game.view(None).land.season, time.process_time()
            game.play_computers(battles=1)
            game.advance()
            seasons[season] += time.process_time() - started
    whole, slowest = sum(seasons.values()), max(seasons.values())
    yield Figure("the slowest season", f"{slowest:.1f} s", "under 5 s", slowest < 5)
    yield Figure("a whole campaign", f"{whole:.1f} s", "under 60 s", whole < 60)


def length(options: argparse.Namespace) -> Iterator[Figure]:
    """A saved order in camp, in the first of 16 seasons and in the last."""
    warbands, costs = [play.Entrant("humans", "human"), play.Entrant("orcs", "ai")], {}
    with play.start_campaign(
        "long", warbands, source="the-marches", seed=options.seed, options={"seasons": 16}
    ) as game:
        while 16 not in costs:
            game.play_computers()
            question, view = game.question("humans"), game.view("humans")
            if question is None:
                continue
            if view.battle:
                game.finish("humans", "battle")
            elif question.kind == "camp" and view.land.season in {1, 16} - {*costs}:
                figure = view.warbands["humans"].roster[0].id
                costs[view.land.season] = median(_renaming(game, figure, it) for it in range(60))
            else:
                game.answer("humans", game.hint("humans").order)
    ratio, detail = (
        costs[16] / costs[1],
        f"{costs[1] * 1000:.1f} ms, then {costs[16] * 1000:.1f} ms",
    )
    yield Figure("an order in season 16", f"{ratio:.2f} times", "at most 1.3", ratio <= 1.3, detail)


def _renaming(game: play.Session, figure: str, number: int) -> float:
    started = time.process_time()
    game.answer("humans", {"rename": {"figure": figure, "name": f"Number {number}"}})
    return time.process_time() - started


if __name__ == "__main__":
    parts = {"variety": variety, "timidity": timidity, "speed": speed, "length": length}
    sys.exit(run_parts(argparse.ArgumentParser(description=__doc__), parts))
