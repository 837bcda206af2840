"""How a monster is best fought, read from its table and its effects and never from its id."""

from dataclasses import replace
from functools import lru_cache
from math import dist

from skirmish.effects import Effects, Trigger
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.minds.intent import intent_of, way_out
from skirmish.games.dragon_lairs.rules.minds.state_table import imagine
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.geometry import Point, path_length, point_along

_A_STRIDE = 4
_OUR_PACE = 1
"""As a share of a runaway's."""


@lru_cache(maxsize=256)
def banes(codex: Codex, monster: str) -> frozenset[str]:
    """The kinds of damage that stop it from healing or growing, or that it suffers more from."""
    entry = codex.monsters[monster]
    unit = codex.units[entry.unit]
    kinds = {kind for it in unit.modifiers for kind, times in it.takes.items() if times > 1}
    if any(map(_mends, unit.triggers)):
        kinds.update(kind for row in entry.transitions for kind in row.damage_kind)
        for trigger in unit.triggers:
            # It mends unless it is so hurt, or is changed in some other way by being so hurt.
            when = trigger.when and (trigger.when.not_ if _mends(trigger) else trigger.when)
            if when and not any(it.absorb for it in trigger.do):
                kinds.update(when.damage_kind)
    return frozenset(kinds)


def _mends(trigger: Trigger) -> bool:
    return any(it.heal or it.counter or it.become for it in trigger.do)


def heavy_cuts(now: Situation, figure: Figure, kind: str | None) -> int | None:
    """The least damage of a kind that a monster answers by mending or growing, if there is one."""
    if not now.field.is_keeper(figure) or is_bane(now, figure, kind):
        return None
    cuts = [
        it.when.damage.at_least
        for it in now.field.unit(figure).triggers
        if it.event == "wounded" and _mends(it) and it.when and it.when.damage
    ]
    return min((it for it in cuts if it), default=None)


def kinds_dealt(codex: Codex, effects: Effects) -> set[str]:
    """The kinds of damage that having an item or a status lets a figure deal."""
    kinds = {codex.weapons[it].kind for it in effects.weapons}
    kinds.update(it.kind for ability in effects.abilities.values() for it in ability.do)
    return {it for it in kinds if it}


def stays_by_its_hoard(now: Situation, lair: Lair, steps: float) -> bool:
    """Whether no hunt takes it so far from its lair."""
    states = lairs.monster_of(now.field, lair).states.values()
    return all(
        it.closes == "stays" or (it.leash is not None and it.leash < steps)
        for it in states
        if it.behaviour == "hunt"
    )


def is_bane(now: Situation, figure: Figure, kind: str | None) -> bool:
    lair = now.state.lairs.get(figure.id)
    return lair is not None and kind in banes(now.field.codex, lair.monster)


def routed_with(now: Situation, lair: Lair) -> list[Figure]:
    """The pack, if it would run at its leader's fall."""
    entry = lairs.monster_of(now.field, lair)
    dead = entry.state_that("dead")
    runs = entry.pack and dead and entry.states[dead].pack == "flees"
    return lairs.pack_of(now.field, lair) if runs else []


def holds_a_friend(now: Situation, lair: Lair) -> bool:
    held = lairs.held_by(now.field, lair)
    return held is not None and now.field.teams[held.side] == now.field.teams[now.side.id]


def once_paid(now: Situation, lair: Lair, coins: int) -> Lair | None:
    """The lair as our bribe would leave it, or None if its monster takes no such bribe."""
    rows = lairs.monster_of(now.field, lair).transitions
    if not any(it.event == "bribed" and coins >= it.coins for it in rows):
        return None
    paid = replace(lair, patrons=(*lair.patrons, now.side.id))
    imagine(now.field, paid, "bribed", coins)
    return paid


def would_bolt(now: Situation, figure: Figure) -> bool:
    """Whether harm to it, or to its pack, would start a monster leaving with nobody at hand."""
    lair = now.state.lairs.get(figure.kin) if figure.side is None else None
    if lair is None or lairs.behaviour(now.field, lair) == "leave":
        return False
    startled, monster = replace(lair), now.field.figures[lair.id]
    imagine(now.field, startled, "attacked")
    imagine(now.field, startled, "wounded")
    leaves = lairs.behaviour(now.field, startled) == "leave"
    return leaves and now.gap_to_nearest(monster, now.soldiers) > _A_STRIDE


def cutting_point(now: Situation, figure: Figure, start: Point) -> Point | None:
    """If it is a monster that is making off: the first point of its road that we can reach."""
    lair = now.state.lairs.get(figure.id) if figure.side is None else None
    if lair is None:
        return None
    states, intent = lairs.monster_of(now.field, lair).states, intent_of(now.field, lair)
    behaviour = states[intent.state].behaviour
    if behaviour not in ("leave", "steal") or intent.goal is None:
        return None
    road = [figure.at, intent.goal]
    if exits := [it for it in states.values() if it.behaviour == "leave"]:
        road += [lair.at] * (exits[0].with_hoard and lair.hoard == "home")
        road.append(way_out(now.field, lair.at, now.radius(figure)))
    for steps in range(_A_STRIDE, int(path_length(road)), _A_STRIDE):
        if dist(start, point := point_along(road, steps)) <= _OUR_PACE * steps:
            return point
    return road[-1]
