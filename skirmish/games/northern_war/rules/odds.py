"""The exact spread of losses, from the same functions that read the real dice."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import product
from math import comb
from typing import TypeAlias

from typing_extensions import TypedDict

from skirmish.battle.events import XY
from skirmish.games.northern_war.rules import ground, gunnery, losses, melee, muskets
from skirmish.games.northern_war.rules.content import GunneryRow, KeyFigure
from skirmish.games.northern_war.rules.losses import Blow, Line, Shelter
from skirmish.games.northern_war.rules.state import Battle, Unit
from skirmish.geometry.grid import AHEAD, Arc, Cell, Facing, cell_name, king_steps, shifted

Blows: TypeAlias = dict[Blow, float]
Spread: TypeAlias = dict[int, float]
"""The chance of each number of figures lost, or of hits."""

_FACES = range(1, 7)


class LossOdds(TypedDict):
    """`spread` pairs each number of figures lost, or of hits, with its chance."""

    dice: int
    spread: list[XY]
    mean: float
    notes: list[str]


class MeleeOdds(TypedDict):
    """`defence` is the volley that the defenders could fire first."""

    target: str
    arc: Arc
    ours: LossOdds
    theirs: LossOdds
    win: float
    tie: float
    lose: float
    defence: LossOdds | None


@cache
def small_arms(dice: int, needed: int, cover: Shelter) -> Blows:
    """Every count of 5s, of 6s and of lower hits, since their order does not matter."""
    blows: Blows = defaultdict(float)
    hitting = max(5 - needed, 0)
    for fives, sixes in product(range(dice + 1), repeat=2):
        rest = dice - fives - sixes
        for lower in range(rest + 1 if hitting else min(rest + 1, 1)):
            ways = comb(dice, fives) * comb(dice - fives, sixes) * comb(rest, lower)
            ways *= hitting**lower * (4 - hitting) ** (rest - lower)
            faces = [5] * fives + [6] * sixes + [4] * lower
            blows[losses.small_arms(faces, needed, cover)] += ways / 6**dice
    return dict(blows)


@cache
def gunshot(row: GunneryRow, cover: Shelter, at_a_gun: bool) -> dict[tuple[Blow, int], float]:
    """The chance of each blow to the troops, with the hits on any walls."""
    rolls = list(product(_FACES, repeat=row.dice))
    picks: dict[KeyFigure | None, float] = defaultdict(float)
    for faces in rolls:
        picks[gunnery.against_a_gun(faces) if at_a_gun else None] += 1 / len(rolls)
    blows: dict[tuple[Blow, int], float] = defaultdict(float)
    for faces in rolls:
        blow, hits = gunnery.against_troops(row, faces, cover), gunnery.against_walls(row, faces)
        for pick, chance in picks.items():
            blows[blow._replace(picks=pick), hits] += chance / len(rolls)
    return dict(blows)


def lost_to(lines: tuple[Line, ...], blows: Blows) -> Spread:
    """What the lines lose to one roll."""
    spread: Spread = defaultdict(float)
    for blow, chance in blows.items():
        spread[losses.figures_in(lines) - losses.figures_in(losses.after(lines, blow))] += chance
    return dict(sorted(spread.items()))


def lost_to_guns(
    lines: tuple[Line, ...], rows: Sequence[GunneryRow], cover: Shelter, walls: int
) -> Spread:
    """The guns fire in turn, so one may breach the walls, or wreck the last gun, for the next."""
    outcomes = {(lines, walls): 1.0}
    for row in rows:
        later: dict[tuple[tuple[Line, ...], int], float] = defaultdict(float)
        for (before, left), chance in outcomes.items():
            shelter = cover._replace(halved=False) if walls and not left else cover
            at_a_gun = any("gun" in keys for _, keys in before)
            for (blow, hits), odds in gunshot(row, shelter, at_a_gun).items():
                later[losses.after(before, blow), max(left - hits, 0)] += chance * odds
        outcomes = later
    spread: Spread = defaultdict(float)
    for (after, _), chance in outcomes.items():
        spread[losses.figures_in(lines) - losses.figures_in(after)] += chance
    return dict(sorted(spread.items()))


def mean(spread: Spread) -> float:
    return sum(count * chance for count, chance in spread.items())


def _told(dice: int, spread: Spread, notes: list[str]) -> LossOdds:
    pairs = [[count, chance] for count, chance in spread.items()]
    return {"dice": dice, "spread": pairs, "mean": mean(spread), "notes": notes}


def volley(state: Battle, units: Sequence[Unit], start: Cell, target: Cell) -> LossOdds:
    victims = ground.targets(state, units[0].side, target)
    return _volley(state, units, king_steps(start, target), victims, target)


def _volley(
    state: Battle, units: Sequence[Unit], far: int, victims: Sequence[Unit], target: Cell
) -> LossOdds:
    dice, needed = muskets.volley_dice(state, units), muskets.HITS_ON[far]
    cover = losses.shelter(state, target, victims)
    spread = lost_to(losses.lines_of(victims), small_arms(dice, needed, cover))
    notes = [f"Hits on {'5-6' if needed == 5 else needed} at {far} (N15)"]
    notes += ["Half dice in square (N23)"] * (units[0].formation == "square")
    return _told(dice, spread, notes + cover.notes)


def at_troops(state: Battle, guns: Sequence[Unit], target: Cell) -> LossOdds:
    victims = ground.targets(state, guns[0].side, target)
    cover, at_a_gun = losses.shelter(state, target, victims), any(it.has_gun for it in victims)
    rows = [gunnery.row_for(state, it, target) for it in guns]
    walls = state.works[target].hits_left if gunnery.has_walls(state, guns[0].side, target) else 0
    spread = lost_to_guns(losses.lines_of(victims), rows, cover, walls)
    notes = [f"{it.shot.capitalize()}: each die up to {it.kills_on} kills (N16)" for it in rows]
    notes += ["A second roll against a gun (N18)"] * at_a_gun
    return _told(sum(it.dice for it in rows), spread, list(dict.fromkeys(notes)) + cover.notes)


def at_walls(state: Battle, guns: Sequence[Unit], target: Cell) -> LossOdds:
    left, spread = state.works[target].hits_left, {0: 1.0}
    rows = [gunnery.row_for(state, it, target) for it in guns]
    for row in rows:
        later: Spread = defaultdict(float)
        for (hits, chance), faces in product(spread.items(), product(_FACES, repeat=row.dice)):
            later[min(hits + gunnery.against_walls(row, faces), left)] += chance / 6**row.dice
        spread = dict(sorted(later.items()))
    notes = [f"Each {it.fortification_on} hits (N16)" for it in rows]
    notes = [*dict.fromkeys(notes), f"{left} more for a breach (N19)"]
    return _told(sum(it.dice for it in rows), spread, notes)


def fight(state: Battle, units: Sequence[Unit], at: Cell, facing: Facing) -> MeleeOdds:
    """The melee that units standing so would begin, before any volley or counter-attack."""
    target = shifted(at, AHEAD[facing])
    enemies = state.lines(target)
    arc = melee.arc_of(facing, enemies[0])
    ours, theirs = melee.dice(state, units, enemies[0], arc), melee.dice(state, enemies, units[0])
    dealt, taken = (
        lost_to(losses.lines_of(victims), small_arms(it.dice, melee.KILLS_ON, Shelter()))
        for it, victims in ((ours, enemies), (theirs, units))
    )
    pairs = [(a - b, p * q) for (a, p), (b, q) in product(dealt.items(), taken.items())]
    fires = arc == "front" and muskets.volley_dice(state, enemies)
    return {
        "target": cell_name(target),
        "arc": arc,
        "ours": _told(ours.dice, dealt, ours.notes),
        "theirs": _told(theirs.dice, taken, theirs.notes),
        "win": sum(chance for lead, chance in pairs if lead > 0),
        "tie": sum(chance for lead, chance in pairs if lead == 0),
        "lose": sum(chance for lead, chance in pairs if lead < 0),
        "defence": _volley(state, enemies, 1, units, at) if fires else None,
    }
