"""Where refereed battles are kept: a save each, in `refereed/`, apart from the games."""

import re
import shutil
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock
from uuid import uuid4

from skirmish.games.dragon_lairs.referee import first_release
from skirmish.games.dragon_lairs.referee.rules import (
    REFEREE,
    REFEREED,
    RefereedBattle,
    RefereedGame,
)
from skirmish.games.dragon_lairs.referee.wire import ListedBattle
from skirmish.games.dragon_lairs.ruleset import RULESET
from skirmish.kernel import Refusal
from skirmish.packs import Content
from skirmish.play import HUMAN, Session, catalogue
from skirmish.play.starting import begin, resumed_as
from skirmish.storage import Header, folder
from skirmish.storage.save import Save

_ID = re.compile(r"[0-9a-f]{12}")
_HEADER = Header(REFEREED, RULESET.id, "A real table", {REFEREE: HUMAN})
_MIGRATING = Lock()


def create(content: Content, state: RefereedBattle) -> str:
    """Returns its id."""
    id = uuid4().hex[:12]
    begin(_HEADER, content, RefereedGame(content), state, None, _file(id), [REFEREE]).close()
    return id


def session_of(id: str) -> Session:
    """The page asks for odds at every tap, so the content is read once."""
    path = _existing(id)
    save, header, _, snapshot = Save.at(path, id)
    kind = _game_type(path)
    return resumed_as(kind, save, header, snapshot)


def listed() -> list[ListedBattle]:
    """Every battle that can be read, the latest first."""
    changed = {it.stem: it.stat().st_mtime for it in sorted(_folder().glob("*"), reverse=True)}
    found = []
    for id in sorted(changed, key=changed.__getitem__, reverse=True):
        with suppress(Refusal, LookupError):
            state = Save.at(_existing(id), id)[3].position["state"]
            heading = state["heading"]
            found.append(
                ListedBattle(
                    id=id,
                    calls=state["calls"],
                    title=heading["title"],
                    armies=heading["armies"],
                    campaign=heading["campaign"],
                    battle=heading["battle"],
                )
            )
    return found


def delete(id: str) -> None:
    path = _existing(id)
    with folder.refusing("delete from"):
        if first_release.holds_a_battle(_folder() / id):
            shutil.rmtree(_folder() / id)
        folder.remove(path)


@lru_cache(maxsize=8)
def _game_type(path: Path) -> RefereedGame:
    return RefereedGame(Content.load(catalogue.schema_of(RULESET.id), Save.at(path, path.stem)[2]))


def _existing(id: str) -> Path:
    with _MIGRATING:
        if _ID.fullmatch(id):
            if not _file(id).exists() and first_release.holds_a_battle(_folder() / id):
                first_release.migrate(_folder() / id, _file(id), _HEADER)
            if _file(id).exists():
                return _file(id)
    raise Refusal("there is no such battle; it may have been deleted")


def _file(id: str) -> Path:
    return _folder() / f"{id}{folder.SUFFIX}"


def _folder() -> Path:
    return folder.home() / "refereed"
