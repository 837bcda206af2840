"""Meeting a charge (N23), taking a cell (N21) and stopping a panic (N26)."""

from skirmish.ai.choice import Choice
from skirmish.games.northern_war.rules import muskets
from skirmish.games.northern_war.rules.state import Battle
from skirmish.geometry.grid import king_steps, parse_cell
from skirmish.kernel import Question


def react(state: Battle, question: Question) -> Choice:
    ways = {"charge": _meet, "take-cell": _take, "panic": _stop}
    answer, reason = ways[question.kind](state, question)
    return Choice({"answer": answer}, reason)


def _meet(state: Battle, question: Question) -> tuple[str, str]:
    lines, choices = state.lines(parse_cell(question.subject)), question.choices or ()
    weak = bool(lines) and muskets.volley_dice(state, lines) < 2
    if "counter-attack" in choices and (weak or "defence" not in choices):
        return "counter-attack", "It may earn a die, and risks nothing"
    return "defence", "A volley at one cell kills more than a counter-attack"


def _take(state: Battle, question: Question) -> tuple[str, str]:
    cell, side = parse_cell(question.subject), state.sides[question.seat]
    if cell == state.sides[state.enemy_of(side.id)].rear.get("headquarters"):
        return "take", "It is the enemy's headquarters, and wins the battle"
    posts = [side.rear.get("headquarters"), *filter(state.is_fortified, state.works)]
    if any(it in posts and king_steps(it, cell) == 1 for it in state.cells_of(side.id)):
        return "stay", "Walls and the headquarters must stay manned"
    if state.is_fortified(cell):
        return "take", "Its walls halve the losses from fire"
    if any(it.at == cell and it.side != side.id for it in state.pieces.values()):
        return "take", "What the enemy has left there is captured"
    return "stay", "Following up would bare its flanks"


def _stop(state: Battle, question: Question) -> tuple[str, str]:
    cell = parse_cell(question.subject)
    fugitives = (it for it in state.units.values() if it.state == "fugitives")
    near = (it for it in fugitives if it.side == question.seat and king_steps(it.cell, cell) <= 1)
    running = sum(it.figures for it in near)
    if 2 * running >= sum(it.figures for it in state.lines(cell)[-1:]):
        return "stop", "So many men are worth the risk"
    return "let-pass", "They are too few to risk a whole unit for"
