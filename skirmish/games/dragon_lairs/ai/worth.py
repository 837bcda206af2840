"""What figures and blows are worth, in the points of the score (A4)."""

from collections.abc import Iterable
from functools import lru_cache
from math import dist, sqrt

from skirmish.effects import Weapon
from skirmish.games.dragon_lairs.ai.monster_ways import (
    heavy_cuts,
    holds_a_friend,
    is_bane,
    routed_with,
)
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.rules.attack_modifiers import Facts, encounter_arc, modifiers_of
from skirmish.games.dragon_lairs.rules.content import Profile
from skirmish.games.dragon_lairs.rules.formations import in_pincer
from skirmish.games.dragon_lairs.rules.odds import Odds
from skirmish.games.dragon_lairs.rules.sources import known_of
from skirmish.games.dragon_lairs.rules.state import Figure

_VICTORY = 900
"""For a figure whose fall decides the battle."""
_A_BELONGING = 0.05
_THIEF = 40
_A_CAPTOR = 150
_A_BURN = 5
"""The health that a monster is supposed to go without, for being hurt by its bane."""
_A_GROWTH = 10
"""The health that growing by a heavy cut is supposed to be as good as."""
_THIEF_WITHIN = 30


def worth(now: Situation, figure: Figure) -> float:
    points: float = max(now.field.profile(figure).cost, 5)
    if figure.kit or figure.skills or figure.injuries:
        known = known_of(now.field, figure)
        if _menace not in known:
            known[_menace] = _menace(now, figure)
        points *= known[_menace]
    points += now.temperament.bearer_worth * len(figure.carries)
    for lair in now.state.lairs.values():
        if lair.id == figure.id:
            points += _VICTORY * now.must("slay", lair.id) + _A_CAPTOR * holds_a_friend(now, lair)
            points += sum(now.field.profile(it).cost for it in routed_with(now, lair))
        elif lair.carrier == figure.id:
            points += _VICTORY / 3
        elif lair.hoard in ("home", "dropped") and dist(figure.at, lair.at) < _THIEF_WITHIN:
            points += _THIEF
    return points


def _menace(now: Situation, figure: Figure) -> float:
    """How much more than a plain figure of its unit it matters, by the harm that it can do."""
    field = now.field
    own, plain = field.profile(figure), field.codex.profile(figure.unit, field.unit(figure).weapons)
    arms = max(damage_a_turn(own), 1) / max(damage_a_turn(plain), 1)
    others = len(figure.kit) + len(figure.skills)  # Their modifiers are not in the profile.
    return sqrt(arms * max(1 + (own.attack - plain.attack) / 10, 0.25)) + _A_BELONGING * others


def damage_a_turn(unit: Profile) -> float:
    """Its better arm counts in full, and the other a little."""
    blows, shots = unit.melee.mean * unit.strikes + unit.melee_weapon.reach / 2, shots_a_turn(unit)
    return max(blows, shots) + min(blows, shots) / 3


def shots_a_turn(unit: Profile) -> float:
    shot, kind = unit.bow or unit.magic, unit.missile_weapon
    return shot.mean * (kind.strikes or 1) / (1 + (kind.reload or 0)) if shot else 0


def harm(now: Situation, target: Figure, damage: float, kill: float) -> float:
    """Expected damage counts for more on the wounded, so that blows gather on one figure."""
    span = (target.health + now.field.profile(target).health) / 2
    return worth(now, target) * (damage / span + now.temperament.finishing * kill)


@lru_cache(maxsize=8192)
def _toll(odds: Odds, health: int) -> tuple[float, float]:
    return sum([min(amount, health) * chance for amount, chance in odds.damage]), odds.kill(health)


def blow(now: Situation, attacker: Figure, target: Figure, weapon: Weapon) -> float:
    """An attack from where the two stand."""
    arc, pincer = encounter_arc(attacker, target), in_pincer(now.field, target)
    stances = now.facts_of(attacker), now.facts_of(target)
    return gain(
        now, Facts(*stances, weapon, now.gap(attacker, target), arc, attacker.moved, pincer)
    )


def gain(now: Situation, facts: Facts) -> float:
    target = facts.target.figure
    modifiers = modifiers_of(now.field, facts)
    points = harm(now, target, *_toll(modifiers.odds, target.health))
    if target.id not in now.state.lairs:
        return points
    return points + aftermath(now, target, modifiers.odds, modifiers.kind)


def aftermath(now: Situation, monster: Figure, odds: Odds, kind: str | None) -> float:
    """What an attack on a monster is worth beyond its damage: a burn, or a cut that it grows by."""
    if least := heavy_cuts(now, monster, kind):
        heavy = sum(chance for amount, chance in odds.damage if least <= amount < monster.health)
        return -heavy * harm(now, monster, _A_GROWTH, 0)
    return burn(now, monster, kind) * sum(chance for amount, chance in odds.damage if amount)


def burn(now: Situation, target: Figure, kind: str | None) -> float:
    """What damage of a kind is worth beyond itself, as it stops a monster healing or growing."""
    return harm(now, target, _A_BURN, 0) if is_bane(now, target, kind) else 0


def might(now: Situation, figures: Iterable[Figure]) -> float:
    """Fighting strength by the square law. A starting warband has about a dragon's."""
    strength = 0.0
    for figure in figures:
        unit, army = now.field.profile(figure), now.field.army_of(figure)
        level = army.level if army else 0
        damage = max(unit.melee.mean, unit.bow.mean if unit.bow else 0) + level
        hit = min(max(0.5 + (unit.attack + level) / 20, 0.05), 1)
        strength += sqrt(figure.health * max(damage, 1) * unit.strikes * hit)
    return strength


def is_sheltered(now: Situation, figure: Figure) -> bool:
    """Whether it carries too much to be risked. A hero fights on until it is hurt."""
    return bool(figure.carries) and (
        now.field.profile(figure).role != "hero" or is_hurt(now, figure)
    )


def is_hurt(now: Situation, figure: Figure) -> bool:
    return figure.health <= now.temperament.caution * now.field.profile(figure).health
