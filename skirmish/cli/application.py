"""Every command under its name, and the one place where a failure becomes a message."""

import errno
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from skirmish import registry
from skirmish.cli.commands import battles, library, mods, saves, serve, simulate
from skirmish.version import __version__


class _Guarded(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            message = "interrupted; a saved game goes on from its last order"
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise  # Typer leaves quietly when the reader has gone.
            message = f"{error.filename}: " * bool(error.filename) + str(error.strerror or error)
        except Exception as error:
            from skirmish.kernel import Refusal

            if not isinstance(error, Refusal):
                raise
            message = str(error)
        from skirmish.terminal.screen import printable

        typer.echo(f"skirmish: {printable(message)}", err=True)
        raise typer.Exit(1)


cli = typer.Typer(
    cls=_Guarded,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@cli.callback(invoke_without_command=True)
def skirmish(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Warbands, gear and dragons on an open table. With no command, play in the browser."""
    if version:
        typer.echo(f"skirmish {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


cli.command()(serve.serve)
cli.command("play")(battles.welcome)
cli.command()(battles.battle)
cli.command()(battles.resume)
cli.command()(simulate.simulate)
cli.command("list")(library.list_entries)
cli.command("options")(library.list_options)
cli.command("test")(library.run_cases)
campaign = typer.Typer(help="Start, play and look at campaigns.", no_args_is_help=True)
for game in registry.games():
    if add_commands := game.load("commands"):
        add_commands(cli, campaign)
campaign.command("list")(saves.list_saves)
campaign.command()(saves.delete)
campaign.command()(saves.backups)
campaign.command()(saves.restore)
campaign.command("export")(saves.export_game)
campaign.command("import")(saves.import_game)
cli.add_typer(campaign, name="campaign")
cli.add_typer(mods.cli, name="mod")
