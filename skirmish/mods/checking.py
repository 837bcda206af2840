"""Everything that is wrong with some packs, and what is only worth a warning, in one run."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from skirmish import registry
from skirmish.battle import ruleset
from skirmish.kernel import Refusal
from skirmish.mods.library import folder_of, with_required
from skirmish.packs import ContentError, Place, Problem, read_model
from skirmish.packs.decoding import read_text
from skirmish.packs.folders import content_files, manifest_of
from skirmish.packs.layers import ANY_RULESET
from skirmish.packs.loading import examine
from skirmish.packs.nodes import Table, locate, text_of
from skirmish.packs.reading import read_tree
from skirmish.play.catalogue import schema_of
from skirmish.registry import game_ids


@dataclass(frozen=True)
class Report:
    """Both lists are in the order of their places."""

    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]


def check(paths: Sequence[Path], mods: Sequence[Path] = ()) -> Report:
    """Check packs as they would be loaded together, after `mods` and all that they require."""
    problems: list[Problem] = []
    warnings: list[Problem] = []
    by_ruleset: dict[str, list[Path]] = {}
    zips = {}
    for path in (*mods, *paths):
        try:
            folder = folder_of(path)
            by_ruleset.setdefault(_ruleset_of(folder), []).append(folder)
        except ContentError as error:
            problems += error.problems
        except Refusal as refusal:
            problems.append(Problem(Place(str(path)), str(refusal).removeprefix(f"{path}: ")))
        else:
            if path.suffix.lower() == ".zip":
                zips[folder] = path
    for id, folders in by_ruleset.items():
        content, found = examine(schema_of(id), with_required(folders))
        problems += [*found, *(it for folder in folders for it in _case_problems(id, folder))]
        warnings += map(_placed, content.warnings)
        if caution := registry.game(id).load("cautions"):
            warnings += [Problem(content.place(*it[:3]), it.message) for it in caution(content)]
    return Report(_told(problems, zips), _told(warnings, zips))


def _ruleset_of(folder: Path) -> str:
    """Read leniently, so that a manifest's other faults do not hide those of the files."""
    tree = read_tree(manifest_of(folder), [])
    stated = text_of(tree.values.get("ruleset")) if isinstance(tree, Table) else None
    try:
        # A pack that says `any` is checked under one, which refuses it unless it is shipped.
        return ruleset(stated if stated and stated != ANY_RULESET else game_ids()[0]).id
    except Refusal as refusal:
        raise ContentError([Problem(locate(tree, ("ruleset",)), str(refusal))]) from None


def _case_problems(ruleset_id: str, folder: Path) -> Iterator[Problem]:
    """The loader passes over rule cases. Here they are read, but not run."""
    try:
        files = content_files(manifest_of(folder), [])
    except ContentError:
        return  # The loader has said so.
    for file in files:
        try:
            tree = read_tree(file, []) if "cases" in read_text(file) else None
            if isinstance(tree, Table) and "cases" in tree.values:
                read_model(file, ruleset(ruleset_id).case_file)
        except ContentError as error:
            yield from error.problems


def _placed(warning: str) -> Problem:
    file, line, column, message = re.split(r":(\d+):(\d+): ", warning, maxsplit=1)
    return Problem(Place(file, int(line), int(column)), message)


def _told(problems: Iterable[Problem], zips: dict[Path, Path]) -> tuple[Problem, ...]:
    """Sorted, each once, and placed in a zip rather than where it was unpacked."""

    def renamed(text: str) -> str:
        for folder, path in zips.items():
            text = text.replace(str(folder), str(path))
        return text

    moved = (Problem(at._replace(file=renamed(at.file)), renamed(text)) for at, text in problems)
    return tuple(sorted(set(moved)))
