"""JSON Schema for editors, true to what files may say.

The models describe finished entries. A file may give only a patch of one, leave a key empty, spell
`armor`, or write a number where text belongs, so each model's schema is loosened in those ways.
The result is draft 7, which every editor reads.
"""

from typing import Any, TypeAlias

from pydantic import BaseModel

from skirmish.battle import ruleset
from skirmish.kernel import unknown
from skirmish.packs import Manifest
from skirmish.packs.problems import singular
from skirmish.play.catalogue import schema_of

FILE_TYPES = ("content", "manifest", "cases")

_Node: TypeAlias = dict[str, Any]
_TEXT = {"type": ["string", "number", "boolean"]}
_FLAG_WORDS = [form for it in ("yes", "no", "on", "off") for form in (it, it.title(), it.upper())]
_FLAG = {"anyOf": [{"type": "boolean"}, {"enum": _FLAG_WORDS}]}


def json_schema(ruleset_id: str, file_type: str = "content") -> _Node:
    """The schema of a pack's content files, of its pack.yaml, or of a file of rule cases."""
    if file_type not in FILE_TYPES:
        raise unknown("type of file", file_type, FILE_TYPES)
    system, writer = ruleset(ruleset_id), _Writer()
    if file_type == "cases":
        top = writer.model(system.case_file, patch=False)
    else:
        top = writer.model(Manifest, patch=False) if file_type == "manifest" else _record({})
        top["properties"] |= _content_keys(ruleset_id, writer)
    if file_type == "content":
        top["type"] = ["object", "null"]  # A file may hold only comments.
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Skirmish {file_type}: {system.name}",
        **top,
        "definitions": writer.definitions,
    }


def _content_keys(ruleset_id: str, writer: "_Writer") -> _Node:
    keys, kinds = {}, schema_of(ruleset_id).kinds
    for kind, model in kinds.items():
        entry = writer.model(model, patch=True)
        entry["properties"] |= {
            "extends": _optional(_TEXT, f"The {singular(kind)} whose fields it starts from."),
            "abstract": _optional(_FLAG, "It is only there to be extended, and is never played."),
        }
        about = f"By id, each {singular(kind)} to add. An id that exists already is patched."
        keys[kind] = _optional({"type": "object", "additionalProperties": entry}, about)
    ids = {"anyOf": [{"type": "array", "items": _TEXT}, _TEXT]}
    removals = _record({kind: {"description": "The ids to take out.", **ids} for kind in kinds})
    return keys | {"remove": _optional(removals, "By kind, entries to take out of the game.")}


def _record(properties: _Node) -> _Node:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _optional(node: _Node, description: str = "") -> _Node:
    notes = {key: node[key] for key in ("description", "default") if key in node}
    members = node.get("anyOf", [{key: node[key] for key in node if key not in notes}])
    null = [] if {"type": "null"} in members else [{"type": "null"}]
    return notes | ({"description": description} if description else {}) | {"anyOf": members + null}


class _Writer:
    """Loosens models' schemas, gathering the definitions that they share."""

    def __init__(self) -> None:
        self.definitions: dict[str, _Node] = {}
        self._exact: dict[str, _Node] = {}
        self._sources: dict[str, _Node] = {}

    def model(self, model: type[BaseModel], *, patch: bool) -> _Node:
        schema = model.model_json_schema()
        self._exact = schema.pop("$defs", {})
        return self._loose(schema, patch)

    def _loose(self, exact: _Node, patch: bool) -> _Node:
        """A patch reaches into mappings, but a list is replaced, so its items must be whole."""
        dropped = ("title", "discriminator", "propertyNames")
        node = {key: value for key, value in exact.items() if key not in dropped}
        if "$ref" in node:
            node["anyOf"] = [self._reference(node.pop("$ref"), patch)]
        elif members := node.pop("anyOf", None) or node.pop("oneOf", None):
            node["anyOf"] = [self._loose(each, patch) for each in members]
        elif "prefixItems" in node:
            node["items"] = [self._loose(each, False) for each in node.pop("prefixItems")]
        elif "items" in node:
            node["items"] = self._loose(node["items"], False)
        elif node.get("type") == "object":
            self._loosen_mapping(node, patch)
        elif "enum" in node or "const" in node:
            choices = node.pop("enum", None) or [node.pop("const")]
            node.pop("type", None)
            node["enum"] = [form for choice in choices for form in _spellings(choice)]
        elif node.get("type") == "string":
            node |= _TEXT
        elif node.get("type") == "boolean":
            del node["type"]
            node |= _FLAG
        return node

    def _loosen_mapping(self, node: _Node, patch: bool) -> None:
        if patch:
            node.pop("required", None)
            node.pop("minProperties", None)
        if isinstance(values := node.get("additionalProperties"), dict):
            values = self._loose(values, patch)
            node["additionalProperties"] = _optional(values) if patch else values
        if "properties" in node:
            needed = node.get("required", ())
            fields = {key: self._loose(it, patch) for key, it in node["properties"].items()}
            node["properties"] = {
                spelling: field if key in needed else _optional(field)
                for key, field in fields.items()
                for spelling in _spellings(key)
            }

    def _reference(self, target: str, patch: bool) -> _Node:
        exact = self._exact[name := target.rpartition("/")[2]]
        name += "Patch" * patch
        # Two kinds may each have a model of this name.
        while self._sources.setdefault(name, exact) != exact:
            name += "_"
        if name not in self.definitions:
            self.definitions[name] = {}
            self.definitions[name] = self._loose(exact, patch)
        return {"$ref": f"#/definitions/{name}"}


def _spellings(word: Any) -> list[Any]:
    if not isinstance(word, str):
        return [word]
    other = int(word) if word.isdecimal() else word.replace("armour", "armor")
    return list(dict.fromkeys([word, other]))
