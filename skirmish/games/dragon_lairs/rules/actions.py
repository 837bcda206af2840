"""Carrying out what triggers and abilities `do`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, inf

from skirmish.effects import Action, Timed, could_hold, holds, with_status, without_status
from skirmish.games.dragon_lairs.rules.active_effects import facts_of, terms
from skirmish.games.dragon_lairs.rules.arrival import arrive
from skirmish.games.dragon_lairs.rules.attack_modifiers import defence, listed, total
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content.armies import MOST_FIGURES
from skirmish.games.dragon_lairs.rules.events import (
    HarmedEvent,
    HealedEvent,
    LoopCutEvent,
    RaisedEvent,
    RollMade,
    SummonedEvent,
    status_event,
)
from skirmish.games.dragon_lairs.rules.formations import in_pincer
from skirmish.games.dragon_lairs.rules.lairs import provoke
from skirmish.games.dragon_lairs.rules.muster import add_figures, new_figure
from skirmish.games.dragon_lairs.rules.odds import ARMOUR_HOLDS_FROM, damage_dealt
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup
from skirmish.games.dragon_lairs.rules.state import Figure, Side
from skirmish.games.dragon_lairs.rules.travel import go
from skirmish.games.dragon_lairs.rules.triggers import Triggered, meeting, set_off
from skirmish.games.dragon_lairs.rules.wounds import slay_the_dying, wound
from skirmish.geometry import Point, ahead, bearing, path_gap
from skirmish.kernel import D20, Step

MOST_CHAINED = 100
"""How many triggers may be set off by other triggers before the chain is cut."""


@dataclass(slots=True)
class Cause:
    """Who does something, in whose name, and at what."""

    source: str
    user: Figure
    target: Figure | None = None
    point: Point | None = None
    aimed: bool = True
    """False for a trigger, whose areas lie round its holder and not round the other figure."""
    spell: bool = False
    """A spell's damage is a damage roll, with all that adds to one (B7)."""
    picks_up: bool = False
    """Picking an item up clears an army's status from its allies too (E10)."""

    @property
    def focus(self) -> Figure:
        return self.target if self.target and self.aimed else self.user


def resolve(field: Battlefield, step: Step) -> None:
    """Carry out the triggers that have been set off, and those that they set off in turn."""
    budget = len(field.triggered) + MOST_CHAINED
    while field.triggered:
        triggered: Triggered = field.triggered.popleft()
        name = triggered.source.name
        if budget == 0:
            field.triggered.clear()
            step.emit(LoopCutEvent(type="loop-cut", source=name, limit=MOST_CHAINED))
            break
        budget -= 1
        cause = Cause(name, triggered.figure, triggered.other, aimed=False)
        cause.picks_up = triggered.trigger.event == "pick-up"
        perform(field, step, triggered.trigger.do, cause)
    if field.dying:
        slay_the_dying(field, step)


def perform(field: Battlefield, step: Step, actions: Sequence[Action], cause: Cause) -> None:
    for action in actions:
        army = field.army_of(cause.user)
        if action.summon:
            if holds(action.when, facts_of(field, cause.user), field.option_text):
                _summon(field, step, action, cause)
        elif army and _is_army_status(field, action):
            with_allies = action.clear and cause.picks_up
            for side in field.state.sides.values():
                if side is army or (with_allies and side.alliance == army.alliance):
                    _mark(field, step, action, cause, side)
        else:
            for figure in recipients(field, action, cause):
                if (figure.presence == "fallen") == bool(action.revive):
                    _VERBS[action.verb](field, step, action, cause, figure)
                    provoke(field, step, cause.user, figure)  # It answers with its new health.


def _is_army_status(field: Battlefield, action: Action) -> bool:
    """Whether a status lies on the army as a whole, and so on figures that join it later."""
    whole = action.who == "army" and action.within is None and action.when is None
    status = action.status or action.clear
    # An aura needs figures to be measured from.
    return whole and status is not None and not field.codex.statuses[status].has_aura


def recipients(field: Battlefield, action: Action, cause: Cause) -> list[Figure]:
    """The figures that an action would fall on, in the order listed."""
    who = "everyone" if action.who == "target" and action.within is not None else action.who
    if who in ("self", "target"):
        figures = [cause.target or cause.user] if who == "target" else [cause.user]
    else:
        figures = [it for it in field.figures.values() if _is_among(field, who, cause.user, it)]
    if action.revive:
        figures = [it for it in figures if it.presence == "fallen"]
        figures = [it for it in figures if it is cause.user or not field.is_keeper(it)]
    else:
        figures = [it for it in figures if it.presence == "standing"]
    if action.within is not None and who != "self":
        figures = _near(field, figures, cause, action.within)
    when, options = action.when, field.option_text
    return [
        each
        for each in figures
        if when is None
        or (
            could_hold(when, field.tags(each), options)
            and holds(when, facts_of(field, each), options)
        )
    ]


def _is_among(field: Battlefield, who: str, user: Figure, figure: Figure) -> bool:
    if who == "everyone" or (figure is user and who != "enemies"):
        return True
    if who == "enemies":
        return field.are_enemies(user, figure)
    if field.is_keeper(figure):  # L8: a defector gets none of its side's bonuses.
        return False
    return figure.side == user.side if who == "army" else not field.are_enemies(user, figure)


def _near(field: Battlefield, figures: list[Figure], cause: Cause, reach: float) -> list[Figure]:
    if field.referee:
        name = "the point" if cause.point else cause.focus.name
        return field.referee.caught(figures, cause.source, reach, name)
    centre = cause.point or cause.focus.at
    reach += 0 if cause.point else field.unit(cause.focus).radius
    near = field.table.within(centre, reach)
    return [
        each
        for each in figures
        if each.id in near
        or (each.presence == "fallen" and fallen_gap(field, each, centre) <= reach)
    ]


def fallen_gap(field: Battlefield, figure: Figure, point: Point) -> float:
    """From a point to where a fallen figure's base was."""
    return path_gap([figure.at], field.unit(figure).radius, point, 0)


def _heal(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    assert action.heal
    faces = step.roll(action.heal, field.dice_owner(cause.user), cause.source)
    before = figure.health
    figure.health = min(field.unit(figure).health, before + max(0, sum(faces) + action.heal.plus))
    step.emit(
        HealedEvent(
            type="healed",
            figure=figure.id,
            source=cause.source,
            dice=str(action.heal),
            faces=faces,
            amount=figure.health - before,
            health=figure.health,
        )
    )


def _damage(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    assert action.damage
    faces = step.roll(action.damage, field.dice_owner(cause.user), cause.source)
    bonuses = []
    if cause.spell:
        bonuses = terms(
            field, facts_of(field, cause.user), "damage", meeting(field, cause.user, figure)
        )
    armour: RollMade | None = None
    armour_holds = False
    if action.armour_roll:
        added = defence(field, facts_of(field, figure), "armour", in_pincer(field, figure), None)
        (die,) = step.roll(D20, field.dice_owner(figure), f"{figure.name}'s armour")
        armour_holds = die + total(added) >= ARMOUR_HOLDS_FROM
        armour = {"faces": [die], "added": listed(added), "total": die + total(added)}
    damage = damage_dealt(sum(faces) + action.damage.plus + total(bonuses), False, armour_holds)
    step.emit(
        HarmedEvent(
            type="harmed",
            figure=figure.id,
            source=cause.source,
            dice=str(action.damage),
            faces=faces,
            added=listed(bonuses),
            armour=armour,
            halved=armour_holds,
            dealt=damage,
            health=max(0, figure.health - damage),
        )
    )
    wound(field, step, figure, damage, cause.user)
    if figure.health:
        set_off(field, "wounded", figure, cause.user)


def _mark(
    field: Battlefield, step: Step, action: Action, cause: Cause, holder: Figure | Side
) -> None:
    """Give or clear a status."""
    before = holder.statuses
    if action.status:
        if action.starts == "next-turn":
            clock = holder.id if isinstance(holder, Side) else holder.side
            timed = Timed(action.status, clock, action.turns, "waiting")
        else:
            timed = Timed(action.status, cause.user.side, action.turns)
        holder.statuses = with_status(before, timed)
    else:
        holder.statuses = without_status(before, action.clear or "")
        if holder.statuses == before:
            return
    field.effects_changed(holder)
    step.emit(status_event(holder, action.status or action.clear or "", ends=not action.status))


def _push(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    origin = cause.point or cause.user.at
    if figure.airborne or origin == figure.at:
        return
    away = ahead(figure.at, bearing(origin, figure.at), action.push or 0)
    path = field.table.walk(figure.id, [figure.at, away], inf, foes=0).path
    go(field, step, figure, path, "pushed", figure.facing)
    _arrive(field, step, figure, path)


def _revive(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    unit = field.unit(figure)
    if _bring_on(field, figure, figure.at):
        figure.health = ceil(unit.health * (action.revive or 1))
        step.emit(
            RaisedEvent(type="raised", figure=figure.id, source=cause.source, health=figure.health)
        )
        _arrive(field, step, figure, [figure.at])


def _summon(field: Battlefield, step: Step, action: Action, cause: Cause) -> None:
    assert action.summon
    user = cause.user
    if len(field.figures) + action.count > 4 * MOST_FIGURES:
        return
    for _ in range(action.count):
        figure = _new_figure(field, user, action.summon)
        figure.summoned, figure.facing = True, user.facing
        if _bring_on(field, figure, cause.point or cause.focus.at):
            step.emit(SummonedEvent(type="summoned", figure=figure.id, source=cause.source))
            _arrive(field, step, figure, [figure.at])
        else:
            del field.figures[figure.id]


def _new_figure(field: Battlefield, summoner: Figure, unit: str) -> Figure:
    """One of the summoner's side, or one of the brood if the summoner is wild."""
    if summoner.side:
        side = field.state.sides[summoner.side]
        return add_figures(field.codex, field.state, side, {unit: 1})[0]
    number = next(n for n in count(1) if f"brood-{n}" not in field.figures)
    name = f"{field.codex.units[unit].name} {number}"
    setup = FigureSetup(id=f"brood-{number}", unit=unit, name=name)
    field.figures[setup.id] = new_figure(field.codex, setup, None)
    return field.figures[setup.id]


def _arrive(field: Battlefield, step: Step, figure: Figure, path: list[Point]) -> None:
    if figure.side:  # The brood alarms no lair.
        arrive(field, step, [(figure, path)], by_move=False)


def _bring_on(field: Battlefield, figure: Figure, near: Point) -> bool:
    """Stand a figure on the nearest free spot, with nothing left to do this turn."""
    spot = field.table.free_spot(near, field.unit(figure).radius)
    if spot:
        field.put(figure, spot)
        figure.move_spent = figure.moved = figure.acted = field.state.turn == figure.side
        figure.braced = figure.slowed = figure.winded = False
    return spot is not None


_VERBS: dict[str, Callable[[Battlefield, Step, Action, Cause, Figure], None]] = {
    "heal": _heal,
    "damage": _damage,
    "status": _mark,
    "clear": _mark,
    "push": _push,
    "revive": _revive,
}
