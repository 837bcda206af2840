"""Shooting, melee and the defence test (W9-W11).

All the dice of a volley or a melee phase are rolled before any is applied, so both sides strike
at once, and Fortune asks once for the blows and once for the defence.
"""

from dataclasses import dataclass
from math import comb

from skirmish.battle.omens import Die, tempt_fortune
from skirmish.battle.scenes import GainsDetail
from skirmish.games.shield_wall.rules.content import Codex
from skirmish.games.shield_wall.rules.events import (
    BlowEvent,
    BlowFacts,
    DestroyedEvent,
    LeaderMovedEvent,
    ValueRated,
)
from skirmish.games.shield_wall.rules.orders import Shot
from skirmish.games.shield_wall.rules.state import Battle, Unit
from skirmish.games.shield_wall.rules.values import Rated, rated, touching
from skirmish.geometry.blocks import block_arc, block_gap
from skirmish.kernel import Dice, Question, Refusal, Step

SPEAR_RANGE = 4
BOW_RANGE = 12


class BlowOdds(BlowFacts):
    losses: list[float]
    """The chance of each number of figures lost."""
    mean: float


@dataclass(slots=True)
class Blow:
    """One unit's dice against one enemy. Previews, computers and real rolls all use it."""

    unit: Unit
    target: Unit
    melee: bool
    dice: int
    attack: Rated
    defence: Rated

    @property
    def chance(self) -> float:
        """That one die costs the target a figure."""
        return self.attack.value / 6 * (1 - self.defence.value / 6)

    def explained(self) -> BlowOdds:
        chance, dice = self.chance, self.dice
        losses = [0.0] * (min(dice, self.target.figures) + 1)
        for lost in range(dice + 1):
            odds = comb(dice, lost) * chance**lost * (1 - chance) ** (dice - lost)
            losses[min(lost, len(losses) - 1)] += odds
        return {**self.told(), "losses": losses, "mean": sum(n * p for n, p in enumerate(losses))}

    def told(self) -> BlowFacts:
        return {
            "unit": self.unit.id,
            "target": self.target.id,
            "melee": self.melee,
            "dice": self.dice,
            "attack": _listed(self.attack),
            "defence": _listed(self.defence),
        }


def _listed(value: Rated) -> ValueRated:
    return {
        "value": value.value,
        "added": [{"label": label, "add": add, "rule": rule} for label, add, rule in value.added],
    }


def blow(codex: Codex, state: Battle, unit: Unit, target: Unit, melee: bool) -> Blow:
    defence = rated(codex, state, target, "defence")
    if melee:
        attack = rated(codex, state, unit, "attack", target)
        return Blow(unit, target, True, 1, attack, defence)
    return Blow(unit, target, False, 1, rated(codex, state, unit, "shooting"), defence)


def why_not_shoot(state: Battle, unit: Unit, target: Unit) -> Refusal | None:
    if unit.shot:
        return Refusal(f"{unit.name} has shot this turn", "W9")
    if target.side == unit.side:
        return Refusal(f"{target.name} is not an enemy", "W9")
    gap, reach = block_gap(unit.block, target.block), BOW_RANGE if unit.archer else SPEAR_RANGE
    if gap > reach:
        return Refusal(f"{target.name} is {gap:g} steps away, and the reach is {reach}", "W9")
    if not unit.archer and block_arc(unit.block, target.at) != "front":
        return Refusal(f"{target.name} is not in the front arc of {unit.name}", "W9")
    return Refusal(f"{unit.name} is in melee", "W9") if touching(state, unit) else None


def shoot(codex: Codex, state: Battle, side: str, shots: tuple[Shot, ...], step: Step) -> None:
    pairs = [(state.named(it.unit, side), state.named(it.target)) for it in shots]
    if len({unit.id for unit, _ in pairs}) < len(pairs):
        raise Refusal("a unit has one shot a turn", "W9")
    for pair in pairs:
        if objection := why_not_shoot(state, *pair):
            raise objection
    state.phase = "shooting"
    for unit, _ in pairs:
        unit.shot = True
    _resolve(state, [blow(codex, state, *pair, melee=False) for pair in pairs], step)


def melee(codex: Codex, state: Battle, step: Step) -> None:
    """Each unit in contact picks an enemy, the side whose turn it is first."""
    blows = []
    for unit in sorted(state.units.values(), key=lambda it: it.side != state.turn):
        if unit.figures and (enemies := touching(state, unit)):
            choices = {it.id: blow(codex, state, unit, it, melee=True) for it in enemies}
            blows.append(choices[_pick(unit, choices, step)])
    _resolve(state, blows, step)


def _pick(unit: Unit, choices: dict[str, Blow], step: Step) -> str:
    if len(choices) == 1:
        return next(iter(choices))
    means = {key: it.explained()["mean"] for key, it in choices.items()}
    labels = {
        key: f"{it.target.name} ({means[key]:.2f} lost on average)" for key, it in choices.items()
    }
    detail: GainsDetail = {"labels": labels, "gains": means, "unit": unit.id, "rule": "W10"}
    text = f"Whom shall {unit.name} fight?"
    return step.ask(Question(unit.side, "melee", unit.id, text, tuple(choices), dict(detail)))


def _thrown(step: Step, unit: Unit, what: str, count: int, needs: float, stake: float) -> list[Die]:
    """Dice that succeed at or under `needs`, each success being worth `stake` figures."""

    def worth(face: int, side: str) -> float:
        return (face <= needs) * (stake if side == unit.side else -stake)

    what = f"{what} by {unit.name}"
    faces = step.roll(Dice(count, 6), unit.side, what) if count else []
    return [Die(face, 6, what, worth) for face in faces]


def _resolve(state: Battle, blows: list[Blow], step: Step) -> None:
    attacks = [
        _thrown(
            step,
            it.unit,
            "attack" if it.melee else "shot",
            it.dice,
            it.attack.value,
            1 - it.defence.value / 6,
        )
        for it in blows
    ]
    state.omens = tempt_fortune(state.omens, [die for dice in attacks for die in dice], step)
    defences = [
        _thrown(
            step,
            it.target,
            "defence",
            sum(die.face <= it.attack.value for die in dice),
            it.defence.value,
            1,
        )
        for it, dice in zip(blows, attacks, strict=True)
    ]
    state.omens = tempt_fortune(state.omens, [die for dice in defences for die in dice], step)
    for each, attack, defence in zip(blows, attacks, defences, strict=True):
        lost = min(each.target.figures, sum(die.face > each.defence.value for die in defence))
        each.target.figures -= lost
        step.emit(
            BlowEvent(
                type="blow",
                unit=each.unit.id,
                target=each.target.id,
                melee=each.melee,
                dice=each.dice,
                attack=_listed(each.attack),
                defence=_listed(each.defence),
                faces=[die.face for die in attack],
                saves=[die.face for die in defence],
                lost=lost,
                left=each.target.figures,
            )
        )
        if lost and not each.target.figures:
            step.emit(DestroyedEvent(type="destroyed", unit=each.target.id))
    _rehouse_leaders(state, step)


def _rehouse_leaders(state: Battle, step: Step) -> None:
    """W3: a leader whose unit is destroyed goes to the nearest one."""
    for leader in state.leaders.values():
        if leader.dead or leader.unit is None or (old := state.units[leader.unit]).figures:
            continue
        units = [it for it in state.standing(leader.side) if not it.archer]
        new = min(units, key=lambda it: block_gap(old.block, it.block), default=None)
        leader.unit = new.id if new else None
        if new:
            step.emit(LeaderMovedEvent(type="leader-moved", leader=leader.id, unit=new.id))
