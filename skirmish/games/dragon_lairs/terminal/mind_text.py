"""A monster's mind in words (V2), to stand under the map."""

from skirmish.games.dragon_lairs.terminal.board import Board
from skirmish.kernel import Json
from skirmish.text.words import counted


def mind_line(board: Board, key: str, lair: Json) -> str:
    """Empty for one that has nothing to show but its rings."""
    if not (mind := lair.get("mind")):
        return ""
    intent, mark, held, told = mind["intent"], mind["mark"], mind["held"], [mind["text"]]
    if intent and (intent["behaviour"] != "rest" or intent["state"] != lair["state"]):
        prey = f" ({board.labels[intent['prey']]})" if intent["prey"] in board.labels else ""
        goal = " ({:.0f},{:.0f})".format(*intent["goal"]) if intent["goal"] and not prey else ""
        told.append(f"{intent['words'].removesuffix('.')}{prey}{goal}.")
    if mark:
        caught = ", ".join(board.labels[it] for it in mark["caught"]) or "nobody"
        told.append(f"{mark['name']} lands on the ground marked x, now on {caught}.")
    if held:
        left = (
            f", who falls after {counted(held['turns'], 'turn')} at its lair"
            if held["turns"]
            else ""
        )
        told.append(f"Holds {board.labels[held['figure']]}{left}.")
    if mind["taken"]:
        told.append(f"Has stolen {', '.join(it['name'] for it in mind['taken'])}.")
    if mind["pack"]:
        told.append(f"Its pack: {' '.join(board.labels[it] for it in mind['pack'])}.")
    if (limit := board.figures[key].get("seen_within")) is not None:
        told.append(f"Hidden beyond {limit:g}.")
    told += [f"Paid by {board.sides[it]['name']}." for it in mind["patrons"]]
    return " ".join(filter(None, told))
