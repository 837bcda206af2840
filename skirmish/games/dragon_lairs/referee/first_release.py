"""Release 1.0 kept a refereed battle as a folder, with a JSON page for each call.

Such a folder is read once, into a save beside it, and is left as it was.
"""

import json
from dataclasses import asdict
from pathlib import Path

from skirmish.games.dragon_lairs.referee.rules import CALL, REFEREE
from skirmish.kernel import Json, Position, Refusal
from skirmish.storage import Change, Header, Mark, Snapshot
from skirmish.storage.folder import draft_beside, refusing
from skirmish.storage.save import Save


def holds_a_battle(folder: Path) -> bool:
    return (folder / "cover.json").is_file()


def migrate(folder: Path, save: Path, header: Header) -> None:
    """Every call can still be undone."""
    try:
        cover, content = _read(folder / "cover.json"), _read(folder / "content.json")
        count = len(list(folder.glob("page-*.json")))
        changes = _changes(cover, [_read(folder / f"page-{it}.json") for it in range(count)])
        first = changes.pop(0)
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise Refusal(f"cannot read the battle in {folder}: {error}") from error
    with refusing("write to"), draft_beside(save) as draft:
        draft.unlink()
        made = Save.create_at(draft, header, content, first)
        for change in changes:
            made.write(change)
        draft.replace(save)


def _changes(cover: Json, pages: list[Json]) -> list[Change]:
    changes: list[Change] = []
    sequence = 0
    for number, page in enumerate(pages):
        kept = {key: cover[key] for key in ("heading", "muster", "mustered")}
        state = kept | {"top": page["state"], "calls": number}
        position = Position(state, cover["seed"], page["rolls"], real_dice=[REFEREE])
        lines = [("noted", line) for line in page["log"][-1]] if number else []
        events = [
            {"type": kind, "words": line, "text": line, "sequence": at, "chapter": 1}
            for at, (kind, line) in enumerate([(CALL, ""), *lines] * bool(number), sequence + 1)
        ]
        sequence += len(events)
        mark = Mark(REFEREE, changes[-1].snapshot) if changes else None
        snapshot = Snapshot(asdict(position), None, sequence, number)
        changes.append(Change(snapshot, events=events, mark=mark))
    return changes


def _read(path: Path) -> Json:
    data: Json = json.loads(path.read_text(encoding="utf-8"))
    return data
