"""Every file that a command writes is written whole, or not at all."""

import errno
import os

import pytest

COMMANDS = [
    "print c --out out.html",
    "campaign chronicle c --out out.html",
    "campaign export c out.zip --force",
    "simulate count-out -n 2 --jobs 1 --csv out.csv",
    "mod schema --out out.json",
    "mod pack dwarves --out out.zip",
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


def fill_the_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_leaves_the_earlier_file(command, camp, folder, monkeypatch):
    out = folder / next(word for word in command.split() if word.startswith("out."))
    out.write_bytes(b"earlier")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        assert "No space" in camp(command, status=1).stderr
    assert {it: it.read_bytes() for it in folder.iterdir()} == {out: b"earlier"}
    camp(command)
    assert out.read_bytes() != b"earlier"


def test_a_full_disk_leaves_no_half_of_a_new_pack(skirmish, folder, monkeypatch):
    fill_the_disk(monkeypatch)
    assert "No space" in skirmish("mod new pack", status=1).stderr
    assert list(folder.iterdir()) == []


def test_no_output_replaces_a_saved_game(camp):
    before = camp.saves()
    for command in ("mod schema --out", "simulate count-out -n 1 --csv"):
        assert "saved game" in camp(command, camp.home / "c.skirmish", status=1).stderr
    assert camp.saves() == before
