"""Where a game stands, in words and as JSON."""

from collections.abc import Sequence

from skirmish import play
from skirmish.effects.phrases import listed, numeral
from skirmish.kernel import Json, Refusal
from skirmish.terminal.screen import Screen, command, counted, print_json, table


def onlooker(game: play.Session) -> str | None:
    """Whose secrets a report may show: a lone person's, and otherwise nobody's."""
    return game.people[0] if len(game.people) == 1 else None


def require_campaign(game: play.Session) -> None:
    if game.header.kind != play.CAMPAIGN:
        way = command("resume", game.name or "")
        raise Refusal(f"'{game.name}' is one battle, not a campaign; go on with: {way}")


def chosen_warband(named: str | None, seats: Sequence[str]) -> str:
    if named is None and len(seats) > 1:
        raise Refusal(f"say which warband, with --warband {' or --warband '.join(seats)}")
    return seats[0] if named is None else named


def warn_of_content(game: play.Session) -> None:
    for warning in game.content.warnings:
        Screen(aside=True).line(f"warning: {warning}", "yellow")


def progress(save: play.Listing) -> str:
    if save.problem:
        return save.problem
    if save.finished:
        return f"won by {listed(save.winner_names)}" if save.winner else "drawn"
    return f"at battle {save.chapter}" if save.kind == play.CAMPAIGN else "under way"


def print_report(game: play.Session) -> None:
    print_json(play.game_report(game, onlooker(game)))


def show_verdict(screen: Screen, game: play.Session) -> None:
    report = play.battle_report(game, None)
    outcome = f"won by {' and '.join(report['winners'])}" if report["winner"] else "drawn"
    screen.say(f"{report['title']}: {outcome} in {counted(report['rounds'], 'round')}.", "bold")


def show_campaign(screen: Screen, game: play.Session) -> None:
    report = play.campaign_report(game, onlooker(game))
    names = {each["id"]: each["name"] for each in report["warbands"]}
    screen.heading(report["name"])
    headings = ("Warband", "Player", "Wins", "Score", "Coins", "Level", "Figures", "Items")
    screen.show(table(headings, map(_warband, report["warbands"])))
    if report["battles"]:
        screen.say("")
        screen.show(table(("", "Battle", "Victor", "Rounds"), map(_battle, report["battles"])))
    screen.say("")
    artifacts = {each["id"]: each["name"] for each in report["artifacts"]}
    for lair in report["lairs"]:
        hoard = [f"{lair['coins']} coins", *(artifacts.get(it, it) for it in lair["items"])]
        state = f"guards {' and '.join(hoard)}" if lair["alive"] else "is slain"
        robbed = f" Robbed {counted(lair['times_plundered'], 'time')}."
        screen.say(f"The {lair['name']} {state}.{robbed * bool(lair['times_plundered'])}")
    if report["finished"]:
        victor = f"won by {names[report['winner']]}" if report["winner"] else "drawn"
        screen.say(f"The campaign is over, {victor}.", "bold")
    else:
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
