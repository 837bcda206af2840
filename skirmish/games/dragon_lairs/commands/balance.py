"""`skirmish balance`: play many battles, and report what looks broken."""

from pathlib import Path
from typing import Annotated

import typer

from skirmish.cli.commands.arguments import AsJson, Mods
from skirmish.cli.commands.simulate import Jobs, Scheduler

Out = Annotated[Path, typer.Option("--out", metavar="FILE", help="Where to write the report.")]
Budget = Annotated[
    int | None,
    typer.Option(
        "-n",
        metavar="N",
        min=1,
        max=1_000_000,
        help="About how many battles in all: by default 500 with --mod, and 3000 without.",
    ),
]
FirstSeed = Annotated[
    int, typer.Option("--seed", metavar="N", help="The same seed gives the same report.")
]
OfKit = Annotated[
    bool, typer.Option("--kit", help="Price kit and skills instead, by default in 4000 battles.")
]


def balance(
    mods: Mods = None,
    out: Out = Path("balance.html"),
    battles: Budget = None,
    seed: FirstSeed = 1,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    kit: OfKit = False,
) -> None:
    """Find out what is too strong or too weak, as an HTML report."""
    from dataclasses import asdict

    from skirmish.cli.simulation import progress_shown
    from skirmish.games.dragon_lairs.balance import findings, render, survey
    from skirmish.play.outputs import check_writable, write_text
    from skirmish.terminal.screen import counted, print_json, printable

    check_writable(out)
    if kit:
        _price_kit(mods or [], out, battles, seed, jobs, scheduler, as_json)
        return
    with progress_shown("games") as progress:
        found = survey(
            mods or (),
            battles=battles,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
        )
    write_text(out, render(found))
    named = findings(found)
    if as_json:
        print_json({"report": str(out), "findings": [asdict(it) for it in named], **found.dump()})
    else:
        if all(it.level == "unsettled" for it in named):
            typer.echo("These games show nothing broken.")
        for it in named:
            typer.echo(printable(f"{it.level.capitalize()}: {it.claim}\n  {it.evidence}"))
        for reason in found.skipped:
            typer.echo(printable(f"Untried: {reason}"))
        played = f"{counted(found.games, 'game')} in {found.seconds:.0f} s"
        typer.echo(printable(f"{played}. The report is in {out}"))
    if not found.finished:
        _interrupted(found.games, found.planned)


def _price_kit(
    mods: list[Path],
    out: Path,
    battles: int | None,
    seed: int,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    from skirmish.cli.simulation import progress_shown
    from skirmish.games.dragon_lairs.balance.appraisal import appraise
    from skirmish.games.dragon_lairs.balance.judging import coins
    from skirmish.games.dragon_lairs.balance.page import render_appraisal
    from skirmish.play.outputs import write_text
    from skirmish.terminal.screen import counted, print_json, printable

    with progress_shown("games") as progress:
        found = appraise(
            mods, battles=battles, seed=seed, jobs=jobs, scheduler=scheduler, progress=progress
        )
    write_text(out, render_appraisal(found))
    if as_json:
        print_json({"report": str(out), **found.dump()})
    else:
        for it in found.valuations:
            if it.judgement in ("cheap", "dear"):
                evidence = f"{it.name} costs {it.price} and is worth {coins(it.worth)}"
                typer.echo(printable(f"Too {it.judgement}: {evidence}"))
        for reason in found.skipped:
            typer.echo(printable(f"Untried: {reason}"))
        unsettled = sum(it.judgement == "unsettled" for it in found.valuations)
        played = f"{counted(found.games, 'game')} in {found.seconds:.0f} s"
        left = f"{counted(unsettled, 'price')} unsettled"
        typer.echo(printable(f"{played}, with {left}. The report is in {out}"))
    if not found.finished:
        _interrupted(found.games, found.planned)


def _interrupted(games: int, planned: int) -> None:
    typer.echo(f"Interrupted: {games} of {planned} games were played.", err=True)
    raise typer.Exit(1)
