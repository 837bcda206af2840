"""The arguments that several commands share, and how their `NAME=VALUE` forms are read."""

from pathlib import Path
from typing import Annotated

import typer

from skirmish.cli.commands import completion


def _pack_folders(names: list[Path] | None) -> list[Path]:
    if not names:
        return []
    from skirmish import mods

    return mods.resolve(names)


Name = Annotated[
    str,
    typer.Argument(
        metavar="NAME", help="The saved game's name.", autocompletion=completion.saved_games
    ),
]
Scenario = Annotated[
    str,
    typer.Argument(
        metavar="SCENARIO", help="An id or a file.", autocompletion=completion.scenarios
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
FullLog = Annotated[bool, typer.Option("--log", help="Show every move, die and modifier.")]
Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same dice.")
]
Mods = Annotated[
    list[Path] | None,
    typer.Option(
        "--mod",
        metavar="PACK",
        readable=False,
        callback=_pack_folders,
        help="A folder, zip or id of a pack to lay over the game. Repeatable.",
    ),
]
Factions = Annotated[
    list[str] | None, typer.Option("--faction", metavar="SIDE=ID", help="Change a side's faction.")
]
Gear = Annotated[
    list[str] | None,
    typer.Option("--gear", metavar="SIDE=ID", help="Give a side an item. Repeatable."),
]
Keep = Annotated[
    list[str] | None,
    typer.Option(
        "--keep", metavar="KEY=CHOICE", help="Settle a warband file's clash, such as all=theirs."
    ),
]
RealDice = Annotated[
    list[str] | None,
    typer.Option(
        "--real-dice", metavar="SEAT", help="This person types the faces they roll. Repeatable."
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="A rule's switch. Repeatable."),
]


def pairs(given: list[str] | None, flag: str, form: str) -> list[tuple[str, str]]:
    found = []
    for each in given or []:
        key, _, value = each.partition("=")
        if not key or not value:
            raise typer.BadParameter(f"write {form}, not {each!r}", param_hint=flag)
        found.append((key, value))
    return found


def mapping(given: list[str] | None, flag: str, form: str) -> dict[str, str]:
    """Pairs in which a key can have only one value."""
    found: dict[str, str] = {}
    for key, value in pairs(given, flag, form):
        if found.setdefault(key, value) != value:
            raise typer.BadParameter(f"{key!r} is given twice; choose one", param_hint=flag)
    return found


def gear_by_side(given: list[str] | None) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for side, item in pairs(given, "--gear", "SIDE=ID"):
        found.setdefault(side, []).append(item)
    return found


def warband_files(given: list[str] | None) -> dict[str, Path]:
    files = mapping(given, "--warband", "SIDE=FILE")
    return {side: Path(file) for side, file in files.items()}


def switches(given: list[str] | None) -> dict[str, str]:
    return mapping(given, "--option", "NAME=VALUE")
