"""The camp's goods and roster in plain words, for `shop` and for the camp's menus."""

from rich.table import Table
from rich.text import Text

from skirmish.kernel import Json
from skirmish.terminal.screen import counted, table, text


def effects(offer: Json) -> Text:
    """What an item or a recruit does, and what stands in the way of having it."""
    told = text(" ".join(offer["words"]))
    if offer.get("owned"):
        return told + text(" Yours.", "green")
    if offer["in_basket"]:
        many = f" ({offer['in_basket']})" * (offer["in_basket"] > 1)
        told += text(f" In your basket{many}.", "green")
    elif offer["locked"]:
        told += text(f" Locked: {offer['locked']}.", "yellow")
    if offer.get("helps") is False:
        told += text(" It would do nothing for this army.", "yellow")
    return told


def price(offer: Json) -> str:
    return "-" if offer["price"] is None else str(offer["price"])


def goods(heading: str, offers: list[Json]) -> Table:
    rows = [
        (text(it["id"], "bold") + text(f"\n{it['name']}", "dim"), price(it), effects(it))
        for it in offers
    ]
    return table((heading, "Price", "What it does"), rows, whole=("Price",))


def piece(it: Json) -> str:
    uses = [f"{it['uses']['left']} of {it['uses']['of']} uses"] if it["uses"] else []
    notes = ", ".join(uses + ["lent"] * it["lent"])
    return str(it["name"]) + f" ({notes})" * bool(notes)


def career(figure: Json, report: Json) -> list[str]:
    """Its rank, skills, injuries and kit."""
    notes = [f"rank {figure['rank']}"] * bool(figure["rank"])
    notes += [f"{figure['xp']} xp"] * bool(figure["xp"])
    notes += [report[kind][it]["name"] for kind in ("skills", "injuries") for it in figure[kind]]
    return notes + [piece(it) for it in figure["kit"]]


def roster(camp: Json, report: Json) -> Table:
    names = {each["id"]: each["name"] for each in camp["items"]}
    rows = []
    for figure in camp["roster"]:
        notes = [f"bears {names[item]}" for item in figure["carries"]]
        notes += career(figure, report)
        notes += ["veteran"] * figure["veteran"] + ["new recruit"] * figure["in_basket"]
        notes += [counted(figure["kills"], "kill")] * bool(figure["kills"])
        notes += [figure["condition"]] * (figure["condition"] != "fit")
        health = f"{figure['health']}/{figure['full_health']}"
        rows.append((figure["id"], figure["name"], figure["unit_name"], health, ", ".join(notes)))
    return table(("Figure", "Name", "Unit", "Health", "Notes"), rows, whole=("Figure",))


def purse(camp: Json) -> str:
    basket = [each["name"] for each in camp["items"] if each["in_basket"]]
    basket += [each["unit_name"] for each in camp["roster"] if each["in_basket"]]
    figures = f"{len(camp['roster'])} of at most {camp['roster_limit']} figures"
    told = f"{camp['coins_left']} coins to spend; {figures}."
    told += f" {camp['wages']} are kept back for wages." * bool(camp["wages"])
    told += f" Aid: {camp['aid']}." * bool(camp["aid"])
    basket += [each["unit_name"] for each in camp["hired"]]
    return told + f" In the basket: {', '.join(basket)}." * bool(basket)
