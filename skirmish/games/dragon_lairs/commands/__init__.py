"""The commands that only this game has."""

import typer

from skirmish.games.dragon_lairs.commands import (
    balance,
    campaigns,
    corrections,
    leagues,
    printing,
    recording,
    shop,
    upgrade,
    warbands,
)


def add_commands(cli: typer.Typer, campaign: typer.Typer) -> None:
    cli.command()(shop.shop)
    cli.command()(balance.balance)
    cli.command("print")(printing.print_sheets)
    cli.add_typer(warbands.commands, name="warband")
    cli.add_typer(leagues.commands, name="league")
    campaign.command()(campaigns.new)
    campaign.command("play")(campaigns.play_on)
    campaign.command()(campaigns.show)
    campaign.command()(campaigns.export_warband)
    campaign.command()(upgrade.upgrade)
    campaign.command()(recording.record)
    campaign.command()(corrections.correct)
    campaign.command()(corrections.rollback)
    campaign.command()(printing.chronicle)
