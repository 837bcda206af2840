"""Whether the factions are even, each pair's share beside its target.

    python tools/benchmarks/factions.py [PART]... [--scale 0.1] [--jobs 2]

Entrants swap sides every other battle, draws count half, and intervals are 95% Wilson intervals.
Never tune on the default seeds: give `--seed` a small number for that.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from pathlib import Path

from _parts import Figure, run_parts, seeds, shipped

from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.ai.campaign.shopping import Shopper
from skirmish.games.dragon_lairs.campaign import export_warband
from skirmish.games.dragon_lairs.campaign.brought_army import army_of
from skirmish.games.dragon_lairs.play.campaign_type import WholeCampaign
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import Game, Json, Position
from skirmish.lab.running import run
from skirmish.lab.statistics import share
from skirmish.lab.trials import BattleTrial
from skirmish.packs import Content
from skirmish.play import catalogue

DWARVES = Path(__file__).resolve().parents[2] / "content" / "examples" / "dwarves"
SCENARIO = "pitched-battle"
SIDES = ("south", "north")
BATTLES = 1000
KIT_COINS = 300
MARKETS = 20
"""A pair's battles go round this many draws of the market."""
Options = argparse.Namespace


@cache
def outfitted(content: Content, pair: tuple[str, str], seed: int) -> dict[str, Json]:
    """Both warbands, once the computer has spent its coins on the kit that it likes best."""
    kind, state = _camp(content, pair)
    game = Game(kind.rules, Position(state, seed))
    while game.settle() and game.state.auction:
        game.answer(game.questions()[0].seat, {"pass": True})
    for side in SIDES:
        game.intervene(lambda state, _, it=side: setattr(state.warbands[it], "coins", KIT_COINS))
        while order := _best_piece(kind, game, side, seed):
            game.answer(side, order)
    files = {it: export_warband(kind.rules.content, game.state, it) for it in SIDES}
    return {side: army_of(kind.rules.codex, it).model_dump() for side, it in files.items()}


@cache
def _camp(content: Content, pair: tuple[str, str]) -> tuple:
    options = {"kit": True}
    request = BattleRequest(SCENARIO, dict(zip(SIDES, pair, strict=True)), options=options)
    return WholeCampaign.single_battle_with_camp(content, request)


def _best_piece(kind: WholeCampaign, game: Game, side: str, taste: int) -> Json | None:
    warband = game.state.warbands[side]
    shopper = Shopper(kind.rules.context(game.state), warband, taste=taste)
    pieces = (it for it in shopper.bargains() if isinstance(it[2].get("buy"), dict))
    return next(
        (it for _, price, it in pieces if price <= warband.coins and shopper.is_open(it)), None
    )


def trials(content: Content, pair: tuple[str, str], numbers: range, kit: bool) -> list[BattleTrial]:
    plain = BattleRequest(SCENARIO, dict(zip(SIDES, pair, strict=True)))

    def request(seed: int) -> BattleRequest:
        market = numbers[0] + seed // 2 % MARKETS
        return BattleRequest(SCENARIO, armies=outfitted(content, pair, market)) if kit else plain

    return [BattleTrial(request(it), {}, it, bool(it % 2)) for it in numbers]


def shares(
    options: Options, content: Content, pairs: Sequence[tuple[str, str]], kit: bool = False
) -> Iterator[Figure]:
    for pair in pairs:
        played = run(content, trials(content, pair, seeds(options, BATTLES), kit), options.jobs)
        scores = [0.5 if it.winner is None else it.winner == SIDES[0] for it in played.outcomes]
        found, refused = share(sum(scores), len(scores)), sum(it.fumbles for it in played.outcomes)
        yield Figure(
            " against ".join(pair) + f", with {KIT_COINS} coins of kit" * kit,
            f"{found.value:.1%} [{found.low:.1%}, {found.high:.1%}]",
            "45% to 55%",
            0.45 <= found.value <= 0.55,
            f"n={len(scores):,}, {scores.count(0.5)} draws, {refused} orders refused",
        )


def plain(options: Options) -> Iterator[Figure]:
    return shares(options, shipped(), list(combinations(Codex(shipped()).factions, 2)))


def with_kit(options: Options) -> Iterator[Figure]:
    return shares(options, shipped(), list(combinations(Codex(shipped()).factions, 2)), kit=True)


def dwarves(options: Options) -> Iterator[Figure]:
    pairs = [("dwarves", it) for it in Codex(shipped()).factions]
    return shares(options, catalogue.load("dragon-lairs", [DWARVES]), pairs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, help="by default, one a core")
    sys.exit(run_parts(parser, {"plain": plain, "kit": with_kit, "dwarves": dwarves}))
