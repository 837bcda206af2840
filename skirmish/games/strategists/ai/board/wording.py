"""Orders and their reasons as sentences, for hints."""

from skirmish.games.strategists.ai.board.turn import Go
from skirmish.games.strategists.rules.board.shots import Aimed
from skirmish.games.strategists.rules.board.state import BoardGame, Figure
from skirmish.geometry.grid import cell_name, parse_cell
from skirmish.kernel import Prompt, Reply
from skirmish.text.words import listed

_PLAIN = {
    "end_turn": "End the turn",
    "saved_turn": "Play a saved turn",
    "offer_draw": "Offer a draw",
    "withdraw": "Withdraw",
    "concede": "Resign",
}


def _named(state: BoardGame, figure: Figure) -> str:
    return f"the {state.troop(figure).name.lower()} on {cell_name(figure.cells[0])}"


def reason_for(state: BoardGame, go: Go) -> str:
    """`state` is the position before the go."""
    if go.act.removed:
        removes = (
            f"It removes {listed([_named(state, state.figures[it]) for it in go.act.removed])}"
        )
        if not isinstance(go.act, Aimed) and go.act.fallen:
            return f"{removes}, and falls too"
        return removes + ", and then has a shot" * go.then_shoots
    if go.then_shoots:
        return "It has a shot from there"
    if go.escapes:
        return "The enemy could remove it as it stands"
    if go.exposed:
        return "It closes with the enemy, at some risk"
    return "It comes nearer to an enemy that it can beat"


def describe_order(prompt: Prompt[BoardGame], order: Reply) -> str:
    state = prompt.view
    ((name, given),) = order.items()

    def on(cell: str) -> str:
        return _named(state, state.occupants[parse_cell(cell)])

    match name:
        case "deploy":
            by_unit: dict[str, list[str]] = {}
            for place in given.get("places") or ():
                by_unit.setdefault(place["unit"], []).append(place["at"])
            troops = state.sides[prompt.question.seat].troops
            parts = (f"{troops[it].name.lower()} on {' '.join(at)}" for it, at in by_unit.items())
            return f"Deploy {'; '.join(parts) or 'in the ready line'}"
        case "shift":
            shifts = [f"{on(it['figure'])} to {it['to']}" for it in given.get("figures", ())]
            return f"Shift {listed(shifts) if shifts else 'nothing'}"
        case "shoot":
            return f"Have {on(given['figure'])} shoot {on(given['target'])}"
        case "move":
            start, *rest = given["path"]
            if given.get("back"):
                return f"Back {on(start)} one cell"
            if not rest:
                return f"Turn {on(start)} to face {given['face']}"
            by = f" by {', '.join(rest[:-1])}" if rest[1:] else ""
            face = f", and face {given['face']}" if given.get("face") else ""
            return f"Move {on(start)}{by} to {rest[-1]}{face}"
    return _PLAIN[name]
