"""The rules on one leaf. Its numbers are the engine's own, and it turns over rather than shrink."""

from math import ceil

from skirmish.games.dragon_lairs.printing.content_reference import Line, lore
from skirmish.games.dragon_lairs.printing.lineup import Lineup
from skirmish.games.dragon_lairs.printing.table_map import CM_A_STEP
from skirmish.games.dragon_lairs.rules import attack_modifiers, hoards, lairs, odds, victory
from skirmish.games.dragon_lairs.rules.reach import (
    MAGIC_RANGE,
)
from skirmish.geometry import arc
from skirmish.geometry.measures import CONTACT
from skirmish.kernel import Json

SIZES = (90, 85, 80)
"""Type sizes in tenths of a point. The stylesheet has a class for each."""
_SIDES = 2

# A page has no script to measure itself, so this is a cautious model of its two columns, in points.
_COLUMN_WIDTH = 258
_COLUMNS_HEIGHT = 2 * 680
_LETTER_WIDTH = 0.54
_LINE_HEIGHT = 1.2
_ROW_EDGES = 2.5
_RULES_LETTERS = 2700
_RULES_LINES = 28
"""The template's own text: its letters, and the lines that headings and short ends add."""


def reference(lineup: Lineup) -> Json:
    lines = lore(lineup)
    kept = _fitted(lines)
    sections: dict[str, list[Line]] = {}
    for line in kept:
        sections.setdefault(line.section, []).append(line)
    return {
        "size": next((it for n in (1, _SIDES) for it in SIZES if _fits(kept, it, n)), SIZES[-1]),
        "sections": sections,
        "left_out": len(lines) - len(kept),
        "options": lineup.battle.ground.options,
        "rounds": lineup.battle.ground.rounds,
        "cm": CM_A_STEP,
        "contact": CONTACT,
        "front": _widest("front"),
        "flank": _widest("left"),
        "bands": attack_modifiers.RANGE_BANDS,
        "critical": attack_modifiers.NATURAL_CRITICAL,
        "on_the_move": attack_modifiers.ON_THE_MOVE.add,
        "braced": attack_modifiers.BRACED.add,
        "pincer": attack_modifiers.PINCER.add,
        "rear_attack": attack_modifiers.REAR_ATTACK.add,
        "rear_damage": attack_modifiers.REAR_DAMAGE.add,
        "veteran": attack_modifiers.VETERAN.add,
        "armour_holds": odds.ARMOUR_HOLDS_FROM,
        "magic_range": MAGIC_RANGE,
        "lair_radius": lairs.LAIR_RADIUS,
        "won_from": hoards.WON_FROM,
        "prize_reach": victory.PRIZE_REACH,
        "prize_points": victory.POINTS_A_ROUND,
    }


def _widest(name: str) -> int:
    """The last whole degree of an arc (F3), as the engine judges it."""
    return max(it for it in range(181) if arc((0, 0), -it, (1, 0)) == name)


def _fitted(lines: list[Line]) -> list[Line]:
    """All that the smallest type has room for, with what is on the table chosen first."""
    kept: list[Line] = []
    for line in sorted(lines, key=lambda it: not it.on_table):
        if _fits([*kept, line], SIZES[-1], _SIDES):
            kept.append(line)
    return [line for line in lines if line in kept]


def _fits(lines: list[Line], size: int, pages: int) -> bool:
    points = size / 10
    across = _COLUMN_WIDTH / (points * _LETTER_WIDTH)
    rows = _RULES_LINES + _RULES_LETTERS / across
    rows += sum(1 + ceil(1.3 * len(it) / across) for it in {line.section for line in lines})
    for line in lines:
        if line.profile:
            rows += ceil(3 * len(line.name) / across) + ceil(len(line.words) / across)
            rows += (1 + bool(line.words)) * _ROW_EDGES / (points * _LINE_HEIGHT)
        else:
            rows += 0.2 + ceil((len(line.name) + len(line.words) + 2) / across)
    return rows * points * _LINE_HEIGHT <= pages * _COLUMNS_HEIGHT
