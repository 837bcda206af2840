"""`campaign list`, `delete`, `backups`, `restore`, `export` and `import`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skirmish.cli.commands.arguments import AsJson, Name, mapping

if TYPE_CHECKING:
    from skirmish.kernel import Json
    from skirmish.play import Backup


def backups(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[NAME]", help="With none, list the games that have any."),
    ] = None,
    delete: Annotated[bool, typer.Option("--delete", help="Delete them all for good.")] = False,
    as_json: AsJson = False,
) -> None:
    """List a campaign's backups, even if its save is damaged or deleted."""
    from skirmish.play import saves
    from skirmish.terminal.screen import Screen, command, print_json, table

    screen = Screen()
    if name is None:
        if delete:
            raise typer.BadParameter("say whose backups to delete", param_hint="NAME")
        names = saves.backed_up_names()
        if as_json:
            print_json(names)
        else:
            for line in names or ["No game has a backup yet."]:
                screen.line(line)
    elif delete:
        count = saves.delete_backups(name)
        if as_json:
            print_json({"deleted": count})
        else:
            screen.line(f"Deleted {count} backup{'s' * (count != 1)} of '{name}'.")
    elif as_json:
        print_json([_plain(each) for each in saves.list_backups(name)])
    elif found := saves.list_backups(name):
        screen.show(table(("Backup", "Made", "Last played", "Stands", "Size"), map(_row, found)))
        screen.line(f"\nPut one back with: {command('campaign restore', name)} BACKUP")
    else:
        screen.line(f"'{name}' has no backups yet. A campaign gets one after each battle.")


def restore(
    name: Name,
    backup: Annotated[
        int | None, typer.Argument(metavar="[BACKUP]", help="Its number. By default, the newest.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Put a backup in a save's place. What it replaces is kept as another backup."""
    from skirmish.play import saves
    from skirmish.terminal.screen import Screen, command, print_json

    restored, kept = saves.restore(name, backup)
    if as_json:
        print_json({"restored": _plain(restored), "kept": kept and _plain(kept)})
        return
    screen = Screen()
    screen.line(f"Restored '{name}' from backup {restored.number}, made {_made(restored)}.")
    if kept:
        screen.line(f"What it replaced is kept as backup {kept.number}.")
    screen.line(f"Play on with: {command('resume', name)}")


def export_game(
    name: Name,
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="Such as saga.zip.")],
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
) -> None:
    """Write a whole game, with its mods, to one file."""
    from skirmish.play import saves
    from skirmish.terminal.screen import Screen, command

    saves.export_game(name, file, overwrite=force)
    Screen().line(f"Exported '{name}'. Bring it in with: {command('campaign import', str(file))}")


def import_game(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", readable=False, help="An export, or a save's file.")
    ],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Save it under another name.")
    ] = None,
    player: Annotated[
        list[str] | None,
        typer.Option(metavar="SEAT=PLAYER", help="Give a seat to another player. Repeatable."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Bring in an exported game. The computer takes the seat of any bot that it names."""
    from skirmish.play import saves
    from skirmish.terminal.screen import Screen, command, print_json

    done = saves.import_game(file, name, mapping(player, "--player", "SEAT=PLAYER"))
    if as_json:
        print_json(asdict(done))
        return
    screen = Screen()
    for seat, bot in done.unseated.items():
        screen.line(f"The computer plays {seat} in place of the bot {bot}, which was not run.")
        screen.line(f"To seat a bot that you trust, import with --player {seat}=BOT.py")
    screen.line(f"Imported '{done.name}'. Play it with: {command('resume', done.name)}")


def _made(backup: "Backup") -> str:
    return backup.reason.replace("-", " ")


def _row(backup: "Backup") -> tuple[str, ...]:
    from skirmish.terminal.standing import progress

    at = backup.holds.played_at
    played = f"{at.astimezone():%Y-%m-%d %H:%M}" if at else ""
    size = f"{backup.size / 1e6:.1f} MB"
    return str(backup.number), _made(backup), played, progress(backup.holds), size


def _plain(backup: "Backup") -> "Json":
    holds = backup.holds
    return {
        "number": backup.number,
        "reason": backup.reason,
        "size": backup.size,
        "chapter": holds.chapter,
        "finished": holds.finished,
        "played_at": holds.played_at and holds.played_at.isoformat(),
        "problem": holds.problem,
    }


def list_saves(as_json: AsJson = False) -> None:
    """List the saved campaigns and battles."""
    from skirmish import play
    from skirmish.terminal.screen import Screen, print_json, table
    from skirmish.terminal.standing import progress

    saves = play.saved_games()
    if as_json:
        print_json(
            [asdict(it) | {"played_at": it.played_at and it.played_at.isoformat()} for it in saves]
        )
    elif saves:
        rows = [
            (it.name, it.title or "", "\n".join(map(":".join, it.players.items())), progress(it))
            for it in saves
        ]
        Screen().show(table(("Name", "Game", "Players", "Stands"), rows))
    else:
        Screen().line("Nothing is saved yet. Start with: skirmish play")


def delete(name: Name) -> None:
    """Delete a saved game. A campaign's backups stay until `backups NAME --delete`."""
    from skirmish import play
    from skirmish.terminal.screen import Screen

    play.delete_game(name)
    Screen().line(f"Deleted '{name}'.")
