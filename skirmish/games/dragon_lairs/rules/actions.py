"""Carrying out what triggers and abilities `do`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from skirmish.effects import Action, holds
from skirmish.games.dragon_lairs.rules import artifacts
from skirmish.games.dragon_lairs.rules.active_effects import facts_of
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import (
    LoopCutEvent,
    StoryEvent,
)
from skirmish.games.dragon_lairs.rules.minds.senses import provoke
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.triggers import (
    Triggered,
    goes_off,
    is_lucky,
)
from skirmish.games.dragon_lairs.rules.verbs import by_hand, ground, harm, marks, placing
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause, recipients
from skirmish.games.dragon_lairs.rules.wounds import slay_the_dying
from skirmish.kernel import Step

MOST_CHAINED = 100
"""How many triggers may be set off by other triggers before the chain is cut."""
_PEACEABLE = ("state", "join", "counter", "give", "contest")
"""Verbs that are no attack on a monster. What follows from a contest may be one."""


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
        if not goes_off(field, step, triggered):
            continue
        cause = Cause(
            name, triggered.figure, triggered.other, aimed=False, encounter=triggered.encounter
        )
        cause.picks_up = triggered.trigger.event == "pick-up"
        perform(field, step, triggered.trigger.do, cause)
    if field.dying:
        slay_the_dying(field, step)


def perform(field: Battlefield, step: Step, actions: Sequence[Action], cause: Cause) -> None:
    user = cause.user
    for action in actions:
        army = field.army_of(user)
        if action.happens_once:
            if holds(action.when, facts_of(field, user), field.option_text) and is_lucky(
                field, step, action.when, user, cause.source
            ):
                _do(field, step, action, cause, user)
        elif army and _is_army_status(field, action):
            with_allies = action.clear and cause.picks_up
            for side in field.state.sides.values():
                if side is army or (with_allies and side.alliance == army.alliance):
                    marks.status(field, step, action, cause, side)
        else:
            for figure in recipients(field, action, cause):
                needed = "fallen" if action.revive else "standing"
                is_there = figure.presence == needed or action.counter
                if is_there and is_lucky(field, step, action.when, figure, cause.source):
                    _do(field, step, action, cause, figure)
                    if user.id and action.verb not in _PEACEABLE:
                        provoke(field, step, user, figure)  # It answers with its new health.


def _do(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:  # noqa: C901
    verb = action.verb
    if field.referee and verb in by_hand.VERBS:
        by_hand.do(field, step, action, cause, figure)
        return
    match verb:
        case "heal":
            harm.heal(field, step, action, cause, figure)
        case "damage":
            harm.damage(field, step, action, cause, figure)
        case "strike":
            harm.strike(field, step, action, cause, figure)
        case "contest":
            assert action.contest
            passed = harm.passes(field, step, action.contest, cause, figure)
            outcome = action.contest.passes if passed else action.contest.fails
            perform(field, step, outcome, replace(cause, target=figure))
        case "status" | "clear":
            marks.status(field, step, action, cause, figure)
        case "counter":
            marks.counter(field, step, action, cause, figure)
        case "coins":
            marks.coins(field, step, action, cause)
        case "give":
            marks.give(field, step, action.give or "", figure)
        case "take":
            artifacts.use_up(field, step, figure, action.take or "")
        case "join":
            marks.join(field, step, action, cause, figure)
        case "state":
            marks.state(field, step, action.state or "", figure)
        case "win" | "lose":
            marks.decide(field, action, cause)
        case "push" | "pull":
            placing.push(field, step, action, cause, figure)
        case "move":
            placing.move(field, step, action, cause, figure)
        case "teleport":
            placing.teleport(field, step, action, cause, figure)
        case "swap":
            placing.swap(field, step, cause, figure)
        case "summon":
            placing.summon(field, step, action, cause)
        case "revive":
            placing.revive(field, step, action, cause, figure)
        case "become":
            placing.become(field, step, action.become or "", figure)
        case "terrain":
            ground.make(field, step, action, cause)
        case "clear_terrain":
            ground.clear(field, step, action, cause)
        case "story":
            step.emit(StoryEvent(type="story", story=action.story or ""))
        case "absorb" | "choose":
            pass  # `wounds.softened` has done the one, and the other is only for camp.
        case _:
            assert_never(verb)


def _is_army_status(field: Battlefield, action: Action) -> bool:
    """Whether a status lies on the army as a whole, and so on figures that join it later."""
    whole = action.who == "army" and action.within is None and action.when is None
    status = action.status or action.clear
    if not whole or status is None:
        return False
    # An aura needs figures to be measured from, and a weapon needs hands.
    return not (field.codex.statuses[status].has_aura or field.codex.statuses[status].weapons)
