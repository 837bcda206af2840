"""`league ...`: running a league without a browser."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from skirmish.cli.commands.arguments import AsJson, Mods, Name, Options, Seed, mapping, switches
from skirmish.games.dragon_lairs.commands.campaigns import seated

if TYPE_CHECKING:
    from skirmish.games.dragon_lairs.league.members import Entry
    from skirmish.games.dragon_lairs.play.league import SavedLeague

commands = typer.Typer(help="Run a league of 3 to 64 warbands.", no_args_is_help=True)

Warband = Annotated[str, typer.Argument(metavar="WARBAND", help="Its id.")]
Fixture = Annotated[int, typer.Argument(metavar="FIXTURE", help="Its number.")]
Note = Annotated[str, typer.Option(metavar="TEXT", help="The reason, for the log.")]
_Many = list[str] | None


def _option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)


def _league(name: str) -> "SavedLeague":
    from skirmish.games.dragon_lairs.play.league import SavedLeague

    return SavedLeague(name)


def _entries(given: _Many) -> list["Entry"]:
    from skirmish.games.dragon_lairs.league.members import Entry
    from skirmish.games.dragon_lairs.play.campaign_type import read_warband

    entries = []
    for each in given or ():
        is_file = ".json" in each.lower()
        ((what, player),) = seated([each], files=is_file)
        entries.append(Entry(read_warband(Path(what)) if is_file else what, player))
    return entries


@commands.command()
def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name to save it under.")],
    warband: Annotated[
        _Many, _option("FACTION:PLAYER", "FACTION may be a warband's file. Repeatable.")
    ] = None,
    pairing: Annotated[str | None, _option("KIND", "swiss, round-robin or challenge.")] = None,
    rounds: Annotated[int | None, _option("N", "By default, as the warbands need.")] = None,
    knock_out: Annotated[int | None, _option("N", "The best 2, 4, 8 or 16 then play off.")] = None,
    scenario: Annotated[_Many, _option("ID", "In place of the usual ones. Repeatable.")] = None,
    source: Annotated[str | None, _option("ID_OR_FILE", "The league to play.", "--from")] = None,
    seed: Seed = None,
    option: Options = None,
    mod: Mods = None,
    as_json: AsJson = False,
) -> None:
    """Start a league. Its first round is paired by `league play`."""
    entries, options = _entries(warband), switches(option)

    from skirmish.games.dragon_lairs.play.league_type import start_league

    given = {
        "pairing": pairing,
        "rounds": rounds,
        "knock_out": knock_out,
        "scenarios": scenario or None,
    }
    changes = {key: it for key, it in given.items() if it is not None}
    start_league(
        name, entries, source=source, changes=changes, options=options, seed=seed, mods=mod or ()
    ).close()
    show(name, as_json)


@commands.command()
def play(
    name: Name,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Stop before pairing more.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Pair each round, and play what computers can."""
    _league(name).play_computers(rounds)
    show(name, as_json)


@commands.command()
def show(
    name: Name,
    as_json: AsJson = False,
    log: Annotated[bool, typer.Option("--log", help="Add all that has happened.")] = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print only the standings, as CSV.")] = False,
) -> None:
    """Show the standings, the round and the auction."""
    from skirmish.games.dragon_lairs.play import league_reports
    from skirmish.games.dragon_lairs.terminal.league_standing import show_league
    from skirmish.terminal.screen import print_json

    if csv and as_json:
        raise typer.BadParameter("give either --csv or --json")
    if csv:
        typer.echo(league_reports.standings_csv(league_reports.report(name)).encode(), nl=False)
    elif as_json:
        print_json(league_reports.whole_report(name))
    else:
        show_league(name, log=log)


@commands.command()
def join(
    name: Name,
    warband: Annotated[str, typer.Argument(metavar="FACTION:PLAYER")],
    called: Annotated[str, _option("TEXT", "The warband's name.", "--name")] = "",
    as_json: AsJson = False,
) -> None:
    """Add a warband, with coins to match the weakest."""
    (entry,) = _entries([warband])
    _league(name).join(entry._replace(name=called))
    show(name, as_json)


@commands.command()
def withdraw(name: Name, warband: Warband, note: Note = "", as_json: AsJson = False) -> None:
    """Take a warband out. Its results stand, and its artifacts are auctioned."""
    _league(name).withdraw(warband, note)
    show(name, as_json)


@commands.command()
def bid(
    name: Name,
    warband: Warband,
    item: Annotated[str, typer.Argument(metavar="ITEM")],
    coins: Annotated[int, typer.Argument(metavar="COINS", help="0 withdraws the bid.")],
) -> None:
    """Place a sealed bid."""
    _league(name).bid(warband, item, coins)
    typer.echo("The bid is sealed until the next round opens." if coins else "There is no bid now.")


@commands.command()
def challenge(name: Name, warband: Warband, other: Warband, as_json: AsJson = False) -> None:
    """Challenge another warband, or accept its challenge."""
    _league(name).challenge(warband, other)
    show(name, as_json)


@commands.command()
def pair(
    name: Name,
    warband: Warband,
    other: Warband,
    scenario: Annotated[str | None, _option("ID", "By default, the next in turn.")] = None,
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Pair two warbands. Their former opponents meet each other."""
    _league(name).pair(warband, other, scenario, note)
    show(name, as_json)


@commands.command()
def hand_over(
    name: Name,
    warband: Warband,
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="human, ai or a level.")],
    as_json: AsJson = False,
) -> None:
    """Give a warband to the computer, or back to a person."""
    _league(name).hand_over(warband, player)
    show(name, as_json)


@commands.command()
def forfeit(
    name: Name,
    fixture: Fixture,
    loser: Annotated[str, typer.Argument(metavar="LOSER", help="A warband's id, or both.")],
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Settle a fixture with no battle."""
    _league(name).forfeit(fixture, None if loser == "both" else loser, note)
    show(name, as_json)


@commands.command()
def correct(
    name: Name,
    fixture: Fixture,
    winner: Annotated[str, typer.Argument(metavar="WINNER", help="A warband's id, or draw.")],
    score: Annotated[_Many, _option("WARBAND=N", "Its score. Repeatable.")] = None,
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Change a result in the standings."""
    try:
        scores = {id: float(it) for id, it in mapping(score, "--score", "WARBAND=N").items()}
    except ValueError:
        raise typer.BadParameter("write WARBAND=N, with a number", param_hint="--score") from None
    _league(name).correct(fixture, None if winner == "draw" else winner, scores, note)
    show(name, as_json)
