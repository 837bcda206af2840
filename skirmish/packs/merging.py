"""Laying packs over one another, and then children over their parents.

Both work on located trees, before validation. So a patch need not be a whole entry, and every field
of the result still knows the file that it came from.
"""

from collections.abc import Iterator, Mapping, Sequence, Sized
from pathlib import PurePath

from skirmish.kernel.refusal import advice
from skirmish.packs.art import Drawing
from skirmish.packs.content import Schema
from skirmish.packs.layers import Layer, is_abstract
from skirmish.packs.nodes import Items, Node, Removed, Table, is_null, size, text_of
from skirmish.packs.problems import (
    ContentError,
    Place,
    Problem,
    Trail,
    dotted,
    singular,
    worth_advising,
)
from skirmish.packs.wording import quote

MOST_ANCESTORS = 50
MOST_ENTRIES = 20_000
#: The values that `extends` may copy, over all entries.
MOST_INHERITED = 1_000_000

_Key = tuple[str, str]
_FALSE = ("false", "no", "off")


def overlay(base: Table, patch: Table) -> Table:
    """Mappings merge deeply, null removes a key, and anything else replaces.

    A merged mapping takes the patch's place, since a fault in it came with the patch.
    """
    merged = Table(patch.place, dict(base.values), dict(base.keys))
    for key, value in patch.values.items():
        old = merged.values.get(key)
        if isinstance(old, Table) and isinstance(value, Table):
            value = overlay(old, value)
        elif old and is_null(value):
            value = Removed(value.place)
        merged.put(key, patch.keys[key], value)
    return merged


def stack(schema: Schema, layers: Sequence[Layer], problems: list[Problem]) -> dict[_Key, Table]:
    """Every entry after all patches. A pack's removals come first, so it can start an id afresh.

    A pack that knows nothing of an earlier one's removal patches the entry as it was.
    """
    entries: dict[_Key, Table] = {}
    gone: dict[_Key, tuple[Layer, Table]] = {}
    spare = dispensable_in(layers)
    for layer in layers:
        for key, place in layer.removals.items():
            if removed := entries.pop(key, None):
                gone[key] = layer, removed
            elif key not in gone:
                problems.append(Problem(place, f"cannot remove {_unknown(key, entries, problems)}"))
        for key, entry in layer.entries.items():
            if key in gone and key not in entries and not _knows(layer, gone[key][0], layers):
                entries[key] = gone[key][1]
            patches = key in entries and key not in layer.replaces
            if patches and entries[key] is spare.get(key):
                patches = not _is_whole(schema, key, entry)
            entries[key] = overlay(entries[key], entry) if patches else entry
            if len(entries) > MOST_ENTRIES:
                message = f"these packs have over {MOST_ENTRIES:,} entries; load fewer"
                raise ContentError([Problem(entry.place, message)])
    _drop_dependants(entries, {key: it for key, (_, it) in gone.items()}, spare)
    return entries


def dispensable_in(layers: Sequence[Layer]) -> dict[_Key, Table]:
    return {
        key: entry
        for layer in layers
        for files in (layer.manifest.value.dispensable if layer.manifest else ())
        for key, entry in layer.entries.items()
        if PurePath(entry.place.file).match(files)
    }


def _is_whole(schema: Schema, key: _Key, entry: Table) -> bool:
    """Whether it reads as a thing of its own, by an author who did not know the id was taken."""
    fields = schema.kinds[key[0]].model_fields
    required = {it.alias or name for name, it in fields.items() if it.is_required()}
    given = entry.values.keys()
    is_more_than_words = "name" in given and bool(given - {"name", "text"})
    return "extends" in given or (given >= required if required else is_more_than_words)


def _drop_dependants(
    entries: dict[_Key, Table], removed: Mapping[_Key, Table], dispensable: Mapping[_Key, Table]
) -> None:
    """Drop each dispensable entry that uses an id or a tag which has gone, and so on from those."""
    lost = {key: entry for key, entry in removed.items() if key not in entries}
    spare = [key for key, entry in dispensable.items() if entries.get(key) is entry]
    while lost:
        missing = {id for _, id in lost} | (_tags(lost) - _tags(entries))
        users = [it for it in spare if it in entries and missing.intersection(_words(entries[it]))]
        lost = {key: entries.pop(key) for key in dict.fromkeys(users)}


def _tags(entries: Mapping[_Key, Table]) -> set[str]:
    return {tag for entry in entries.values() for tag in _words(entry.values.get("tags"))}


def _words(node: Node | None) -> Iterator[str]:
    if isinstance(node, Table):
        yield from node.values
        yield from (word for it in node.values.values() for word in _words(it))
    elif isinstance(node, Items):
        yield from (word for it in node.items for word in _words(it))
    elif text := text_of(node):
        yield text


def _knows(layer: Layer, other: Layer, layers: Sequence[Layer]) -> bool:
    """Whether it is the other pack, or requires it, however remotely. A loose file knows all."""
    known = {layer.name}
    for each in reversed(layers):  # A pack comes after those that it requires.
        if each.name in known:
            known.update(each.requires)
    return other.name in known or layer.manifest is None


def stack_art(
    layers: Sequence[Layer], entries: Mapping[_Key, object], problems: list[Problem]
) -> dict[str, dict[str, str]]:
    """The last picture given for each entry. Removing an entry removes its picture."""
    drawings: dict[_Key, Drawing] = {}
    for layer in layers:
        drawings = {key: it for key, it in drawings.items() if key not in layer.removals}
        drawings |= layer.art
    art: dict[str, dict[str, str]] = {}
    for (kind, id), drawing in drawings.items():
        if (kind, id) in entries:
            art.setdefault(kind, {})[id] = drawing.uri
        else:
            stranger = _unknown((kind, id), entries, problems)
            problems.append(Problem(drawing.place, f"art for {stranger}"))
    return art


def clashes(layers: Sequence[Layer]) -> Iterator[str]:
    """A warning for each field that two mods both change, unless one requires the other."""
    mods = [layer for layer in layers if layer.manifest and not layer.shipped]
    for at, later in enumerate(mods):
        for earlier in (each for each in mods[:at] if not _knows(later, each, layers)):
            for key in (each for each in earlier.removals if each in later.entries):
                if key not in earlier.entries:
                    both = f"'{earlier.name}' removes {dotted(key)}, which '{later.name}' changes"
                    stays = f"'{later.name}' loads later, so it stays"
                    yield str(Problem(later.entries[key].place, f"{both}; {stays}"))
            for key, entry in earlier.entries.items():
                changed: list[tuple[Trail, Place]]
                if key in later.removals:
                    changed = [(key, later.removals[key])]
                elif key in later.entries:
                    changed = list(_overlap(entry, later.entries[key], key))
                else:
                    continue
                for path, place in changed:
                    both = f"'{earlier.name}' and '{later.name}' both change {dotted(path)}"
                    yield str(Problem(place, f"{both}; '{later.name}' loads later and wins"))


def _overlap(first: Table, second: Table, path: Trail) -> Iterator[tuple[Trail, Place]]:
    for key, value in second.values.items():
        old = first.values.get(key)
        if isinstance(old, Table) and isinstance(value, Table):
            yield from _overlap(old, value, (*path, key))
        elif old:
            yield (*path, key), value.place


def inherit(entries: dict[_Key, Table], problems: list[Problem]) -> dict[_Key, Table | None]:
    """Each entry that is not abstract, with what it inherits; None if its line is broken."""
    result: dict[_Key, Table | None] = {}
    sizes: dict[Place, int] = {}
    inherited = 0
    for key, entry in entries.items():
        flag = entry.values.get("abstract")
        abstract = is_abstract(entry)
        if flag and not (abstract or is_null(flag) or (text_of(flag) or "").lower() in _FALSE):
            problems.append(Problem(flag.place, "'abstract' must be true or false"))
        line = _lineage(key, entries, problems)
        if isinstance(line, Problem):
            problems.append(line)
            result[key] = None
        elif not abstract:
            for parent in line[1:]:
                if parent.place not in sizes:
                    sizes[parent.place] = size(parent)
                inherited += sizes[parent.place]
            if inherited > MOST_INHERITED:
                message = f"'extends' has copied over {MOST_INHERITED:,} values by here; use less"
                raise ContentError([Problem(entry.place, message)])
            merged = Table(entry.place)
            for each in reversed(line):
                # A name belongs to one entry, or a menu would show it twice.
                merged = overlay(merged.without("name"), each)
            result[key] = merged.without("extends", "abstract")
    return result


def _lineage(key: _Key, entries: dict[_Key, Table], problems: Sized) -> list[Table] | Problem:
    kind, id = key
    ids = [id]
    while (node := entries[kind, ids[-1]].values.get("extends")) and not is_null(node):
        parent = text_of(node)
        if parent is None:
            return Problem(node.place, f"'extends' must be the id of one {singular(kind)}")
        if (kind, parent) not in entries:
            stranger = _unknown((kind, parent), entries, problems)
            return Problem(node.place, f"cannot extend {stranger}")
        if parent in ids:
            circle = " > ".join([*ids[ids.index(parent) :], parent])
            return Problem(node.place, f"'extends' runs in a circle ({circle}); drop one")
        if len(ids) > MOST_ANCESTORS:
            return Problem(node.place, f"over {MOST_ANCESTORS} entries extend in a row; use fewer")
        ids.append(parent)
    return [entries[kind, each] for each in ids]


def _unknown(key: _Key, entries: Mapping[_Key, object], problems: Sized) -> str:
    kind, id = key
    known = (other for each, other in entries if each == kind)
    hint = f"; {advice(id, known)}" if worth_advising(problems, entries) else ""
    return f"unknown {singular(kind)} {quote(id)}{hint}"
