"""`campaign record`: a battle that was fought off screen."""

from pathlib import Path
from typing import Annotated

import typer

from skirmish.cli.commands.arguments import AsJson, Name


def record(
    name: Name,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", readable=False, help="The filled-in record.")
    ] = None,
    template: Annotated[
        bool,
        typer.Option("--template", help="Print the record to fill in. It shows every purchase."),
    ] = False,
    as_json: AsJson = False,
    battle: Annotated[
        int | None,
        typer.Option(min=1, help="With --template: which of a season's open battles."),
    ] = None,
) -> None:
    """Settle the next battle from a record of how it went on a real table."""
    if template == (file is not None):
        raise typer.BadParameter("give either a FILE to record, or --template to print one")
    if file and battle:
        raise typer.BadParameter("a record names its own battle; --battle goes with --template")

    from skirmish import play
    from skirmish.games.dragon_lairs.play import recording
    from skirmish.games.dragon_lairs.terminal import campaign_standing
    from skirmish.terminal import standing
    from skirmish.terminal.screen import Screen, print_json
    from skirmish.text.words import listed

    with play.open_game(name) as game:
        campaign_standing.require_campaign(game)
        if file is None:
            if as_json:
                print_json(recording.battle_sheet(game, battle))
            else:
                # As bytes, so that a redirected file is UTF-8 whatever the console's code page.
                typer.echo(recording.record_template(game, battle).encode("utf-8"), nl=False)
            return
        screen, since = Screen(aside=as_json), game.sequence
        recording.record_file(game, file)
        for event in game.events(standing.onlooker(game), since):
            if event["text"]:
                screen.say(event["text"])
        if awaited := [str(it["number"]) for it in game.fixtures() if not it["over"]]:
            screen.say(
                f"It is settled with the season's others. To come: battle {listed(awaited)}."
            )
        if as_json:
            standing.print_report(game)
        else:
            campaign_standing.show_campaign(screen, game)
