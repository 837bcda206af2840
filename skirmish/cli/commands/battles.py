"""`play`, `battle` and `resume`."""

from typing import Annotated

import typer

from skirmish.cli.commands.arguments import (
    AsJson,
    Factions,
    FullLog,
    Gear,
    Keep,
    Mods,
    Name,
    Options,
    RealDice,
    Scenario,
    Seed,
    gear_by_side,
    mapping,
    switches,
    warband_files,
)


def welcome() -> None:
    """Start or resume a campaign in the terminal."""
    from skirmish.terminal.welcome import choose_and_play

    choose_and_play()


def battle(
    scenario: Scenario,
    seed: Seed = None,
    player: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SIDE=PLAYER",
            help="Who plays a side: human, ai, a level such as hard+raider, or BOT.py.",
        ),
    ] = None,
    real_dice: RealDice = None,
    faction: Factions = None,
    gear: Gear = None,
    option: Options = None,
    shop: Annotated[
        bool, typer.Option("--shop", help="Begin with income, the auction and the shop.")
    ] = False,
    mod: Mods = None,
    save: Annotated[
        str | None, typer.Option(metavar="NAME", help="Save it as it is played.")
    ] = None,
    log: FullLog = False,
    as_json: AsJson = False,
    warband: Annotated[
        list[str] | None,
        typer.Option(metavar="SIDE=FILE", help="Field a built or exported warband. Repeatable."),
    ] = None,
    keep: Keep = None,
) -> None:
    """Fight one battle. The computer plays every side that is not named."""
    from skirmish import play
    from skirmish.terminal.loop import play_on

    items = gear_by_side(gear)
    factions = mapping(faction, "--faction", "SIDE=ID")
    players = mapping(player, "--player", "SIDE=PLAYER")
    request = play.BattleRequest(scenario, factions, items, switches(option))
    with play.start_battle(
        request,
        players=players,
        seed=seed,
        mods=mod or (),
        name=save,
        real_dice=real_dice or (),
        shop=shop,
        warbands=warband_files(warband),
        keep=mapping(keep, "--keep", "KEY=CHOICE"),
    ) as game:
        play_on(game, full_log=log, as_json=as_json)


def resume(name: Name, log: FullLog = False, as_json: AsJson = False) -> None:
    """Go on with any saved game."""
    from skirmish import play
    from skirmish.terminal.loop import play_on

    with play.open_game(name) as game:
        play_on(game, full_log=log, as_json=as_json)
