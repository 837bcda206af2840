"""`skirmish serve`: the game in the browser."""

from typing import Annotated

import typer

from skirmish.cli.commands.arguments import Mods


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            "--port", metavar="N", min=0, max=65535, help="By default 8642, or a free one."
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    mods: Mods = None,
) -> None:
    """Play in the browser. Only this computer can reach the game."""
    from skirmish.web.server import run

    run(port, not no_browser, mods or [], typer.echo)
