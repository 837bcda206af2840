"""How strong the computer players are and how even the game is, each figure beside its target.

    python tools/benchmarks/strength.py [PART]... [--scale 0.1] [--jobs 2] [--against REV]

Entrants swap sides every other battle, draws count half, and intervals are 95% Wilson intervals.
A target is judged by the measured share, and in a contest by draws staying under 10%. Never tune
on the default seeds: give `--seed` a small number for that.
"""

import argparse
import io
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean

from _parts import Figure, Part, fight, run_parts, seeds, shipped

from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.shield_wall import ruleset as shield_wall_rules
from skirmish.games.strategists import ruleset as strategists_rules
from skirmish.lab.running import run
from skirmish.lab.statistics import share
from skirmish.lab.trials import BattleTrial, CampaignTrial

ROOT = Path(__file__).resolve().parents[2]
PITCHED = BattleRequest("pitched-battle")
MOST_DRAWS = 0.1
SHIELD_WALL_LADDER = (
    ("normal", "random", 400, 0.9),
    ("normal", "easy", 400, 0.5),
    ("hard", "normal", 100, 0.5),
)
STRATEGISTS_LADDER = (
    ("normal", "random", 400, 0.95),
    ("normal", "easy", 200, 0.5),
    ("hard", "normal", 100, 0.5),
)
Options = argparse.Namespace
Band = tuple[float, float]

EARLIER_BOT = """\
import sys
from copy import copy
from pathlib import Path

sys.path.append(str(Path(__file__).parent))

import earlier_ai


class Earlier:
    def __init__(self):
        self.player = earlier_ai.computer("normal")

    def answer(self, prompt):
        inner = copy(prompt._prompt)  # A computer player reads the view, which bots do not get.
        inner.plan = prompt.plan
        return self.player.answer(inner)
"""


def bot(name: str) -> str:
    return str(ROOT / "tools" / "bots" / f"{name}.py")


def outcomes(options: Options, trials: Sequence, ruleset: str = "dragon-lairs") -> Sequence:
    result = run(shipped(ruleset), trials, jobs=options.jobs)
    if not result.finished:
        raise SystemExit("Interrupted.")
    return result.outcomes


def battles(options: Options, size: int, request: BattleRequest, *players: str) -> Sequence:
    seats = dict(zip(("south", "north"), players, strict=False))
    return outcomes(
        options,
        [BattleTrial(request, seats, seed, bool(seed % 2)) for seed in seeds(options, size)],
    )


def judged(name: str, scores: Sequence[float], band: Band, detail: str) -> Figure:
    """A share against its target. A score is 1, 0, or a half for a draw."""
    found, draws = share(sum(scores), len(scores)), scores.count(0.5) / len(scores)
    low, high = band
    target = f"{low:.0%} to {high:.0%}"
    if low == 0 or high == 1:
        target = f"at least {low:.0%}" if low else f"at most {high:.0%}"
    return Figure(
        name,
        f"{found.value:.1%} [{found.low:.1%}, {found.high:.1%}]",
        target,
        low <= found.value <= high and draws < MOST_DRAWS,
        f"n={len(scores):,}, draws {draws:.1%}, {detail}",
    )


def lengths(played: Sequence) -> str:
    rounds, orders = mean(it.rounds for it in played), mean(it.orders for it in played)
    refused = sum(it.fumbles for it in played)
    return f"{rounds:.1f} rounds and {orders:.0f} orders a battle, {refused} orders refused"


def score(winner: object, entrant: object) -> float:
    return 0.5 if winner is None else float(winner == entrant)


def south_wins(name: str, played: Sequence, band: Band) -> Figure:
    return judged(name, [score(it.winner, "south") for it in played], band, lengths(played))


def level(stronger: str, weaker: str, size: int, least: float) -> Part:
    def part(options: Options) -> Iterator[Figure]:
        played = battles(options, size, PITCHED, stronger, weaker)
        yield south_wins(f"`{stronger}` against `{weaker}`", played, (least, 1))

    return part


def exploit(name: str, request: BattleRequest) -> Part:
    def part(options: Options) -> Iterator[Figure]:
        played = battles(options, 400, request, bot(name), "normal")
        yield south_wins(f"the {name} against `normal` in {request.scenario}", played, (0, 0.5))

    return part


def lone_sniper(seed: int) -> tuple[bool, bool, int, int]:
    """Whether the dragon died, whether it was for nothing, and the rounds and orders taken."""
    fought = fight(shipped(), "lone-hunt", bot("sniper"), seed)
    fallen = [it.id for it in fought.state.figures.values() if it.presence == "fallen"]
    slain = any(it in fought.state.lairs for it in fallen)
    return slain, slain and len(fallen) == 1, fought.verdict.rounds, fought.orders


def free_kills(options: Options) -> Iterator[Figure]:
    with ProcessPoolExecutor(options.jobs) as pool:
        slain, free, rounds, orders = zip(*pool.map(lone_sniper, seeds(options, 400)), strict=True)
    detail = (
        f"{mean(rounds):.1f} rounds and {mean(orders):.0f} orders a battle,"
        f" {sum(slain)} dragons slain, {sum(free)} with no loss"
    )
    yield judged("the sniper's free kills in lone-hunt", free, (0, 0), detail)


def orders(options: Options) -> Iterator[Figure]:
    played = battles(options, 200, PITCHED, "normal", "normal")
    each = mean(it.orders for it in played) / 2
    yield Figure("a `normal` side's orders", f"{each:.1f}", "70", each <= 70, lengths(played))


def first_turn(options: Options) -> Iterator[Figure]:
    played = battles(options, 2400, PITCHED, "normal", "normal")
    scores = [score(it.winner, it.first) for it in played]
    yield judged("the side that moves first", scores, (0.47, 0.53), lengths(played))


def campaigns(options: Options) -> Iterator[Figure]:
    warbands = (("humans", "normal"), ("cursed-legion", "normal"))
    trials = [
        CampaignTrial("dragon-lairs", warbands, seed, bool(seed % 2), {})
        for seed in seeds(options, 200)
    ]
    played = outcomes(options, trials)
    led = [it for it in played if it.battles[0] is not None]
    if not led:
        yield Figure("campaigns", "every first battle was drawn", met=False)
        return
    count = sum(len(it.battles) for it in played)
    detail = (
        f"{count / len(played):.1f} battles a campaign,"
        f" {sum(it.orders for it in played) / count:.0f} orders a battle,"
        f" {len(played) - len(led)} left out for a drawn first battle"
    )
    taken = [score(it.winner, it.battles[0]) for it in led]
    yield judged("the first battle's winner takes the campaign", taken, (0, 0.7), detail)
    swept = [float(len(set(it.battles)) == 1) for it in led]
    yield judged("the first battle's winner wins every battle", swept, (0, 0.25), detail)


def dragon(options: Options) -> Iterator[Figure]:
    played = battles(options, 400, BattleRequest("lone-hunt"), "normal")
    kills = [float("slain" in it.raids.values()) for it in played]
    yield judged("a plain warband kills a dragon", kills, (0.35, 0.65), lengths(played))


def lair_races(options: Options) -> Iterator[Figure]:
    """`hard` against `normal` over all the bestiary's races, with as many battles of each."""
    trials = [
        BattleTrial(BattleRequest(key), {"hunters": "hard", "rivals": "normal"}, it, bool(it % 2))
        for key in Codex(shipped()).scenarios
        if key.startswith("race-")
        for it in seeds(options, 10)
    ]
    played = outcomes(options, trials)
    scores = [score(it.winner, "hunters") for it in played]
    yield judged("`hard` against `normal` in lair races", scores, (0.65, 1), lengths(played))


def map_campaigns(options: Options) -> Iterator[Figure]:
    """`hard` against `normal` in The Marches. Both have one faction, and each pair the next."""
    names = list(Codex(shipped()).factions)
    trials = []
    for seed in seeds(options, 40):
        faction = names[seed // 2 % len(names)]
        warbands = ((faction, "hard"), (faction, "normal"))
        trials.append(CampaignTrial("the-marches", warbands, seed, bool(seed % 2), {}))
    played = outcomes(options, trials)
    detail = (
        f"{mean(len(it.battles) for it in played):.1f} battles a campaign,"
        f" {sum(it.fumbles for it in played)} orders refused"
    )
    scores = [score(it.winner, 0) for it in played]
    yield judged("`hard` against `normal` in map campaigns", scores, (0.65, 1), detail)


def ladder(ruleset: str, scenario: str, rungs: Sequence[tuple[str, str, int, float]]) -> Part:
    def part(options: Options) -> Iterator[Figure]:
        request = BattleRequest(scenario)
        for stronger, weaker, size, least in rungs:
            seats = {"south": stronger, "north": weaker}
            trials = [BattleTrial(request, seats, it, bool(it % 2)) for it in seeds(options, size)]
            name = f"`{stronger}` against `{weaker}` in {scenario}"
            yield south_wins(name, outcomes(options, trials, ruleset), (least, 1))

    return part


def board_games(options: Options) -> Iterator[Figure]:
    """The levels over all the two-player board games together, with as many games of each."""
    games = strategists_rules.Codex(shipped("strategists")).scenarios
    keys = [key for key, it in games.items() if it.play == "board" and len(it.sides) == 2]
    for stronger, weaker in (("normal", "easy"), ("hard", "normal")):
        seats = {"south": stronger, "north": weaker}
        trials = [
            BattleTrial(BattleRequest(key), seats, it, bool(it % 2))
            for key in keys
            for it in seeds(options, 4)
        ]
        name = f"`{stronger}` against `{weaker}` in {len(keys)} board games"
        yield south_wins(name, outcomes(options, trials, "strategists"), (0.5, 1))


def shield_wall_armies(options: Options) -> Iterator[Figure]:
    for key, scenario in shield_wall_rules.Codex(shipped("shield-wall")).scenarios.items():
        seats, side = dict.fromkeys(scenario.sides, "normal"), next(iter(scenario.sides))
        trials = [BattleTrial(BattleRequest(key), seats, it) for it in seeds(options, 400)]
        played = outcomes(options, trials, "shield-wall")
        scores = [score(it.winner, side) for it in played]
        yield judged(f"{side} in {key}", scores, (0.4, 0.6), lengths(played))


def export_player(revision: str, folder: Path) -> Path:
    """A commit's computer players as the package `earlier_ai`, and a bot that plays by them."""
    command = ["git", "archive", "--format=zip", "--end-of-options", f"{revision}:skirmish/ai"]
    exported = subprocess.run(command, cwd=ROOT, capture_output=True)
    if exported.returncode:
        raise SystemExit(exported.stderr.decode("utf-8", "replace").strip())
    with zipfile.ZipFile(io.BytesIO(exported.stdout)) as archive:
        archive.extractall(folder / "earlier_ai")
    for file in folder.rglob("*.py"):
        text = file.read_text(encoding="utf-8").replace("skirmish.ai", "earlier_ai")
        file.write_text(text, encoding="utf-8")
    (folder / "earlier.py").write_text(EARLIER_BOT, encoding="utf-8")
    return folder / "earlier.py"


def earlier(options: Options) -> Iterator[Figure]:
    if options.against is None:
        yield Figure("`normal` against an earlier player", "not measured without --against REV")
        return
    with tempfile.TemporaryDirectory() as scratch:
        rival = export_player(options.against, Path(scratch))
        played = battles(options, 1000, PITCHED, "normal", str(rival))
    yield south_wins(f"`normal` against that of {options.against}", played, (0.5, 1))


PARTS: dict[str, Part] = {
    "easy": level("easy", "random", 400, 0.95),
    "normal": level("normal", "easy", 400, 0.75),
    "hard": level("hard", "normal", 300, 0.7),
    "turtle": exploit("turtle", PITCHED),
    "rusher": exploit("rusher", PITCHED),
    "sniper": exploit("sniper", BattleRequest("dragon-hunt")),
    "free-kills": free_kills,
    "orders": orders,
    "first-turn": first_turn,
    "campaigns": campaigns,
    "dragon": dragon,
    "lair-races": lair_races,
    "map-campaigns": map_campaigns,
    "earlier": earlier,
    "shield-wall": ladder("shield-wall", "clash-of-shields", SHIELD_WALL_LADDER),
    "shield-wall-armies": shield_wall_armies,
    "classic": ladder("strategists", "classic", STRATEGISTS_LADDER),
    "board-games": board_games,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, help="by default one for each core")
    parser.add_argument("--against", metavar="REV", help="the commit for the part `earlier`")
    sys.exit(run_parts(parser, PARTS))
