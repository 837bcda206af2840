"""`hard`: tries several turns, lines or shifts against the enemy's reply, and takes the best."""

from random import Random

from skirmish.games.strategists.ai.board import lines
from skirmish.games.strategists.ai.board.players import GREEDY, BoardPlayer, patience
from skirmish.games.strategists.ai.board.reach import turn_of
from skirmish.games.strategists.ai.board.threats import Threats
from skirmish.games.strategists.ai.board.turn import Go, Style, Turn
from skirmish.games.strategists.ai.board.worth import Worth
from skirmish.games.strategists.rules.board import deployment
from skirmish.games.strategists.rules.board.orders import Deploy, Shift
from skirmish.games.strategists.rules.board.state import BoardGame

STYLES = (
    BoardPlayer.style,
    Style(caution=0.1, width=3),
    Style(caution=1.2, width=2),
    Style(caution=3.0),
    Style(caution=0.5, whim=0.3),
    Style(caution=1.0, whim=0.5),
    Style(caution=0.2, whim=0.5),
    Style(caution=2.0, whim=0.3),
)
RETORT = 0.7
"""How much the turn after the reply counts. It is less sure, and has no answer of its own."""


def outlook(state: BoardGame, mover: str, worth: Worth, rng: Random) -> float:
    """The lead after `mover` and then the next side have each removed what they can."""
    first = Turn(turn_of(state, mover), mover, GREEDY, rng).play().state
    other = state.after(mover) if mover == worth.side else worth.side
    second = Turn(turn_of(first, other), other, GREEDY, rng).play().state
    return (1 - RETORT) * worth.lead(first) + RETORT * worth.lead(second)


class HardPlayer(BoardPlayer):
    def goes(self, state: BoardGame, side: str, rng: Random) -> list[Go]:
        calm, threats = patience(state, side), Threats(state, side)
        turns: dict[object, Turn] = {}
        for style in STYLES:
            turn = Turn(state, side, style._replace(caution=style.caution * calm), rng, threats)
            turns.setdefault(tuple(turn.play().state.figures.values()), turn)
        best = max(
            turns.values(), key=lambda it: outlook(it.state, state.after(side), it.worth, rng)
        )
        return best.goes

    def line(self, state: BoardGame, side: str, rng: Random) -> lines.Line:
        """The enemy's line is hidden, so each is tried against one that `normal` might choose."""
        table, usual = state.copy(), super().line
        for rival in state.playing():
            if rival != side:
                _deploy(table, rival, usual(state, rival, rng))
        forward = lines.strong_front(state, side, rng)
        mixed = lines.drawn_back(state, side, lines.mixed(state, side, rng))

        def tried(line: lines.Line) -> float:
            trial = table.copy()
            _deploy(trial, side, line)
            movers = [state.first] if state.first else [side, state.after(side)]
            return sum(outlook(trial, it, Worth(trial, side), rng) for it in movers)

        return max((usual(state, side, rng), forward, mixed), key=tried)

    def shift(self, state: BoardGame, side: str, rng: Random) -> Shift:
        def tried(shift: Shift) -> float:
            trial = state.copy()
            for figure in deployment.shifted_figures(state, side, shift):
                trial.put(figure)
            return outlook(trial, state.first or side, Worth(trial, side), rng)

        shifts = [lines.best_shift(Turn(state, side, it, rng)) for it in (self.style, Style())]
        return max((*shifts, Shift()), key=tried)


def _deploy(state: BoardGame, side: str, line: lines.Line) -> None:
    for figure in deployment.deployed(state, side, Deploy(places=line)):
        state.put(figure)
