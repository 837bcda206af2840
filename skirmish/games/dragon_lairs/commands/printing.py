"""`print` and `campaign chronicle`."""

from pathlib import Path
from typing import Annotated

import typer

from skirmish.cli.commands.arguments import Name

Out = Annotated[
    Path, typer.Option("--out", metavar="FILE", readable=False, help="The .html file to write.")
]


def print_sheets(
    name: Name,
    out: Out = Path("sheets.html"),
    warband: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Add what this warband has chosen in secret."),
    ] = None,
    battle: Annotated[
        int | None, typer.Option(min=1, help="Which of a season's open battles.")
    ] = None,
) -> None:
    """Write the next battle's map, a one-page reference and cards, for a real table."""
    from skirmish import play
    from skirmish.games.dragon_lairs import printing
    from skirmish.terminal.screen import Screen

    with play.open_game(name) as game:
        printing.write_page(printing.sheets_page(game, warband, battle=battle), out)
    Screen().line(f"The sheets are in {out}. Open it in a browser, and print on A4 or Letter.")


def chronicle(name: Name, out: Out = Path("chronicle.html")) -> None:
    """Write a campaign's story so far as one page to share."""
    from skirmish import play
    from skirmish.games.dragon_lairs import printing
    from skirmish.terminal.screen import Screen

    with play.open_game(name) as game:
        printing.write_page(printing.chronicle_page(game), out)
    Screen().line(f"The chronicle is in {out}. It needs no other file.")
