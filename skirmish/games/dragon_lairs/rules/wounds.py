"""Losing health, and all that follows from a fall (C4, E13, L9)."""

from skirmish.effects import Encounter, holds
from skirmish.games.dragon_lairs.rules import artifacts, deeds, hoards, lairs
from skirmish.games.dragon_lairs.rules.active_effects import Factor, resistances
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import FellEvent, LevelEvent
from skirmish.games.dragon_lairs.rules.figure_facts import FigureFacts
from skirmish.games.dragon_lairs.rules.minds import senses, state_table
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.games.dragon_lairs.rules.triggers import (
    Triggered,
    answers,
    goes_off,
    listens,
    may_rise,
    set_off,
)
from skirmish.games.dragon_lairs.rules.turncoats import go_back
from skirmish.kernel import Step


def softened(
    field: Battlefield, step: Step, target: FigureFacts, by: Figure, encounter: Encounter
) -> list[Factor]:
    """Set off what answers damage that is about to be taken, and list all that multiplies it."""
    factors = resistances(field, target, encounter)
    if not listens(field, target.figure, "before-damage"):
        return factors
    for each in answers(field, "before-damage", target, by, encounter):
        if goes_off(field, step, each):
            factors += absorbed(each, target)
            certain = each.trigger.model_copy(update={"when": None, "uses": None})
            field.triggered.append(each._replace(trigger=certain))
    return factors


def absorbed(triggered: Triggered, target: FigureFacts) -> list[Factor]:
    return [
        Factor(triggered.source.name, 1 - action.absorb)
        for action in triggered.trigger.do
        if action.absorb and holds(action.when, target, target.options)
    ]


def wound(
    field: Battlefield, step: Step, target: Figure, damage: int, by: Figure, kind: str | None = None
) -> None:
    target.health = max(0, target.health - damage)
    if damage > 0:
        deeds.note_wound(field, target, by)
    if target.health == 0:
        _fall(field, step, target, by)
    if damage > 0:
        senses.feel(field, step, target, kind)


def _fall(field: Battlefield, step: Step, figure: Figure, by: Figure) -> None:
    step.emit(FellEvent(type="fell", figure=figure.id, by=by.id))
    set_off(field, "fall", figure, by)
    deeds.note_fall(field, figure, by)
    slayer = None
    if by.id and field.are_enemies(figure, by):
        set_off(field, "kill", by, figure)
        by.kills += 1
        slayer = by.side if field.teams[by.side] != field.teams[figure.home] else None
    if slayer and not figure.summoned:
        field.state.sides[slayer].felled += field.profile(figure).cost
    go_back(field, figure)
    artifacts.drop_all(field, step, figure)
    hoards.let_go(field, step, figure)
    field.lift(figure, fallen=True)
    if lair := field.state.lairs.get(figure.id):
        state_table.let_go(field, step, lair)
        for held in lair.taken:
            artifacts.drop(field, step, figure, held)
        lair.taken = ()
        if may_rise(field, figure):
            field.dying.append((lair.id, slayer))
        else:
            _slay(field, step, lair, slayer)


def slay_the_dying(field: Battlefield, step: Step) -> None:
    """A monster is slain only once its own triggers have failed to revive it."""
    dying, field.dying = dict(field.dying), []
    for key, slayer in dying.items():
        if field.figures[key].presence == "fallen":
            _slay(field, step, field.state.lairs[key], slayer)


def _slay(field: Battlefield, step: Step, lair: Lair, slayer: str | None) -> None:
    state_table.consult(field, step, lair, "slain")
    if lairs.behaviour(field, lair) != "dead":  # A table that forgets death does not cheat it.
        dead = lairs.monster_of(field, lair).state_that("dead")
        assert dead
        state_table.enter(field, step, lair, dead, "L9")
    lair.slain_by = slayer
    if slayer and lairs.monster_of(field, lair).gives_level:
        side = field.state.sides[slayer]
        side.level += 1
        step.emit(LevelEvent(type="level", side=slayer, level=side.level, figure=lair.id))
