"""One pack or loose file, read but not yet merged: the entries it gives and those it removes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from skirmish.kernel.refusal import advice
from skirmish.packs.art import Drawing, read_art
from skirmish.packs.content import Schema
from skirmish.packs.folders import content_files, manifest_of
from skirmish.packs.model import Manifest, check_id
from skirmish.packs.nodes import Items, Node, Table, is_null, text_of
from skirmish.packs.problems import ContentError, Place, Problem, singular
from skirmish.packs.reading import read_tree
from skirmish.packs.shapes import shape_of
from skirmish.packs.validation import Located, check_tree
from skirmish.packs.values import respelled_table
from skirmish.packs.wording import quote, word_advice

ANY_RULESET = "any"
"""The ruleset of a shipped pack that several games share."""


@dataclass
class Layer:
    """`whole` is false if something could not be read, so that its entries may be missing."""

    name: str
    manifest: Located[Manifest] | None = None
    shipped: bool = False
    entries: dict[tuple[str, str], Table] = field(default_factory=dict)
    removals: dict[tuple[str, str], Place] = field(default_factory=dict)
    #: Entries that take the place of any with their id, instead of patching it.
    replaces: list[tuple[str, str]] = field(default_factory=list)
    art: dict[tuple[str, str], Drawing] = field(default_factory=dict)
    main: str | None = None
    problems: list[Problem] = field(default_factory=list)
    whole: bool = True

    @property
    def requires(self) -> tuple[str, ...]:
        return self.manifest.value.requires if self.manifest else ()

    def note(self, place: Place, message: str) -> None:
        self.problems.append(Problem(place, message))

    def fail(self, *problems: Problem) -> None:
        self.problems += problems
        self.whole = False


def pack_ruleset(path: Path) -> str:
    """The id of the ruleset that the pack at `path` is for."""
    return read_manifest(path).ruleset


def read_manifest(path: Path) -> Manifest:
    """The manifest of the pack at `path`. Keys that only a schema can judge are passed over."""
    problems: list[Problem] = []
    tree = read_tree(manifest_of(path), problems)
    if isinstance(tree, Table):
        tables = (key for key, value in tree.values.items() if isinstance(value, Table))
        tree = tree.without(*(key for key in tables if key not in Manifest.model_fields))
    return check_tree(Manifest, tree, "the manifest", problems).value


def read_pack(schema: Schema, path: Path, *, shipped: bool = False) -> Layer:
    layer = Layer(str(path), shipped=shipped)
    try:
        manifest = manifest_of(path)
        files = content_files(manifest, layer.problems)
    except ContentError as error:
        layer.fail(*error.problems)
        return layer
    head = _read(layer, manifest)
    if head:
        own = head.without(*schema.kinds, "remove")
        try:
            layer.manifest = check_tree(Manifest, own, "the manifest", [])
            layer.name = layer.manifest.value.id
        except ContentError as error:
            layer.problems += error.problems
        if not _is_for(schema, layer, own):
            return layer
        _take_file(schema, layer, head.without(*own.values))
    for file in files:
        tree = _read(layer, file)
        if tree and "cases" not in tree.values:  # A pack's rule cases may lie among its files.
            _take_file(schema, layer, tree)
    layer.art = read_art(manifest.parent, schema.kinds, layer.problems)
    return layer


def read_loose(schema: Schema, kind: str, path: Path) -> Layer:
    """A file that holds one bare entry of `kind`, or is laid out like a pack's."""
    layer = Layer(str(path))
    if kind not in schema.kinds:
        layer.fail(Problem(Place(str(path)), f"{schema.ruleset} has no {kind}"))
        return layer
    tree = _read(layer, path)
    if not tree or not _is_for(schema, layer, tree):
        return layer
    fields = shape_of(schema.kinds[kind]).fields
    if all(key in schema.kinds and key not in fields for key in tree.values) or (
        kind in tree.values and kind not in fields
    ):
        _take_file(schema, layer, tree.without("ruleset"))
    else:
        id = text_of(tree.values.get("id")) or "-".join(path.stem.split())
        entry = tree.without(*(key for key in ("id", "ruleset") if key not in fields))
        if text_of(entry.values.get("extends")) == id:
            entry = entry.without("extends")
        else:
            layer.replaces.append((kind, id))
        _take_entry(schema, layer, (kind, id), tree.keys.get("id", tree.place), entry)
    given = [id for each, id in layer.entries if each == kind]
    layer.main = next((id for id in given if not is_abstract(layer.entries[kind, id])), None)
    if layer.main is None and not layer.problems:
        layer.note(tree.place, f"there is no {singular(kind)} in this file; add one")
    return layer


def is_abstract(entry: Table) -> bool:
    return (text_of(entry.values.get("abstract")) or "").lower() in ("true", "yes", "on")


def in_load_order(packs: Sequence[Layer], problems: list[Problem]) -> list[Layer]:
    """The packs as given, but each after those that it requires."""
    by_name: dict[str, Layer] = {}
    for pack in packs:
        first = by_name.setdefault(pack.name, pack)
        if first is not pack and pack.manifest and first.manifest:
            message = f"pack '{pack.name}' is already loaded from {first.manifest.place().file}"
            problems.append(Problem(pack.manifest.place(("id",)), f"{message}; give it another id"))
    ordered: dict[str, Layer] = {}

    def visit(pack: Layer, waiting: tuple[str, ...]) -> None:
        for at, name in enumerate(pack.requires):
            assert pack.manifest
            place = pack.manifest.place(("requires", at))
            if name in waiting:
                circle = " > ".join((*waiting[waiting.index(name) :], name))
                problems.append(Problem(place, f"packs require each other ({circle}); drop one"))
            elif name not in by_name:
                message = f"the required pack {quote(name)} is not loaded; add it with --mod, or "
                problems.append(Problem(place, message + advice(name, by_name)))
            elif name not in ordered:
                visit(by_name[name], (*waiting, name))
        ordered[pack.name] = pack

    for name, pack in by_name.items():
        if name not in ordered:
            visit(pack, (name,))
    return list(ordered.values())


def _read(layer: Layer, path: Path) -> Table | None:
    try:
        tree = read_tree(path, layer.problems)
    except ContentError as error:
        layer.fail(*error.problems)
        return None
    return _table(layer, tree, "the file must be a mapping of keys to values, like units: ...")


def _table(layer: Layer, node: Node, otherwise: str) -> Table | None:
    if is_null(node):
        return Table(node.place)
    if isinstance(node, Table):
        return node
    layer.fail(Problem(node.place, otherwise))
    return None


def _is_for(schema: Schema, layer: Layer, head: Table) -> bool:
    ruleset = text_of(head.values.get("ruleset"))
    if ruleset in (None, schema.ruleset) or (layer.shipped and ruleset == ANY_RULESET):
        return True
    message = f"this is for the ruleset {quote(ruleset)}, but the game is '{schema.ruleset}'"
    layer.fail(Problem(head.values["ruleset"].place, message))
    return False


def _take_file(schema: Schema, layer: Layer, tree: Table) -> None:
    for kind, node in tree.values.items():
        if kind == "remove":
            _take_removals(schema, layer, node)
        elif kind not in schema.kinds:
            message = f"unknown key {quote(kind)}; {word_advice(kind, [*schema.kinds, 'remove'])}"
            layer.fail(Problem(tree.keys[kind], message))
        elif table := _table(layer, node, f"'{kind}' must map ids to entries, like my-id: ..."):
            for id, entry in table.values.items():
                _take_entry(schema, layer, (kind, id), table.keys[id], entry)


def _take_entry(
    schema: Schema, layer: Layer, key: tuple[str, str], place: Place, node: Node
) -> None:
    kind, id = key
    what = f"{singular(kind)} {quote(id)}"
    try:
        check_id(id)
    except ValueError as error:
        layer.note(place, str(error))
    if key in layer.entries:
        layer.note(place, f"{what} is already at {layer.entries[key].place}; keep only one")
    elif not isinstance(node, Table):
        advised = f"; to drop it, write remove: {{{kind}: [{id}]}}" if is_null(node) else ""
        layer.fail(Problem(place, f"{what} must be a mapping of keys to values{advised}"))
    else:
        entry = Table(place, node.values, node.keys)
        layer.entries[key] = respelled_table(entry, shape_of(schema.kinds[kind]), layer.problems)


def _take_removals(schema: Schema, layer: Layer, node: Node) -> None:
    wrong = "'remove' must list ids by kind, like remove: {units: [my-id]}"
    table = _table(layer, node, wrong) or Table(node.place)
    for kind, ids in table.values.items():
        if kind not in schema.kinds:
            layer.note(
                table.keys[kind], f"unknown kind {quote(kind)}; {advice(kind, schema.kinds)}"
            )
            continue
        for item in ids.items if isinstance(ids, Items) else [ids]:
            if id := text_of(item):
                layer.removals[kind, id] = item.place
            else:
                layer.note(item.place, wrong)
