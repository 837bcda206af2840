"""Write the browser's types from Python's: `python tools/write_types.py [GAME...]`.

`skirmish/web/wire.py`, `lobby_wire.py` and the games' `wire.py` list in `__all__` what crosses to
the browser. Those also in `RECEIVED` come from it, and may leave out what has a default.
A test fails if a written file is stale.
"""

import json
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from skirmish import registry
from skirmish.web.assets import STATIC

Schema = dict[str, Any]

HEADING = "// Written by tools/write_types.py from {}. Change that, not this.\n"
PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}


class AsSent(GenerateJsonSchema):
    """A record's default is always sent. Only a `TypedDict` may leave a key out."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        is_sent = self.mode == "serialization" and field["type"] != "typed-dict-field"
        return is_sent or super().field_is_required(field, total)


def typescript(schema: Schema | bool) -> str:
    match schema:
        case {"$ref": reference}:
            return reference.rpartition("/")[2].replace("-", "_")
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            # Python caches equal literals, so their order depends on what was imported first.
            return " | ".join(sorted(map(json.dumps, values)))
        case {"anyOf": members} | {"oneOf": members}:
            return " | ".join(dict.fromkeys(map(typescript, members)))
        case {"prefixItems": items}:
            return f"[{', '.join(map(typescript, items))}]"
        case {"type": "array"}:
            return f"Array<{typescript(schema.get('items', True))}>"
        case {"properties": _}:
            return "{\n" + "".join(members_of(schema)) + "}"
        case {"type": "object"}:
            return f"Record<string, {typescript(schema.get('additionalProperties', True))}>"
        case {"type": str(kind)}:
            return PLAIN.get(kind, kind)
        case {"type": list(kinds)}:
            return " | ".join(PLAIN.get(kind, kind) for kind in kinds)
    return "unknown"


def members_of(schema: Schema) -> Iterator[str]:
    for name, member in schema["properties"].items():
        optional = "?" * (name not in schema.get("required", ()))
        key = name if name.isidentifier() else json.dumps(name)
        yield f"  {key}{optional}: {typescript(member)};\n"


def declarations(module_name: str) -> str:
    module = import_module(module_name)
    received = getattr(module, "RECEIVED", ())
    adapters = [
        (it, "validation" if it in received else "serialization", TypeAdapter(getattr(module, it)))
        for it in module.__all__
    ]
    exported, shared = TypeAdapter.json_schemas(adapters, schema_generator=AsSent)
    types = {name.replace("-", "_"): it for name, it in shared.get("$defs", {}).items()}
    types |= {name: it for (name, _), it in exported.items() if typescript(it) != name}
    lines = (f"export type {name} = {typescript(it)};\n" for name, it in sorted(types.items()))
    return "\n".join([HEADING.format(module_name), *lines])


def files() -> dict[Path, str]:
    """Each file to write, and the module that it comes from."""
    found = {
        STATIC / "js" / "lib" / "wire.d.ts": "skirmish.web.wire",
        STATIC / "js" / "home" / "wire.d.ts": "skirmish.web.lobby_wire",
    }
    for game in registry.games():
        for source in sorted(game.folder.rglob("wire.py")):
            within = source.parent.relative_to(game.folder)
            module = ".".join((game.package, *within.parts, "wire"))
            found[game.folder / "static" / within / "wire.d.ts"] = module
    return found


if __name__ == "__main__":
    for path, source in files().items():
        if any(word.replace("-", "_") in source for word in sys.argv[1:] or [""]):
            path.write_text(declarations(source), encoding="utf-8", newline="\n")
