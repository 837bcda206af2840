"""The order of play (W5), the call on the gods (W6), and the end of a battle (W12)."""

from fractions import Fraction

from skirmish.battle import omens
from skirmish.battle.common import check_own
from skirmish.battle.events import BattleBeganEvent, TurnEvent
from skirmish.games.shield_wall.rules import fighting, leaders
from skirmish.games.shield_wall.rules.content import Codex
from skirmish.games.shield_wall.rules.state import Battle
from skirmish.kernel import Refusal, Step


def share_lost(state: Battle, side: str) -> Fraction:
    units = [it for it in state.units.values() if it.side == side]
    return 1 - Fraction(sum(it.figures for it in units), sum(it.strength for it in units))


def is_beaten(state: Battle, side: str) -> bool:
    lost = share_lost(state, side)
    return lost > Fraction(1, 2) or (lost >= Fraction(1, 3) and "chief" not in state.living(side))


def begin_battle(state: Battle, step: Step) -> None:
    step.reveal()
    state.first = state.turn = state.first or step.draw(list(state.sides), "the first turn")
    state.round, state.phase = 1, "omen"
    step.emit(BattleBeganEvent(type="battle-began", first=state.first))


def call_on_the_gods(codex: Codex, state: Battle, step: Step) -> None:
    side = state.turn
    assert side
    step.emit(TurnEvent(type="turn", side=side, round=state.round))
    for unit in state.standing(side):
        unit.command, unit.charged, unit.moved, unit.shot = None, False, False, False
    state.phase = "leader"
    state.omens, card = omens.draw(state.omens, codex.cards, side, step)
    if card and card.power == "favour":
        names = {it.id: it.name for it in state.standing(side)}
        state.omens = omens.favour(state.omens, side, names, step)
    if card and card.power == "challenge":
        leaders.challenge_by_omen(state, side, step)


def end_turn(codex: Codex, state: Battle, side: str, named: str, step: Step) -> None:
    if named != side:
        raise Refusal(f"it is {side}'s turn, not {named}'s", "W5")
    fighting.melee(codex, state, step)
    if end_if_beaten(state, step):
        return
    state.omens = omens.turn_ended(state.omens)
    state.turn, state.phase = state.enemy_of(side), "omen"
    if state.turn == state.first:
        if state.round == state.turns:
            _end(state, _less_hurt(state), "turn-limit", step)
        else:
            state.round += 1


def end_if_beaten(state: Battle, step: Step) -> bool:
    unbeaten = [side for side in state.sides if not is_beaten(state, side)]
    if len(unbeaten) < 2:
        _end(state, unbeaten[0] if unbeaten else _less_hurt(state), "beaten", step)
    return state.phase == "over"


def concede(state: Battle, side: str, named: str, step: Step) -> None:
    check_own(side, named, "W12", "concede")
    _end(state, state.enemy_of(side), "concession", step)


def _less_hurt(state: Battle) -> str | None:
    shares = {side: share_lost(state, side) for side in state.sides}
    return None if len(set(shares.values())) == 1 else min(shares, key=shares.__getitem__)


def _end(state: Battle, winner: str | None, reason: str, step: Step) -> None:
    state.duel = None
    state.end([winner] if winner else [], reason, step)
