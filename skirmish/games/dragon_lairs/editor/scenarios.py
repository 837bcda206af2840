"""Editing Dragon Lairs scenarios: what they can hold, and checking, playing and saving a draft.

A draft is a scenario as JSON. It is checked by writing it out and loading it as any file is loaded,
and a save is tried on a copy of its pack first, so the editor has no rules of its own.
"""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.editor.pack_staging import put_in_place, stage
from skirmish.games.dragon_lairs.editor.scenario_files import as_yaml, essentials, rounded
from skirmish.games.dragon_lairs.editor.wire import Materials, Problem, Specimen, Verdict
from skirmish.games.dragon_lairs.rules import muster
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, lay_table
from skirmish.games.dragon_lairs.rules.content import Codex, Scenario
from skirmish.games.dragon_lairs.rules.deployment import ready_formation
from skirmish.games.dragon_lairs.rules.victory import PRIZE_REACH
from skirmish.games.dragon_lairs.views.scene import scene
from skirmish.games.dragon_lairs.views.scene_types import FigureShown
from skirmish.kernel import Json, Refusal
from skirmish.mods import available, with_required
from skirmish.packs import Content, ContentError, Place, Trail, read_manifest
from skirmish.packs.nodes import Items, Node, Table
from skirmish.packs.reading import read_tree
from skirmish.play import catalogue, starting
from skirmish.play.session import Session
from skirmish.play.session_view import HUMAN
from skirmish.storage import Conflict, home

RULESET = "dragon-lairs"

_FILE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[^\W_][\w-]{0,59}", re.IGNORECASE)


@dataclass(frozen=True)
class Sketch:
    """A draft, with the id that it is to have and the mods that it is made with."""

    id: str
    scenario: Json
    mods: Sequence[Path] = ()


def palette(mods: Sequence[Path]) -> Materials:
    """What a scenario can be made from, and those that there are to start from."""
    content = catalogue.load(RULESET, mods)
    codex = Codex(content)
    return {
        "terrain": {
            key: {
                "name": it.name,
                "blocks_bases": it.blocks_bases,
                "blocks_sight": it.blocks_sight,
                "cost": it.cost,
            }
            for key, it in codex.terrain.items()
        },
        "factions": {
            key: {"name": it.name, "warband": it.warband} for key, it in codex.factions.items()
        },
        "units": {
            key: {"name": it.name, "faction": it.faction, "role": it.role, "cost": it.cost}
            for key, it in codex.units.items()
        },
        "items": {key: {"name": it.name, "text": it.text} for key, it in codex.items.items()},
        "monsters": {key: _specimen(codex, key) for key in codex.monsters},
        "prize_reach": PRIZE_REACH,
        "scenarios": {key: essentials(it) for key, it in codex.scenarios.items()},
    }


def own_packs() -> dict[str, Path]:
    """The packs that can be saved into, by id."""
    return {
        key: it.path
        for key, it in available().items()
        if it.ruleset == RULESET and it.path.parent == home() / "mods"
    }


def check(sketch: Sketch) -> Verdict:
    """Each problem with the `path` to its cause; or with none, the armies drawn up as `figures`."""
    with _written(sketch) as file:
        try:
            content = catalogue.load(RULESET, sketch.mods, [("scenarios", file)])
        except ContentError as error:
            trails = dict(_trails(read_tree(file, []), ()))
            told: list[Problem] = [
                {"path": trails.get(it.place, ()), "message": it.message}
                if it.place.file == str(file)
                else {"path": (), "message": str(it)}
                for it in error.problems
            ]
            return {"problems": told, "figures": {}}
    field = _field(content, sketch.id)
    figures = scene(field)["figures"]
    drawn_up: dict[str, FigureShown] = {}
    for side in field.state.sides.values():
        for key, place in ready_formation(field, side, "line").items():
            drawn_up[key] = {
                **figures[key],
                "at": list(place.at),
                "facing": place.facing,
                "presence": "standing",
            }
    return {"problems": [], "figures": drawn_up}


def play(sketch: Sketch, side: str, name: str) -> Session:
    """A saved battle on the draft, with a person on one side and the computer on the others."""
    _sound(sketch)
    with _written(sketch) as file:
        request = BattleRequest(str(file))
        return starting.start_battle(request, players={side: HUMAN}, mods=sketch.mods, name=name)


def save(sketch: Sketch, pack: str, overwrite: bool = False) -> Path:
    """Write the draft into one of the user's packs, or a new one. Returns its file.

    Raises Conflict if the file is there already, unless `overwrite`.
    """
    for noun, id in (("scenario", sketch.id), ("pack", pack)):
        if not _FILE_NAME.fullmatch(id):
            wanted = "use up to 60 letters, digits and -"
            if _FILE_NAME.fullmatch(joined := "-".join(id.split())):
                wanted = f"an id has no spaces, so try '{joined}'"
            raise Refusal(f"'{id}' cannot name a {noun}'s file; {wanted}")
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
            stage(trial, folder, pack, RULESET, list(used), {within: text})
            catalogue.load(RULESET, with_required([*used.values(), trial]))
            put_in_place(trial, folder, within)
    except OSError as error:
        raise Refusal(f"cannot write in {folder}: {error.strerror or error}") from error
    return folder / within


@contextmanager
def _written(sketch: Sketch) -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "draft.json")
        entry = rounded(sketch.scenario) | {"id": sketch.id}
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


def _field(content: Content, scenario: str) -> Battlefield:
    codex = Codex(content)
    state = muster.begin(codex, muster.requested_setup(codex, BattleRequest(scenario)))
    return Battlefield(codex, state, lay_table(codex, state.ground))


def _specimen(codex: Codex, monster: str) -> Specimen:
    """A monster and its lair as a scene has them, for the page to draw wherever it is put."""
    side = {"faction": next(iter(codex.factions)), "zone": [[0, 0], [1, 1]]}
    ground = {"sides": {"side": side}, "lairs": {"lair": {"monster": monster, "at": [40, 30]}}}
    shown = scene(_field(codex.content.with_entries({"scenarios": {"it": ground}}), "it"))
    lair = shown["lairs"]["lair"]
    return {"name": lair["name"], "lair": lair, "figure": shown["figures"]["lair"]}
