"""An order as a sentence, for hints."""

from skirmish.games.northern_war.rules.losses import title
from skirmish.games.northern_war.rules.state import Battle
from skirmish.geometry.grid import AHEAD, parse_cell
from skirmish.kernel import Prompt, Reply


def describe_order(prompt: Prompt[Battle], order: Reply) -> str:
    state = prompt.view
    ((name, given),) = order.items()
    match name:
        case "deploy":
            return f"Deploy on {', '.join(it['at'] for it in given['cells'])}"
        case "send":
            return f"Send the {state.pieces[given['piece']].kind} towards {given['to']}"
        case "reform":
            return f"Re-form {state.units[given['unit']].name}"
        case "end_turn":
            return "End the turn"
    cell = given if isinstance(given, str) else given["cell"]
    who = f"{title(state.lines(parse_cell(cell)))} on {cell}"
    if name == "move" and "lines" in given:
        who = f"{title([state.units[it] for it in given['lines']])} leave {cell},"
    match name:
        case "fire":
            return f"Fire {who} at {given['target']}"
        case "volley":
            return f"Have {who} give a volley at {given['target']}"
        case "reload":
            return f"Have {who} reload"
        case "move":
            steps = (f"face {it}" if it in AHEAD else f"go to {it}" for it in given["steps"])
            then = ", fire and charge" if given["volley"] else ""
            return f"Have {who} {', '.join(steps)}{then}"
        case "charge":
            way = f" by {given['by']}" if "by" in given else ""
            return f"Have {who} {'fire and ' * given['volley']}charge{way}"
        case "form":
            return f"Have {who} form {given['formation']}"
        case "command":
            return f"Give {who} the order {given['order']}"
    return f"End the go of {who}"
