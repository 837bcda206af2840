"""`skirmish mod ...`: making, checking and sharing packs."""

import gc
import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from skirmish.cli.commands.arguments import AsJson, Mods
from skirmish.registry import game, game_ids

if TYPE_CHECKING:
    from skirmish.mods import Mod

cli = typer.Typer(help="Make, check, install and share packs.", no_args_is_help=True)

_RULESET = game_ids()[0]

Folder = Annotated[Path, typer.Argument(metavar="PATH", readable=False, help="The pack's folder.")]
RulesetId = Annotated[str, typer.Option("--ruleset", metavar="ID", help="The rule system.")]
Out = Annotated[
    Path | None, typer.Option("--out", metavar="FILE", readable=False, help="The file to write.")
]


@cli.command()
def new(
    path: Folder,
    ruleset: RulesetId = _RULESET,
    campaign: Annotated[
        bool, typer.Option("--campaign", help="Start a campaign on a drawn map, not a faction.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write a small working pack to start from."""
    from skirmish import mods
    from skirmish.terminal.screen import command

    mod = mods.create(path, ruleset, campaign)
    name = str(path.absolute() if str(path).startswith("-") else path)
    steps = (command(words, name) for words in ("mod check", "test", "serve --mod"))
    words = f"Wrote the pack '{mod.id}' in {path}. Edit its .yaml files, then check, test and play:"
    _tell(as_json, _described(mod), "\n  ".join((words, *steps)))


@cli.command()
def check(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", readable=False, help="Folders, zips or ids.")
    ],
    mod: Mods = None,
    as_json: AsJson = False,
) -> None:
    """Report every problem in packs, as they would be loaded together."""
    gc.disable()  # Nearly all that is made here is kept, so looking for garbage only costs time.
    try:
        from skirmish import mods
        from skirmish.terminal.screen import Screen, counted

        report = mods.check(paths, mod or ())
    finally:
        gc.enable()
    warnings = [it._replace(message=f"warning: {it.message}") for it in report.warnings]
    for each in sorted([*report.problems, *warnings]):
        Screen(aside=True).line(str(each))
    lists = {
        key: [{**it.place._asdict(), "message": it.message} for it in found]
        for key, found in (("problems", report.problems), ("warnings", report.warnings))
    }
    summary = f"{counted(len(report.problems), 'problem')}, {counted(len(warnings), 'warning')}."
    _tell(as_json, {"ok": not report.problems, **lists}, summary)
    if report.problems:
        raise typer.Exit(1)


@cli.command()
def schema(
    out: Out = None,
    file_type: Annotated[
        str, typer.Option("--for", metavar="FILES", help="content, manifest or cases.")
    ] = "content",
    ruleset: RulesetId = _RULESET,
    as_json: AsJson = False,
) -> None:
    """Print the JSON Schema of a pack's files, for editors."""
    from skirmish import mods
    from skirmish.play.outputs import write_text
    from skirmish.terminal.screen import print_json

    made = mods.json_schema(ruleset, file_type)
    if out is None:
        print_json(made)
        return
    write_text(out, json.dumps(made, indent=2) + "\n")
    _tell(as_json, {"path": str(out)}, f"Wrote {out}.")


@cli.command()
def install(
    path: Annotated[
        Path, typer.Argument(metavar="PATH_OR_ZIP", readable=False, help="The pack to copy.")
    ],
    replace: Annotated[bool, typer.Option("--replace", help="Replace one with its id.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a pack and keep a copy, which can then be named by its id."""
    from skirmish import mods

    mod = mods.install(path, replace=replace)
    words = f"Installed {mod.name} {mod.version}. Choose it in the browser, or add --mod {mod.id}"
    _tell(as_json, _described(mod), words)


@cli.command("list")
def list_mods(as_json: AsJson = False) -> None:
    """List the installed and example packs."""
    from skirmish import mods
    from skirmish.terminal.screen import Screen, print_json, table

    own = mods.installed()
    found = [(it, "installed" if it.id in own else "example") for it in mods.available().values()]
    if as_json:
        print_json([{**_described(it), "source": source} for it, source in found])
        return
    rows = [(it.id, it.name, it.version, it.ruleset, source) for it, source in found]
    Screen().show(table(("Id", "Name", "Version", "Ruleset", "Source"), rows, whole=("Id",)))


@cli.command()
def remove(
    id: Annotated[str, typer.Argument(metavar="ID", help="An installed pack's id.")],
    as_json: AsJson = False,
) -> None:
    """Delete an installed pack. Saved games that use it play on."""
    from skirmish import mods

    mod = mods.remove(id)
    _tell(as_json, _described(mod), f"Removed {mod.name}. Saved games that use it play on.")


@cli.command()
def pack(path: Folder, out: Out = None, as_json: AsJson = False) -> None:
    """Check a pack and zip it for sharing, by default as ID.zip."""
    from skirmish import mods

    written = mods.pack(path, out)
    _tell(as_json, {"path": str(written)}, f"Wrote {written}.")


@cli.command()
def show(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="units, items, factions, ...")],
    id: Annotated[str, typer.Argument(metavar="ID", help="The entry's id.")],
    mod: Mods = None,
    ruleset: Annotated[
        str | None, typer.Option("--ruleset", metavar="ID", help="By default, that of the mods.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show an entry after all patches, with where each field came from."""
    from skirmish import mods
    from skirmish.kernel import unknown
    from skirmish.packs import shipped_root
    from skirmish.packs.problems import dotted, singular
    from skirmish.play import catalogue
    from skirmish.terminal.screen import Screen, print_json, table

    if ruleset is None and mod:
        ruleset = mods.Mod.at(mod[0]).ruleset
    elif ruleset is None:
        listed_ids = catalogue.entries(kind)
        ruleset = next((it.ruleset for it in listed_ids if it.id == id), None)
        if ruleset is None:
            raise unknown(singular(kind), id, [it.id for it in listed_ids])
    content = catalogue.load(ruleset, mod or ())
    fields = mods.origins(content, kind, id)
    if as_json:
        listed = [
            {"field": dotted(path), "value": value, "from": place and place._asdict()}
            for path, value, place in fields
        ]
        print_json({"kind": kind, "id": id, "fields": listed})
        return
    rows = [
        (
            dotted(path),
            value if isinstance(value, str) else json.dumps(value, ensure_ascii=False),
            str(place or "default").removeprefix(f"{shipped_root()}{os.sep}"),
        )
        for path, value, place in fields
        # Below the top, a default of nothing is only noise.
        if place or value or (len(path) == 1 and value not in (None, "", [], {}))
    ]
    Screen().show(table(("Field", "Value", "From"), rows, whole=("Field",)))
    if (draw := game(ruleset).load("diagram")) and (diagram := draw(content, kind, id)):
        Screen().line("")
        Screen().show(diagram)


def _described(mod: "Mod") -> dict[str, Any]:
    return asdict(mod) | {"path": str(mod.path)}


def _tell(as_json: bool, value: object, words: str) -> None:
    from skirmish.terminal.screen import Screen, print_json

    if as_json:
        print_json(value)
    else:
        Screen().line(words)
