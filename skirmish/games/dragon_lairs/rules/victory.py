"""Routs, objectives, scores and the end of a battle (A3, A4)."""

from collections.abc import Iterable
from typing import Literal

from skirmish.battle.events import BattleEndedEvent
from skirmish.games.dragon_lairs.rules import deeds, hoards, lairs
from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.artifacts import share_spoils
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content import Objective
from skirmish.games.dragon_lairs.rules.counters import lasting
from skirmish.games.dragon_lairs.rules.events import GroundHeldEvent, WithdrawalEvent
from skirmish.games.dragon_lairs.rules.minds import state_table
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult, LairResult, SideResult
from skirmish.games.dragon_lairs.rules.state import Figure, Lair, Side
from skirmish.games.dragon_lairs.rules.triggers import set_off_for_all
from skirmish.games.dragon_lairs.rules.turncoats import go_back
from skirmish.kernel import Step

PRIZE_REACH = 6
POINTS_A_ROUND = 10


def score(side: Side) -> float:
    return side.felled + side.coins / 4 + POINTS_A_ROUND * side.rounds_held + side.forfeits


def forfeit(fielded: int, fallen: int) -> float:
    """A4: what a side gives up by conceding is what it had yet to lose before it would rout."""
    return max(0, 2 * fielded / 3 - fallen)


def in_quarters(points: float) -> float:
    """Scores go in quarters, which add up exactly."""
    return round(points * 4) / 4


def soldiers(field: Battlefield, side: Side) -> list[Figure]:
    """The figures that count towards a side's rout, wherever they are."""
    return [
        each
        for each in field.figures.values()
        if each.home == side.id and not each.summoned and not field.is_keeper(each)
    ]


def fallen_cost(field: Battlefield, side: Side) -> int:
    return sum(field.profile(it).cost for it in soldiers(field, side) if it.presence == "fallen")


def end_round(field: Battlefield, step: Step) -> bool:
    """Score the prize ground, rout the broken, and say whether the battle has ended."""
    state = field.state
    _score_prize_ground(field, step)
    present = [side for side in state.sides.values() if not side.out]
    broken = [side for side in present if _is_broken(field, side)]
    achieved = {
        side.id: objective.goal
        for side in present
        for objective in side.post.objectives
        if _is_met(field, side, objective, side in broken)
    }
    for side in broken:
        withdraw(field, step, side, "routed")
    left = _alliances(side for side in present if not side.out)
    contested = len(_alliances(state.sides.values())) > 1
    claims = _alliances(state.sides[key] for key in achieved)
    if contested and len(left) == 1 and left[0] not in claims:
        claims += left
    if claims:
        _end(field, step, claims, next(iter(achieved.values()), "rout"))
    elif not left:
        _end(field, step, _alliances(broken) if contested else [], "rout")
    elif not contested and all(_has_lost_its_quarry(field, side) for side in present):
        _end(field, step, [], "got-away")
    elif state.round >= state.ground.rounds:
        _end(field, step, left if contested else [], "round-limit")
    return state.phase == "over"


def end_if_abandoned(field: Battlefield, step: Step) -> bool:
    """End the battle at once if a concession has left nobody to fight."""
    sides = field.state.sides.values()
    left = _alliances(side for side in sides if not side.out)
    if not left or (len(left) == 1 and len(_alliances(sides)) > 1):
        _end(field, step, left, "concession")
    return field.state.phase == "over"


def end_by_fate(field: Battlefield, step: Step) -> bool:
    """Rout each side that an effect has made lose, and end the battle if that decides it."""
    sides = field.state.sides.values()
    fated = [side for side in sides if side.fate and not side.out]
    for side in fated:
        if side.fate == "lose":
            withdraw(field, step, side, "routed")
    left = _alliances(side for side in sides if not side.out)
    if winners := _alliances(side for side in fated if side.fate == "win"):
        _end(field, step, winners, "script")
    elif fated and (not left or (len(left) == 1 and len(_alliances(sides)) > 1)):
        _end(field, step, left, "script")
    return field.state.phase == "over"


def end_early(field: Battlefield, step: Step) -> None:
    """Stop a battle where it stands, and judge it as at the round limit (A4)."""
    sides = field.state.sides.values()
    broken = [side for side in sides if not side.out and _is_broken(field, side)]
    for side in broken:
        withdraw(field, step, side, "routed")
    left = _alliances(side for side in sides if not side.out) or _alliances(broken)
    _end(field, step, left if len(_alliances(sides)) > 1 else [], "round-limit")


def concede(field: Battlefield, step: Step, side: Side) -> None:
    """The enemies that are left share the side's forfeit (A4)."""
    sides = field.state.sides.values()
    enemies = [each for each in sides if each.alliance != side.alliance and not each.out]
    points = forfeit(side.fielded, fallen_cost(field, side))
    for enemy in enemies:
        enemy.forfeits += in_quarters(points / len(enemies))
    withdraw(field, step, side, "conceded")


def withdraw(
    field: Battlefield, step: Step, side: Side, why: Literal["routed", "conceded"]
) -> None:
    """A side's figures leave with what they carry, an unwon hoard excepted."""
    side.out, side.deployed = why, True
    step.emit(WithdrawalEvent(type=why, side=side.id))
    for figure in field.figures.values():
        if side.id in (figure.side, figure.home):
            go_back(field, figure)
        if figure.side != side.id or figure.presence in ("fallen", "left"):
            continue
        hoards.let_go(field, step, figure)
        field.lift(figure)
        lair = field.state.lairs.get(figure.id)
        if lair and (gone := lairs.monster_of(field, lair).state_that("gone")):
            state_table.enter(field, step, lair, gone, "L8")


def _alliances(sides: Iterable[Side]) -> list[str]:
    return list(dict.fromkeys(side.alliance for side in sides))


def _allies(field: Battlefield, side: Side) -> list[Side]:
    return [each for each in field.state.sides.values() if each.alliance == side.alliance]


def _score_prize_ground(field: Battlefield, step: Step) -> None:
    ground = field.state.ground.prize_ground
    if ground is None:
        return
    near = [
        field.figures[key] for key in field.table.within(ground.at, ground.radius + PRIZE_REACH)
    ]
    holders = [side for each in near if not each.airborne and (side := field.army_of(each))]
    if len(_alliances(holders)) == 1:
        holders[0].rounds_held += 1
        step.emit(GroundHeldEvent(type="ground-held", side=holders[0].id, points=POINTS_A_ROUND))


def _is_broken(field: Battlefield, side: Side) -> bool:
    nobody = all(each.presence != "standing" for each in soldiers(field, side))
    fallen = fallen_cost(field, side)
    return (nobody and not _has_escaped(side)) or (fallen > 0 and 3 * fallen >= 2 * side.fielded)


def _has_lost_its_quarry(field: Battlefield, side: Side) -> bool:
    """V6: every monster that it came to slay or rob has left by an edge, and left it no prize."""
    objectives = side.post.objectives
    sought = [
        lair
        for lair in field.state.lairs.values()
        if any(it.lair in (None, lair.id) for it in objectives)
    ]
    return (
        bool(sought)
        and all(it.goal in ("slay", "plunder") for it in objectives)
        and all(lairs.has_got_away(field, lair) for lair in sought)
        and (
            all(it.goal == "slay" for it in objectives) or all(it.hoard == "none" for it in sought)
        )
    )


def _has_escaped(side: Side) -> bool:
    return any(
        it.goal == "escape" and side.escaped >= (it.figures or 0) for it in side.post.objectives
    )


def _is_met(field: Battlefield, side: Side, objective: Objective, broken: bool) -> bool:
    allies = _allies(field, side)
    ids = [each.id for each in allies]
    sites = [it for it in field.state.lairs.values() if objective.lair in (None, it.id)]
    match objective.goal:
        case "plunder":
            return any(lair.plundered_by in ids for lair in sites)
        case "slay":
            return any(lair.slain_by in ids for lair in sites)
        case "hold":
            return sum(each.rounds_held for each in allies) >= (objective.rounds or 0)
        case "escape":
            return sum(each.escaped for each in allies) >= (objective.figures or 0)
        case "survive":
            return not broken and field.state.round >= (objective.rounds or 0)
        case "rout":
            return False  # Every side has it: the last alliance on the table wins.


def _clear_lairs(field: Battlefield, step: Step) -> None:
    """A hoard that was never won goes back (E13), and a slain monster's to its slayers (L9)."""
    for lair in field.state.lairs.values():
        if lair.hoard in ("carried", "dropped"):
            hoards.put_back(step, lair)
        if lair.hoard == "home" and lair.slain_by and not field.state.sides[lair.slain_by].out:
            hoards.plunder(field, step, lair, field.state.sides[lair.slain_by])


def _end(field: Battlefield, step: Step, claims: list[str], reason: str) -> None:
    """Give the battle to the alliance with the highest score among those with a claim."""
    state = field.state
    set_off_for_all(field, "battle-end")
    if field.triggered:
        resolve(field, step)
    for figure in field.figures.values():
        go_back(field, figure)
    _clear_lairs(field, step)
    sides = state.sides.values()
    totals = {claim: sum(score(it) for it in sides if it.alliance == claim) for claim in claims}
    best = [claim for claim in claims if totals[claim] == max(totals.values())]
    winners = [side for side in sides if [side.alliance] == best]
    winner = max(winners, key=score).id if winners else None
    if len(claims) > 1 and reason != "round-limit":
        reason = "score"
    state.phase, state.turn = "over", None
    state.result = BattleResult(
        winner=winner,
        winners=tuple(side.id for side in winners),
        rounds=state.round,
        reason=reason,
        sides=tuple(_side_result(field, side) for side in sides),
        lairs=tuple(
            LairResult(
                id=lair.id,
                plundered_by=lair.plundered_by,
                slain_by=lair.slain_by,
                slain=lair.id in field.figures and field.figures[lair.id].presence == "fallen",
                wounds=_wounds_of(field, lair),
                wounded_by=lair.wounded_by,
                states_seen=lair.states_seen,
            )
            for lair in state.lairs.values()
        ),
        spoils=share_spoils(field, winner),
    )
    step.emit(
        BattleEndedEvent(
            type="battle-ended", winner=winner, winners=list(state.result.winners), reason=reason
        )
    )


def _wounds_of(field: Battlefield, lair: Lair) -> int:
    monster = field.figures.get(lair.id)
    is_alive = monster and monster.presence != "fallen"
    return field.profile(monster).health - monster.health if monster and is_alive else 0


def _side_result(field: Battlefield, side: Side) -> SideResult:
    figures = soldiers(field, side)
    pieces = [held for each in field.figures.values() for held in each.carries]
    kit = [held for each in field.figures.values() for held in each.kit if held.owner == side.id]
    pieces += [held for held in kit if held.found]
    pieces += [*side.pieces, *(each.held for each in field.state.dropped)]
    return SideResult(
        id=side.id,
        score=score(side),
        routed=side.out is not None,
        fallen=tuple(each.id for each in figures if each.presence == "fallen"),
        kills={each.id: each.kills for each in figures if each.kills},
        earned=side.earned,
        given=side.given,
        counters=lasting(field, side.counters),
        figure_counters={it.id: kept for it in figures if (kept := lasting(field, it.counters))},
        pieces={
            it.item: kept
            for it in pieces
            if it.owner == side.id and (kept := lasting(field, it.counters))
        },
        kit={it.id: kept for it in kit if not it.found and (kept := lasting(field, it.counters))},
        used_up=side.used_up,
        deeds=deeds.deeds_of(field, figures),
        felled_by={
            it.id: it.felled_by for it in figures if it.presence == "fallen" and it.felled_by
        },
        fought=side.fought or side.out != "conceded",
    )
