"""`skirmish serve`: the game in the browser."""

from pathlib import Path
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
            help="Share this saved game and print its links. Needs --host or --public-url.",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            "--public-url",
            metavar="URL",
            help="Share games by link behind a reverse proxy, which answers at this address.",
        ),
    ] = None,
    link_file: Annotated[
        Path | None,
        typer.Option(
            "--link-file",
            metavar="FILE",
            help="Write the links to this private file, and keep them out of the output.",
        ),
    ] = None,
) -> None:
    """Play in the browser. Without --host or --public-url, only this computer can reach it."""
    from skirmish.web.server import run

    run(port, not no_browser, mods or [], typer.echo, host, share or [], public_url, link_file)
