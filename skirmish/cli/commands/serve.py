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
    host: Annotated[
        str | None,
        typer.Option(
            "--host",
            metavar="ADDRESS",
            help="Share games on a local network, by link. 0.0.0.0 is every address.",
        ),
    ] = None,
    share: Annotated[
        list[str] | None,
        typer.Option(
            "--share",
            metavar="NAME",
            help="With --host, share this saved game and print its links. May be repeated.",
        ),
    ] = None,
) -> None:
    """Play in the browser. Without --host, only this computer can reach the game."""
    from skirmish.web.server import run

    run(port, not no_browser, mods or [], typer.echo, host, share or [])
