"""What a figure is worth with all that it has, remembered by its shape: a camp asks very often."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from skirmish.games.dragon_lairs.ai.campaign.worth import Army, body_worth, borne_worth
from skirmish.games.dragon_lairs.campaign.state import Member
from skirmish.games.dragon_lairs.rules.content import Codex, Item
from skirmish.games.dragon_lairs.rules.content.growth import Mark

_POINTS_A_COIN = 0.4
"""What a fairly priced piece adds to an ordinary figure."""
_TRUST_IN_PRICES = 0.85
"""Prices can be measured in battles, and so know of ground and timing, which an estimate cannot."""
_KINDS = ("kit", "skills", "injuries")


class Shape(NamedTuple):
    """All of a figure that its worth depends on."""

    unit: str
    kit: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()


class Outlook(NamedTuple):
    """Who is judging, and against whom."""

    codex: Codex
    faction: str
    enemy: str
    haste: float = 1


def shape_of(member: Member) -> Shape:
    kit = tuple(sorted(it.item for it in member.kit))
    return Shape(member.unit, kit, member.skills, member.injuries)


@lru_cache(maxsize=8192)
def worth_of(outlook: Outlook, shape: Shape) -> float:
    plain = outlook._replace(haste=1)
    return _estimate(outlook, shape) + sum(_overlooked(plain, it) for it in shape.kit)


@lru_cache(maxsize=16384)
def gain_from(outlook: Outlook, shape: Shape, item: str) -> float | None:
    """What a piece would add in place of whatever fills its slots, or None if it does not fit."""
    codex = outlook.codex
    if not codex.fits(item, shape.unit, outlook.faction):
        return None
    slots = set(codex.items[item].slots)
    kept = [it for it in shape.kit if slots.isdisjoint(codex.items[it].slots)]
    after = shape._replace(kit=tuple(sorted([*kept, item])))
    return worth_of(outlook, after) - worth_of(outlook, shape)


def fair_gain(item: Item) -> float:
    return (item.price or 0) * _POINTS_A_COIN


def _estimate(outlook: Outlook, shape: Shape) -> float:
    codex = outlook.codex
    has = [(kind, it) for kind in _KINDS for it in getattr(shape, kind)]
    parts = [_part(outlook, shape.unit, *it) for it in has]
    things, rolls = [it.thing for it in parts], sum(it.rolls for it in parts)
    body = body_worth(codex, codex.units[shape.unit], things, rolls, outlook.haste)
    return body + sum(it.deeds for it in parts)


class _Part(NamedTuple):
    thing: Item | Mark
    rolls: float
    deeds: float


@lru_cache(maxsize=16384)
def _part(outlook: Outlook, unit: str, kind: str, id: str) -> _Part:
    codex = outlook.codex
    thing = (codex.items if kind == "kit" else getattr(codex, kind))[id]
    army = Army(codex, outlook.enemy, [], outlook.faction, {}).enemy()
    return _Part(thing, *borne_worth(army, unit, thing))


@lru_cache(maxsize=2048)
def _overlooked(outlook: Outlook, item_id: str) -> float:
    """What a kind's price says that the estimate misses, on a starting warband's figures."""
    codex, item = outlook.codex, outlook.codex.items[item_id]
    gains = [
        _estimate(outlook, Shape(unit, (item_id,))) - _estimate(outlook, Shape(unit))
        for unit, number in codex.factions[outlook.faction].warband.items()
        if codex.fits(item_id, unit, outlook.faction)
        for _ in range(number)
    ]
    # A dear thing is not good because it is dear: its effects must promise something.
    if not (item.price and gains and max(gains) > 0):
        return 0.0
    fair = fair_gain(item)
    # Nor does a low price hide a bargain.
    return _TRUST_IN_PRICES * max(fair - fmean(it for it in gains if it > 0), -fair)
