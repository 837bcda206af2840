"""What there is to play: rulesets' content, with a user's mods and loose files laid over it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from skirmish.battle import ruleset
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Content, Entry, Schema, load_content, pack_ruleset
from skirmish.packs.nodes import Table, text_of
from skirmish.packs.problems import singular
from skirmish.packs.reading import read_tree
from skirmish.play.game_types import campaign_type
from skirmish.registry import game_ids


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    ruleset: str
    text: str
    more: dict[str, object] = field(default_factory=dict, compare=False)


def schema_of(ruleset_id: str) -> Schema:
    """A ruleset's kinds of content, with campaigns if it has them."""
    campaigns = campaign_type(ruleset_id)
    return campaigns.schema if campaigns else ruleset(ruleset_id).schema


def load(
    ruleset_id: str, mods: Sequence[Path] = (), files: Sequence[tuple[str, Path]] = ()
) -> Content:
    """The shipped content, then `mods`, then loose `files`, each a kind and a path."""
    return load_content(schema_of(ruleset_id), mods, files)


def kinds() -> list[str]:
    """Every kind of entry that `entries` can list."""
    return list(dict.fromkeys(kind for each in game_ids() for kind in schema_of(each).kinds))


def entries(kind: str, mods: Sequence[Path] = ()) -> list[Listed]:
    """The entries of a kind in every ruleset, each with the mods that are meant for it."""
    owners = [(mod, ruleset(pack_ruleset(mod)).id) for mod in mods]
    return [
        Listed(id, entry.name, each, entry.text, entry.in_a_list())
        for each in _rulesets_with(kind)
        for id, entry in load(each, [mod for mod, owner in owners if owner == each])
        .entries(kind, Entry)
        .items()
    ]


def find(kind: str, id_or_file: str, mods: Sequence[Path] = ()) -> tuple[Content, str]:
    """The content in which a scenario or campaign is played, and its id there."""
    candidates = [pack_ruleset(mods[0])] if mods else _rulesets_with(kind)
    path = Path(id_or_file)
    if path.suffix.lower() not in (".yaml", ".yml", ".json") and path.name == id_or_file:
        known: list[str] = []
        for each in candidates:
            content = load(each, mods)
            known += content.entries(kind, Entry)
            if id_or_file in known:
                return content, id_or_file
        if not os.path.lexists(path) or path.is_dir():
            raise unknown(singular(kind), id_or_file, known)
    if not id_or_file.isprintable():
        raise Refusal(f"{id_or_file!r} is neither the id of a {singular(kind)} nor a file")
    content = load(stated_ruleset(path) or candidates[0], mods, [(kind, path)])
    return content, content.loose[0]


def checked_id(kind: str, id: str, mods: Sequence[Path] = ()) -> str:
    """An entry's id, from somebody who may not name files."""
    known = [each.id for each in entries(kind, mods)]
    if id not in known:
        raise unknown(singular(kind), id, known)
    return id


def stated_ruleset(path: Path) -> str | None:
    """The ruleset that a YAML file names at its top, if it names one."""
    tree = read_tree(path, [])
    return text_of(tree.values.get("ruleset")) if isinstance(tree, Table) else None


def _rulesets_with(kind: str) -> list[str]:
    found = [each for each in game_ids() if kind in schema_of(each).kinds]
    if not found:
        raise unknown("kind", kind, kinds())
    return found
