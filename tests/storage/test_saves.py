import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect
from sqlmodel import SQLModel, create_engine

from skirmish.kernel import Refusal
from skirmish.storage import Change, Header, Snapshot, database, delete_save, migrations, save_names
from skirmish.storage.folder import appearing_whole, free_path, path_of, spare_name
from skirmish.storage.inspection import copy_into
from skirmish.storage.save import Save, list_saves
from tests.play.duels import make_first_revision, sql

HEADER = Header("battle", "duel", "A duel", {"ann": "human"})


def change(sequence=1, **facts):
    events = [{"type": "tick", "sequence": sequence, "chapter": sequence} | facts]
    return Change(Snapshot({"at": sequence}, None, sequence, 0), events=events)


def create(name="duel"):
    return Save.create(name, HEADER, {"units": {}}, change())


def copy_save(source, target):
    with appearing_whole(target) as draft:
        copy_into(draft, source, "duel")


def run(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return done.stdout.strip()


def test_the_migrations_build_what_the_models_describe():
    with create_engine("sqlite://").begin() as connection:
        migrations.upgrade(connection)
        assert migrations.revision_of(connection) == migrations.REVISIONS[-1]
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
        for name, table in SQLModel.metadata.tables.items():
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == [column.name for column in table.primary_key]


def test_a_save_of_the_first_revision_is_brought_up_to_date_with_all_that_it_held():
    create().close()
    make_first_revision()
    save, header, _, snapshot = Save.open("duel")
    assert (header, snapshot, save.events()) == (HEADER, change().snapshot, change().events)
    assert save.checkpoints() == []
    with save._database.transaction() as connection:
        assert migrations.revision_of(connection) == migrations.REVISIONS[-1]
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_a_copy_is_one_file_with_what_is_still_in_the_log_and_replaces_nothing(tmp_path):
    save = create()
    save.write(change(2))
    copy_save(path_of("duel"), tmp_path / "backups" / "monday")
    assert [path.name for path in (tmp_path / "backups").iterdir()] == ["monday"]
    copy_save(tmp_path / "backups" / "monday", free_path("twin"))
    save.write(change(3))
    with pytest.raises(Refusal, match="already"):
        copy_save(path_of("duel"), path_of("twin"))
    assert Save.open("twin")[3] == change(2).snapshot
    assert sql("pragma journal_mode", "twin") == [("wal",)]


@pytest.mark.parametrize("name", ["duel", "x" * 60, "🐉" * 57])
def test_a_spare_name_is_fit_and_unused(name):
    for ending in ("copy", "copy 2"):
        create(spare := spare_name(name, "copy")).close()
        assert spare.startswith(name[:40])
        assert spare.endswith(ending)


def test_a_save_is_durable_and_gives_back_what_it_was_given():
    create().write(change(2))
    save, header, content, snapshot = Save.open("duel")
    assert (header, content, snapshot) == (HEADER, {"units": {}}, change(2).snapshot)
    assert save.events(chapter=2) == save.events(since=1) == change(2).events
    with save._database.transaction() as connection:
        pragmas = [f"PRAGMA {each}" for each in ("journal_mode", "synchronous", "fullfsync")]
        assert [connection.exec_driver_sql(each).scalar() for each in pragmas] == ["wal", 2, 1]


@pytest.mark.slow
def test_opening_needs_neither_alembic_nor_any_event():
    create().close()
    sql("drop table event")
    code = "import sys; from skirmish.storage.save import Save; Save.open('duel')"
    assert run(f"{code}; print('alembic' in sys.modules)") == "False"


def test_listing_does_not_drop_the_locks_of_an_open_save():
    save = create()
    save.write(change(2))
    list_saves()
    # If this process had lost its lock, the other would take the log away as it closed.
    visit = f"import sqlite3; c = sqlite3.connect({str(path_of('duel'))!r}); "
    visit += "print(c.execute('select count(*) from event').fetchone()[0]); c.close()"
    assert run(visit) == "2"
    save.write(change(3))
    assert run(visit) == "3"


@pytest.mark.parametrize(
    "name",
    ["my war", 'it\'s "war"', "Война 龍 🐉", "../up", "/etc/x", "a\\b", "..", "CON", "50%2F?#"],
)
def test_any_line_of_text_is_a_name_and_stays_in_the_folder(name, home):
    create(name).close()
    assert save_names() == [name]
    assert [path.parent for path in home.parent.rglob("*") if path.is_file()] == [home]
    with closing(Save.open(name)[0]) as save:
        assert save.name == name
    delete_save(name)
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("name", ["", "  ", "a\nb", "a\0b", "\udcff", "x" * 61, "🐉" * 60])
def test_an_unfit_name_is_refused(name):
    with pytest.raises(Refusal, match="name"):
        create(name)
    assert save_names() == []


@pytest.mark.parametrize("again", ["Café", "CAFÉ", "Cafe\u0301 "])
def test_a_name_in_use_is_refused(again):
    create("Café").close()
    with pytest.raises(Refusal, match="already a saved game called 'Café'"):
        create(again)


def test_an_unknown_name_gets_the_nearest_spelling():
    create().close()
    with pytest.raises(Refusal, match="did you mean 'duel'"):
        Save.open("dual")


def test_a_new_save_appears_whole_or_not_at_all(home):
    doubled = change()
    doubled.events *= 2
    with pytest.raises(Refusal, match="cannot save"):
        Save.create("duel", HEADER, {}, doubled)
    assert list(home.iterdir()) == []


def test_a_data_folder_that_cannot_be_made_is_refused(home):
    home.touch()
    with pytest.raises(Refusal, match="SKIRMISH_HOME"):
        create()


def foreign_database(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("create table recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:8192]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "damaged"),
        (lambda path: path.write_bytes(b""), "not a Skirmish save"),
        (lambda path: path.write_bytes(b"dear diary " * 99), "not a Skirmish save"),
        (foreign_database, "not a Skirmish save"),
        (lambda _: sql("update alembic_version set version_num = '9999'"), "newer"),
        (lambda _: sql("update game set format = 9999"), "newer"),
        (lambda _: sql("update game set players = '{'"), "damaged"),
        (lambda _: sql("update game set players = '[1]'"), "damaged"),
        (lambda _: sql("update game set format = 'new'"), "damaged"),
        (lambda _: sql("update game set title = x'ff'"), "damaged"),
    ],
)
def test_an_unreadable_file_is_refused_untouched_and_listed(spoil, message, home):
    create().close()
    create("sound").close()
    spoil(path_of("duel"))
    before = {path: path.read_bytes() for path in home.iterdir()}
    with pytest.raises(Refusal, match=message):
        Save.open("duel")
    spoilt, sound = list_saves()
    assert message in spoilt.problem
    assert (sound.name, sound.title, sound.problem) == ("sound", "A duel", None)
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_full_disk_is_refused_and_the_save_stays_whole():
    save = create()
    connect = save._database._connect

    def cramped(writing):
        connection = connect(writing)
        connection.execute("PRAGMA max_page_count=1")
        return connection

    save._database._connect = cramped
    with pytest.raises(Refusal, match="disk is full"):
        save.write(change(2, text="x" * 100_000))
    assert Save.open("duel")[3] == change().snapshot


def test_a_save_that_another_program_holds_is_refused_until_it_lets_go(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    save = create()
    with closing(sqlite3.connect(path_of("duel"))) as rival:
        rival.execute("begin immediate")
        with pytest.raises(Refusal, match="another program"):
            save.write(change(2))
    save.write(change(2))
    assert len(save.events()) == 2


def test_an_order_to_a_deleted_save_is_refused():
    save = create()
    delete_save("duel")
    with pytest.raises(Refusal, match="deleted"):
        save.write(change(2))
