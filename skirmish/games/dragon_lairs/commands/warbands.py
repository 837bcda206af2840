"""`warband new`, `warband show` and `warband offers`: building a warband without prompts (P8)."""

from pathlib import Path
from typing import Annotated, Any

import typer

from skirmish.cli.commands.arguments import AsJson, Mods, pairs
from skirmish.text.words import whole_number

commands = typer.Typer(help="Build a warband, and look into a warband file.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A .json file.")]
_Many = list[str] | None
_MOST_OF_A_UNIT = 500


def _option(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help)


@commands.command()
def new(
    file: File,
    faction: Annotated[str, _option("ID", "Its people.")],
    unit: Annotated[_Many, _option("UNIT[=N]", "Take figures, the hero too. Repeatable.")] = None,
    kit: Annotated[
        _Many, _option("ITEM=WHO", "Kit for a UNIT's every figure, or UNIT:2 for its second.")
    ] = None,
    rename: Annotated[_Many, _option("WHO=NAME", "Name a figure. Repeatable.")] = None,
    name: Annotated[str, _option("TEXT", "The warband's name.")] = "",
    budget: Annotated[int | None, _option("COINS", "By default a starting warband's.")] = None,
    mod: Mods = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
    as_json: AsJson = False,
) -> None:
    """Build a warband within a budget, and write it to a file."""
    units = [each for given in unit or () for each in _units(given)]
    pieces, names = pairs(kit, "--kit", "ITEM=WHO"), pairs(rename, "--rename", "WHO=NAME")

    from skirmish.games.dragon_lairs.builder import files, typed
    from skirmish.play.campaigns import keep_warband

    codex = files.codex_with(mod or ())
    plan = typed.plan_from(codex, faction, name, budget, units, pieces, names)
    keep_warband(file, files.text_of(files.file_of(codex, plan)), overwrite=force)
    show(file, as_json)


@commands.command()
def show(file: File, as_json: AsJson = False) -> None:
    """List the figures, kit and costs in a built or exported warband file."""
    from skirmish.games.dragon_lairs.builder import listing

    listing.show_file(file, as_json=as_json)


@commands.command()
def offers(
    faction: Annotated[str, typer.Argument(metavar="FACTION")],
    mod: Mods = None,
    as_json: AsJson = False,
) -> None:
    """List the units and kit that a faction builds from, with their costs and limits."""
    from skirmish.games.dragon_lairs.builder import files, listing

    listing.show_offers(files.codex_with(mod or ()), faction, as_json=as_json)


def _units(given: str) -> list[str]:
    unit, counted, number = given.partition("=")
    count = whole_number(number) if counted else 1
    if count is None or not 0 <= count <= _MOST_OF_A_UNIT:
        problem = f"write UNIT=N with N from 0 to {_MOST_OF_A_UNIT}, not {given!r}"
        raise typer.BadParameter(problem, param_hint="--unit")
    return [unit] * count
