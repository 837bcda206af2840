"""The behaviours in which a monster fetches and carries: seized figures, loot and its hoard."""

from math import dist

from skirmish.games.dragon_lairs.rules import hoards, lairs
from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import CarriedItemEvent, MonsterDeedEvent, SeizedEvent
from skirmish.games.dragon_lairs.rules.minds import closing, state_table
from skirmish.games.dragon_lairs.rules.minds.assault import assail
from skirmish.games.dragon_lairs.rules.minds.intent import Intent, way_out
from skirmish.games.dragon_lairs.rules.state import Dropped, Figure, Lair
from skirmish.games.dragon_lairs.rules.travel import go
from skirmish.games.dragon_lairs.rules.wounds import wound
from skirmish.geometry import CONTACT
from skirmish.kernel import Step


def carry_off(field: Battlefield, step: Step, lair: Lair, monster: Figure, intent: Intent) -> None:
    """Drag a seized figure home, where it falls unless it is freed in time."""
    if (held := intent.prey) is None:
        return
    if lairs.lair_gap(field, lair, monster) <= CONTACT:
        if not keep_at_home(field, step, lair, held):
            assail(field, step, monster, None, repeat=False)
        return
    start = monster.at
    field.lift_aside(held)  # What it holds neither stops it nor strikes at it.
    closing.slip_away(field, step, monster, lair.at)
    field.index(held)
    if monster.at != start and held.presence == monster.presence == "standing":
        radius = field.profile(held).radius
        beside = field.table.spots_around(monster.id, radius, 0, start, (held.id,))
        spot = next(beside, None) or field.table.free_spot(monster.at, radius, (held.id,))
        go(field, step, held, [held.at, spot or held.at], "driven", held.facing)
        lair.answered = True


def keep_at_home(field: Battlefield, step: Step, lair: Lair, held: Figure) -> bool:
    """Count a seized figure's turn in the lair, and say whether that was its last."""
    lair.turns_served, lair.answered = lair.turns_served + 1, True
    if lair.turns_served < lairs.state_of(field, lair).turns:
        return False
    step.emit(SeizedEvent(type="devoured", figure=lair.id, target=held.id))
    wound(field, step, held, held.health, field.figures[lair.id])
    return True


def pocket(field: Battlefield, step: Step, lair: Lair, dropped: Dropped) -> None:
    field.state.dropped = tuple(it for it in field.state.dropped if it is not dropped)
    lair.taken += (dropped.held,)
    step.emit(CarriedItemEvent(type="picked-up", figure=lair.id, item=dropped.held.item))


def steal(field: Battlefield, step: Step, lair: Lair, monster: Figure, intent: Intent) -> None:
    if intent.goal and field.table.gap_to(monster.id, intent.goal) > CONTACT:
        closing.slip_away(field, step, monster, intent.goal)
    if monster.presence != "standing":
        return
    state, had = field.state, len(lairs.loot_for(field, lair))
    for dropped in state.dropped:
        if field.table.gap_to(monster.id, dropped.at) <= CONTACT:
            pocket(field, step, lair, dropped)
    for other in state.lairs.values():
        if (
            other is not lair
            and other.dropped_at
            and field.table.gap_to(lair.id, other.dropped_at) <= CONTACT
        ):
            hoards.shoulder(step, other, monster)
    if len(lairs.loot_for(field, lair)) == had:
        assail(field, step, monster, None, repeat=True)  # Only what bars its way.


def leave(field: Battlefield, step: Step, lair: Lair, monster: Figure, intent: Intent) -> None:
    """Run for an edge, and be gone with whatever it carries."""
    assert intent.goal

    def pack_up() -> None:
        at_hand = lair.hoard == "home" and lairs.lair_gap(field, lair, monster) <= CONTACT
        if lairs.state_of(field, lair).with_hoard and at_hand:
            hoards.shoulder(step, lair, monster)

    pack_up()
    closing.slip_away(field, step, monster, intent.goal)
    resolve(field, step)
    if monster.presence != "standing" or lairs.behaviour(field, lair) != "leave":
        return
    pack_up()
    gone = lairs.monster_of(field, lair).state_that("gone")
    if not (gone and is_at_edge(field, monster)):
        assail(field, step, monster, None, repeat=True)
        return
    get_away(field, step, lair, gone)


def get_away(field: Battlefield, step: Step, lair: Lair, gone: str) -> None:
    for other in field.state.lairs.values():
        if other.carrier == lair.id:
            other.hoard, other.carrier = "none", None
    step.emit(MonsterDeedEvent(type="got-away", figure=lair.id))
    state_table.enter(field, step, lair, gone, "")


def is_at_edge(field: Battlefield, figure: Figure) -> bool:
    return dist(figure.at, way_out(field, figure.at, field.profile(figure).radius)) <= CONTACT
