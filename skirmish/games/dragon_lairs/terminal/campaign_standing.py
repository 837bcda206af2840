"""Where a campaign stands, in words, and what its commands ask of a save."""

from collections.abc import Sequence

from skirmish import play
from skirmish.games.dragon_lairs.terminal import marches, shop_text
from skirmish.kernel import Json, Refusal
from skirmish.terminal.screen import Screen, command, counted, table
from skirmish.terminal.standing import onlooker
from skirmish.text.words import numeral


def require_campaign(game: play.Session) -> None:
    if game.header.kind == play.LEAGUE:
        way = command("league show", game.name or "")
        raise Refusal(f"'{game.name}' is a league, whose fixtures are campaigns; see: {way}")
    if game.header.kind != play.CAMPAIGN:
        way = command("resume", game.name or "")
        raise Refusal(f"'{game.name}' is one battle, not a campaign; go on with: {way}")


def chosen_warband(named: str | None, seats: Sequence[str]) -> str:
    if named is None and len(seats) > 1:
        raise Refusal(f"say which warband, with --warband {' or --warband '.join(seats)}")
    return seats[0] if named is None else named


def show_campaign(screen: Screen, game: play.Session) -> None:
    report = play.campaign_report(game, onlooker(game))
    names = {each["id"]: each["name"] for each in report["warbands"]}
    screen.heading(report["name"])
    headings = ("Warband", "Player", "Wins", "Score", "Coins", "Level", "Figures", "Items")
    screen.show(table(headings, map(_warband, report["warbands"])))
    if any(report["options"].get(it) for it in ("kit", "ranks", "injuries")):
        for warband in report["warbands"]:
            _show_careers(screen, report, warband)
    if report["battles"]:
        screen.say("")
        screen.show(table(("", "Battle", "Victor", "Rounds"), map(_battle, report["battles"])))
    screen.say("")
    if report["map"]:
        marches.show_map(screen, report)
    for lair in report["lairs"]:
        state = f"guards {marches.hoard_words(report, lair)}" if lair["alive"] else "is slain"
        robbed = f" Robbed {counted(lair['times_plundered'], 'time')}."
        screen.say(f"The {lair['name']} {state}.{robbed * bool(lair['times_plundered'])}")
    if report["finished"]:
        victor = f"won by {names[report['winner']]}" if report["winner"] else "drawn"
        screen.say(f"The campaign is over, {victor}.", "bold")
    elif report["map"]:
        waiting = "".join(f" To be fought: {it['name']}." for it in report["map"]["fixtures"])
        screen.say(f"Season {report['season']} of {report['map']['seasons']}.{waiting}", "bold")
    elif report["next"]:
        ahead, most = report["next"], report["max_battles"]
        when = "Under way" if report["phase"] == "battle" else "Next"
        screen.say(f"{when}: battle {ahead['number']} of at most {most}, {ahead['name']}.", "bold")


def show_ledger(screen: Screen, game: play.Session) -> None:
    rows = [
        (str(it["battle"]), it["warband"], f"{it['coins']:+}", it["reason"], it["note"])
        for it in play.campaign_report(game, onlooker(game))["ledger"]
    ]
    screen.heading("Ledger")
    screen.show(table(("Battle", "Warband", "Coins", "Reason", "Note"), rows))


def _show_careers(screen: Screen, report: Json, warband: Json) -> None:
    """Only those with more to tell than their experience get a line."""
    screen.say("")
    screen.say(f"{warband['name']}, of strength {warband['strength']}", "bold")
    rows = [
        (it["id"], f"{it['name']}, {it['unit_name']}", ", ".join(shop_text.career(it, report)))
        for it in sorted(warband["figures"], key=lambda it: -it["xp"])
        if it["rank"] or it["kit"] or it["injuries"]
    ]
    if rows:
        screen.show(table(("Figure", "Name", "Has"), rows, whole=("Figure",)))
    lists = {
        "In the stash": [shop_text.piece(it) for it in warband["stash"]],
        "Captive": [f"{it['name']} (held by {it['captor_name']})" for it in warband["captives"]],
        "Dead": [it["name"] for it in warband["dead"]],
    }
    for heading, names in lists.items():
        if names:
            screen.say(f"{heading}: {', '.join(names)}.")


def _warband(warband: Json) -> list[str]:
    counts = [warband[key] for key in ("victories", "score", "coins", "level")]
    return [
        warband["name"],
        warband["player"],
        *map(numeral, (*counts, len(warband["figures"]))),
        ", ".join(warband["item_names"]),
    ]


def _battle(battle: Json) -> list[str]:
    victors = [side["name"] for side in battle["sides"] if side["id"] in battle["winners"]]
    victor = " and ".join(victors) or "a draw"
    return [str(battle["number"]), battle["name"], victor, str(battle["rounds"] or "-")]
