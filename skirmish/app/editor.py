"""Editing Dragon Lairs scenarios: what they can hold, and checking, playing and saving a draft.

A draft is a scenario as JSON. It is checked by writing it out and loading it as any file is loaded,
and a save is tried on a copy of its pack first, so the editor has no rules of its own.
"""

import json
import os
import re
import shutil
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from skirmish.app import catalogue, games
from skirmish.app.mods import available, with_required
from skirmish.app.outlook import HUMAN
from skirmish.app.session import Session
from skirmish.kernel import Json, Refusal
from skirmish.packs import Content, ContentError, Place, Trail, read_manifest
from skirmish.packs.decoding import read_text
from skirmish.packs.folders import manifest_of
from skirmish.packs.model import title
from skirmish.packs.nodes import Items, Node, Table
from skirmish.packs.reading import read_tree
from skirmish.rulesets import BattleRequest
from skirmish.rulesets.dragon_lairs import muster
from skirmish.rulesets.dragon_lairs.content import Codex, Options, Scenario
from skirmish.rulesets.dragon_lairs.deployment import ready_formation
from skirmish.rulesets.dragon_lairs.field import Field, lay_table
from skirmish.rulesets.dragon_lairs.scene import scene
from skirmish.rulesets.dragon_lairs.victory import PRIZE_REACH
from skirmish.storage import Conflict, home

RULESET = "dragon-lairs"

_ORDER = ("name", "text", "table", "rounds", "options", "prize_ground", "fallback", "lairs")
_SIDE_ORDER = ("name", "faction", "army", "zone", "facing", "alliance", "reinforcements", "gear")
_FILE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[^\W_][\w-]{0,59}", re.IGNORECASE)
_WIDTH = 100


@dataclass(frozen=True)
class Sketch:
    """A draft, with the id that it is to have and the mods that it is made with."""

    id: str
    scenario: Json
    mods: Sequence[Path] = ()


def palette(mods: Sequence[Path]) -> Json:
    """What a scenario can be made from, and those that there are to start from."""
    content = catalogue.load(RULESET, mods)
    codex = Codex(content)
    return {
        "terrain": {
            key: it.model_dump(include={"name", "blocks_bases", "blocks_sight", "cost"})
            for key, it in codex.terrain.items()
        },
        "factions": {
            key: {"name": it.name, "warband": it.warband} for key, it in codex.factions.items()
        },
        "units": {
            key: it.model_dump(include={"name", "faction", "role", "cost"})
            for key, it in codex.units.items()
        },
        "items": {key: {"name": it.name, "text": it.text} for key, it in codex.items.items()},
        "monsters": {key: _specimen(codex, key) for key in codex.monsters},
        "prize_reach": PRIZE_REACH,
        "scenarios": {key: _essentials(it) for key, it in codex.scenarios.items()},
    }


def own_packs() -> dict[str, Path]:
    """The packs that can be saved into, by id."""
    return {
        key: it.path
        for key, it in available().items()
        if it.ruleset == RULESET and it.path.parent == home() / "mods"
    }


def check(sketch: Sketch) -> Json:
    """Each problem with the `path` to its cause; or with none, the armies drawn up as `figures`."""
    with _written(sketch) as file:
        try:
            content = catalogue.load(RULESET, sketch.mods, [("scenarios", file)])
        except ContentError as error:
            trails = dict(_trails(read_tree(file, []), ()))
            told = [
                {"path": trails.get(it.place, ()), "message": it.message}
                if it.place.file == str(file)
                else {"path": (), "message": str(it)}
                for it in error.problems
            ]
            return {"problems": told, "figures": {}}
    field = _field(content, sketch.id)
    figures, drawn_up = scene(field)["figures"], {}
    for side in field.state.sides.values():
        for key, place in ready_formation(field, side, "line").items():
            drawn_up[key] = figures[key] | place.model_dump() | {"presence": "standing"}
    return {"problems": [], "figures": drawn_up}


def play(sketch: Sketch, side: str, name: str) -> Session:
    """A saved battle on the draft, with a person on one side and the computer on the others."""
    _sound(sketch)
    with _written(sketch) as file:
        request = BattleRequest(str(file))
        return games.start_battle(request, players={side: HUMAN}, mods=sketch.mods, name=name)


def save(sketch: Sketch, pack: str, overwrite: bool = False) -> Path:
    """Write the draft into one of the user's packs, or a new one. Returns its file.

    Raises Conflict if the file is there already, unless `overwrite`.
    """
    for noun, id in (("scenario", sketch.id), ("pack", pack)):
        if not _FILE_NAME.fullmatch(id):
            raise Refusal(f"'{id}' cannot name a {noun}'s file; use up to 60 letters, digits and -")
    text = as_yaml(sketch.id, _sound(sketch))
    used = {read_manifest(it).id: it for it in sketch.mods}
    used.pop(pack, None)
    others = catalogue.load(RULESET, list(used.values()))
    if sketch.id in Codex(others).scenarios:
        raise Refusal(f"another pack has a scenario '{sketch.id}'; give yours another id")
    shelf = home() / "mods"
    folder = own_packs().get(pack, shelf / pack)
    taken = [*available(), *(it.id for it in others.packs)]
    if pack not in own_packs() and (pack in taken or os.path.lexists(folder)):
        raise Refusal(f"'{pack}' is taken by something that is no pack of yours; choose another id")
    within = Path("scenarios", f"{sketch.id}.yaml")
    if (folder / within.parent).resolve() != shelf.resolve() / folder.name / within.parent:
        raise Refusal(f"{folder / within.parent} is reached by a link; choose another pack")
    if os.path.lexists(folder / within) and not overwrite:
        raise Conflict(f"{folder / within} is there already")
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=shelf, prefix=".saving-") as scratch:
            trial = Path(scratch, folder.name)
            _stage(trial, folder, pack, list(used), {within: text})
            catalogue.load(RULESET, with_required([*used.values(), trial]))
            _put_in_place(trial, folder, within)
    except OSError as error:
        raise Refusal(f"cannot write in {folder}: {error.strerror or error}") from error
    return folder / within


def as_yaml(id: str, scenario: Scenario) -> str:
    """A pack's file for one scenario, laid out like the shipped ones."""
    lines = ["scenarios:", f"  {_flow(id)}:"]
    for key, value in _essentials(scenario).items():
        if key == "sides":
            lines.append("    sides:")
            for side, fields in value.items():
                lines += [f"      {_flow(side)}:", *_block(fields, 8)]
        elif key == "lairs":
            lines += ["    lairs:", *_block(value, 6)]
        elif key in ("terrain", "lessons"):
            lines.append(f"    {key}:")
            for first, *rest in (_block(each, 8) for each in value):
                lines += [f"      - {first.lstrip()}", *rest]
        else:
            lines += _block({key: value}, 4)
    return "\n".join(lines) + "\n"


def _block(fields: Json, depth: int) -> list[str]:
    lines, margin = [], " " * depth
    for key, value in fields.items():
        line = f"{margin}{_flow(key)}: {_flow(value)}"
        prose = isinstance(value, str) and value.isprintable() and all(value.split(" "))
        if prose and len(line) > _WIDTH:
            room = _WIDTH - depth - 2
            folded = textwrap.wrap(value, room, break_long_words=False, break_on_hyphens=False)
            lines += [f"{margin}{_flow(key)}: >-", *(f"{margin}  {each}" for each in folded)]
        else:
            lines.append(line)
    return lines


def _flow(value: object) -> str:
    style = '"' if isinstance(value, str) and not value.isprintable() else None
    text = yaml.safe_dump(
        [value],
        default_flow_style=True,
        default_style=style,
        allow_unicode=True,
        sort_keys=False,
        width=float("inf"),
    )
    return text.strip()[1:-1]


def _essentials(scenario: Scenario) -> Json:
    """What differs from the defaults, in the order of the shipped files."""
    data = scenario.model_dump(mode="json", exclude_defaults=True)
    data.pop("options", None)
    if options := {key: it for key, it in scenario.options if it != getattr(Options(), key)}:
        data["options"] = options
    sides = {key: _ordered(it, _SIDE_ORDER) for key, it in data["sides"].items()}
    return _ordered(_rounded(data | {"sides": sides}), (*_ORDER, "sides"))


def _ordered(fields: Json, first: Sequence[str]) -> Json:
    return {key: fields[key] for key in (*first, *fields) if key in fields}


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(it) for key, it in value.items()}
    if isinstance(value, list):
        return [_rounded(it) for it in value]
    if isinstance(value, float):
        return int(near) if (near := round(value, 2)).is_integer() else near
    return value


@contextmanager
def _written(sketch: Sketch) -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "draft.json")
        entry = _rounded(sketch.scenario) | {"id": sketch.id}
        file.write_text(json.dumps(entry, indent=1), encoding="utf-8")
        yield file


def _sound(sketch: Sketch) -> Scenario:
    with _written(sketch) as file:
        try:
            content = catalogue.load(RULESET, sketch.mods, [("scenarios", file)])
        except ContentError as error:
            raise Refusal("; also, ".join(it.message for it in error.problems[:5])) from error
    return content.get("scenarios", sketch.id, Scenario)


def _trails(node: Node, trail: Trail) -> Iterator[tuple[Place, Trail]]:
    yield node.place, trail
    if isinstance(node, Table):
        for key, value in node.values.items():
            yield node.keys[key], (*trail, key)
            yield from _trails(value, (*trail, key))
    elif isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from _trails(item, (*trail, index))


def _field(content: Content, scenario: str) -> Field:
    codex = Codex(content)
    state = muster.begin(codex, muster.requested_setup(codex, BattleRequest(scenario)))
    return Field(codex, state, lay_table(codex, state.ground))


def _specimen(codex: Codex, monster: str) -> Json:
    """A monster and its lair as a scene has them, for the page to draw wherever it is put."""
    side = {"faction": next(iter(codex.factions)), "zone": [[0, 0], [1, 1]]}
    ground = {"sides": {"side": side}, "lairs": {"lair": {"monster": monster, "at": [40, 30]}}}
    shown = scene(_field(codex.content.with_entries({"scenarios": {"it": ground}}), "it"))
    lair = shown["lairs"]["lair"]
    return {"name": lair["name"], "lair": lair, "figure": shown["figures"]["lair"]}


def _stage(trial: Path, folder: Path, pack: str, used: list[str], files: dict[Path, str]) -> None:
    """Make at `trial` the pack as it will be after the save."""
    if folder.exists():
        shutil.copytree(folder, trial, symlinks=True, ignore=shutil.ignore_patterns(".*"))
        manifest, required = manifest_of(folder), read_manifest(folder).requires
        if missing := [it for it in used if it not in required]:
            text = _requiring(read_text(manifest), [*required, *missing])
            files = files | {Path(manifest.name): text}
    else:
        head: Json = {"id": pack, "name": title(pack), "version": "1.0.0", "ruleset": RULESET}
        lines = _block(head | ({"requires": used} if used else {}), 0)
        files = files | {Path("pack.yaml"): "\n".join(lines) + "\n"}
    for within, text in files.items():
        (trial / within).parent.mkdir(parents=True, exist_ok=True)
        (trial / within).unlink(missing_ok=True)  # It may be a link to somewhere else.
        (trial / within).write_text(text, encoding="utf-8", newline="\n")


def _requiring(manifest: str, ids: list[str]) -> str:
    """A manifest with another `requires`, and its comments and layout otherwise as they were."""
    root: Any = yaml.compose(manifest, yaml.SafeLoader)
    line = f"requires: {_flow(ids)}"
    for key, value in root.value:
        if key.value == "requires":
            last = value.value[-1] if value.id == "sequence" and not value.flow_style else value
            return manifest[: key.start_mark.index] + line + manifest[last.end_mark.index :]
    start = next(key for key, _ in root.value if key.value == "ruleset").start_mark
    gap = ", " if root.flow_style else "\n" + " " * start.column
    return manifest[: start.index] + line + gap + manifest[start.index :]


def _put_in_place(trial: Path, folder: Path, within: Path) -> None:
    """Only by renames, and the manifest first, so that the pack loads at every moment."""
    if not folder.exists():
        trial.rename(folder)
        return
    (folder / within.parent).mkdir(exist_ok=True)
    if read_manifest(trial) != read_manifest(folder):
        manifest_of(trial).replace(manifest_of(folder))
    (trial / within).replace(folder / within)
