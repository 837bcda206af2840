"""The calls about a monster's mind (V1): what it senses, and what it gets done on its errands."""

from typing import Literal, TypeAlias

from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField
from skirmish.games.dragon_lairs.rules import hoards, lairs
from skirmish.games.dragon_lairs.rules.content.monsters import Noise
from skirmish.games.dragon_lairs.rules.events import MonsterDeedEvent
from skirmish.games.dragon_lairs.rules.minds import assault, errands, senses, state_table
from skirmish.games.dragon_lairs.rules.minds.closing import manner_of
from skirmish.games.dragon_lairs.rules.minds.prey import suits
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.games.dragon_lairs.views.monster_mind import noises_heeded
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Model

Fact: TypeAlias = Literal["engaged", "straggler", "prey_with"]
Deed: TypeAlias = Literal["sees", "seizes", "steals", "lifts-hoard", "gets-away"] | Noise
"""A noise is one that it hears."""


class Observe(Model):
    """These hold now, of the tests in a monster's state table that need a tape."""

    call: Literal["observe"]
    lair: str
    facts: tuple[Fact, ...]

    def make(self, field: MeasuredField) -> None:
        lair = named_lair(field, self.lair)
        field.top.watch(lair.id).observed = self.facts
        field.note(f"The ground round the {lairs.monster_of(field, lair).name} is measured.")


class MonsterDeed(Model):
    call: Literal["monster"]
    lair: str
    deed: Deed
    of: str
    """One of those that `deeds_open` lists for it."""

    def make(self, field: MeasuredField) -> None:
        lair, step = named_lair(field, self.lair), field.step
        monster, state = lairs.monster_of(field, lair), lairs.state_of(field, lair)
        if self.of not in deeds_open(field, lair).get(self.deed, {}):
            raise Refusal(f"the {monster.name} cannot do that while it is {lair.state}", "V1")
        match self.deed:
            case "seizes":
                assert state.seizes
                assault.seize(field, step, lair, field.figures[self.of], state.seizes.status)
            case "steals":
                dropped = next(it for it in field.state.dropped if it.held.item == self.of)
                errands.pocket(field, step, lair, dropped)
            case "lifts-hoard":
                hoards.shoulder(step, field.state.lairs[self.of], field.figures[lair.id])
            case "gets-away" if self.of == lair.id:
                errands.get_away(field, step, lair, monster.state_that("gone") or lair.state)
            case "gets-away":
                step.emit(MonsterDeedEvent(type="got-away", figure=self.of))
                field.lift(field.figures[self.of])
            case sense:
                noise, figure = None if sense == "sees" else sense, field.figures[self.of]
                field.note(f"The {monster.name} {'hears' if noise else 'sees'} {figure.name}.")
                senses.notice(lair, figure)
                state_table.consult(field, step, lair, "heard" if noise else "seen", kind=noise)


def deeds_open(field: MeasuredField, lair: Lair) -> dict[Deed, dict[str, str]]:
    """What could be reported now, each with the ids and names of what it could be done to."""
    keeper, state = field.figures.get(lair.id), lairs.state_of(field, lair)
    fleeing = [it for it in lairs.pack_of(field, lair) if manner_of(field, it).pack == "flees"]
    deeds: dict[Deed, dict[str, str]] = {"gets-away": _named(fleeing)}
    if keeper and keeper.presence == "standing" and lairs.is_wild(field, lair):
        monster = lairs.monster_of(field, lair)
        enemies = [it for it in field.enemies(keeper) if it.side not in lair.patrons]
        if monster.sight:
            deeds["sees"] = _named(enemies)
        for noise in noises_heeded(monster):
            deeds[noise] = _named(enemies)
        if state.seizes and not lairs.held_by(field, lair):
            prey = [it for it in enemies if suits(field, state.seizes.when, it)]
            deeds["seizes"] = _named([it for it in prey if not field.is_keeper(it)])
        if state.behaviour == "steal":
            items = (it.held.item for it in field.state.dropped)
            deeds["steals"] = {it: field.codex.items[it].name for it in items}
            others = [it for it in field.state.lairs.values() if it.dropped_at and it is not lair]
            deeds["lifts-hoard"] = {it.id: lairs.monster_of(field, it).name for it in others}
        if state.behaviour == "leave":
            deeds["gets-away"] |= _named([keeper])
            if state.with_hoard and lair.hoard == "home":
                deeds["lifts-hoard"] = _named([keeper])
    return {deed: objects for deed, objects in deeds.items() if objects}


def _named(figures: list[Figure]) -> dict[str, str]:
    return {it.id: it.name for it in figures}


def named_lair(field: MeasuredField, key: str) -> Lair:
    if key not in field.state.lairs:
        raise unknown("lair", key, field.state.lairs)
    return field.state.lairs[key]
