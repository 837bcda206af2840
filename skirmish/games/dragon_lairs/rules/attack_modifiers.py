"""The one calculation behind previews, computer players and real rolls.

`measure` finds an attack's plain facts on the table; `reckon` turns facts, from there or from
anywhere else, into labelled modifiers.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from operator import itemgetter

from typing_extensions import TypedDict

from skirmish.battle.events import XY, LabelledBonus
from skirmish.effects import Encounter, Weapon
from skirmish.games.dragon_lairs.rules.active_effects import (
    ALL_ROLLS,
    Factor,
    Term,
    facts_of,
    resistances,
    terms,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content import Profile
from skirmish.games.dragon_lairs.rules.events import DamageFactor
from skirmish.games.dragon_lairs.rules.figure_facts import FigureFacts
from skirmish.games.dragon_lairs.rules.formations import arc_of, in_pincer
from skirmish.games.dragon_lairs.rules.odds import Odds, hits, odds
from skirmish.games.dragon_lairs.rules.omen_modifiers import omen_modifiers
from skirmish.games.dragon_lairs.rules.sources import known_of
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.triggers import answers, listens
from skirmish.games.dragon_lairs.rules.wounds import absorbed
from skirmish.geometry import either_flank
from skirmish.kernel import Dice

RangeBand = tuple[float, int, int]
RANGE_BANDS = (
    (5, 2, 0),
    (10, 0, 0),
    (15, -1, 0),
    (20, -2, -1),
    (25, -4, -2),
    (30, -6, -3),
    (35, -8, -4),
    (40, -10, -5),
)
"""B1: up to this distance, this attack and this damage."""

NATURAL_CRITICAL = 20
ON_THE_MOVE = Term("On the move", -2, "M5")
BRACED = Term("Braced", 2, "M6")
PINCER = Term("Pincer", 2, "F6")
REAR_ATTACK = Term("Rear", 4, "F5")
REAR_DAMAGE = Term("Rear", 2, "F5")
VETERAN = Term("Veteran", 1, "K3")
_ADD = itemgetter(1)


@dataclass(slots=True)
class Facts:
    """All that an attack depends on."""

    attacker: FigureFacts
    target: FigureFacts
    weapon: Weapon
    distance: float
    arc: str
    """`front`, `flank` or `rear`."""
    moved: bool
    pincer: bool


@dataclass(slots=True)
class AttackModifiers:
    """Everything added to each of an attack's four rolls, printed stats included."""

    dice: Dice
    critical_from: int
    """The least face of the attack die that is a critical."""
    attack: list[Term]
    evasion: list[Term]
    damage: list[Term]
    armour: list[Term]
    kind: str | None = None
    """The kind of its damage."""
    factors: Sequence[Factor] = ()
    """What is sure to multiply that damage."""

    def hits(self, faces: Mapping[str, int]) -> bool:
        """Whether the attack lands with these d20s, by roll."""
        edge = total(self.attack) - total(self.evasion)
        return hits(faces["attack"], faces["evasion"], edge, self.critical_from)

    @property
    def odds(self) -> Odds:
        edge = total(self.attack) - total(self.evasion)
        times = prod([each.times for each in self.factors]) if self.factors else 1
        return odds(
            edge, self.critical_from, self.dice, total(self.damage), total(self.armour), times
        )


def total(added: list[Term]) -> int:
    return sum(map(_ADD, added))


def listed(added: list[Term]) -> list[LabelledBonus]:
    return [{"label": label, "add": add, "rule": rule} for label, add, rule in added]


def encounter_arc(attacker: Figure, target: Figure) -> str:
    return either_flank(arc_of(attacker, target))


def measure(field: Battlefield, attacker: Figure, target: Figure, weapon: Weapon) -> Facts:
    return Facts(
        facts_of(field, attacker),
        facts_of(field, target),
        weapon,
        field.table.gap(attacker.id, target.id),
        encounter_arc(attacker, target),
        attacker.moved,
        in_pincer(field, target),
    )


def modifiers_of(field: Battlefield, facts: Facts) -> AttackModifiers:
    attacker, target = facts.attacker, facts.target
    unit = field.profile(attacker.figure)
    charging = facts.moved and facts.weapon == "melee"
    arm = unit.weapon(facts.weapon)
    made = Encounter(target.tags, facts.distance, facts.weapon, facts.arc, charging, arm.kind)
    suffered = Encounter(attacker.tags, facts.distance, facts.weapon, facts.arc, charging, arm.kind)

    attack = _printed(field, attacker.figure, "attack") + terms(field, attacker, "attack", made)
    attack += omen_modifiers(
        field, attacker.figure, "attack" if facts.weapon == "melee" else "shooting"
    )
    damage = terms(field, attacker, "damage", made)
    if attacker.figure.veteran:
        attack.append(VETERAN)
    if facts.moved and not unit.is_monster:  # L4 spares monsters.
        attack.append(ON_THE_MOVE)
    attack += _from_position(field, facts)
    if facts.weapon == "melee" and facts.arc == "rear":
        damage.append(REAR_DAMAGE)

    critical_from = NATURAL_CRITICAL
    if bands := bands_of(unit, facts.weapon):
        limit, to_attack, to_damage = range_band(facts.distance, bands)
        critical_from -= to_attack * (facts.weapon == "bow")  # B2
        attack += _for_range(limit, to_attack)
        damage += _for_range(limit, to_damage)

    dice: Dice = getattr(unit, facts.weapon)
    evasion = defence(field, target, "evasion", facts.pincer, suffered)
    armour = defence(field, target, "armour", facts.pincer, suffered)
    factors = resistances(field, target, suffered)
    if listens(field, target.figure, "before-damage"):
        for each in answers(field, "before-damage", target, attacker.figure, suffered):
            if not (each.trigger.when and each.trigger.when.chance):
                factors += absorbed(each, target)
    return AttackModifiers(dice, critical_from, attack, evasion, damage, armour, arm.kind, factors)


class RollModifiers(TypedDict):
    total: float
    added: list[LabelledBonus]


class AttackOdds(TypedDict):
    figure: str
    target: str
    weapon: str
    dice: str
    distance: float
    arc: str
    pincer: bool
    rolls: dict[str, RollModifiers]
    kind: str | None
    """The name of the kind of damage."""
    factors: list[DamageFactor]
    hit: float
    critical: float
    mean: float
    kill: float
    damage: list[XY]
    """Each amount, and its chance."""


def explain(field: Battlefield, facts: Facts) -> AttackOdds:
    """An attack's exact odds and every modifier, as a player is shown them."""
    modifiers = modifiers_of(field, facts)
    chances = modifiers.odds
    return {
        "figure": facts.attacker.figure.id,
        "target": facts.target.figure.id,
        "weapon": facts.weapon,
        "dice": str(modifiers.dice),
        "distance": facts.distance,
        "arc": facts.arc,
        "pincer": facts.pincer,
        "rolls": {
            roll: {"total": total(added), "added": listed(added)}
            for roll in ALL_ROLLS
            for added in [getattr(modifiers, roll)]
        },
        "kind": modifiers.kind and field.codex.damage_kinds[modifiers.kind].name,
        "factors": factors_listed(modifiers.factors),
        "hit": chances.hit,
        "critical": chances.critical,
        "mean": chances.mean,
        "kill": chances.kill(facts.target.figure.health),
        "damage": [list(each) for each in chances.damage],
    }


def defence(
    field: Battlefield, target: FigureFacts, roll: str, pincer: bool, encounter: Encounter | None
) -> list[Term]:
    """What a figure adds to evasion or to armour."""
    added = terms(field, target, roll, encounter)
    if roll == "evasion":
        added += omen_modifiers(field, target.figure, "defence")
    if target.braced:
        added.append(BRACED)
    if pincer:  # F6: every bonus goes, while printed stats and penalties stay.
        added = [term for term in added if term.add < 0]
    return _printed(field, target.figure, roll) + added


def bands_of(profile: Profile, weapon: Weapon) -> Sequence[RangeBand]:
    """A weapon's own range bands, or else B1's for a bow."""
    if own := profile.weapon(weapon).bands:
        return [(each.up_to, each.attack, each.damage) for each in own]
    return RANGE_BANDS if weapon == "bow" else ()


def range_band(distance: float, bands: Sequence[RangeBand] = RANGE_BANDS) -> RangeBand:
    for band in bands:
        if distance <= band[0]:
            return band
    return bands[-1]


@lru_cache(maxsize=256)
def _for_range(limit: float, add: int) -> tuple[Term, ...]:
    return (Term(f"Range up to {limit:g}", add, "B1"),) if add else ()


def factors_listed(factors: Sequence[Factor]) -> list[DamageFactor]:
    return [{"label": label, "times": times} for label, times in factors]


def printed(profile: Profile, roll: str) -> list[Term]:
    """The unit's own number, then each thing that has changed it."""
    stat: int = getattr(profile, roll)
    if not profile.changes:
        return [Term("Profile", stat, "A2")] if stat else []
    changes = [Term(it.label, getattr(it.adds, roll), it.rule) for it in profile.changes]
    return [it for it in (Term("Profile", stat - total(changes), "A2"), *changes) if it.add]


def _printed(field: Battlefield, figure: Figure, roll: str) -> list[Term]:
    known = known_of(field, figure)
    found: list[Term] | None = known.get(roll)
    if found is None:
        found = known[roll] = printed(field.profile(figure), roll)
    return found


def _from_position(field: Battlefield, facts: Facts) -> list[Term]:
    """F4, F5 or F6: the higher counts, and a pincer's is never the higher."""
    if facts.weapon == "melee" and facts.arc == "rear":
        return [REAR_ATTACK]
    if facts.weapon == "melee" and facts.arc == "flank":
        return [Term("Flank", field.options.flank_bonus, "F4")]
    return [PINCER] if facts.pincer else []
