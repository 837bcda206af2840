"""The board games as the ruleset sees them: questions, orders and views."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from skirmish.battle.common import check_own
from skirmish.battle.rule_cases import Mismatch
from skirmish.battle.ruleset import read_order
from skirmish.battle.scenes import Outline
from skirmish.games.strategists.rules.board import (
    armies,
    cases,
    checks,
    deployment,
    narration,
    paths,
    preview,
    sampling,
    scene,
    shots,
    turns,
)
from skirmish.games.strategists.rules.board.orders import BoardOrders, Deploy
from skirmish.games.strategists.rules.board.state import BoardGame
from skirmish.games.strategists.rules.content import Codex, Scenario
from skirmish.games.strategists.rules.options import Options
from skirmish.kernel import Event, Json, Question, Refusal, Reply, Shown, Step
from skirmish.packs import Trail

_WITH_FIGURES: dict[str, Callable[[BoardGame, str, Any, Step], None]] = {
    "deploy": deployment.deploy,
    "shift": deployment.shift,
    "move": paths.move,
    "shoot": shots.shoot,
}
_OF_THE_SIDE = {
    "end_turn": turns.end_turn,
    "saved_turn": turns.saved_turn,
    "offer_draw": turns.offer_draw,
    "withdraw": turns.withdraw,
    "concede": turns.concede,
}
_PHASES = {"deploy": "deployment", "shift": "shift"}
_NOW = {
    "deployment": ("deploy first", "G3"),
    "shift": ("first say which figures you shift, if any", "G11"),
    "turn": ("the game has begun, and figures now only move and shoot", "G3"),
}


class BoardGames:
    def __init__(self, codex: Codex) -> None:
        self.codex = codex

    def start(self, key: str, scenario: Scenario, options: Options) -> BoardGame:
        state = armies.assemble(self.codex, key, scenario, options)
        for side in state.sides.values():
            deployment.check_army(state, side)
        return state

    def offered(self, scenario: Scenario) -> list[str]:
        return checks.offered(self.codex, scenario)

    def faults(self, key: str, scenario: Scenario) -> Iterable[tuple[Trail, str]]:
        return checks.faults(self.codex, key, scenario)

    def questions(self, state: BoardGame) -> list[Question]:
        if state.phase == "turn" and state.turn:
            text = f"Turn {state.turns}: {state.sides[state.turn].name} to play"
            return [Question(state.turn, "turn", str(state.turns), text)]
        if state.phase == "deployment":
            waiting = [it for it in state.sides.values() if not it.deployed and not it.out]
            return [Question(it.id, "deploy", "", f"Deploy {it.name}") for it in waiting]
        text = f"Shift up to {state.options.shift_figures} of your figures"
        return [Question(side, "shift", "", text) for side in state.shifting[:1]]

    def play(self, state: BoardGame, seat: str, order: Reply, step: Step) -> None:
        name, fields = read_order(BoardOrders, order)
        if name != "concede" and state.phase != _PHASES.get(name, "turn"):
            raise Refusal(*_NOW[state.phase])
        if name in _OF_THE_SIDE:
            check_own(seat, fields, "G6")
            _OF_THE_SIDE[name](state, seat, step)
            return
        standing = len(state.figures)
        _WITH_FIGURES[name](state, seat, fields, step)
        if len(state.figures) < standing:
            turns.put_out_the_beaten(state, step)

    def advance(self, state: BoardGame, step: Step) -> None:
        if state.phase == "toss":
            turns.toss(state, step)
            state.phase = "deployment"
        elif state.phase == "deployment":
            turns.lift_the_screen(state, step)
        else:
            turns.next_turn(state, step)

    def view(self, state: BoardGame, seat: str | None) -> BoardGame:
        if not state.screened:
            return state
        seen = state.copy()
        seen.remove(it.id for it in state.figures.values() if it.side != seat)
        return seen

    def guess(self, view: BoardGame, rng: Random) -> BoardGame:
        state = view.copy()
        for key in state.playing():
            if state.screened and state.sides[key].deployed and not state.army(key):
                line = Deploy(places=deployment.random_line(state, key, rng))
                for figure in deployment.deployed(state, key, line):
                    state.put(figure)
        return state

    def sample(self, view: BoardGame, question: Question, rng: Random) -> Reply:
        return sampling.sample(view, question, rng)

    def fallback(self, view: BoardGame, question: Question) -> Reply:
        return {"end_turn": question.seat} if question.kind == "turn" else {question.kind: {}}

    def named(self, state: BoardGame, event: Event) -> Event:
        return narration.named(state, event)

    def told(self, event: Event) -> Event:
        return narration.told(event)

    def scene(self, view: BoardGame, outline: Outline) -> Shown:
        return scene.scene(view, outline)

    def preview(self, view: BoardGame, seat: str | None, query: Json) -> Shown:
        return preview.preview(view, seat, query)

    def stage(self, scenario: Scenario, options: Options, case: cases.BoardCase) -> BoardGame:
        return cases.stage(self.codex, scenario, options, case)

    def compare(self, state: BoardGame, expect: cases.BoardExpect) -> Iterable[Mismatch]:
        return cases.compare(state, expect)
