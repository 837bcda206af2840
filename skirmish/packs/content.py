"""A ruleset's schema, and the checked content that a game is played with.

Content never changes once made. A save keeps its own dump of it, so a game outlives its mods.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

from pydantic import Field

from skirmish.kernel.formats import Format
from skirmish.kernel.questions import Json
from skirmish.kernel.refusal import Refusal, unknown
from skirmish.packs.model import Entry, Id, Manifest, Model, title
from skirmish.packs.nodes import Table, is_null, leaves, locate
from skirmish.packs.pictures import Picture
from skirmish.packs.problems import (
    NOWHERE,
    ContentError,
    Fault,
    Place,
    Problem,
    Trail,
    dotted,
    singular,
)
from skirmish.packs.references import Reference, references_in
from skirmish.packs.shapes import shape_of
from skirmish.packs.validation import validate

E = TypeVar("E", bound=Entry)
Check: TypeAlias = Callable[["Content"], Iterable[Fault]]

_FIRST_FORMAT = Format("this content")


@dataclass(frozen=True)
class Schema:
    """The kinds of entry that a ruleset reads, and its checks across them.

    A check sees only valid entries, whose references all resolve.
    """

    ruleset: str
    kinds: Mapping[str, type[Entry]]
    checks: Sequence[Check] = ()
    shipped: Sequence[str | Path] = ()
    """Its own packs: folders, or patterns under `shipped_root`. By default `content/RULESET`."""
    format: Format = _FIRST_FORMAT
    """That of a save's copy. Its upgraders get the whole of `Content.dump`."""

    def __hash__(self) -> int:
        return hash((self.ruleset, frozenset(self.kinds.items())))

    @property
    def packs(self) -> Sequence[str | Path]:
        return self.shipped or [f"content/{self.ruleset}"]

    def plus(
        self,
        kinds: Mapping[str, type[Entry]],
        checks: Sequence[Check] = (),
        shipped: Sequence[str] = (),
    ) -> "Schema":
        """This schema with more kinds, checks and packs."""
        return replace(
            self,
            kinds={**self.kinds, **kinds},
            checks=(*self.checks, *checks),
            shipped=(*self.packs, *shipped),
        )


class _Dump(Model):
    ruleset: str
    packs: tuple[Manifest, ...]
    loose: tuple[str, ...]
    entries: dict[str, dict[Id, Any]]
    art: dict[str, dict[Id, Picture]] = Field(default_factory=dict)


@dataclass(frozen=True, eq=False, repr=False)
class Content:
    """Entries by kind and id. `loose` holds the id of each loose file's main entry."""

    schema: Schema
    _entries: Mapping[str, Mapping[str, Entry]]
    packs: tuple[Manifest, ...] = ()
    loose: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    _trees: Mapping[tuple[str, str], Table] = field(default_factory=dict)
    art: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Checked pictures as data URIs, by kind and id."""

    @property
    def ruleset(self) -> str:
        return self.schema.ruleset

    def entries(self, kind: str, model: type[E]) -> Mapping[str, E]:
        """Every entry of a kind, in load order."""
        if not issubclass(self._model(kind), model):
            raise TypeError(f"{kind} are {self._model(kind).__name__}, not {model.__name__}")
        return cast("Mapping[str, E]", self._entries.get(kind, {}))

    def get(self, kind: str, id: str, model: type[E]) -> E:
        """One entry. Refuses an unknown id with the nearest spelling."""
        entries = self.entries(kind, model)
        if id not in entries:
            raise unknown(singular(kind), id, entries)
        return entries[id]

    def references(self, kind: str, id: str) -> list[tuple[str, str]]:
        """The kind and id of every other entry that this one needs, nearest first."""
        needed = [(kind, id)]
        seen = set(needed)
        for each in needed:
            for reference in self._references(*each):
                if (target := reference.target(self._entries)) and target not in seen:
                    seen.add(target)
                    needed.append(target)
        return needed[1:]

    def place(self, kind: str, id: str, path: Trail = ()) -> Place:
        """Where the deepest node on `path` was written. Its file is empty if none is known."""
        tree = self._trees.get((kind, id))
        return locate(tree, path) if tree else NOWHERE

    def origins(self, kind: str, id: str) -> dict[Trail, Place]:
        """Where each of an entry's fields came from, after patches and inheritance."""
        self.get(kind, id, Entry)
        tree = self._trees.get((kind, id), Table(NOWHERE))
        return {path: node.place for path, node in leaves(tree) if not is_null(node)}

    def with_entries(
        self, entries: Mapping[str, Mapping[str, Entry | Json]], *, stored: bool = False
    ) -> "Content":
        """A copy with these entries added, or in place of those with their ids.

        Their references are checked; the schema's checks are not run, nor on `stored` entries
        are the authoring checks.
        """
        merged = dict(self._entries)
        for kind, given in entries.items():
            model, noun = self._model(kind), singular(kind)
            merged[kind] = dict(merged.get(kind, {})) | {
                id: named(_entry(model, entry, f"{noun} '{id}'", stored), id)
                for id, entry in given.items()
            }
        trees = {
            (kind, id): tree
            for (kind, id), tree in self._trees.items()
            if id not in entries.get(kind, ())
        }
        content = replace(self, _entries=merged, _trees=trees)
        problems = [
            Problem(NOWHERE, f"{dotted((kind, id, *each.path))}: {each.complaint(merged).message}")
            for kind, given in entries.items()
            for id in given
            for each in content._references(kind, id)
            if not each.target(merged)
        ]
        if problems:
            raise ContentError(problems)
        return content

    def with_art(self, art: Mapping[str, Mapping[str, str]]) -> "Content":
        """A copy with these checked pictures added, or in place of those with their ids."""
        merged = {kind: {**self.art.get(kind, {}), **given} for kind, given in art.items() if given}
        return replace(self, art={**self.art, **merged})

    def dump(self) -> Json:
        """A copy as JSON that needs no file. Defaults are written out, in case they change."""
        entries = {
            kind: {
                id: entry.model_dump(mode="json", round_trip=True) for id, entry in by_id.items()
            }
            for kind, by_id in self._entries.items()
        }
        return {
            "version": self.schema.format.version,
            "ruleset": self.ruleset,
            "packs": [pack.model_dump(mode="json") for pack in self.packs],
            "loose": list(self.loose),
            "entries": entries,
            "art": {kind: dict(pictures) for kind, pictures in self.art.items()},
        }

    @classmethod
    def load(cls, schema: Schema, data: Json) -> "Content":
        """The content of a `dump`, less any kinds that `schema` lacks. No authoring check runs."""
        saved = validate(_Dump, schema.format.read(data), "saved content")
        if saved.ruleset != schema.ruleset:
            raise Refusal(f"this content is for {saved.ruleset}, not {schema.ruleset}")
        entries = {
            kind: {
                id: validate(model, entry, f"saved {singular(kind)} '{id}'", stored=True)
                for id, entry in saved.entries.get(kind, {}).items()
            }
            for kind, model in schema.kinds.items()
        }
        return cls(schema, entries, saved.packs, saved.loose, art=saved.art)

    def _model(self, kind: str) -> type[Entry]:
        if kind not in self.schema.kinds:
            raise unknown("kind", kind, self.schema.kinds)
        return self.schema.kinds[kind]

    def _references(self, kind: str, id: str) -> Iterable[Reference]:
        return references_in(self.get(kind, id, Entry), shape_of(self._model(kind)))


def _entry(model: type[E], given: Entry | Json, what: str, stored: bool) -> E:
    return given if isinstance(given, model) else validate(model, given, what, stored=stored)


def named(entry: E, id: str) -> E:
    """The entry, with a name made from its id if it has none."""
    return entry if entry.name else entry.model_copy(update={"name": title(id)})
