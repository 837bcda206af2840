"""The market, the stash and the decisions that wait, in plain words."""

from collections.abc import Iterator

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from skirmish.games.dragon_lairs.terminal import shop_text
from skirmish.kernel import Json
from skirmish.terminal.screen import Screen, counted, table, text


def listings(camp: Json) -> Iterator[Table]:
    if camp["market"]:
        rows = [
            (
                text(it["item"], "bold") + text(f"\n{camp['kinds'][it['item']]['name']}", "dim"),
                str(it["price"]),
                effects(camp, it),
            )
            for it in camp["market"]
        ]
        yield table(("Market", "Price", "What it does"), rows, whole=("Price",))
    if camp["aid"] and camp["for_hire"]:
        yield shop_text.goods("For hire, with aid", camp["for_hire"])
    if camp["pieces"]:
        stash_first = sorted(camp["pieces"], key=lambda it: it["figure"] is not None)
        pieces = [
            (it["id"], shop_text.piece(it), place(camp, it), str(it["sells_for"]))
            for it in stash_first
        ]
        yield table(("Piece", "Kit", "Where", "Sells for"), pieces, whole=("Piece",))


def effects(camp: Json, offer: Json) -> Text:
    kind = camp["kinds"][offer["item"]]
    told = text(" ".join(kind["words"]))
    if offer["left"] is not None:
        told += text(f" {kind['rarity'].capitalize()}: {offer['left']} left.", "yellow")
    return told


def place(camp: Json, piece: Json) -> str:
    names: dict[str | None, str] = {it["id"]: it["name"] for it in camp["roster"]}
    return names.get(piece["figure"], "in the stash")


def question(decision: Json) -> str:
    return f"{decision['figure']['name']}: {decision['text']}"


def advice(choice: Json) -> Text:
    locked = f" Locked: {choice['locked']}." if choice["locked"] else ""
    return text(" ".join(choice["words"])) + text(locked, "yellow")


def priced(choice: Json) -> str:
    return str(choice["name"]) + f", {choice['price']} coins" * bool(choice["price"])


def show_decisions(screen: Screen, camp: Json, *, brief: bool) -> None:
    """Each choice stands beside the flag that makes it."""
    if brief:
        if waiting := sum(it["pressing"] for it in camp["decisions"]):
            screen.say(f"Still open: {counted(waiting, 'decision')}.", "yellow")
        return
    for decision in camp["decisions"]:
        screen.say(question(decision), "bold")
        for choice in decision["choices"]:
            screen.line(f"  {_flag(choice['order'])}")
            screen.show(Padding.indent(text(f"{priced(choice)}. ") + advice(choice), 4))
        screen.say("")


def _flag(order: Json | None) -> str:
    if order is None:
        return "(do nothing)"
    ((verb, given),) = order.items()
    return f"--{verb} {given if isinstance(given, str) else '='.join(given.values())}"
