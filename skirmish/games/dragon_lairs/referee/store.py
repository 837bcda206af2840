"""Where refereed battles are kept: a folder each, with a cover and then a page for every call.

A page appears whole or not at all, and is never changed. Undo tears the last one out.
"""

import json
import re
import shutil
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from skirmish.kernel import Json, Refusal
from skirmish.storage.folder import appearing_whole, home

_ID = re.compile(r"[0-9a-f]{12}")


class RefereeStore:
    def __init__(self, id: str) -> None:
        self.id, self._folder = id, _shelf() / id
        if not (_ID.fullmatch(id) and (self._folder / "cover.json").is_file()):
            raise Refusal("there is no such battle; it may have been deleted")

    @classmethod
    def create(cls, cover: Json, content: Json, first: Json) -> "RefereeStore":
        id = uuid4().hex[:12]
        for name, data in (("content", content), ("page-0", first), ("cover", cover)):
            _write(_shelf() / id / f"{name}.json", data)
        return cls(id)

    def read(self, name: str) -> Json:
        try:
            data: Json = json.loads((self._folder / f"{name}.json").read_text(encoding="utf-8"))
        except (OSError, ValueError) as error:
            raise Refusal(f"cannot read {name}.json in {self._folder}") from error
        return data

    def last(self) -> int:
        numbers = (each.stem.removeprefix("page-") for each in self._folder.glob("page-*.json"))
        return max((int(each) for each in numbers if each.isdecimal()), default=0)

    def add(self, number: int, page: Json) -> None:
        _write(self._folder / f"page-{number}.json", page)

    def tear_out(self, number: int) -> None:
        (self._folder / f"page-{number}.json").unlink(missing_ok=True)

    def burn(self) -> None:
        shutil.rmtree(self._folder)


def listed() -> list[Json]:
    """Every battle that can be read, the latest first."""
    covers = sorted(_shelf().glob("*/cover.json"), key=lambda it: -it.parent.stat().st_mtime)
    found = []
    for each in covers:
        with suppress(Refusal):
            book = RefereeStore(each.parent.name)
            cover = book.read("cover")
            found.append({"id": book.id, "calls": book.last()} | cover["heading"])
    return found


def delete(id: str) -> None:
    RefereeStore(id).burn()


def _shelf() -> Path:
    return home() / "refereed"


def _write(path: Path, data: Json) -> None:
    with appearing_whole(path) as draft:
        draft.write_text(json.dumps(data), encoding="utf-8")
