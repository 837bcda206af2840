"""Running a simulation in the terminal: its progress, its report and its replays."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from time import monotonic
from urllib.parse import quote

from rich import progress as bars

from skirmish import play
from skirmish.kernel import Json
from skirmish.lab.arena import Arena
from skirmish.lab.running import Progress, run
from skirmish.lab.simulation import Simulation
from skirmish.play.outputs import check_writable, write_text
from skirmish.terminal.screen import Screen, counted, print_json, table

_SHARES = {
    "first_turn_score": "Score of whoever moves first",
    "first_winner_takes_campaign": "First battle's winner takes the campaign",
    "first_winner_sweeps": "First battle's winner wins every battle",
}
_MEANS = {
    "battles_per_campaign": "Battles a campaign",
    "rounds_per_battle": "Rounds a battle",
    "orders_per_battle": "Orders a battle",
}
_SECONDS_A_LINE = 5
_SECONDS_A_FRAME = 0.1


def simulate(
    plan: Simulation,
    games: int,
    jobs: int | None,
    scheduler: str | None,
    csv: Path | None,
    *,
    as_json: bool,
) -> bool:
    """Play and report. Returns whether every game was played."""
    aside = Screen(aside=True)
    for warning in plan.content.warnings:
        aside.line(f"warning: {warning}", "yellow")
    if csv:
        check_writable(csv)
    with progress_shown(f"{plan.noun}s") as progress:
        played = run(plan.content, plan.trials(games), jobs, scheduler, progress)
    if not played.finished:
        done = f"{len(played.outcomes)} of {counted(games, plan.noun)}"
        aside.line(f"Interrupted: these are the {done} that were finished.", "yellow")
    try:
        if csv and played.outcomes:
            plan.write_csv(rows := StringIO(newline=""), played.outcomes, games)
            write_text(csv, rows.getvalue())
    finally:  # A full disk must not cost the report.
        report = plan.report(played, games)
        if as_json:
            print_json(report)
        elif played.outcomes:
            _show(report, plan.noun)
    return played.finished


def replay(plan: Simulation, number: int, name: str | None, *, as_json: bool) -> None:
    """Play one of the games again, as a save."""
    arena, trial = Arena(plan.content), plan.trial(number)
    arena.check([trial])
    name = f"replay-{plan.model.seed}-{number}" if name is None else name
    with arena.open(trial, name) as game:
        with redirect_stdout(sys.stderr):
            game.play_computers()
        winner = game.kind.winner(game.resting_state())
        if as_json:
            reporter = (
                play.battle_report if game.header.kind == play.BATTLE else play.campaign_report
            )
            facts = {"name": name, "swapped": trial.swapped, "orders": game.orders}
            print_json(reporter(game, None) | facts)
            return
    screen, end = Screen(), f"{winner} won" if winner else "nobody won"
    screen.say(f"{plan.title}, {plan.noun} {number} of seed {plan.model.seed}: {end}.", "bold")
    if trial.swapped:
        screen.say("In this one each entrant took the next seat; the save names seats.")
    screen.say(f"Saved as '{name}'. To watch it, run `skirmish`, open it and choose its replay.")
    screen.line(f"Its page is /play/{quote(name, safe='')}", "dim")


@contextmanager
def progress_shown(things: str) -> Iterator[Progress]:
    """On standard error: a bar in a terminal, and otherwise a line now and then."""
    aside = Screen(aside=True)
    live = aside.console.is_terminal
    bar = bars.Progress(
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TextColumn(things, markup=False),
        bars.TimeRemainingColumn(),
        console=aside.console,
        auto_refresh=False,  # Its thread would take time from the games.
        transient=True,
        redirect_stdout=False,
    )
    task, told = bar.add_task(things), monotonic()

    def tell(done: int, total: int) -> None:
        nonlocal told
        bar.update(task, completed=done, total=total)
        pause = _SECONDS_A_FRAME if live else _SECONDS_A_LINE
        if done in (0, 1, total) or monotonic() - told >= pause:
            told = monotonic()
            if live:
                bar.start()
                bar.refresh()
            elif done:
                aside.line(f"{done}/{total} {things}")

    try:
        yield tell
    finally:
        if live:
            bar.stop()


def _show(report: Json, noun: str) -> None:
    screen, games = Screen(), counted(report[f"{noun}s"], noun)
    swapping = ", swapping sides" * report["swap"]
    screen.say(f"{report['title']}: {games}{swapping}, in {report['seconds']:.1f} s\n", "bold")
    rows = [
        [entrant, player, str(report["wins"][entrant]), *_cells(report["scores"][entrant], ".1%")]
        for entrant, player in report["players"].items()
    ]
    rows.append(["no winner", "", str(report["draws"]), "", ""])
    screen.show(table(["Entrant", "Player", "Wins", "Score", "95% interval"], rows))
    rows = [
        [label, *_cells(report[key], form)]
        for labels, form in ((_SHARES, ".1%"), (_MEANS, ".1f"))
        for key, label in labels.items()
        if report.get(key) and (form == ".1f" or len(report["players"]) > 1)
    ]
    screen.say("")
    screen.show(table(["Measure", "Value", "95% interval"], rows))
    if raids := report.get("raids"):
        rows = [[lair, *map(str, ends.values())] for lair, ends in raids.items()]
        screen.say("")
        screen.show(table(["Lair", *map(str.title, next(iter(raids.values())))], rows))
    screen.say("")
    if reasons := report.get("reasons"):
        screen.say(f"Ended by: {', '.join(f'{it} {count}' for it, count in reasons.items())}.")
    if report["fumbles"]:
        screen.say(f"The rules refused {counted(report['fumbles'], 'order')}.", "yellow")
    screen.say(f"To watch {noun} K, run this again with: --seed {report['seed']} --replay K", "dim")


def _cells(estimate: Json, form: str) -> list[str]:
    value, low, high = estimate["value"], estimate["low"], estimate["high"]
    return [format(value, form), "" if low is None else f"{low:{form}} to {high:{form}}"]
