"""A really full disk, a really read-only folder, a second process, and files that are no saves."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

from skirmish.cli.application import cli
from skirmish.kernel import Refusal
from skirmish.storage import Conflict, delete_save
from skirmish.storage.backups import restore
from skirmish.storage.folder import path_of
from skirmish.storage.save import Save, list_saves
from skirmish.storage.transfer import export_save
from skirmish.web.application import application
from tests.play.duels import sql
from tests.storage.sagas import create, files, fought, order, stands

ROOT = Path(__file__).parents[2]
NOBODY = 65534
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's mounts and users")


def python(code):
    return [sys.executable, "-c", f"from tests.storage.sagas import *\n{code}"]


@pytest.mark.slow
@linux
def test_a_full_disk_refuses_each_write_and_loses_nothing(home, tmp_path):
    home.mkdir()
    mount = 'mount -t tmpfs -o size=12m tmpfs "$SKIRMISH_HOME" && exec "$@"'
    within = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]
    if not shutil.which("unshare") or subprocess.run([*within, "true"]).returncode:
        pytest.skip("no file system can be mounted here")
    script = [sys.executable, "-m", "tests.storage.full_disk", str(tmp_path)]
    done = subprocess.run(within + script, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "battle 2 of 'saga' is saved, but has no backup: the disk is nearly full" in done.stderr


@contextmanager
def unprivileged():
    """Root may write anywhere."""
    if is_root := os.getuid() == 0:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)


@linux
@pytest.mark.parametrize("locked", ["", "saga.skirmish"])
def test_a_read_only_folder_or_file_can_be_read_and_exported_and_takes_orders_once_mended(
    locked, monkeypatch, tmp_path
):
    fought(1)  # Python's own files may be out of reach later, so all is imported now.
    export_save("saga", tmp_path / "first.zip")
    with unprivileged(), tempfile.TemporaryDirectory() as place:
        monkeypatch.setenv("SKIRMISH_HOME", str(home := Path(place, "home")))
        fought(1)
        before = files(home)
        (home / locked).chmod(0o500)
        assert [it.problem for it in list_saves()] == [None]
        export_save("saga", Path(place, "saga.zip"))
        if not locked:
            for attempt in (create, restore, delete_save):
                with pytest.raises(Refusal, match=r"data folder.*Permission denied"):
                    attempt("other" if attempt is create else "saga")
        with closing(Save.open("saga")[0]) as save:
            with pytest.raises(Refusal, match="read-only"):
                save.write(order(101, 2))
            assert files(home) == before
            (home / locked).chmod(0o700)
            save.write(order(101, 2))
        assert stands() == 101


def test_of_two_processes_that_give_an_order_at_once_one_is_told_and_the_other_stands():
    fought(0)
    code = "save = Save.open('saga')[0]; print(flush=True); input()\n"
    code += "try: save.write(order(2, text='theirs')); print('taken')\n"
    code += "except Exception as error: print(error)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        closing(Save.open("saga")[0]) as save,
        subprocess.Popen(python(code), cwd=ROOT, **pipes) as rival,
    ):
        rival.stdout.readline()
        print(file=rival.stdin, flush=True)
        told = {"ours": "taken"}
        try:
            save.write(order(2, text="ours"))
        except Conflict as conflict:
            told["ours"] = str(conflict)
        told["theirs"] = rival.stdout.read().strip()
        [event] = save.events(since=1)
    assert told.pop(event["text"]) == "taken"
    assert "played on in another window" in told.popitem()[1]
    assert sql("pragma integrity_check", "saga") == [("ok",)]


def test_an_order_is_not_lost_in_a_save_that_was_deleted_and_begun_again():
    with closing(create()) as window:
        window.write(order(2))
        delete_save("saga")
        fought(0)
        with pytest.raises(Conflict, match="deleted"):
            window.write(order(3))
    assert stands() == 1


def test_a_newer_save_that_was_left_with_a_log_is_untouched():
    fought(0)
    crash = f"import os, sqlite3; c = sqlite3.connect({str(path_of('saga'))!r}); "
    crash += "c.execute('update game set format = 99'); c.commit(); os._exit(0)"
    subprocess.run([sys.executable, "-c", crash], check=True)
    paths = [path_of("saga"), Path(f"{path_of('saga')}-wal")]
    before = [path.read_bytes() for path in paths]
    with pytest.raises(Refusal, match="newer"):
        Save.open("saga")
    assert "newer" in list_saves()[0].problem
    assert [path.read_bytes() for path in paths] == before


def test_unreadable_files_break_neither_the_list_nor_the_home_page(home):
    for name in ("cut", "newer", "sound"):
        fought(0, name)
    path_of("cut").write_bytes(path_of("cut").read_bytes()[:9000])
    sql("update game set format = 99", "newer")
    (home / "folder.skirmish").mkdir()
    stray = "diary\udcff" if sys.platform == "linux" else "diary"
    (home / f"{stray}.skirmish").write_bytes(b"dear diary")
    before = files(home)
    assert CliRunner().invoke(cli, ["campaign", "list"]).exit_code == 0
    listed = json.loads(CliRunner().invoke(cli, ["campaign", "list", "--json"]).stdout)
    with TestClient(application(), base_url="http://127.0.0.1:8642") as client:
        assert client.get("/").status_code == 200
        for games in (listed, client.get("/api/games").json()):
            assert [bool(it["problem"]) for it in games] == [True] * 4 + [False]
    for game in listed[:-1]:
        result = CliRunner().invoke(cli, ["resume", game["name"]])
        assert (result.exit_code, result.stderr) == (1, f"skirmish: {game['problem']}\n")
    assert files(home) == before
