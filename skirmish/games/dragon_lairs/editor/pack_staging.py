"""Adding a file to a user's pack: first to a copy that can be tried, then to the pack itself."""

import shutil
from pathlib import Path
from typing import Any

import yaml

from skirmish.games.dragon_lairs.editor.scenario_files import block, flow
from skirmish.kernel import Json
from skirmish.packs import read_manifest
from skirmish.packs.decoding import read_text
from skirmish.packs.folders import manifest_of
from skirmish.packs.model import title
from skirmish.packs.reading import LOADER


def stage(
    trial: Path, folder: Path, pack: str, ruleset: str, used: list[str], files: dict[Path, str]
) -> None:
    """Make at `trial` the pack as it will be after the save."""
    if folder.exists():
        shutil.copytree(folder, trial, symlinks=True, ignore=shutil.ignore_patterns(".*"))
        manifest, required = manifest_of(folder), read_manifest(folder).requires
        if missing := [it for it in used if it not in required]:
            text = _requiring(read_text(manifest), [*required, *missing])
            files = files | {Path(manifest.name): text}
    else:
        head: Json = {"id": pack, "name": title(pack), "version": "1.0.0", "ruleset": ruleset}
        lines = block(head | ({"requires": used} if used else {}), 0)
        files = files | {Path("pack.yaml"): "\n".join(lines) + "\n"}
    for within, text in files.items():
        (trial / within).parent.mkdir(parents=True, exist_ok=True)
        (trial / within).unlink(missing_ok=True)  # It may be a link to somewhere else.
        (trial / within).write_text(text, encoding="utf-8", newline="\n")


def _requiring(manifest: str, ids: list[str]) -> str:
    """A manifest with another `requires`, and its comments and layout otherwise as they were."""
    root: Any = yaml.compose(manifest, LOADER)
    line = f"requires: {flow(ids)}"
    for key, value in root.value:
        if key.value == "requires":
            last = value.value[-1] if value.id == "sequence" and not value.flow_style else value
            return manifest[: key.start_mark.index] + line + manifest[last.end_mark.index :]
    start = next(key for key, _ in root.value if key.value == "ruleset").start_mark
    gap = ", " if root.flow_style else "\n" + " " * start.column
    return manifest[: start.index] + line + gap + manifest[start.index :]


def put_in_place(trial: Path, folder: Path, within: Path) -> None:
    """Only by renames, and the manifest first, so that the pack loads at every moment."""
    if not folder.exists():
        trial.rename(folder)
        return
    (folder / within.parent).mkdir(exist_ok=True)
    if read_manifest(trial) != read_manifest(folder):
        manifest_of(trial).replace(manifest_of(folder))
    (trial / within).replace(folder / within)
