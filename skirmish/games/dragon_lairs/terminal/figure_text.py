"""A figure's page (P10), and what a piece would change on it (H7)."""

from skirmish import play
from skirmish.kernel import Json, unknown
from skirmish.terminal.screen import Screen, counted, table
from skirmish.text.words import folded, listed, numeral

_BLOWS = {
    "melee_dealt": "Its blow",
    "charge_dealt": "Its charge",
    "shot_dealt": "Its shot",
    "melee_taken": "A blow at it",
    "charge_taken": "A charge at it",
    "shot_taken": "A shot at it",
}


def page_of(game: play.Session, seat: str | None, name: str) -> Json:
    """The page of any warband's figure, by its id or name, with the figure's own facts."""
    warbands = play.campaign_report(game, seat)["warbands"]
    everyone = [
        it | {"dead": key == "dead"}
        for each in warbands
        for key in ("figures", "captives", "dead")
        for it in each[key]
    ]
    if seat in [it["id"] for it in warbands] and seat:
        roster = play.shop_offers(game, seat)["roster"]
        everyone += [it | {"dead": False} for it in roster if it["in_basket"]]
    meant = [it for it in everyone if it["id"] == name]
    meant = meant or [it for it in everyone if folded(it["name"]) == folded(name)]
    if len(meant) != 1:
        raise unknown("figure", name, [it["id"] for it in meant or everyone])
    return {"figure": meant[0]} | game.preview(seat, {"page": meant[0]["id"]})


def show_page(screen: Screen, page: Json) -> None:
    figure, sheet = page["figure"], page["outlook"]["sheet"]
    screen.heading(f"{figure['name']}, {figure['unit_name']}")
    facts = [counted(figure["battles"], "battle"), counted(figure["kills"], "kill")]
    facts += [f"rank {figure['rank']}", f"{figure['xp']} experience"] * bool(figure["xp"])
    facts += [f"a captive of {figure['captor_name']}"] if "captor" in figure else []
    screen.say(f"{'Dead, after ' * figure['dead']}{', '.join(facts)}.")
    rows = [
        (it["name"], numeral(it["value"]), _sources(it["sources"]))
        for it in sheet["numbers"]
        if it["value"] or it["id"] != "mana"
    ]
    rows += [(it["use"].capitalize(), it["dice"], it["name"]) for it in sheet["weapons"]]
    rows += [("Spells", "", listed(sheet["spells"]))] if sheet["spells"] else []
    screen.show(table(("Profile", "", "From"), rows))
    if page["belongings"]:
        screen.say("")
        things = [(it["name"], " ".join(it["words"])) for it in page["belongings"]]
        screen.show(table(("Has", "What it does"), things))
    if odds := _odds(page["outlook"]):
        screen.say("")
        screen.show(table((f"Against {page['foe']}", ""), odds.items()))
    if figure["story"]:
        screen.say("")
        lines = [(str(it["battle"]), it["text"]) for it in figure["story"]]
        screen.show(table(("Battle", "Its story"), lines))


def show_fitting(screen: Screen, fitting: Json) -> None:
    if fitting["after"]:
        before, after = (_profile(fitting[it]) | _odds(fitting[it]) for it in ("before", "after"))
        rows = [
            (key, before.get(key, "-"), after.get(key, "-"))
            for key in before | after
            if before.get(key) != after.get(key)
        ]
        against = f", against {fitting['foe']}" if fitting["foe"] else ""
        screen.say(f"On {fitting['name']}{against}:", "bold")
        if rows:
            screen.show(table(("", "Now", "With it"), rows))
        else:
            screen.say("It changes neither its numbers nor the odds of a plain attack.")
    if fitting["displaced"]:
        screen.say(f"To the stash: {listed(fitting['displaced'])}.")
    if fitting["price"] is not None:
        screen.say(f"{fitting['price']} coins for {max(fitting['count'], 1)}.")
    if fitting["locked"]:
        screen.say(f"Locked: {fitting['locked']}.", "yellow")


def _sources(sources: list[Json]) -> str:
    own, *others = sources
    added = [f"{it['label']} {it['add']:+g}" for it in others]
    return ", ".join([f"{own['label']} {own['add']:g}", *added])


def _profile(outlook: Json) -> dict[str, str]:
    sheet = outlook["sheet"]
    numbers = {it["name"]: numeral(it["value"]) for it in sheet["numbers"]}
    return numbers | {
        it["use"].capitalize(): it["dice"] + f", to {it['reach']:g} steps" * bool(it["reach"])
        for it in sheet["weapons"]
    }


def _odds(outlook: Json) -> dict[str, str]:
    return {
        words: f"hits {blow['hit']:.0%}, {blow['a_turn']:.1f} a turn"
        for key, words in _BLOWS.items()
        if (blow := (outlook["odds"] or {}).get(key))
    }
