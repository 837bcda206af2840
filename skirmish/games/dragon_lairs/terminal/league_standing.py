"""A league in words: its standings, its round and its auction."""

from skirmish.games.dragon_lairs.league.report import LeagueReport, MatchReport
from skirmish.games.dragon_lairs.play import league_reports
from skirmish.games.dragon_lairs.play.league import SavedLeague
from skirmish.terminal.screen import Screen, command, table
from skirmish.text.words import listed

_STAGES = {
    "camp": "in camp",
    "deployment": "marched",
    "battle": "fighting",
    "claimed": "a result awaits confirmation",
    "disputed": "the result is disputed",
}


def show_league(name: str, *, log: bool) -> None:
    screen, told, league = Screen(), league_reports.report(name), SavedLeague(name)
    names = {it["warband"]: it["name"] for it in told["standings"]}
    if log:
        with league.opened() as (session, _):
            for event in league_reports.log_of(session):
                screen.say(event["text"])
    screen.heading(f"{told['name']}: {told['pairing']}, {told['rounds_planned']} rounds")
    _show_standings(screen, told)
    if told["rounds"]:
        last = told["rounds"][-1]
        screen.heading(f"Round {last['number']}" + ", knock-out" * last["knock_out"])
        rows = [_row(it, names) for it in last["matches"]]
        screen.show(table(("Fixture", "Warbands", "Scenario", "Stands"), rows))
        if last["bye"]:
            screen.say(f"{names[last['bye']]} has a bye.")
    if told["unpaired"]:
        screen.say(f"Not paired yet: {listed([names[it] for it in told['unpaired']])}.")
    for by, of in told["challenges"].items():
        screen.say(f"{names[by]} has challenged {names[of]}.")
    if told["lots"]:
        screen.heading("Sealed bids")
        lots = [(it["item"], it["name"], str(it["opening"])) for it in told["lots"]]
        screen.show(table(("Id", "Lot", "From"), lots, whole=["Id"]))
    screen.line("")
    if told["finished"]:
        screen.say(f"Won by {names[told['winner']]}." if told["winner"] else "It is over.", "bold")
        return
    for number, game in league.open_games().items():
        screen.line(f"Play fixture {number} with: {command('resume', game)}")
    screen.line(f"Go on with: {command('league play', name)}")


def _show_standings(screen: Screen, told: LeagueReport) -> None:
    rows = [
        (
            str(it["place"]),
            it["name"] + " (withdrawn)" * it["withdrawn"],
            it["warband"],
            str(it["points"]),
            f"{it['won']}-{it['drawn']}-{it['lost']}",
            str(it["opponents_points"]),
            f"{it['score']:g}",
        )
        for it in told["standings"]
    ]
    headings = ("", "Warband", "Id", "Points", "W-D-L", "Opponents", "Score")
    screen.show(table(headings, rows, whole=["Id"]))


def _row(match: MatchReport, names: dict[str, str]) -> tuple[str, ...]:
    if match["stage"] != "settled":
        stands = _STAGES[match["stage"]]
    elif match["winner"]:
        stands = f"won by {names[match['winner']]}" + ", by forfeit" * (match["how"] == "forfeit")
    else:
        stands = "forfeited by both" if match["how"] == "forfeit" else "drawn"
    who = " v ".join(names[it] for it in match["warbands"])
    return str(match["number"]), who, match["scenario_name"], stands
