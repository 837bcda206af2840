"""A monster's state table (L10, V1): which rows apply, and what entering a state does."""

from dataclasses import replace

from skirmish.effects import Condition, Timed
from skirmish.effects.statuses import under_new_side, with_status, without_status
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content.monsters import TAME, Guard, MonsterEvent, Transition
from skirmish.games.dragon_lairs.rules.events import (
    FigureAndSideEvent,
    MonsterStateEvent,
    status_event,
)
from skirmish.games.dragon_lairs.rules.minds.prey import company_of, prey, suits
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.geometry import CONTACT
from skirmish.kernel import Step


def consult(
    field: Battlefield,
    step: Step,
    lair: Lair,
    event: MonsterEvent,
    amount: float = 0,
    kind: str | None = None,
) -> None:
    """Try each row in turn.

    `amount` is how near an approach came, or the coins of a bribe. `kind` is the noise that was
    heard, or the kind of the damage.
    """
    for row in lairs.monster_of(field, lair).transitions:
        if row.event == event and _applies(field, lair, row, amount, kind):
            follow(field, step, lair, row)


def imagine(
    field: Battlefield, lair: Lair, event: MonsterEvent, amount: float = 0, kind: str | None = None
) -> list[Transition]:
    """The rows that `consult` would follow. It changes nothing but the lair, so give it a copy."""
    rows = []
    for row in lairs.monster_of(field, lair).transitions:
        if row.event == event and _applies(field, lair, row, amount, kind):
            _take_up(field, lair, row.to)
            rows.append(row)
    return rows


def foresee(
    field: Battlefield, lair: Lair, event: MonsterEvent, distance: float, state: str
) -> str:
    """The state that `consult` would lead to from this one."""
    twin = replace(lair, state=state)
    imagine(field, twin, event, distance)
    return twin.state


def follow(field: Battlefield, step: Step, lair: Lair, row: Transition) -> None:
    enter(field, step, lair, row.to, row.rule, row)


def enter(
    field: Battlefield, step: Step, lair: Lair, state: str, rule: str, row: Transition | None = None
) -> None:
    event = MonsterStateEvent(
        type="monster-state", figure=lair.id, before=lair.state, state=state, rule=rule
    )
    if row:
        event["cue"], event["why"] = row.event, row.why
    step.emit(event)
    before, monster = lairs.state_of(field, lair), field.figures[lair.id]
    _take_up(field, lair, state)
    now = lairs.state_of(field, lair)
    if now.behaviour != "carry-off":
        let_go(field, step, lair)
    if now.behaviour in TAME:
        lair.mark = None
    if monster.presence != "standing":
        return
    if now.behaviour in ("gone", "dead"):
        if now.with_hoard and lair.hoard == "home":
            lair.hoard = "none"
        field.lift(monster, fallen=now.behaviour == "dead")
        return
    if before.status != now.status:
        _shed(field, step, monster, before.status)
        wear_state(field, step, lair)
    master = _new_master(field, lair) if now.behaviour == "defect" else None
    if master != monster.side and not monster.turncoat:
        monster.side, monster.statuses = master, under_new_side(monster.statuses, master)
        field.index(monster)
        field.effects_changed()
        if master:
            monster.move_spent = monster.acted = True  # It waits for that side's next turn (L8).
            step.emit(FigureAndSideEvent(type="defected", figure=lair.id, side=master))


def wear_state(field: Battlefield, step: Step, lair: Lair) -> None:
    """Give a monster the status of the state that it is in."""
    if status := lairs.state_of(field, lair).status:
        lay_status(field, step, field.figures[lair.id], status)


def lay_status(field: Battlefield, step: Step, figure: Figure, status: str) -> None:
    figure.statuses = with_status(figure.statuses, Timed(status, None, None))
    field.effects_changed(figure)
    step.emit(status_event(figure, status, ends=False))


def let_go(field: Battlefield, step: Step, lair: Lair) -> None:
    """Free the figure that a monster holds."""
    if lair.held:
        _shed(field, step, field.figures[lair.held.figure], lair.held.status)
        lair.held = None


def _shed(field: Battlefield, step: Step, figure: Figure, status: str | None) -> None:
    if status and any(it.status == status for it in figure.statuses):
        figure.statuses = without_status(figure.statuses, status)
        field.effects_changed(figure)
        step.emit(status_event(figure, status, ends=True))


def _take_up(field: Battlefield, lair: Lair, state: str) -> None:
    lair.state, lair.quiet_turns, lair.turns_in_state = state, 0, 0
    lair.turns_served, lair.serving = 0, False
    lair.states_seen += (state,) * (state not in lair.states_seen)
    if lairs.behaviour(field, lair) in ("rest", "go-home"):
        lair.noticed = ()


def _new_master(field: Battlefield, lair: Lair) -> str | None:
    """The robber's enemy with the least cost standing (L8), or whoever has paid it."""
    if lair.plundered_by is None:
        paying = [it for it in lair.patrons if not field.state.sides[it].out]
        return paying[-1] if paying else None
    robbers = field.teams[lair.plundered_by]
    enemies = [
        key
        for key, side in field.state.sides.items()
        if field.teams[key] != robbers and not side.out
    ]
    return min(enemies, key=lambda side: lairs.standing_cost(field, side), default=None)


def _applies(
    field: Battlefield, lair: Lair, row: Transition, amount: float, kind: str | None
) -> bool:
    monster = lairs.monster_of(field, lair)
    kinds = row.noise or row.damage_kind
    return (
        row.to != lair.state
        and (row.within is None or amount <= row.within)
        and (not row.coins or amount >= row.coins)
        and (not kinds or kind in kinds)
        and monster.leaves(row, lair.state)
        and lairs.behaviour(field, lair) not in ("gone", "dead")
        and (row.when is None or (_is_so(field, lair, row.when) and _finds(field, lair, row.when)))
    )


def _is_so(field: Battlefield, lair: Lair, guard: Guard) -> bool:
    """The tests of the monster itself."""
    monster = field.figures[lair.id]
    share = monster.health / field.profile(monster).health
    upright = monster.presence == "standing"
    return (
        (guard.quiet_turns is None or lair.quiet_turns >= guard.quiet_turns)
        and (guard.turns_in_state is None or lair.turns_in_state >= guard.turns_in_state)
        and (guard.unanswered_turns is None or lair.unanswered >= guard.unanswered_turns)
        and (guard.health_at_most is None or share <= guard.health_at_most)
        and (guard.health_at_least is None or share >= guard.health_at_least)
        and (guard.at_home is None or (upright and lairs.at_home(field, lair)) == guard.at_home)
        and (guard.engaged is None or (upright and _is_engaged(field, lair)) == guard.engaged)
        and (guard.holding is None or bool(lairs.held_by(field, lair)) == guard.holding)
    )


def _finds(field: Battlefield, lair: Lair, guard: Guard) -> bool:
    """The tests of what is round it."""
    looks = guard.prey is not None or guard.straggler is not None or guard.prey_with
    hunted = prey(field, lair) if looks else []
    return (
        (guard.hoard_home is None or (lair.hoard in ("home", "none")) == guard.hoard_home)
        and (guard.pack_at_most is None or len(lairs.pack_of(field, lair)) <= guard.pack_at_most)
        and (guard.pack_at_least is None or len(lairs.pack_of(field, lair)) >= guard.pack_at_least)
        and (guard.loot is None or bool(lairs.loot_for(field, lair)) == guard.loot)
        and (guard.prey is None or bool(hunted) == guard.prey)
        and (guard.prey_with is None or _has_wanted(field, lair, hunted, guard.prey_with))
        and (guard.straggler is None or _has_straggler(field, lair, hunted) == guard.straggler)
        and (
            guard.lair_empty is None
            or (not lairs.near_lair(field, lair, CONTACT)) == guard.lair_empty
        )
    )


def _is_engaged(field: Battlefield, lair: Lair) -> bool:
    if field.referee:
        return field.referee.observes(lair.id, "engaged")
    return bool(field.enemies_touching(field.figures[lair.id]))


def _has_straggler(field: Battlefield, lair: Lair, hunted: list[Figure]) -> bool:
    if field.referee:
        return field.referee.observes(lair.id, "straggler")
    return any(not company_of(field, it) for it in hunted)


def _has_wanted(field: Battlefield, lair: Lair, hunted: list[Figure], when: Condition) -> bool:
    if field.referee:
        return field.referee.observes(lair.id, "prey_with")
    return any(suits(field, when, it) for it in hunted)
