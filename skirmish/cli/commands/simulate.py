"""`simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from skirmish.cli.commands import completion
from skirmish.cli.commands.arguments import (
    AsJson,
    Factions,
    Gear,
    Keep,
    Mods,
    Options,
    Seed,
    gear_by_side,
    mapping,
    switches,
    warband_files,
)

MOST_GAMES = 1_000_000

Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", metavar="J", min=1, help="Processes; by default one a core."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this dask scheduler's workers.")
]


def simulate(
    scenario: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO",
            help="A scenario's or campaign's id or file.",
            autocompletion=completion.scenarios_and_campaigns,
        ),
    ],
    games: Annotated[
        int, typer.Option("-n", metavar="N", min=1, max=MOST_GAMES, help="How many to play.")
    ] = 100,
    seed: Seed = None,
    player: Annotated[
        list[str] | None,
        typer.Option(metavar="SIDE=PLAYER", help="Who plays a side: an AI level or a bot's file."),
    ] = None,
    faction: Factions = None,
    gear: Gear = None,
    campaign: Annotated[bool, typer.Option("--campaign", help="SCENARIO is a campaign.")] = False,
    warband: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FACTION[:PLAYER]",
            help="A campaign's warband, or SIDE=FILE for a battle's. Repeatable.",
        ),
    ] = None,
    option: Options = None,
    mod: Mods = None,
    no_swap: Annotated[bool, typer.Option("--no-swap", help="Never swap sides.")] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="Write a row a game.")
    ] = None,
    replay: Annotated[
        int | None, typer.Option(metavar="K", min=1, help="Play only game K, and save it.")
    ] = None,
    save: Annotated[str | None, typer.Option(metavar="NAME", help="The replay's name.")] = None,
    as_json: AsJson = False,
    keep: Keep = None,
) -> None:
    """Play many battles or campaigns between computers, and say who wins how often."""
    if replay is None and save is not None:
        raise typer.BadParameter("add --replay K to say which game", param_hint="--save")
    if replay is not None and seed is None:
        raise typer.BadParameter("add the --seed of the run", param_hint="--replay")
    if replay is not None and csv is not None:
        raise typer.BadParameter("a replay writes no table; drop one", param_hint="--csv")
    items = gear_by_side(gear)
    factions = mapping(faction, "--faction", "SIDE=ID")
    players = mapping(player, "--player", "SIDE=PLAYER")
    options, mods, swap = switches(option), mod or (), not no_swap
    files = warband_files([it for it in warband or () if "=" in it.partition(":")[0]])
    warband = [it for it in warband or () if "=" not in it.partition(":")[0]]
    kept = mapping(keep, "--keep", "KEY=CHOICE")

    import secrets

    from skirmish import play
    from skirmish.cli import simulation as face
    from skirmish.kernel import Refusal
    from skirmish.lab.simulation import Simulation

    seed = secrets.randbelow(10**9) if seed is None else seed
    plan = None
    if not (campaign or warband):
        request = play.BattleRequest(scenario, factions, items, options)
        try:
            plan = Simulation.of_battle(
                request, players, seed, swap=swap, mods=mods, warbands=files, keep=kept
            )
        except Refusal:
            if scenario not in (each.id for each in play.catalogue.entries("campaigns", mods)):
                raise
    if plan is None:
        if files:
            problem = "SIDE=FILE is for battles; use FACTION:PLAYER for a campaign"
            raise typer.BadParameter(problem, param_hint="--warband")
        if players or factions or items:
            problem = "--player, --faction and --gear are for battles; use --warband FACTION:PLAYER"
            raise typer.BadParameter(problem, param_hint="a campaign")
        parts = (each.partition(":") for each in warband or ())
        entrants = [(it, who or play.COMPUTER) for it, _, who in parts]
        plan = Simulation.of_campaign(scenario, entrants, options, seed, swap=swap, mods=mods)
    if replay is not None:
        face.replay(plan, replay, save, as_json=as_json)
    elif not face.simulate(plan, games, jobs, scheduler, csv, as_json=as_json):
        raise typer.Exit(1)
