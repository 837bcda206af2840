"""Whose shot it is, who is out, and who has won (G21)."""

from collections.abc import Mapping

from skirmish.battle.events import BattleBeganEvent
from skirmish.games.strategists.rules.events import SideOutEvent
from skirmish.games.strategists.rules.skittles import armies
from skirmish.games.strategists.rules.skittles.events import SkittlesTurnEvent
from skirmish.games.strategists.rules.skittles.state import SkittlesGame
from skirmish.kernel import D6, Step


def begin(state: SkittlesGame, step: Step) -> None:
    armies.stand_up_the_rest(state, step)
    state.first = step.draw(state.shooters(), "the first shot")
    state.phase, state.round = "between", 1
    step.emit(BattleBeganEvent(type="battle-began", first=state.first))


def next_turn(state: SkittlesGame, step: Step) -> None:
    assert state.first
    order, shooters = state.order_from(state.first), state.shooters()
    played = order.index(state.turn) + 1 if state.turn else 0
    if side := next((it for it in order[played:] if it in shooters), None):
        begin_turn(state, side, step)
    elif state.round >= state.last_round:
        _end_of_shots(state, step)
    else:
        state.round, state.turn = state.round + 1, None
        if state.options.advance:
            armies.advance(state, step)


def begin_turn(state: SkittlesGame, side: str, step: Step) -> None:
    rolled = state.options.shots_die
    shots = step.roll(D6, side, "the number of shots")[0] if rolled else state.options.shots
    state.phase, state.turn, state.shots_left = "turn", side, shots
    step.emit(
        SkittlesTurnEvent(type="turn", side=side, round=state.round, shots=shots, rolled=rolled)
    )


def after_shot(state: SkittlesGame, step: Step) -> None:
    for key in state.playing():
        if state.sides[key].zone and (reason := _why_beaten(state, key)):
            _put_out(state, key, reason, step)
    _go_on(state, step)


def concede(state: SkittlesGame, side: str, step: Step) -> None:
    _put_out(state, side, "concession", step)
    _go_on(state, step)


def _why_beaten(state: SkittlesGame, side: str | None) -> str | None:
    if any(it.side == side and it.commander and it.fallen for it in state.figures.values()):
        return "commander"
    return None if state.army(side) else "beaten"


def _put_out(state: SkittlesGame, side: str, reason: str, step: Step) -> None:
    state.sides[side].out = reason
    for figure in state.army(side):
        state.change(figure, status="cleared")
    step.emit(SideOutEvent(type="side-out", side=side, reason=reason))


def _go_on(state: SkittlesGame, step: Step) -> None:
    playing = state.playing()
    if state.one_army and _has_fallen(state):
        is_contest = state.options.victory == "felled"
        state.end(_leaders(_felled(state)) if is_contest else playing, "army-felled", step)
    elif state.one_army and not state.shooters():
        state.end(playing, "concession", step)
    elif not state.one_army and len(state.teams()) < 2:
        state.end(
            _with_team_mates(state, playing), "last-standing" if playing else "all-fallen", step
        )
    elif state.round:
        armies.bring_on_waves(state, step)
        if not state.shots_left or state.turn not in playing:
            state.phase, state.shots_left = "between", 0


def _has_fallen(state: SkittlesGame) -> bool:
    """Whether the one army is beaten."""
    if state.target:
        return bool(state.sides[state.target].out)
    return bool(state.round and _why_beaten(state, None))


def _end_of_shots(state: SkittlesGame, step: Step) -> None:
    options = state.options
    if options.advance or (options.together and options.victory != "felled"):
        state.end([state.target] if state.target else [], "outlasted", step)
        return
    if options.victory == "felled":
        scores, reason = {key: it.felled for key, it in state.sides.items()}, "most-felled"
    else:
        scores, reason = {it: len(state.army(it)) for it in state.sides}, "most-standing"
    best = _leaders({team[0]: sum(scores[it] for it in team) for team in state.teams()})
    state.end(_with_team_mates(state, best) if len(best) == 1 else [], reason, step)


def _with_team_mates(state: SkittlesGame, winners: list[str]) -> list[str]:
    """A team-mate shares the victory even if beaten, but not after conceding."""
    team = state.team_of(winners[0]) if winners else []
    return [it for it in team if state.sides[it].out != "concession"]


def _felled(state: SkittlesGame) -> dict[str, int]:
    return {key: state.sides[key].felled for key in state.shooters()}


def _leaders(scores: Mapping[str, int]) -> list[str]:
    return [key for key, score in scores.items() if score == max(scores.values())]
