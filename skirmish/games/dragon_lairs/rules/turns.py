"""The order of play (T3): the reveal, each side's turn, the monsters', and the round's end."""

from collections.abc import Callable
from itertools import takewhile

from skirmish.battle import omens
from skirmish.battle.common import check_own
from skirmish.battle.events import TurnEvent
from skirmish.effects import Timed, at_turn_end, at_turn_start
from skirmish.games.dragon_lairs.rules import challenges, monsters, victory
from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.arrival import arrive
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.deployment import bring_on_late, call_up_reserves
from skirmish.games.dragon_lairs.rules.events import ScenarioBeganEvent, status_event
from skirmish.games.dragon_lairs.rules.minds.packs import play_brood
from skirmish.games.dragon_lairs.rules.minds.state_table import wear_state
from skirmish.games.dragon_lairs.rules.omen_modifiers import draw_omen
from skirmish.games.dragon_lairs.rules.squads import standing_orders
from skirmish.games.dragon_lairs.rules.state import Figure, Side
from skirmish.games.dragon_lairs.rules.triggers import set_off, set_off_for_all
from skirmish.games.dragon_lairs.rules.turncoats import count_turn
from skirmish.games.dragon_lairs.rules.verbs.placing import bring_on_packs
from skirmish.kernel import Refusal, Step


def begin_battle(field: Battlefield, step: Step) -> None:
    """Lift the screen, draw the first side by lot, and check the lairs (L10)."""
    state = field.state
    step.reveal()
    for figure in field.figures.values():
        if figure.presence == "waiting":
            field.put(figure, figure.at)
    if not state.turn_order:
        seats = [key for key, side in state.sides.items() if not side.out]
        first = seats.index(step.draw(seats, "the first turn"))
        state.turn_order = (*seats[first:], *seats[:first])
    state.round = 1
    step.emit(
        ScenarioBeganEvent(type="battle-began", scenario=state.scenario, first=state.turn_order[0])
    )
    call_up_reserves(field, step)
    arrive(field, step, [(each, [each.at]) for each in field.standing()], by_move=False)
    open_battle(field, step)
    _pass_turn(field, step, after=None)


def open_battle(field: Battlefield, step: Step) -> None:
    bring_on_packs(field, step)
    for lair in field.state.lairs.values():
        if lair.id in field.figures:
            wear_state(field, step, lair)
    set_off_for_all(field, "battle-start")
    _open_round(field, step)


def _open_round(field: Battlefield, step: Step) -> None:
    set_off_for_all(field, "round-start")
    if field.triggered:
        resolve(field, step)


def end_turn(field: Battlefield, step: Step, side: str, named: str) -> None:
    if named != side:
        raise Refusal(f"it is {side}'s turn, not {named}'s", "T3")
    standing_orders.carry_out(field, step, side)
    for lair in field.state.lairs.values():
        monster = field.figures.get(lair.id)
        if monster and lair.serving and monster.side == side and monster.presence == "standing":
            monsters.serve(field, step, lair)
    _close_turn(field, step, side)
    _pass_turn(field, step, after=side)


def concede(field: Battlefield, step: Step, side: str, named: str) -> None:
    state = field.state
    check_own(side, named, "A3", "concede")
    victory.concede(field, step, state.sides[side])
    if state.duel and any(each.side == side for each in state.duel.fighters):
        state.duel = None
    if not victory.end_if_abandoned(field, step) and state.turn == side:
        _pass_turn(field, step, after=side)


def settle_fates(field: Battlefield, step: Step) -> None:
    """Carry out a `win` or a `lose`, once the order that led to it is done."""
    state = field.state
    if state.result or not any(side.fate and not side.out for side in state.sides.values()):
        return
    if not victory.end_by_fate(field, step) and state.turn and state.sides[state.turn].out:
        _pass_turn(field, step, after=state.turn)
        settle_fates(field, step)


def play_monsters(field: Battlefield, step: Step) -> None:
    """The monsters' turn, and the end of the round."""
    open_turn(field, step, None)
    for lair in field.state.lairs.values():
        monster = field.figures.get(lair.id)
        if monster and monster.side is None and monster.presence == "standing":
            monsters.take_turn(field, step, lair)
    play_brood(field, step)
    close_round(field, step)


def close_round(field: Battlefield, step: Step) -> None:
    _close_turn(field, step, None)
    if not victory.end_by_fate(field, step) and not victory.end_round(field, step):
        field.state.round += 1
        _open_round(field, step)
        _pass_turn(field, step, after=None)


def _pass_turn(field: Battlefield, step: Step, after: str | None) -> None:
    state = field.state
    order = state.turn_order
    if after:
        state.omens = omens.turn_ended(state.omens)
    later = order[order.index(after) + 1 :] if after else order
    state.turn = next((key for key in later if not state.sides[key].out), None)
    for absent in takewhile(lambda key: key != state.turn, later):
        _tick(field, step, absent, at_turn_start)  # What a side cast runs out after it has left.
    state.phase = "turn" if state.turn else "monsters"
    if state.turn:
        step.emit(TurnEvent(type="turn", side=state.turn, round=state.round))
        open_turn(field, step, state.turn)
        standing_orders.review(field, step, state.turn)


def _figures_of(field: Battlefield, side: str | None) -> list[Figure]:
    return [each for each in field.standing() if each.side == side]


def open_turn(field: Battlefield, step: Step, side: str | None) -> None:
    _tick(field, step, side, at_turn_start)
    if side:
        late = bring_on_late(field, step, field.state.sides[side])
        arrive(field, step, [(each, [each.at]) for each in late], by_move=False)
    for figure in _figures_of(field, side):
        _refresh(figure)
        figure.braced = False
        if side and (lair := field.state.lairs.get(figure.id)):
            lair.serving = True
        set_off(field, "turn-start", figure)
    resolve(field, step)
    card = draw_omen(field, step, side) if side and field.options.omens else None
    if side and card and card.power == "challenge" and field.options.duels:
        challenges.challenge_by_omen(field, step, side)


def can_brace(field: Battlefield, figure: Figure) -> bool:
    """M6."""
    unit = field.profile(figure)
    return not (unit.role == "cavalry" or unit.is_monster or trait(field, figure, "cannot-brace"))


def _close_turn(field: Battlefield, step: Step, side: str | None) -> None:
    if "turn-end" in field.trigger_events:
        for figure in _figures_of(field, side):
            set_off(field, "turn-end", figure)
        resolve(field, step)
    for figure in _figures_of(field, side):
        figure.braced = not (figure.moved or figure.airborne) and can_brace(field, figure)
        figure.winded, figure.slowed = figure.marched, False
        _refresh(figure)
        count_turn(field, step, figure)
    _tick(field, step, side, at_turn_end)


def _refresh(figure: Figure) -> None:
    figure.roll = None
    figure.move_spent = figure.moved = figure.acted = figure.marched = False


def _tick(
    field: Battlefield,
    step: Step,
    side: str | None,
    tick: Callable[[tuple[Timed, ...], str | None], tuple[Timed, ...]],
) -> None:
    holders: list[Figure | Side] = [*field.figures.values(), *field.state.sides.values()]
    for holder in holders:
        before = holder.statuses
        if before and (after := tick(before, side)) != before:
            holder.statuses = after
            field.effects_changed(holder)
            for ended in before:
                if all(each.status != ended.status for each in after):
                    step.emit(status_event(holder, ended.status, ends=True))
