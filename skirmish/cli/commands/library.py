"""`list`, `options` and `test`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from skirmish.cli.commands.arguments import AsJson, Mods, Scenario


def list_entries(
    kind: Annotated[
        str, typer.Argument(metavar="KIND", help="scenarios, campaigns, factions, items, ...")
    ],
    mod: Mods = None,
    ruleset: Annotated[
        str | None, typer.Option("--ruleset", metavar="ID", help="Only those of this rule system.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List what there is to play with."""
    from skirmish.play import catalogue
    from skirmish.terminal.screen import Screen, print_json, table

    entries = catalogue.entries(kind, mod or ())
    if ruleset is not None:
        wanted = catalogue.schema_of(ruleset).ruleset
        entries = [each for each in entries if each.ruleset == wanted]
    if as_json:
        print_json(
            [
                {"id": it.id, "name": it.name, "ruleset": it.ruleset, "text": it.text, **it.more}
                for it in entries
            ]
        )
        return
    if kind == "scenarios":
        from skirmish.cli.scenario_lists import show_scenarios

        show_scenarios(Screen(), entries)
        return
    rows = [(it.id, it.name, it.ruleset, it.text) for it in entries]
    Screen().show(table(("Id", "Name", "Ruleset", "About"), rows, whole=("Id", "Ruleset")))


def list_options(
    scenario: Scenario,
    mod: Mods = None,
    as_json: AsJson = False,
) -> None:
    """Explain the switches that --option can set in a scenario."""
    from skirmish.cli.scenario_lists import show_switches
    from skirmish.play.options import switches_of
    from skirmish.terminal.screen import Screen, print_json

    entry, switches = switches_of(scenario, mod or ())
    if as_json:
        print_json([asdict(each) for each in switches])
    else:
        show_switches(Screen(), entry, switches)


def run_cases(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", readable=False, help="Case files, or folders of them."),
    ],
    as_json: AsJson = False,
) -> None:
    """Run rule cases."""
    from skirmish import mods
    from skirmish.terminal.screen import Screen, counted, print_json

    results = mods.run_cases(paths)
    failed = [each for each in results if not each.passed]
    for each in failed:
        lines = "".join(f"\n  {failure}" for failure in each.failures)
        Screen(aside=True).line(f"FAILED {each.name}{lines}")
    passed = len(results) - len(failed)
    if as_json:
        cases = [
            {
                "name": each.name,
                "file": each.place.file,
                "line": each.place.line,
                "passed": each.passed,
                "failures": [str(failure) for failure in each.failures],
            }
            for each in results
        ]
        print_json({"passed": passed, "failed": len(failed), "cases": cases})
    else:
        summary = f"{counted(passed, 'case')} passed, {len(failed)} failed."
        Screen().line(summary, "red" if failed else "green")
    if failed:
        raise typer.Exit(1)
