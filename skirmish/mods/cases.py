"""Rule cases: tiny battles in YAML that each state one rule.

A ruleset says how its cases are staged and what they may expect. This file finds them, feeds
their orders and dice to the ordinary runner, and says where and how one went wrong.
"""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from skirmish.battle import BattleRules, Case, CaseStep, ruleset
from skirmish.kernel import Game, Position, Refusal, Reply, seeded_face
from skirmish.mods.library import with_required
from skirmish.packs import ContentError, Place, Problem, Trail, load_content, read_model
from skirmish.packs.nodes import Table, locate
from skirmish.packs.problems import dotted
from skirmish.packs.reading import read_tree
from skirmish.play.catalogue import load, stated_ruleset
from skirmish.registry import game as game_parts
from skirmish.registry import game_ids

_SEED = 1


@dataclass(frozen=True)
class CaseResult:
    """How one case went. A file that cannot be read counts as one failed case."""

    name: str
    place: Place
    failures: tuple[Problem, ...] = ()
    """Each prints as `file:line:column: what was expected, and what happened`."""

    @property
    def passed(self) -> bool:
        return not self.failures


def run_cases(paths: Sequence[Path]) -> list[CaseResult]:
    """Run case files, and every case file in or below folders."""
    files = dict.fromkeys(file for path in paths for file in case_files(path))
    return [result for file in files for result in run_case_file(file)]


def case_files(path: Path) -> list[Path]:
    """The file itself, or the case files in and below a folder, which must have some."""
    if not os.path.lexists(path):
        raise Refusal(f"there is no file or folder '{path}'")
    if not path.is_dir():
        return [path]
    found = [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
        and file.is_file()
        and file.resolve().is_relative_to(path.resolve())  # A stranger's link leads nowhere else.
        and _may_hold_cases(file)
    ]
    if not found:
        raise Refusal(f"there are no rule cases in '{path}'; a case file is YAML with `cases:`")
    return found


def run_case_file(path: Path) -> list[CaseResult]:
    try:
        return list(_results(path))
    except Refusal as refusal:
        top = Place(str(path))
        problems = (
            refusal.problems if isinstance(refusal, ContentError) else [Problem(top, str(refusal))]
        )
        placed = (each if each.place.file else each._replace(place=top) for each in problems)
        return [CaseResult(path.name, top, tuple(placed))]


def _may_hold_cases(path: Path) -> bool:
    """A broken file or a misspelt `cases` counts, so that no case is skipped in silence."""
    try:
        tree = read_tree(path, [])
    except ContentError:
        return True
    keys = tree.values if isinstance(tree, Table) else {}
    return "cases" in keys or (
        "ruleset" in keys and bool(get_close_matches("cases", keys, cutoff=0.8))
    )


def _results(path: Path) -> Iterator[CaseResult]:
    stated = stated_ruleset(path)
    if stated is None:
        raise Refusal(f"a case file names its ruleset, like `ruleset: {game_ids()[0]}`")
    try:
        system = ruleset(stated)
    except Refusal as refusal:
        place = locate(read_tree(path, []), ("ruleset",))
        raise ContentError([Problem(place, str(refusal))]) from None
    located = read_model(path, system.case_file)
    file = located.value
    if not file.cases:
        raise Refusal("there are no cases in this file; add one under `cases:`")
    mods = [path.parent / mod for mod in file.mods]
    whole = mods or any(case.spans_battles for case in file.cases)
    content = load(system.id, with_required(mods)) if whole else load_content(system.schema)
    rules = system.rules(file.shadowing(content))
    for at, case in enumerate(file.cases):
        failures = tuple(
            Problem(located.place(("cases", at, *trail)), message)
            for trail, message in _failures(system.id, rules, case)
        )
        yield CaseResult(case.name, located.place(("cases", at)), failures)


class _Derailed(Exception):
    """A step went so wrong that the case's later steps would mean nothing."""

    def __init__(self, message: str, *trail: str | int) -> None:
        self.message = message
        self.trail = trail


class _ListedDice:
    """A case's faces. A step runs again after a reaction, so each is remembered by its counter."""

    def __init__(self) -> None:
        self.shown: dict[int, int] = {}
        self._listed: Sequence[int] | None = None
        self._used = 0

    def __call__(self, seed: int, counter: int, sides: int) -> int:
        if counter not in self.shown:
            self.shown[counter] = self._next(sides) or seeded_face(seed, counter, sides)
        return self.shown[counter]

    def begin(self, listed: Sequence[int] | None) -> None:
        self._listed, self._used = listed, 0

    def end(self) -> None:
        if self._listed is not None and self._used < len(self._listed):
            message = f"too many dice: expected {len(self._listed)} rolled, actual {self._used}"
            raise _Derailed(message, "dice", self._used)

    def _next(self, sides: int) -> int | None:
        if self._listed is None:
            return None
        if self._used == len(self._listed):
            message = f"too few dice: {self._used} listed, and then a d{sides} is rolled"
            raise _Derailed(message, "dice")
        face = self._listed[self._used]
        if not 1 <= face <= sides:
            message = f"die {self._used + 1} is a d{sides}, which cannot show {face}"
            raise _Derailed(message, "dice", self._used)
        self._used += 1
        return face


def _failures(ruleset_id: str, rules: BattleRules[Any], case: Case) -> Iterator[tuple[Trail, str]]:
    dice = _ListedDice()
    trail: Trail = ()
    try:
        if case.spans_battles:
            rules = game_parts(ruleset_id).load("campaign_cases")(rules.content, case)
        game = Game(rules, Position(rules.stage(case), _SEED), dice)
        game.settle()
        for at, step in enumerate(case.steps):
            trail = ("steps", at)
            if (order := step.order) is not None:
                _give(game, dice, step, order)
                continue
            for miss in rules.compare(game.state, step):
                told = f"expected {_shown(miss.expected)}, actual {_shown(miss.actual)}"
                yield (*trail, "expect", *miss.path), f"{dotted(miss.path)}: {told}"
    except _Derailed as derailed:
        yield (*trail, *derailed.trail), derailed.message
    except Refusal as refusal:
        yield trail, str(refusal)


def _give(game: Game[Any], dice: _ListedDice, step: CaseStep, order: Reply) -> None:
    seats = [question.seat for question in game.questions()] or game.rules.seats(game.state)
    seat = order.get("concede", seats[0])
    dice.begin(step.dice)
    before = (game.rules.dump(game.state), len(dice.shown)) if step.refused else None
    try:
        game.answer(seat, order)
    except Refusal as refusal:
        if not step.refused:
            raise _Derailed(f"expected the order to be taken, actual refusal: {refusal}") from None
        if before != (game.rules.dump(game.state), len(dice.shown)):
            raise _Derailed("the order was refused, but only after a change or a roll") from None
    else:
        if step.refused:
            raise _Derailed("expected a refusal, actual: the order was taken", "refused")
        game.settle()
    dice.end()


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
