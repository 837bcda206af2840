"""Choosing a battle from the command line: what each scenario is, and what can be changed in it."""

from collections.abc import Sequence
from itertools import groupby

from rich.padding import Padding
from rich.text import Text

from skirmish.packs import Entry
from skirmish.play.catalogue import Listed
from skirmish.play.options import Switch, as_typed
from skirmish.terminal.screen import Screen, text


def show_scenarios(screen: Screen, scenarios: Sequence[Listed]) -> None:
    for ruleset, listed in groupby(scenarios, key=lambda it: it.ruleset):
        screen.heading(ruleset)
        for each in listed:
            _explain(screen, each.id, each.name, each.text)
    screen.say("")
    screen.line("See what can be changed in one: skirmish options ID", "dim")
    screen.line("Play it: skirmish battle ID --player SIDE=human", "dim")


def show_switches(screen: Screen, scenario: Entry, switches: Sequence[Switch]) -> None:
    screen.heading(scenario.name)
    screen.say(scenario.text, "italic")
    screen.say(
        f"Sides, in seat order: {', '.join(scenario.model_dump(include={'sides'})['sides'])}.\n"
    )
    for each in switches:
        _explain(screen, f"{each.name}={as_typed(each.value)}", f"({each.takes})", each.text)
    screen.say("")
    screen.line("Change one in battle or simulate with --option NAME=VALUE", "dim")


def _explain(screen: Screen, typed: str, beside: str, about: str) -> None:
    screen.say(Text.assemble(text(typed, "bold cyan"), "  ", text(beside)))
    if about:
        screen.show(Padding(text(" ".join(about.split())), (0, 0, 0, 4), expand=False))
