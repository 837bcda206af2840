"""The toss (N1), the charges (N2), the order of a turn (N10) and the end of a battle (N28)."""

from fractions import Fraction

from skirmish.battle.common import check_own
from skirmish.battle.events import BattleBeganEvent, TurnEvent
from skirmish.games.northern_war.rules import forces, goes, gunnery, morale, rear
from skirmish.games.northern_war.rules.events import ChargesEvent, TossEvent
from skirmish.games.northern_war.rules.state import Battle, Side
from skirmish.kernel import D6, Step


def toss(state: Battle, step: Step) -> None:
    sides = list(state.sides)
    south = step.draw(sides, "the halves") if state.options.toss_for_halves else sides[0]
    forces.give_halves(state, south)
    state.first, state.phase = step.draw(sides, "the first turn"), "deployment"
    step.emit(TossEvent(type="toss", first=state.first, south=south))


def begin_battle(state: Battle, step: Step) -> None:
    assert state.first
    step.reveal()
    state.turn, state.round, state.phase = state.first, 1, "morale"
    for cell, work in state.works.items():
        if garrison := state.front(cell):
            state.works[cell] = work._replace(holder=garrison.side)
    step.emit(BattleBeganEvent(type="battle-began", first=state.first))
    for gun in state.units.values():
        if gun.has_gun:
            faces = step.roll(D6, gun.side, f"the charges of {gun.name}")
            gun.charges = faces[0]
            step.emit(
                ChargesEvent(type="charges", side=gun.side, name=gun.name, unit=gun.id, faces=faces)
            )


def begin_turn(state: Battle, step: Step) -> None:
    side = state.turn
    assert side
    step.emit(TurnEvent(type="turn", side=side, round=state.round))
    for unit in state.units.values():
        unit.fired = False
    for piece in state.pieces.values():
        piece.moved = False
    rear.straggle(state, side, step)
    morale.flee(state, side, step)
    goes.open_phase(state, "artillery")
    carry_on(state, step)


def carry_on(state: Battle, step: Step) -> None:
    """After anything that a side has done: see to the end of the battle, phase or go."""
    unbeaten = [key for key, it in state.sides.items() if not it.out and lost(it) < Fraction(1, 2)]
    if len(unbeaten) < 2:
        winners = unbeaten or _less_hurt(state)
        reasons = (it.out for it in state.sides.values() if it.out and it.id not in winners)
        state.end(winners, next(reasons, "beaten"), step)
    elif state.phase == "artillery":
        gunnery.pass_over_idle_guns(state)
    else:
        goes.end_if_spent(state)


def lost(side: Side) -> Fraction:
    return Fraction(side.dead + side.deserted, side.strength)


def _less_hurt(state: Battle) -> list[str]:
    least = min(map(lost, state.sides.values()))
    sides = [key for key, it in state.sides.items() if lost(it) == least]
    return sides if len(sides) == 1 else []


def skip(state: Battle, side: str, named: str, step: Step) -> None:
    cell = state.grid.cell(named)
    units = state.own_lines(side, cell, "N10")
    if state.phase == "artillery" and units[0].arm == "gun":
        if refusal := goes.why_no_go(state, units[0]):
            raise refusal
        goes.mark(state, units)
    else:
        goes.take(state, goes.go_of(state, side, cell)[0], None)


def end_turn(state: Battle, side: str, named: str, step: Step) -> None:
    check_own(side, named, "N10")
    goes.open_phase(state, "morale")
    state.turn = state.enemy_of(side)
    if state.turn == state.first and state.round >= state.turns:
        state.end(_less_hurt(state), "turn-limit", step)
    elif state.turn == state.first:
        state.round += 1


def concede(state: Battle, side: str, named: str, step: Step) -> None:
    check_own(side, named, "N28")
    state.sides[side].out = "concession"
    state.end([state.enemy_of(side)], "concession", step)
