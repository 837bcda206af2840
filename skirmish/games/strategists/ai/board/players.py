"""`normal` and `easy`: which question gets which answer, and the turn that is kept in the plan."""

from random import Random
from zlib import crc32

from skirmish.ai.choice import Adviser, Choice
from skirmish.games.strategists.ai.board import lines
from skirmish.games.strategists.ai.board.reach import turn_of
from skirmish.games.strategists.ai.board.turn import Go, Style, Turn, carry_out
from skirmish.games.strategists.ai.board.wording import reason_for
from skirmish.games.strategists.ai.board.worth import Worth
from skirmish.games.strategists.rules.board.orders import Shift
from skirmish.games.strategists.rules.board.paths import as_order
from skirmish.games.strategists.rules.board.sampling import as_deployment
from skirmish.games.strategists.rules.board.shots import Aimed
from skirmish.games.strategists.rules.board.state import BoardGame
from skirmish.kernel import Json, Prompt

GREEDY = Style(advances=False)
"""Removes what it can and does no more. It is what a turn to come is expected to be."""
_HOPELESS = 6
"""An enemy who is so many times the stronger, in figures and in worth, cannot be beaten."""


def patience(state: BoardGame, side: str) -> float:
    """From 1 to 0 as turns pass with no removal (G4). The side that leads must force the game."""
    share = 0.2 if Worth(state, side).lead(state) >= 0 else 0.3
    return max(0, 1 - (state.turns - state.last_removal) / (share * state.quiet_turns))


def is_hopeless(state: BoardGame, side: str) -> bool:
    """There is hope while two rivals may wear each other down, or a draw is in sight (G4)."""
    rivals = [it for it in state.playing() if it != side]
    if len(rivals) > 1 or 2 * (state.turns - state.last_removal) >= state.quiet_turns:
        return False
    ours, theirs = state.army(side), state.army(rivals[0])
    if len(theirs) < _HOPELESS * len(ours) or not state.last_removal:
        return False
    worth = Worth(state, side).of
    return sum(worth[it.id] for it in theirs) >= _HOPELESS * sum(worth[it.id] for it in ours)


def _mark(state: BoardGame) -> str:
    """Stands for a position, so that a planned order is given in no other."""
    quota = [sorted(it.items()) if isinstance(it, dict) else it for it in state.quota]
    return str(crc32(repr((state.turns, sorted(state.figures.values()), quota)).encode()))


class BoardPlayer(Adviser):
    style = Style(caution=0.5, width=2)
    saves_turns = True

    def choose(self, prompt: Prompt[BoardGame]) -> Choice:
        state, side = prompt.view, prompt.question.seat
        match prompt.question.kind:
            case "deploy":
                front = "Those that can hold a front stand in it"
                reason = front if state.fronts else "The slow shield the fast from the first blow"
                return Choice(as_deployment(self.line(state, side, prompt.rng)), reason)
            case "shift":
                shift = self.shift(state, side, prompt.rng)
                better = "They are safer there, or nearer to a removal"
                order = {"shift": shift.model_dump(mode="json", exclude_none=True)}
                return Choice(order, better if shift.figures else "No free cell is a better one")
            case "draw":
                return self._answer_offer(state, side)
        if _mark(state) not in prompt.plan.get("turn", {}):
            if prompt.may_concede and is_hopeless(state, side):
                way = "withdraw" if state.options.withdrawal else "concede"
                return Choice({way: side}, "The enemy is many times the stronger")
            prompt.plan["turn"] = self._plan(state, side, prompt.rng)
        return Choice(*prompt.plan["turn"][_mark(state)])

    def line(self, state: BoardGame, side: str, rng: Random) -> lines.Line:
        line = lines.strong_front(state, side, rng)
        return line if state.first == side else lines.drawn_back(state, side, line)

    def shift(self, state: BoardGame, side: str, rng: Random) -> Shift:
        return lines.best_shift(Turn(state, side, self.style, rng))

    def goes(self, state: BoardGame, side: str, rng: Random) -> list[Go]:
        style = self.style._replace(caution=self.style.caution * patience(state, side))
        return Turn(state, side, style, rng).play().goes

    def _plan(self, view: BoardGame, side: str, rng: Random) -> Json:
        """The rest of the turn: each order with its reason, under the mark of its position."""
        goes, state, plan = self.goes(view, side, rng), view.copy(), {}
        if self._saves(view, side, goes):
            return {_mark(view): [{"end_turn": side}, "Nothing is urgent, and the turn is saved"]}
        for go in goes:
            order = go.act.order if isinstance(go.act, Aimed) else as_order(go.act)
            plan[_mark(state)] = [order, reason_for(state, go)]
            carry_out(state, go)
        return plan | {_mark(state): list(self._last_order(state, side, rng))}

    def _saves(self, state: BoardGame, side: str, goes: list[Go]) -> bool:
        """One turn is put by while the armies are apart, to strike twice when they meet (G13)."""
        may = state.options.save_turns and not state.quota.gone and self.saves_turns
        if not may or state.sides[side].saved_turns or patience(state, side) < 0.5:
            return False
        return not any(it.act.removed or it.escapes for it in goes)

    def _last_order(self, state: BoardGame, side: str, rng: Random) -> Choice:
        if state.sides[side].saved_turns and state.quota.gone:
            strikes = Turn(turn_of(state, side), side, GREEDY, rng).play().goes
            if strikes or not patience(state, side):
                return Choice({"saved_turn": side}, "A second turn now presses the attack")
        return Choice({"end_turn": side}, "No go that is left would gain anything")

    def _answer_offer(self, state: BoardGame, side: str) -> Choice:
        worth = Worth(state, side)
        lead, own = worth.lead(state), sum(worth.of[it.id] for it in state.army(side))
        if lead < -own / 2:
            return Choice({"answer": "accept"}, "The enemy is much the stronger")
        if lead <= 0 and not patience(state, side):
            return Choice({"answer": "accept"}, "The game has stalled, and you do not lead")
        return Choice({"answer": "decline"}, "The game can still be won")


class EasyPlayer(BoardPlayer):
    """Takes the better go of the first two figures that it looks at, and fears nothing."""

    style = Style(whim=0.5, glance=2)
    saves_turns = False

    def line(self, state: BoardGame, side: str, rng: Random) -> lines.Line:
        return lines.mixed(state, side, rng)
