"""The leader's action: every order and challenge, ranked by the figures it should win or save."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import dist

from skirmish.ai.choice import Choice
from skirmish.ai.omens import duel_worth, refusal_worth
from skirmish.battle.duels import Fighter, odds
from skirmish.games.shield_wall.ai.manoeuvre import BASES, strikes
from skirmish.games.shield_wall.ai.situation import Situation, nearest
from skirmish.games.shield_wall.rules.fighting import blow
from skirmish.games.shield_wall.rules.leaders import why_not_challenge, why_not_command
from skirmish.games.shield_wall.rules.movement import rest
from skirmish.games.shield_wall.rules.state import Command, Unit
from skirmish.geometry import ahead

_CHIEF = 4
"""A chief's life in figures: without him, an army breaks about this much sooner (W12)."""
_LEAST_EDGE = 0.02
_CHIEFS_RISK = 0.1
"""The greatest chance of death that a chief runs by choice."""
_CHARGE_STEPS = 2
_GIVING_GROUND = 0.1
"""What falling back must save, since the enemy may follow with a charge."""

_odds = lru_cache(maxsize=256)(odds)

Ranked = tuple[float, Choice]


def actions(now: Situation) -> Iterator[Choice]:
    """The legal actions that gain anything, the best first."""
    ranked = list(_challenges(now))
    for unit in now.units:
        ranked += _in_melee(now, unit) if now.touching(unit) else _closing(now, unit)
    for worth, choice in sorted(ranked, key=lambda it: -it[0]):
        given = choice.order.get("command")
        if worth > 0 and not (
            given and why_not_command(now.state, now.state.units[given["unit"]], given["order"])
        ):
            yield choice


def command(unit: Unit, order: Command, reason: str) -> Choice:
    return Choice({"command": {"unit": unit.id, "order": order}}, reason)


def _sheltered(now: Situation, unit: Unit, foe: Unit) -> float:
    """What a shield wall saves in one melee phase."""
    strike = blow(now.codex, now.state, foe, unit, melee=True)
    return strike.dice * strike.attack.value / 36 * (strike.defence.value < 5)


def _in_melee(now: Situation, unit: Unit) -> Iterator[Ranked]:
    shares = [(it, 1 / max(1, len(now.touching(it)))) for it in now.touching(unit)]
    saved = 2 * sum(_sheltered(now, unit, it) * share for it, share in shares)
    yield saved, command(unit, "shield-wall", f"It should save {saved:.1f} figures in the melee")
    lost = sum(now.harm(it, unit) for it, share in shares if share == 1)
    deficit = lost - max(now.harm(unit, it) for it, _ in shares)
    if deficit > _GIVING_GROUND:
        steps = now.steps(unit)
        back = rest(now.state, unit, ahead(unit.at, unit.facing, -steps), unit.facing, steps)
        if back and dist(back.at, unit.at) > steps / 2:
            reason = f"It loses {deficit:.1f} more figures a melee than it takes"
            yield deficit - _GIVING_GROUND, command(unit, "fall-back", reason)


def _closing(now: Situation, unit: Unit) -> Iterator[Ranked]:
    foe = nearest(unit.at, now.foes)
    if dist(unit.at, foe.at) > now.steps(unit) + _CHARGE_STEPS + BASES:
        return
    charging = replace(unit, command="charge", charged=True)
    state = replace(now.state, units=now.state.units | {unit.id: charging})
    if any(strikes(Situation(now.codex, state, now.side), charging)):
        gain = 2 * (now.harm(charging, foe) - now.harm(unit, foe))
        yield gain, command(unit, "charge", "It can reach the enemy this turn, and strike harder")
    elif not now.touching(foe):
        reason = f"{foe.name} is about to charge it"
        yield _sheltered(now, unit, foe), command(unit, "shield-wall", reason)


def _challenges(now: Situation) -> Iterator[Ranked]:
    state = now.state
    theirs = {rank: it.fighter for rank, it in state.living(state.enemy_of(now.side)).items()}
    for rank, leader in state.living(now.side).items():
        if why_not_challenge(state, now.side, rank):
            continue
        chief: Fighter = theirs["chief"]
        chances = _odds(leader.fighter, chief)
        stand_in = _odds(leader.fighter, theirs["hero"]) if "hero" in theirs else None
        edge = min(duel_worth(chances, rank == "chief"), refusal_worth(stand_in, rank == "chief"))
        rash = rank == "chief" and chances["challenger"] + chances["both"] > _CHIEFS_RISK
        if edge > _LEAST_EDGE and not rash:
            kills = chances["defender"] + chances["both"]
            reason = f"{leader.name} would kill {chief.name} {kills:.0%} of the time"
            yield edge * _CHIEF, Choice({"challenge": rank}, reason)
