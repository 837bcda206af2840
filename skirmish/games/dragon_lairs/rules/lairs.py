"""A lair monster's state table (L10), and what it knows when it consults it."""

from skirmish.effects.statuses import under_new_side
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content.monsters import (
    TAME,
    Behaviour,
    Guard,
    Monster,
    MonsterEvent,
    Transition,
)
from skirmish.games.dragon_lairs.rules.events import FigureAndSideEvent, MonsterStateEvent
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.geometry import CONTACT, Point, path_gap
from skirmish.kernel import Step

LAIR_RADIUS = 6


def monster_of(field: Battlefield, lair: Lair) -> Monster:
    return field.codex.monsters[lair.monster]


def behaviour(field: Battlefield, lair: Lair) -> Behaviour:
    return monster_of(field, lair).states[lair.state].behaviour


def is_wild(field: Battlefield, lair: Lair) -> bool:
    return behaviour(field, lair) not in TAME


def lair_gap(
    field: Battlefield, lair: Lair, figure: Figure, path: list[Point] | None = None
) -> float:
    """How far from the lair a figure stands, or how near it came along a path."""
    if path is None:
        return field.table.gap_to(figure.id, lair.at, LAIR_RADIUS)
    return path_gap(path, field.profile(figure).radius, lair.at, LAIR_RADIUS)


def near_lair(field: Battlefield, lair: Lair, reach: float) -> list[Figure]:
    """The figures within reach of a lair. Monsters never count (L2)."""
    near = field.table.within(lair.at, LAIR_RADIUS + reach)
    return [each for each in map(field.figures.__getitem__, near) if field.army_of(each)]


def prey(field: Battlefield, lair: Lair) -> list[Figure]:
    """L4, in the order listed. A defector with no side to join hunts its robbers (L8)."""
    candidates = [each for each in field.standing() if field.army_of(each)]
    if behaviour(field, lair) == "defect":
        return [each for each in candidates if each.side == lair.plundered_by]
    near = [each.id for each in near_lair(field, lair, monster_of(field, lair).prey_within)]
    return [each for each in candidates if each.id in near or each.id in lair.attackers]


def chosen_prey(field: Battlefield, lair: Lair) -> Figure | None:
    """The nearest prey close to the lair, else the nearest of all; old robbers first (K5)."""
    guarded = monster_of(field, lair).guards_within
    taste = monster_of(field, lair).states[lair.state].prey

    def frailty(figure: Figure) -> float:
        share = figure.health / field.profile(figure).health
        return {"nearest": 0, "most-wounded": share, "weakest": figure.health}[taste]

    return min(
        prey(field, lair),
        key=lambda each: (
            frailty(each),
            lair_gap(field, lair, each) > guarded,
            field.table.gap(lair.id, each.id),
            each.side not in lair.robbers,
        ),
        default=None,
    )


def at_home(field: Battlefield, lair: Lair) -> bool:
    monster = field.figures[lair.id]
    off_centre = field.table.gap_to(lair.id, lair.at) + field.profile(monster).radius
    return not monster.airborne and off_centre <= CONTACT


def has_spent_move(field: Battlefield, lair: Lair) -> bool:
    """L6: a dash is the monster's movement for the round only if the hoard has been taken up."""
    return lair.dashed_in_round == field.state.round > 0 and lair.hoard not in ("home", "none")


def provoke(field: Battlefield, step: Step, attacker: Figure, target: Figure) -> None:
    """Tell a monster that it was attacked, hit or miss (L4)."""
    lair = field.state.lairs.get(target.pack_of or target.id)
    if lair and not field.is_keeper(attacker) and field.are_enemies(attacker, target):
        if attacker.id not in lair.attackers:
            lair.attackers += (attacker.id,)
        consult(field, step, lair, "attacked")


def consult(
    field: Battlefield, step: Step, lair: Lair, event: MonsterEvent, distance: float = 0
) -> None:
    """Try each row of the state table in turn. `distance` is how near an approach came."""
    for row in monster_of(field, lair).transitions:
        if row.event == event and _applies(field, lair, row, distance, lair.state):
            enter(field, step, lair, row.to, row.rule)


def foresee(
    field: Battlefield, lair: Lair, event: MonsterEvent, distance: float, state: str
) -> str:
    """The state that `consult` would lead to from this one."""
    for row in monster_of(field, lair).transitions:
        if row.event == event and _applies(field, lair, row, distance, state):
            state = row.to
    return state


def _applies(field: Battlefield, lair: Lair, row: Transition, distance: float, state: str) -> bool:
    monster = monster_of(field, lair)
    return (
        row.to != state
        and (row.within is None or distance <= row.within)
        and monster.leaves(row, state)
        and monster.states[state].behaviour not in ("gone", "dead")
        and (row.when is None or _allows(field, lair, row.when))
    )


def enter(field: Battlefield, step: Step, lair: Lair, state: str, rule: str) -> None:
    step.emit(
        MonsterStateEvent(
            type="monster-state", figure=lair.id, before=lair.state, state=state, rule=rule
        )
    )
    lair.state, lair.quiet_turns = state, 0
    lair.turns_served, lair.serving = 0, False
    monster = field.figures[lair.id]
    if monster.presence != "standing":
        return
    now = behaviour(field, lair)
    if now in ("gone", "dead"):
        field.lift(monster, fallen=now == "dead")
        return
    master = _new_master(field, lair) if now == "defect" else None
    if master != monster.side and not monster.turncoat:
        monster.side, monster.statuses = master, under_new_side(monster.statuses, master)
        field.index(monster)
        field.effects_changed()
        if master:
            monster.move_spent = monster.acted = True  # It waits for that side's next turn (L8).
            step.emit(FigureAndSideEvent(type="defected", figure=lair.id, side=master))


def standing_cost(field: Battlefield, side: str) -> int:
    return sum(field.profile(it).cost for it in field.standing(side) if not field.is_keeper(it))


def _new_master(field: Battlefield, lair: Lair) -> str | None:
    """The robber's enemy with the least cost standing (L8)."""
    if lair.plundered_by is None:
        return None
    robbers = field.teams[lair.plundered_by]
    enemies = [
        key
        for key, side in field.state.sides.items()
        if field.teams[key] != robbers and not side.out
    ]
    return min(enemies, key=lambda side: standing_cost(field, side), default=None)


def _allows(field: Battlefield, lair: Lair, guard: Guard) -> bool:
    monster = field.figures[lair.id]
    share = monster.health / field.profile(monster).health
    upright = monster.presence == "standing"
    return (
        (guard.hoard_home is None or (lair.hoard in ("home", "none")) == guard.hoard_home)
        and (guard.quiet_turns is None or lair.quiet_turns >= guard.quiet_turns)
        and (guard.health_at_most is None or share <= guard.health_at_most)
        and (guard.health_at_least is None or share >= guard.health_at_least)
        and (guard.at_home is None or (upright and at_home(field, lair)) == guard.at_home)
        and (guard.prey is None or bool(prey(field, lair)) == guard.prey)
        and (guard.lair_empty is None or (not near_lair(field, lair, CONTACT)) == guard.lair_empty)
    )
