"""From folders to content: read, merge, validate, cross-check, and run the ruleset's checks.

Each stage goes on with whatever the last left sound, so one run reports all that it safely can. It
keeps quiet about what may only be an echo, such as an id missing because its file is unreadable.
An entry that names an unknown id goes on as it was likely meant, so that it hides no other fault.
"""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any, cast

from pydantic import ValidationError

from skirmish.kernel.refusal import nearest
from skirmish.packs.blame import blamed
from skirmish.packs.content import Content, Schema, named
from skirmish.packs.folders import find_manifest, shipped_root
from skirmish.packs.layers import (
    ANY_RULESET,
    Layer,
    in_load_order,
    pack_ruleset,
    read_loose,
    read_pack,
)
from skirmish.packs.merging import clashes, dispensable_in, inherit, stack, stack_art
from skirmish.packs.model import Entry
from skirmish.packs.nodes import Table
from skirmish.packs.problems import ContentError, Problem, singular, worth_advising
from skirmish.packs.references import Reference, references_in
from skirmish.packs.shapes import shape_of
from skirmish.packs.validation import build, placed
from skirmish.packs.values import to_data
from skirmish.packs.wording import quote

_Key = tuple[str, str]


def load_content(
    schema: Schema, mods: Sequence[Path] = (), files: Sequence[tuple[str, Path]] = ()
) -> Content:
    """The ruleset's shipped packs, then `mods`, then loose `files`, each a kind and a path.

    Raises ContentError with every problem found.
    """
    if not mods and not files:
        return _shipped_content(schema, shipped_root())
    return _sound(*examine(schema, mods, files))


def examine(
    schema: Schema, mods: Sequence[Path] = (), files: Sequence[tuple[str, Path]] = ()
) -> tuple[Content, list[Problem]]:
    """As much of the content as makes sense, and its problems. With any, it is not for play."""
    root = shipped_root()
    # A mod may be named twice, and a shipped pack may be checked as if it were a mod.
    seen = {folder.resolve() for folder in _shipped_folders(schema, root)}
    packs = list(_shipped_packs(schema, root))
    for path in mods:
        if (real := Path(os.path.realpath(path))) not in seen:
            seen.add(real)
            packs.append(read_pack(schema, path))
    return _assemble(schema, packs, [read_loose(schema, kind, path) for kind, path in files])


def shipped_entries(schema: Schema, kinds: Sequence[str]) -> Content:
    """Some kinds of the shipped content, unchecked, which is far quicker than loading it all."""
    layers = in_load_order(_shipped_packs(schema, shipped_root()), [])
    trees = {key: it for key, it in stack(schema, layers, []).items() if key[0] in kinds}
    found: dict[str, dict[str, Entry]] = {kind: {} for kind in kinds}
    for (kind, id), entry in _validate(schema, inherit(trees, []), [], True).items():
        found[kind][id] = entry
    return Content(schema, found)


@lru_cache(maxsize=16)
def _shipped_folders(schema: Schema, root: Path) -> list[Path]:
    folders = [
        folder
        for each in schema.packs
        for folder in ([each] if isinstance(each, Path) else sorted(root.glob(each)))
    ]
    return [
        each
        for each in folders
        if find_manifest(each) and pack_ruleset(each) in (schema.ruleset, ANY_RULESET)
    ]


@lru_cache(maxsize=16)
def _shipped_packs(schema: Schema, root: Path) -> list[Layer]:
    return [read_pack(schema, folder, shipped=True) for folder in _shipped_folders(schema, root)]


@lru_cache(maxsize=16)
def _shipped_content(schema: Schema, root: Path) -> Content:
    return _sound(*_assemble(schema, _shipped_packs(schema, root), []))


def _sound(content: Content, problems: list[Problem]) -> Content:
    if problems:
        raise ContentError(problems)
    return content


def _assemble(
    schema: Schema, packs: Sequence[Layer], loose: Sequence[Layer]
) -> tuple[Content, list[Problem]]:
    problems: list[Problem] = []
    layers = [*in_load_order(packs, problems), *loose]
    ordered = not problems  # With a pack missing, any entry may lack its patch.
    whole = ordered and all(layer.whole for layer in layers)
    problems += [problem for layer in layers for problem in layer.problems]
    # These could all be echoes of something unread.
    doubtful = problems if whole else []
    trees = inherit(stack(schema, layers, doubtful), doubtful)
    entries = _validate(schema, trees, problems, whole)
    unsound = _cross_check(schema, trees, entries, doubtful, whole)
    sound: dict[str, dict[str, Entry]] = {kind: {} for kind in schema.kinds}
    for (kind, id), entry in entries.items():
        if (kind, id) not in unsound:
            sound[kind][id] = entry
    content = Content(
        schema,
        sound,
        tuple(layer.manifest.value for layer in layers if layer.manifest),
        tuple(layer.main for layer in loose if layer.main),
        tuple(clashes(layers)),
        {key: tree for key, tree in trees.items() if tree},
        stack_art(layers, trees, doubtful),
    )
    # What a dispensable entry misses may only be one of the broken ones.
    excused = dispensable_in(layers) if unsound else {}
    for check in schema.checks if ordered else ():
        for fault in check(content):
            if not fault.of_absence or (whole and (fault.kind, fault.id) not in excused):
                place = content.place(fault.kind, fault.id, fault.path)
                problems.append(Problem(place, fault.message))
    return content, blamed(problems, schema, layers, trees) if problems else []


def _validate(
    schema: Schema, trees: dict[_Key, Table | None], problems: list[Problem], whole: bool
) -> dict[_Key, Entry]:
    entries: dict[_Key, Entry] = {}
    for (kind, id), tree in trees.items():
        if tree is None:
            continue
        built = build(schema.kinds[kind], tree, f"{singular(kind)} {quote(id)}")
        if not isinstance(built, list):
            entries[kind, id] = named(built, id)
            continue
        for complaint in built:
            if complaint.missing and not complaint.path:
                # It may be a patch: of an entry that went unread, or under a misspelt id.
                if not whole:
                    continue
                earlier = (other for each, other in entries if each == kind)
                if worth_advising(problems, trees) and (match := nearest(id, earlier)):
                    hint = f", or did you mean to change '{match}'?"
                    complaint = replace(complaint, message=complaint.message + hint)
            problems.append(placed(complaint, tree))
    return entries


def _cross_check(
    schema: Schema,
    trees: dict[_Key, Table | None],
    entries: dict[_Key, Entry],
    problems: list[Problem],
    whole: bool,
) -> set[_Key]:
    """Report unknown ids. Returns the broken entries, and all that lead to one."""
    known: dict[str, dict[str, object]] = {}
    for (kind, id), tree in trees.items():
        known.setdefault(kind, {})[id] = tree
    broken = [key for key in trees if key not in entries]
    users: dict[_Key, list[_Key]] = {}
    for key, tree in trees.items():
        if tree is None:
            continue
        shape = shape_of(schema.kinds[key[0]])
        references = list(references_in(entries.get(key) or to_data(tree, shape), shape))
        strays = [each for each in references if not each.target(known)]
        for stray in strays:
            complaint = stray.complaint(known if worth_advising(problems, trees) else None)
            problems.append(placed(complaint, tree))
        if strays and key in entries:
            if (
                whole
                and worth_advising(problems, trees)
                and (meant := _as_meant(entries[key], strays, known))
            ):
                entries[key] = meant
                references = list(references_in(meant, shape))
            else:
                broken.append(key)
        for reference in references:
            if target := reference.target(known):
                users.setdefault(target, []).append(key)
    for key in broken:
        broken += users.pop(key, ())
    return set(broken)


def _as_meant(
    entry: Entry, strays: Sequence[Reference], known: dict[str, dict[str, object]]
) -> Entry | None:
    """The entry with each unknown id respelt, or left out if it is a key with no near spelling."""
    data = entry.model_dump(mode="json", round_trip=True)
    try:
        for stray in reversed(strays):
            *above, last = stray.path
            holder = reduce(getitem, above, cast("Any", data))
            match = nearest(stray.id, (id for kind in stray.kinds for id in known.get(kind, ())))
            if stray.on_key:
                value = holder.pop(last)
                if match:
                    holder.setdefault(match, value)
            elif match:
                holder[last] = match
            else:
                return None
        return type(entry).model_validate(data)
    except (ValidationError, LookupError, TypeError):  # A model may dump itself in another shape.
        return None
