"""The keys in links, and the private files that keep them from one run to the next.

A game's keys lie beside its save, so a save can be passed on without them. The save holds only a
random mark, which ties the keys to this game and not to a later one of the same name.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter

from skirmish.kernel import Refusal
from skirmish.packs import Model
from skirmish.storage import folder
from skirmish.storage.outputs import write_text

_ENDING = "-links"

Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}$")]


class Keys(Model):
    mark: int
    seats: dict[str, Key]
    spectators: Key
    of_league: bool = False
    """Then a seat is a warband's place in the league, and in each of its fixtures."""

    def holders(self) -> dict[str, str | None]:
        """By key, the seat that it opens, or None for the spectators'."""
        return {key: seat for seat, key in self.seats.items()} | {self.spectators: None}


def new_key() -> str:
    return secrets.token_urlsafe(16)


def host_key() -> str:
    path = folder.home() / ".host-key"
    with suppress(OSError, ValueError):
        return TypeAdapter(Key).validate_python(path.read_text(encoding="utf-8"))
    _write_private(path, key := new_key())
    return key


def stored() -> dict[Path, Keys]:
    """By save, the keys that earlier runs left. Damaged ones are as good as none."""
    found = {}
    for path in folder.home().glob(f"*{folder.SUFFIX}{_ENDING}"):
        save = path.with_name(path.name.removesuffix(_ENDING))
        with suppress(OSError, ValueError):
            found[save] = Keys.model_validate_json(path.read_text(encoding="utf-8"))
    return found


def store(save: Path, keys: Keys) -> None:
    _write_private(_beside(save), keys.model_dump_json(exclude_defaults=True))


def discard(save: Path) -> None:
    try:
        _beside(save).unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"cannot remove the game's links: {error.strerror}") from error


def mark_of(save: Path, *, anew: bool = False) -> int:
    """The number that SQLite keeps in a file's header for its user. A new save has 0."""
    from skirmish.storage.database import Database

    with Database(save, folder.name_of(save)).transaction("share") as connection:
        if anew:
            connection.exec_driver_sql(f"PRAGMA user_version={1 + secrets.randbelow(2**31 - 1)}")
        return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


@contextmanager
def kept_for_a_league(name: str) -> Iterator[None]:
    """A league's links outlive a restore, even of a backup that is older than they are."""
    from skirmish.storage.database import Database

    leagues = {save: keys for save, keys in stored().items() if keys.of_league}
    save = folder.named(name, leagues)
    yield
    if save:
        store(save, keys := leagues[save])
        with Database(save, folder.name_of(save)).transaction("share") as connection:
            connection.exec_driver_sql(f"PRAGMA user_version={keys.mark:d}")


def _beside(save: Path) -> Path:
    return save.with_name(save.name + _ENDING)


def _write_private(path: Path, text: str) -> None:
    with folder.refusing("write to"):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, text, private=True)


def save_of(name: str) -> Path:
    return folder.path_of(name)


def name_of(save: Path) -> str:
    return folder.name_of(save)
