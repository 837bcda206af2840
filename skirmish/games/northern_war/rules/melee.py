"""The charge (N14), the defender's answer (N23), and the fight (N21, N22)."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from skirmish.battle.scenes import ChoiceDetail
from skirmish.games.northern_war.rules import (
    goes,
    ground,
    losses,
    markers,
    morale,
    movement,
    muskets,
)
from skirmish.games.northern_war.rules.events import (
    CorneredEvent,
    CounterAttackEvent,
    MeleeEvent,
    ShiftEvent,
)
from skirmish.games.northern_war.rules.losses import Blow, Shelter, title
from skirmish.games.northern_war.rules.state import Battle, Unit
from skirmish.geometry.grid import AHEAD, Arc, Cell, Facing, arc_struck, cell_name, shifted
from skirmish.kernel import D6, Dice, Question, Refusal, Step

KILLS_ON = 4
SUCCEEDS_ON = 4
"""The die for the extra cell, and for a counter-attack."""

_LABELS = {
    "defence": "Fire first",
    "counter-attack": "Counter-attack: one more die on a 4-6",
    "stand": "Stand",
    "take": "Take the cell",
    "stay": "Stay",
}


class Strength(NamedTuple):
    dice: int
    notes: list[str]


def arc_of(facing: Facing, defender: Unit) -> Arc:
    square = defender.formation == "square"
    return "front" if square else arc_struck(AHEAD[facing], defender.facing)


def dice(
    state: Battle, units: Sequence[Unit], enemy: Unit, arc: Arc = "front", met: bool = False
) -> Strength:
    """`arc` is where they strike the enemy, and `met` a counter-attack that came off."""
    status = state.codex.statuses[units[0].status]
    pikes = units[1].pikemen if len(units) > 1 else 0
    fighters = units[0].bayonets + pikes
    lines = sum(it.is_line for it in units)
    flank, rear = state.options.melee_arc_bonus
    parts = [
        (fighters // status.melee.per * status.melee.dice, f"for {fighters} fighting (N9)"),
        (lines * status.line_bonus, f"for {lines} line{'s' * (lines > 1)} (N9)"),
        ({"front": 0, "flank": flank, "rear": rear}[arc], f"from the {arc} (N22)"),
        (int(met), "for the counter-attack (N23)"),
    ]
    total, notes = sum(it for it, _ in parts), [f"{it} {why}" for it, why in parts if it]
    if units[0].arm == "horse" and enemy.formation == "square":
        total, notes = total // 2, [*notes, "Halved against a square (N23)"]
    return Strength(max(total, 1), notes if total else [*notes, "At least one (N21)"])


def why_not_fight(
    state: Battle, units: Sequence[Unit], at: Cell, facing: Facing, ladder: bool
) -> Refusal | None:
    """Why units that stood so could not attack the cell ahead."""
    front, target = units[0], shifted(at, AHEAD[facing])
    defender = state.front(target)
    if defender is None or defender.side == front.side:
        return Refusal(f"no enemy in close order is straight ahead of {cell_name(at)}", "N21")
    if front.arm == "gun" or front.formation == "square":
        return Refusal("guns and squares do not charge", "N21")
    if not markers.may_charge(state, front):
        return Refusal(f"{front.name} has the order {front.order}, not attack", "N3")
    if any(it.stays_in == state.round for it in units):
        return Refusal(f"{front.name} went the extra cell last turn, and cannot charge", "N14")
    if target in state.works and front.arm != "foot":
        return Refusal("only infantry can storm a fortification", "N19")
    if state.is_fortified(target) and not ladder:
        return Refusal(f"without a ladder or a breach, only shoot at {cell_name(target)}", "N19")
    return None


def fight(state: Battle, cell: Cell, volley: bool, extra: bool, step: Step) -> None:
    """The cell attacks the one ahead, and its go is over. `extra`: it came by N14's die."""
    attackers = state.lines(cell)
    side, facing = attackers[0].side, attackers[0].facing
    target = shifted(cell, AHEAD[facing])
    goes.take(state, attackers, None)
    if volley:
        muskets.discharge(state, attackers, target, step)
    met = target in state.ranks and _meet(state, cell, target, step)
    if cell in state.ranks and target in state.ranks:
        loser = _exchange(state, cell, target, met, step)
    else:
        loser = target if cell in state.ranks else cell
    if loser is None:
        return
    winner = target if loser == cell else cell
    if extra and winner == cell:
        for unit in attackers:
            unit.stays_in = state.round + 1
    if loser not in state.ranks and winner in state.ranks and not state.sides[side].out:
        _offer_cell(state, winner, loser, step)


def _meet(state: Battle, cell: Cell, target: Cell, step: Step) -> bool:
    """A loaded defender's answer to a frontal charge. Whether it has earned a die more."""
    attacker, defenders = state.lines(cell)[0], state.lines(target)
    front = defenders[0]
    choices = []
    if arc_of(attacker.facing, front) == "front" and muskets.firing(defenders):
        choices += ["defence"] * bool(muskets.volley_dice(state, defenders))
        choices += ["counter-attack"] * (front.arm != "gun" and front.formation == "line")
    if not choices:
        return False
    text = f"{attacker.name} charges {title(defenders)} on {cell_name(target)}"
    answer = _ask(front.side, "charge", target, text, (*choices, "stand"), step)
    if answer == "defence":
        muskets.discharge(state, defenders, cell, step, defence=True)
    if answer != "counter-attack":
        return False
    (face,) = step.roll(D6, front.side, f"the counter-attack of {front.name}")
    step.emit(
        CounterAttackEvent(
            type="counter-attack",
            side=front.side,
            met=face >= SUCCEEDS_ON,
            name=title(defenders),
            cell=cell_name(target),
            face=face,
        )
    )
    return face >= SUCCEEDS_ON


def _ask(seat: str, kind: str, cell: Cell, text: str, choices: tuple[str, ...], step: Step) -> str:
    detail: ChoiceDetail = {"labels": {it: _LABELS[it] for it in choices}}
    return step.ask(Question(seat, kind, cell_name(cell), text, choices, dict(detail)))


def _exchange(state: Battle, cell: Cell, target: Cell, met: bool, step: Step) -> Cell | None:
    """Both roll, and the loser gives way. Returns the cell that lost, or None for a tie."""
    attackers, defenders = state.lines(cell), state.lines(target)
    arc = arc_of(attackers[0].facing, defenders[0])
    strengths = (
        (attackers[0], dice(state, attackers, defenders[0], arc)),
        (defenders[0], dice(state, defenders, attackers[0], met=met)),
    )
    faces = [
        step.roll(Dice(it.dice, 6), unit.side, f"the melee of {unit.name}")
        for unit, it in strengths
    ]
    ours, our_keys = losses.inflict(state, attackers, blow_of(faces[1]))
    theirs, their_keys = losses.inflict(state, defenders, blow_of(faces[0]))
    step.emit(
        MeleeEvent(
            type="melee",
            side=attackers[0].side,
            name=title(attackers),
            cell=cell_name(cell),
            target=cell_name(target),
            victim=title(defenders),
            arc=arc,
            faces=faces,
            notes=[it.notes for _, it in strengths],
            lost=[ours, theirs],
            key_figures=[our_keys, their_keys],
        )
    )
    morale.take_stock(state, [*attackers, *defenders], step)
    if ours == theirs:
        return None
    loser, winner = (cell, target) if ours > theirs else (target, cell)
    if loser in state.ranks:
        behind = (2 * loser[0] - winner[0], 2 * loser[1] - winner[1])
        _give_way(state, state.lines(loser), behind, max(ours, theirs), step)
    return loser


def blow_of(faces: Sequence[int]) -> Blow:
    return losses.small_arms(faces, KILLS_ON, Shelter())


def _give_way(state: Battle, units: list[Unit], behind: Cell, lost: int, step: Step) -> None:
    front = units[0]
    stuck = (
        movement.why_not_turn(units)
        or (front.arm == "gun" and front.cell in state.works)
        or ground.why_not_enter(state, front.side, front.arm, behind)
        or ground.why_not_join(state, units, behind, front.facing)
    )
    if stuck:
        again, keys = losses.inflict(state, units, Blow(lost))
        step.emit(
            CorneredEvent(
                type="cornered",
                side=front.side,
                lost=again,
                name=title(units),
                cell=cell_name(front.cell),
                key_figures=keys,
            )
        )
        morale.take_stock(state, units, step)
    else:
        _step(state, units, behind, "falls-back", step)
        for unit in state.lines(behind):
            unit.acted = front.acted


def _offer_cell(state: Battle, winner: Cell, cell: Cell, step: Step) -> None:
    units = state.lines(winner)
    front = units[0]
    ladder = movement.has_ladder(state, front)
    if movement.why_not_leave(state, units) or front.arm == "gun":
        return
    if ground.why_not_enter(state, front.side, front.arm, cell, ladder):
        return
    text = f"{title(units)} has won, and may take {cell_name(cell)}"
    if _ask(front.side, "take-cell", cell, text, ("take", "stay"), step) == "take":
        _step(state, units, cell, "takes-cell", step)


def _step(
    state: Battle,
    units: list[Unit],
    cell: Cell,
    how: Literal["falls-back", "takes-cell"],
    step: Step,
) -> None:
    path = [cell_name(units[0].cell), cell_name(cell)]
    ids = [it.id for it in units]
    step.emit(ShiftEvent(type=how, side=units[0].side, name=title(units), units=ids, path=path))
    ground.relocate(state, units, cell, step)
