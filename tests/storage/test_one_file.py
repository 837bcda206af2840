"""A save at rest is one file, and only its own log is ever applied to it."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from skirmish.kernel import Refusal
from skirmish.storage import Conflict, delete_save
from skirmish.storage.folder import path_of
from skirmish.storage.save import Save, list_saves
from skirmish.storage.transfer import importing
from tests.play.duels import make_first_revision, sql
from tests.storage.sagas import create, files, fought, order, stands

ROOT = Path(__file__).parents[2]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and links")


def played(numbers, text=""):
    with closing(Save.open("saga")[0]) as save:
        for number in numbers:
            save.write(order(number, text=text * number))


def crashed(numbers, held=True, ending="os._exit(0)"):
    """Orders by a process that dies. While a backup is `held` open, they stay in the log."""
    code = "import os, signal; from tests.storage.sagas import *; save = Save.open('saga')[0]\n"
    code += "moment = save._database.moment()\n" * held
    code += f"for it in {numbers!r}: save.write(order(it, text='lost' * 900))\n{ending}"
    return subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode


def names(home):
    return sorted(path.name for path in home.iterdir())


@posix
def test_a_closed_terminal_leaves_one_whole_file(home):
    fought(0)
    assert crashed([2, 3], False, "os.kill(os.getpid(), signal.SIGHUP)") == -signal.SIGHUP
    assert names(home) == ["saga.skirmish"]
    assert stands() == 3


def test_a_saves_own_log_is_applied_even_when_both_files_were_moved(home, tmp_path, monkeypatch):
    fought(0)
    crashed([2, 3])
    assert "saga.skirmish-wal" in names(home)
    shutil.copytree(home, tmp_path / "moved")
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path / "moved"))
    assert stands() == 3
    assert names(tmp_path / "moved") == ["saga.skirmish"]


def test_a_log_that_was_folded_in_but_not_removed_is_still_its_own(home, caplog):
    fought(0)
    crashed([2, 3])
    log = (home / "saga.skirmish-wal").read_bytes()
    assert stands() == 3
    (home / "saga.skirmish-wal").write_bytes(log)
    assert stands() == 3
    assert (names(home), caplog.text) == (["saga.skirmish"], "")


@pytest.mark.slow
@pytest.mark.parametrize("theirs", range(1, 9))
def test_a_log_is_not_applied_to_another_copy_of_its_save(theirs, home, caplog):
    """The other copy is behind the log's start, level with it, within it, or beyond it."""
    fought(0)
    first = path_of("saga").read_bytes()
    played(range(2, theirs + 1), "theirs" * 999)
    other = path_of("saga").read_bytes()
    path_of("saga").write_bytes(first)
    played([2, 3])
    crashed([4, 5, 6])
    path_of("saga").write_bytes(other)
    assert [it.problem for it in list_saves()] == [None]
    assert path_of("saga").read_bytes() == other
    assert stands() == theirs
    assert sql("pragma integrity_check", "saga") == [("ok",)]
    assert names(home) == ["saga.skirmish", "saga.skirmish-foreign-log"]
    assert "another copy of this save" in caplog.text
    delete_save("saga")
    assert names(home) == []


def test_a_save_that_is_overwritten_while_open_refuses_the_next_order_and_stays_whole():
    fought(0)
    first = path_of("saga").read_bytes()
    played([2], "theirs")
    other = path_of("saga").read_bytes()
    path_of("saga").write_bytes(first)
    with closing(Save.open("saga")[0]) as save:
        save.write(order(2))
        path_of("saga").write_bytes(other)
        with pytest.raises(Conflict, match="replaced"):
            save.write(order(3))
    assert path_of("saga").read_bytes() == other


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_an_open_save_holds_no_file_so_that_windows_can_restore_or_delete_it(home):
    with closing(create()) as save:
        save.write(order(2))
        save.events()
        held = [os.path.realpath(each) for each in Path("/proc/self/fd").iterdir()]
        assert [each for each in held if each.startswith(str(home))] == []


@pytest.mark.slow
@posix
def test_a_linked_save_is_read_with_its_targets_log(home, tmp_path):
    fought(0)
    crashed([2, 3])
    (link := tmp_path / "link.skirmish").symlink_to(path_of("saga"))
    before = path_of("saga").read_bytes()
    with importing(link, "twin"):
        pass
    assert stands("twin") == 3
    assert path_of("saga").read_bytes() == before


@pytest.mark.slow
def test_old_saves_can_be_migrated_at_once():
    games = [f"saga {number}" for number in range(6)]
    for name in games:
        fought(0, name)
        make_first_revision(name)
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(stands, games)) == [1] * 6
    assert [sql("select count(*) from checkpoint", name) for name in games] == [[(0,)]] * 6


def test_a_folder_that_cannot_be_synced_still_takes_a_save(monkeypatch):
    def refuse(_):
        raise OSError(22, "Invalid argument")

    monkeypatch.setattr(os, "fsync", refuse)
    fought(0)
    assert stands() == 1


@pytest.mark.slow
def test_a_save_is_listed_soundly_while_another_process_plays_it(home):
    fought(0)
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(crashed, list(range(2, 150)), False)
        problems = set()
        while not playing.done():
            problems |= {it.problem for it in list_saves()}
    assert (playing.result(), problems, stands()) == (0, {None}, 149)


def test_a_newer_event_is_refused_and_the_save_is_untouched(home):
    fought(0)
    sql("update event set data = json_set(data, '$.version', 99)", "saga")
    before = files(home)
    with pytest.raises(Refusal, match="newer"):
        Save.open("saga")[0].events()
    assert files(home) == before
