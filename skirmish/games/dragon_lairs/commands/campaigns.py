"""`campaign new`, `play`, `show` and `export-warband`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from skirmish.cli.commands import completion
from skirmish.cli.commands.arguments import (
    AsJson,
    FullLog,
    Mods,
    Name,
    Options,
    RealDice,
    Seed,
    mapping,
    switches,
)


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name to save it under.")],
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="ID_OR_FILE",
            help="The campaign to play.",
            autocompletion=completion.campaigns,
        ),
    ] = None,
    seed: Seed = None,
    warband: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FACTION:PLAYER",
            help="PLAYER is human, ai, a level such as hard+raider, or BOT.py. Repeatable.",
        ),
    ] = None,
    imports: Annotated[
        list[str] | None,
        typer.Option("--import", metavar="FILE[:PLAYER]", help="An exported warband. Repeatable."),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=CHOICE", help="Settle an import's clash, such as all=ours."),
    ] = None,
    real_dice: RealDice = None,
    option: Options = None,
    mod: Mods = None,
    as_json: AsJson = False,
) -> None:
    """Start a campaign. With no warbands named, you play against the computer."""
    from skirmish import play
    from skirmish.games.dragon_lairs.terminal import campaign_standing
    from skirmish.games.dragon_lairs.terminal.shopping import let_computers_camp
    from skirmish.kernel import Refusal
    from skirmish.terminal import standing
    from skirmish.terminal.screen import Screen, command

    entrants = [play.Entrant(Path(it), who) for it, who in seated(imports, files=True)]
    entrants += [play.Entrant(it, who) for it, who in seated(warband, files=False)]
    options, kept = switches(option), mapping(keep, "--keep", "KEY=CHOICE")
    try:
        game = play.start_campaign(
            name,
            entrants,
            source=source,
            seed=seed,
            mods=mod or (),
            options=options,
            keep=kept,
            real_dice=real_dice or (),
        )
    except Refusal as refusal:
        if clashes := getattr(refusal, "clashes", ()):
            flags = " ".join(f"--keep {it.key}={it.choices[0]}" for it in clashes)
            raise Refusal(f"{refusal}\nSay which, for example with: {flags}") from None
        raise
    with game:
        standing.warn_of_content(game)
        let_computers_camp(game)
        if as_json:
            standing.print_report(game)
            return
        screen = Screen()
        campaign_standing.show_campaign(screen, game)
        screen.line(f"\nSaved. Play it with: {command('campaign play', name)}")


_IMPORT = re.compile(r"(.+?\.json):(.+)|(.+):([\w+-]+)", re.IGNORECASE)


def seated(given: list[str] | None, *, files: bool) -> list[tuple[str, str]]:
    """Each warband and its player. A warband's file, or a bot's, may have a colon in its name."""
    seats = []
    for each in given or []:
        what, _, player = each.partition(":")
        if files:
            found = _IMPORT.fullmatch(each)
            what, player = (
                (found[1] or found[3], found[2] or found[4]) if found else (each, "human")
            )
        if not what or not player:
            problem = f"write FACTION:PLAYER, such as humans:human or orcs:ai, not {each!r}"
            raise typer.BadParameter(problem, param_hint="--import" if files else "--warband")
        seats.append((what, player))
    return seats


def play_on(
    name: Name,
    battles: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Stop after this many battles.")
    ] = None,
    log: FullLog = False,
    as_json: AsJson = False,
) -> None:
    """Go on from where it stands. People are prompted; the computer plays by itself."""
    from skirmish import play
    from skirmish.games.dragon_lairs.terminal.campaign_standing import require_campaign
    from skirmish.terminal import loop

    with play.open_game(name) as game:
        require_campaign(game)
        loop.play_on(game, battles=battles, full_log=log, as_json=as_json)


def show(
    name: Name,
    ledger: Annotated[bool, typer.Option("--ledger", help="Add every line of the ledger.")] = False,
    as_json: AsJson = False,
    figure: Annotated[
        str | None, typer.Option("--figure", metavar="FIGURE", help="Show one figure's page.")
    ] = None,
) -> None:
    """Show where a campaign stands."""
    from skirmish import play
    from skirmish.games.dragon_lairs.terminal import campaign_standing, figure_text
    from skirmish.terminal import standing
    from skirmish.terminal.screen import Screen, print_json

    with play.open_game(name) as game:
        campaign_standing.require_campaign(game)
        if figure is not None:
            page = figure_text.page_of(game, standing.onlooker(game), figure)
            if as_json:
                print_json(page)
            else:
                figure_text.show_page(Screen(), page)
            return
        if as_json:
            standing.print_report(game)
            return
        campaign_standing.show_campaign(Screen(), game)
        if ledger:
            campaign_standing.show_ledger(Screen(), game)


def export_warband(
    name: Name,
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A .json file.")],
    warband: Annotated[
        str | None, typer.Option(metavar="ID", help="Which one, unless one person plays.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
) -> None:
    """Write a warband to a file, to bring into another campaign."""
    from skirmish import play
    from skirmish.games.dragon_lairs.terminal import campaign_standing
    from skirmish.terminal.screen import Screen, command

    with play.open_game(name) as game:
        campaign_standing.require_campaign(game)
        seat = campaign_standing.chosen_warband(warband, game.people or list(game.header.players))
        play.export_warband(game, seat, file, overwrite=force)
    again = command("campaign new NAME --import", str(file))
    Screen().line(f"Exported {seat}. Bring it back with: {again} --warband FACTION:ai")
