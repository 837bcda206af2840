import os
import stat
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from skirmish.mods import archives
from skirmish.web.open_games import OpenGames
from tests.mods.workshop import DWARVES, manifest, shell, write_pack  # noqa: F401


def write_zip(files):
    with ZipFile("p.zip", "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)


def installed(skirmish):
    return [it["id"] for it in skirmish.json("mod list") if it["source"] == "installed"]


def link():
    entry = ZipInfo("more.yaml")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def test_a_zip_with_one_top_folder_is_played_installed_and_removed(skirmish):
    write_zip({"top/pack.yaml": manifest("hill"), "top/a.yaml": DWARVES, "__MACOSX/x": ""})
    assert "Rune Axes" in skirmish("list items --mod p.zip").stdout
    skirmish("mod install p.zip")
    assert "Rune Axes" in skirmish("list items --mod hill").stdout
    assert "did you mean 'hill'" in skirmish("list items --mod hil", status=1).stderr
    skirmish("mod remove hill")
    assert installed(skirmish) == []


def test_only_a_sound_pack_replaces_one_and_only_when_asked(skirmish):
    skirmish("mod install", write_pack("p", DWARVES))
    assert "--replace" in skirmish("mod install p", status=1).stderr
    skirmish("mod install --replace", write_pack("p", "units: {x: {}}"), status=1)
    copy = skirmish.home / "mods/p/things.yaml"
    assert copy.read_text(encoding="utf-8") == DWARVES
    skirmish("mod install --replace", write_pack("p", "# nothing"))
    assert copy.read_text(encoding="utf-8") == "# nothing"


@pytest.mark.parametrize("name", ["../out.txt", "a/../../out.txt", "..\\out.txt", "C:out", link()])
def test_a_zip_entry_cannot_escape(skirmish, tmp_path, name):
    write_zip({"pack.yaml": manifest("p"), name: "x"})
    assert "the entry" in skirmish("mod install p.zip", status=1).stderr
    assert [it.name for it in tmp_path.rglob("*") if it.is_file()] == ["p.zip"]


def test_a_zip_that_unpacks_too_large_is_refused(skirmish, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 2**20)
    write_zip({"pack.yaml": manifest("p"), "big.txt": "0" * 2**20})
    assert "over 10,000 files or 1 MB" in skirmish("mod install p.zip", status=1).stderr


def test_a_file_that_is_no_zip_is_refused(skirmish):
    Path("p.zip").write_bytes(b"PK")
    assert "sound zip" in skirmish("mod install p.zip", status=1).stderr


def test_a_problem_in_a_zip_is_placed_in_the_zip(skirmish):
    write_zip({"pack.yaml": manifest("p"), "a.yaml": "unitz: {}"})
    assert skirmish("mod check p.zip", status=1).stderr.startswith(f"{Path('p.zip/a.yaml')}:1:1:")


def test_an_id_of_dots_is_installed_among_the_mods(skirmish):
    write_zip({"pack.yaml": manifest("..")})
    assert Path(skirmish.json("mod install p.zip")["path"]).resolve().parent.name == "mods"
    assert installed(skirmish) == [".."]


def test_packing_is_reproducible_and_leaves_backups_out(skirmish):
    pack = write_pack("p", DWARVES)
    skirmish("mod pack p --out p/first.zip")
    for name in ("things.yaml~", "things.yaml.bak", "things.orig.yaml", ".DS_Store"):
        (pack / name).write_text("junk", encoding="utf-8")
    os.utime(pack / "things.yaml", (10**9, 10**9))
    skirmish("mod pack p")
    assert Path("p.zip").read_bytes() == (pack / "first.zip").read_bytes()
    with ZipFile("p.zip") as archive:
        assert archive.namelist() == ["pack.yaml", "things.yaml"]


def test_a_mod_brings_what_it_requires_to_commands_and_the_browser(skirmish):
    skirmish("mod install", write_pack("base", DWARVES))
    skirmish("mod install", write_pack("middle", requires="base"))
    skirmish("mod install", write_pack("top", requires="middle"))
    assert "Rune Axes" in skirmish("list items --mod top").stdout
    assert [it.name for it in OpenGames([]).mod_paths(["top"])] == ["top", "middle", "base"]
    assert "required by middle" in skirmish("mod remove base", status=1).stderr
