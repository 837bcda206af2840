"""A new pack that already works, made from its ruleset's folder of templates."""

import json
import os
import re
import shutil
from pathlib import Path

from skirmish import registry
from skirmish.kernel import Refusal
from skirmish.mods.library import Mod
from skirmish.mods.schemas import FILE_TYPES, json_schema
from skirmish.packs.model import title
from skirmish.play.catalogue import load
from skirmish.storage.outputs import write_text


def create(folder: Path, ruleset_id: str, campaign: bool = False) -> Mod:
    """Write the pack into a new or empty folder, whose name gives its id."""
    taken = [each.id for each in load(ruleset_id).packs]
    templates = registry.game(ruleset_id).folder / "template"
    if campaign and not (templates := templates / "campaign").is_dir():
        raise Refusal(f"the ruleset '{ruleset_id}' has no campaigns; leave out --campaign")
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise Refusal(f"'{folder}' is in use; name a new or empty folder")
    id = "-".join(re.findall(r"\w+", folder.resolve().name.lower()))[:80] or "my-pack"
    id += "-mod" * (id in taken)
    files = {
        f"schemas/{each}.json": json.dumps(json_schema(ruleset_id, each), indent=2) + "\n"
        for each in FILE_TYPES
    }
    for template in sorted(templates.glob("*.yaml")):
        text = template.read_text(encoding="utf-8")
        files[template.name] = text.replace("{id}", id).replace("{name}", title(id))
    made = not folder.exists()
    (folder / "schemas").mkdir(parents=True)
    try:
        for name, text in files.items():
            write_text(folder / name, text)
    except Refusal:
        for name in files:
            (folder / name).unlink(missing_ok=True)
        shutil.rmtree(folder if made else folder / "schemas")
        raise
    return Mod.at(folder)
