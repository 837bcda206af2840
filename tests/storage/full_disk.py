"""Run with a small file system as the data folder, and a roomy folder as the argument."""

import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from skirmish.kernel import Refusal
from skirmish.storage import home
from skirmish.storage.backups import restore
from skirmish.storage.save import Save, list_saves
from skirmish.storage.transfer import export_save, importing
from tests.storage.sagas import create, fought, order, reasons, settlement, stands


def fill(leaving=0):
    with (home() / "filler").open("wb", buffering=0) as filler:
        with suppress(OSError):
            while True:
                filler.write(bytes(65536))
        filler.truncate(filler.tell() - leaving)


def bring_in(file):
    with importing(file, "twin"):
        pass


def main(export):
    fought(1)
    with closing(Save.open("saga")[0]) as save:
        fill()
        with pytest.raises(Refusal, match="disk is full"):
            save.write(settlement(2))
        fill(leaving=2**20)
        save.write(settlement(2))
    assert reasons() == ["after-battle-1"]

    fill()
    assert [(it.chapter, it.problem) for it in list_saves()] == [(3, None)]
    export_save("saga", export)
    for attempt in (
        lambda: Save.open("saga")[0].write(order(201, 3)),
        lambda: create("other"),
        lambda: restore("saga"),
        lambda: bring_in(export),
        lambda: export_save("saga", home() / "saga.zip"),
    ):
        with pytest.raises(Refusal, match=r"full|No space"):
            attempt()

    (home() / "filler").unlink()
    assert stands() == 200
    assert {path.name for path in home().iterdir()} == {"backups", "saga.skirmish"}
    bring_in(export)
    assert stands("twin") == 200


if __name__ == "__main__":
    main(Path(sys.argv[1], "saga.zip"))
