"""An order as a sentence, for hints."""

from skirmish.games.shield_wall.ruleset import Battle
from skirmish.kernel import Prompt, Reply

_COMMANDS = {"charge": "charge", "shield-wall": "form a shield wall", "fall-back": "fall back"}


def describe_order(prompt: Prompt[Battle], order: Reply) -> str:
    units = prompt.view.units
    ((name, given),) = order.items()
    match name:
        case "deploy":
            return "Deploy in the ready line"
        case "command":
            return f"Order {units[given['unit']].name} to {_COMMANDS[given['order']]}"
        case "challenge":
            leader = prompt.view.living(prompt.question.seat)[given]
            return f"Have {leader.name} challenge the enemy chief"
        case "move":
            return (
                f"Move {units[given['unit']].name} towards {given['to'][0]:g}, {given['to'][1]:g}"
            )
        case "advance":
            return "Advance the line together"
        case "shoot":
            shots = (f"{units[it['unit']].name} at {units[it['target']].name}" for it in given)
            return f"Shoot: {', '.join(shots)}"
    return "End the turn"
