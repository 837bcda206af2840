"""`campaign upgrade`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from skirmish.cli.commands.arguments import AsJson, Mods, Name


def upgrade(
    name: Name,
    mod: Mods = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A mod to drop. Repeatable.")
    ] = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", readable=False, help="The campaign's own file."),
    ] = None,
    keep_owned: Annotated[
        bool, typer.Option("--keep-owned", help="Keep the old form of owned things that are gone.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Make the change without asking.")] = False,
    as_json: AsJson = False,
) -> None:
    """Move a campaign to newer content. It shows the differences first."""
    from skirmish import play
    from skirmish.games.dragon_lairs.play.upgrade import plan_upgrade
    from skirmish.terminal.screen import Screen, print_json

    with play.open_game(name) as game:
        plan = plan_upgrade(
            game, mod or (), without=without or (), source=source, keep_owned=keep_owned
        )
        screen, differences = Screen(), plan.differences
        if not as_json:
            for it in differences:
                screen.line(f"{it.kind} {it.id}: {it.change} {it.detail}".rstrip())
            yes = yes or bool(differences and sys.stdin.isatty() and typer.confirm("Upgrade?"))
        if done := bool(differences and yes):
            game.replace_content(plan.content, plan.state)
    if as_json:
        print_json({"upgraded": done, "differences": [asdict(it) for it in differences]})
    elif not differences:
        screen.line("It has the newest content already.")
    else:
        screen.line(f"Upgraded '{name}'." if done else "Nothing was changed. Add --yes to upgrade.")
