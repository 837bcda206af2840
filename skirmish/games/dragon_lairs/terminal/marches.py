"""A map in words: its sites, the choice of a march, and fortifying."""

from functools import partial

from skirmish import play
from skirmish.kernel import Json, Question
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import Screen, table
from skirmish.terminal.seat_menu import SeatMenu


def hoard_words(report: Json, lair: Json) -> str:
    sites = report["map"]["sites"] if report["map"] else ()
    if any(
        it["lair"] and it["lair"]["id"] == lair["id"] and not it["lair"]["scouted"] for it in sites
    ):
        return "a hoard that nobody has scouted"
    return " and ".join(
        [f"{lair['coins']} coins", *(report["item_names"].get(it, it) for it in lair["items"])]
    )


def show_map(screen: Screen, report: Json) -> None:
    land = report["map"]
    rows = [
        (
            it["id"],
            it["kind_name"],
            ", ".join(_who(report, it)),
            " ".join(b if a == it["id"] else a for a, b in land["roads"] if it["id"] in (a, b)),
        )
        for it in land["sites"]
    ]
    screen.show(table(("Site", "Kind", "There", "Roads to"), rows, whole=("Site",)))
    renown = ", ".join(f"{it['name']} {it['renown']}" for it in report["warbands"])
    par = f" {land['par']} in all beats the land." if land["par"] is not None else ""
    screen.say(f"Renown: {renown}.{par}")


def ask_march(seat_menu: SeatMenu, question: Question, report: Json) -> None:
    prospects = play.shop_offers(seat_menu.game, seat_menu.seat)["prospects"]
    sites, choices = {it["id"]: it for it in report["map"]["sites"]}, []
    for key in (question.detail or {})["to"]:
        site, prospect = sites[key], prospects[key]
        has_monster = bool(site["lair"] and site["lair"]["alive"])
        stays = len(prospect["path"]) == 1
        verb = "Raid" if has_monster else "Stay at" if stays else "March on"
        order = partial(seat_menu.order, {"march": {"to": key, "raid": True}})
        choices.append(Choice(f"{verb} {site['name']}", order, key, _about(report, site, prospect)))
        if has_monster:
            peace = f"{'Stay at' if stays else 'Go to'} {site['name']}, and leave its monster be"
            choices.append(
                seat_menu.choice(peace, {"march": {"to": key, "raid": False}}, f"pass-{key}")
            )
    choices.append(Choice("Look at the map", partial(show_map, seat_menu.terminal, report), "map"))
    who = f"{seat_menu.seat}: " * (len(seat_menu.game.people) > 1)
    seat_menu.terminal.menu(f"{who}Season {report['season']}: where to?", choices, back=False)


def buildings(seat_menu: SeatMenu, report: Json, camp: Json) -> list[Choice]:
    return [
        seat_menu.choice(
            f"A {it['build']} for {site['name']}, {it['price']} coins",
            {"fortify": {"site": site["id"], "build": it["build"]}},
            f"{it['build']}-{site['id']}",
        )
        for site in (report["map"]["sites"] if report["map"] else ())
        for it in camp["prospects"][site["id"]]["builds"]
        if not it["locked"]
    ]


def _who(report: Json, site: Json) -> list[str]:
    names = {it["id"]: it["name"] for it in report["warbands"]}
    there = [names[key] for key, at in report["map"]["positions"].items() if at == site["id"]]
    if site["lair"] and site["lair"]["alive"]:
        there.append(site["lair"]["name"])
    if site["holder"]:
        guards = (
            f" with {site['defenders']} foot" * bool(site["defenders"])
            + " and a wall" * site["wall"]
        )
        there.append(f"held by {names[site['holder']]}{guards}")
    return there


def _about(report: Json, site: Json, prospect: Json) -> str:
    parts = [f"{', '.join([site['kind_name'], *_who(report, site)])}."]
    if site["role"] == "ruin":
        parts.append("Picked clean." if site["picked_clean"] else "Nobody knows what is in it.")
    elif site["income"] or site["renown"]:
        parts.append(f"Pays {site['income']} coins a season, and {site['renown']} renown.")
    parts += site["offers"]
    for lair in report["lairs"]:
        if site["lair"] and lair["id"] == site["lair"]["id"]:
            parts.append(f"In the lair: {hoard_words(report, lair)}.")
    return " ".join(parts + [f"Looks {prospect['looks']}."] * (prospect["looks"] != "empty"))
