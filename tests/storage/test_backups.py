import os
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from skirmish.kernel import Refusal
from skirmish.storage import Conflict, backups, delete_save, migrations, save_names
from skirmish.storage.backups import backed_up_names, delete_backups, list_backups, restore
from skirmish.storage.database import Moment
from skirmish.storage.folder import backup_folder, path_of, spare_name
from skirmish.storage.save import Save, list_saves
from tests.play.duels import make_first_revision, sql
from tests.storage.sagas import create, files, fought, order, reasons, settlement, stands


def backup_files():
    return sorted(backup_folder(path_of("saga")).glob("*.skirmish"))


def make_older():
    make_first_revision("saga")


def test_each_battle_is_backed_up_once_and_the_last_too():
    with closing(create()) as save:
        save.write(settlement(1))
        save.write(order(101, 2))
        save.write(replace(order(102, 2), finished=True))
        save.write(replace(order(103, 2), finished=True))
    assert reasons() == ["after-battle-1", "after-battle-2"]


def test_orders_do_not_wait_for_a_backup_which_holds_just_the_end_of_the_battle(monkeypatch):
    released, copy = threading.Event(), Moment.copy_into

    def slowly(moment, empty):
        assert released.wait(60)
        copy(moment, empty)

    monkeypatch.setattr(Moment, "copy_into", slowly)
    with closing(create()) as save:
        for change in (settlement(1), order(101, 2), settlement(2), order(201, 3)):
            save.write(change)
        assert reasons() == []
        released.set()
    for number, end in ((1, 100), (2, 200)):
        restore("saga", number)
        assert stands() == end


def test_the_latest_battles_and_every_tenth_are_kept(monkeypatch):
    monkeypatch.setattr(backups, "KEPT", 2)
    fought(1)
    restore("saga")
    abandoned = backup_folder(path_of("saga")) / ".killed.new"
    abandoned.touch()
    os.utime(abandoned, (0, 0))
    with closing(Save.open("saga")[0]) as save:
        for battle in (9, 10, 11, 20, 30, 31, 32, 33):
            save.write(settlement(battle))
    assert reasons() == ["before-restore", *(f"after-battle-{it}" for it in (20, 30, 32, 33))]
    assert not abandoned.exists()


def test_a_failed_backup_is_a_warning_and_the_order_stands(home, caplog):
    with closing(create()) as save:
        (home / "backups").touch()
        save.write(settlement(1))
        save.write(order(101, 2))
    assert "battle 1 of 'saga' is saved, but has no backup" in caplog.text
    assert stands() == 101


def test_a_save_with_a_hidden_fault_makes_no_backup_to_push_out_sound_ones(caplog):
    fought(1)
    [(page,)] = sql("select rootpage from sqlite_master where name = 'artifact'", "saga")
    with path_of("saga").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with closing(Save.open("saga")[0]) as save:
        save.write(settlement(2))
    assert reasons() == ["after-battle-1"]
    assert "damaged" in caplog.text


def test_a_migration_comes_after_a_backup_and_listing_makes_neither(home):
    fought(0)
    make_older()
    before = files(home)
    assert [it.problem for it in list_saves()] == [None]
    assert files(home) == before
    assert (stands(), stands(), reasons()) == (1, 1, ["before-migration"])
    assert sql("select * from alembic_version", "saga") == [(migrations.REVISIONS[-1],)]
    restore("saga")
    assert sql("select * from alembic_version", "saga") == [("0001",)]


def test_a_failed_backup_stops_a_migration(home):
    fought(0)
    make_older()
    (home / "backups").touch()
    before = files(home)
    with pytest.raises(Refusal, match="needs a backup"):
        Save.open("saga")
    assert files(home) == before


def test_newer_content_comes_after_a_backup_or_not_at_all(home):
    upgrade = replace(order(2), content={"units": {}})
    with closing(create()) as save:
        (home / "backups").touch()
        with pytest.raises(Refusal, match="needs a backup"):
            save.write(upgrade)
        (home / "backups").unlink()
        save.write(upgrade)
    assert (restore("saga")[0].reason, stands()) == ("before-upgrade", 1)


def test_a_restore_keeps_what_it_replaces_with_its_log_and_stops_an_open_window():
    fought(2)
    with closing(Save.open("saga")[0]) as window:
        window.write(order(201, 3))
        restored, kept = restore("SAGA", 1)
        assert (restored.reason, kept.number, stands()) == ("after-battle-1", 3, 100)
        with pytest.raises(Conflict, match="restored"):
            window.write(order(202, 3))
    assert (restore("saga")[0].number, stands()) == (2, 200)
    restore("saga", kept.number)
    assert stands() == 201


def test_a_damaged_save_is_restored_from_the_newest_sound_backup_and_its_bytes_are_kept():
    fought(2)
    for path in (backup_files()[1], path_of("saga")):
        path.write_bytes(spoilt := path.read_bytes()[:5000])
    assert [bool(it.holds.problem) for it in list_backups("saga")] == [False, True]
    restored, kept = restore("saga")
    assert (restored.number, stands()) == (1, 100)
    assert kept.holds.problem
    assert backup_files()[-1].read_bytes() == spoilt


@pytest.mark.parametrize(
    ("name", "number", "message"),
    [("saga", 2, "backup 2.*damaged"), ("saga", 9, "from 1, 2"), ("sage", 1, "mean 'saga'")],
)
def test_a_restore_that_cannot_be_done_changes_nothing(name, number, message, home):
    fought(2)
    backup_files()[1].write_bytes(backup_files()[1].read_bytes()[:-1])
    before = files(home)
    with pytest.raises(Refusal, match=message):
        restore(name, number)
    assert files(home) == before


def test_a_new_game_neither_takes_nor_thins_out_a_deleted_namesakes_backups():
    fought(2)
    delete_save("saga")
    fought(1, "Saga")
    assert (backed_up_names(), reasons()) == (["Saga", "Saga deleted"], ["after-battle-1"])
    assert restore("saga deleted")[1] is None
    assert (stands("saga deleted"), stands()) == (200, 100)
    assert (delete_backups("saga"), backed_up_names()) == (1, ["Saga deleted"])
    with pytest.raises(Refusal, match="no backups"):
        restore("saga")


@pytest.mark.parametrize(
    "name", ['it\'s "a war"', "Война 龍 حرب", "../../up", "/tmp/x", "..", "a\\[b]*", "🐉" * 57]
)
def test_backups_and_copies_of_any_name_stay_in_the_data_folder(name, home):
    fought(1, name)
    delete_save(name)
    assert backed_up_names() == [name]
    restore(name)
    copy = spare_name(name, "before rollback")
    with closing(Save.open(name)[0]) as save:
        save.write_keeping(order(101, 2), copy)
    assert (sorted(save_names()), stands(copy)) == (sorted([name, copy]), 100)
    places = sorted(path.relative_to(home).parts[:-2] for path in files(home.parent))
    assert places == [(), (), ("backups",)]
