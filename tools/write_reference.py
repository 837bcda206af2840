"""Write docs/mod-reference.md from the packs' models, and the recipes of docs/effects.md.

python tools/write_reference.py
"""

import json
from itertools import takewhile
from pathlib import Path

from pydantic.json_schema import models_json_schema

from skirmish.battle import ruleset
from skirmish.packs import Manifest
from skirmish.play.catalogue import schema_of
from skirmish.registry import game_ids

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "mod-reference.md"
EFFECTS = ROOT / "docs" / "effects.md"
COOKBOOK = ROOT / "content" / "examples" / "cookbook"
RECIPES = "## Recipes\n"

HEAD = """\
# Mod reference

Every key that a pack may hold. [Modding](modding.md) is the tutorial, and [Packs](packs.md) gives
the rules of the files. `python tools/write_reference.py` makes this page from the game's models.

Any entry may also give `extends` (the id of one of its kind to start from) and `abstract: true`
(it is only there to be extended). A patch or an extension may leave out required keys.
"""
WORDS = {"string": "text", "integer": "whole number", "boolean": "true or false"}
BOUNDS = {"minimum": "from", "exclusiveMinimum": "over", "maximum": "to"}


def value_of(node: dict, prefix: str) -> str:
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        return f"[{name}](#{prefix}-{name.lower()})"
    if members := node.get("anyOf") or node.get("oneOf"):
        return " or ".join(value_of(it, prefix) for it in members if it.get("type") != "null")
    if "enum" in node or "const" in node:
        return ", ".join(f"`{choice}`" for choice in node.get("enum") or [node["const"]])
    if "prefixItems" in node:
        parts = [value_of(it, prefix) for it in node["prefixItems"]]
        return f"{len(parts)} × ({parts[0]})" if len(set(parts)) == 1 else f"[{'; '.join(parts)}]"
    if "items" in node:
        return f"list of {value_of(node['items'], prefix)}"
    if isinstance(values := node.get("additionalProperties"), dict):
        return f"id: {value_of(values, prefix)}"
    kind = node.get("type", "anything")
    if isinstance(kind, list):
        return "dice"
    bounds = (f"{word} {node[key]:,}" for key, word in BOUNDS.items() if key in node)
    return " ".join((WORDS.get(kind, kind), *bounds))


def section(heading: str, schema: dict, prefix: str) -> list[str]:
    lines = [heading, ""]
    if about := schema.get("description"):
        lines += [about, ""]
    lines += ["| Key | Value | Default | Means |", "|---|---|---|---|"]
    for key, node in schema.get("properties", {}).items():
        default = node.get("default")
        shown = "" if default in (None, "", [], {}) else f"`{json.dumps(default)}`"
        shown = "required" if key in schema.get("required", ()) else shown
        cells = (f"`{key}`", value_of(node, prefix), shown, node.get("description", ""))
        lines.append(f"| {' | '.join(' '.join(it.replace('|', '/').split()) for it in cells)} |")
    return [*lines, ""]


def reference() -> str:
    lines = [HEAD, *section("## pack.yaml", Manifest.model_json_schema(), "")]
    for id in game_ids():
        kinds = schema_of(id).kinds
        links = ", ".join(f"[{kind}](#{id}-{kind})" for kind in kinds)
        lines += [f"## {ruleset(id).name}", "", f"With `ruleset: {id}` a file holds {links}.", ""]
        _, whole = models_json_schema([(model, "validation") for model in kinds.values()])
        parts = whole["$defs"]
        titled = {kind: parts[model.__name__] for kind, model in kinds.items()}
        text = json.dumps(parts)
        titled |= {name: part for name, part in parts.items() if f'"#/$defs/{name}"' in text}
        for name, schema in titled.items():
            lines += section(f"### {id}: {name}", schema, id)
    return "\n".join(lines)


def recipe(file: Path) -> str:
    """A cookbook file opens with its title and its explanation, as comments."""
    lines = file.read_text(encoding="utf-8").splitlines()
    title, *about = (it[2:] for it in takewhile(lambda line: line.startswith("# "), lines))
    body = "\n".join(lines[1 + len(about) :]).strip()
    return "\n".join([f"### {title}", "", *about, "", "```yaml", body, "```", ""])


def effects() -> str:
    """The page as it is written down to its recipes, and then those of the cookbook."""
    written = EFFECTS.read_text(encoding="utf-8").partition(RECIPES)[0]
    files = sorted(COOKBOOK.glob("[0-9]*.yaml"))
    about = (
        "Each is a file of [content/examples/cookbook](../content/examples/cookbook), with a rule "
        "case\nbeside it. Try them all with `--mod content/examples/cookbook`.\n"
    )
    return "\n".join([written + RECIPES, about, *map(recipe, files)])


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
    EFFECTS.write_text(effects(), encoding="utf-8", newline="\n")
