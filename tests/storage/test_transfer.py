"""Backups, exports and imports of a real campaign, as a player meets them."""

import json
import shutil
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from skirmish import play
from skirmish.kernel import Refusal
from skirmish.play import link_keys, saves
from skirmish.storage import save_names, transfer
from skirmish.storage.folder import path_of
from tests.cli.shell import skirmish
from tests.games.dragon_lairs.play.test_upgrade import MANIFEST, Runes
from tests.play.duels import TO_FIRST_REVISION, sql
from tests.storage.sagas import files

__all__ = ["skirmish"]

NAME = 'Сага "1/2"'
AXES = "items: {axes: {price: 10, modifiers: [{rolls: [damage], add: 2}]}}"
ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
OLDER = "; ".join(TO_FIRST_REVISION)
BOT = """
from pathlib import Path
Path(__file__).with_suffix(".ran").touch()
class Bot:
    def answer(self, prompt): ...
"""


def give_up_a_battle(game):
    Runes.into_camp(game)
    game.finish("humans", "camp")
    game.answer("humans", {"concede": "humans"})


@pytest.fixture(scope="module")
def abroad(tmp_path_factory):
    """A shared, modded campaign after a battle, whose mod is gone and whose orcs have a bot."""
    place = tmp_path_factory.mktemp("abroad")
    pack = place / "runes"
    (pack / "art/items").mkdir(parents=True)
    texts = {"pack.yaml": MANIFEST, "runes.yaml": AXES}
    for file, text in (texts | {"art/items/axes.svg": ART, "../bot.py": BOT}).items():
        (pack / file).write_text(text, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SKIRMISH_HOME", str(place / "home"))
        entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", "easy")]
        with play.start_campaign(NAME, entrants, seed=1, mods=[pack]) as game:
            Runes.into_camp(game)
            game.answer("humans", {"buy": "axes"})
            give_up_a_battle(game)
            game.hand_over("orcs", str(place / "bot.py"))
            mark = link_keys.mark_of(path_of(NAME), anew=True)
            link_keys.store(path_of(NAME), link_keys.Keys(mark=mark, seats={}, spectators="k" * 22))
            saves.export_game(NAME, place / "saga.zip")
        shutil.copy(path_of(NAME), place / "bare.skirmish")
    shutil.rmtree(pack)
    return place


def test_a_deleted_campaign_comes_back_from_its_backup(abroad, skirmish):
    shutil.copytree(abroad / "home", skirmish.home)
    warbands = skirmish.json("campaign show", NAME)["warbands"]
    skirmish("campaign delete", NAME)
    assert skirmish.json("campaign backups") == [NAME]
    assert "after battle 1" in skirmish("campaign backups", NAME).stdout
    assert "from backup 1, made after battle 1" in skirmish("campaign restore", NAME).stdout
    restored = skirmish.json("campaign show", NAME)["warbands"]
    assert [it["coins"] for it in restored] == [it["coins"] for it in warbands]
    assert skirmish.json("campaign restore", NAME, 1)["kept"]["reason"] == "before-restore"
    assert "Deleted 2 backups" in skirmish("campaign backups --delete", NAME).stdout


def test_an_export_plays_on_without_its_mod_its_links_or_its_bot(abroad, skirmish):
    told = skirmish("campaign import", abroad / "saga.zip").stdout
    assert "The computer plays orcs in place of the bot" in told
    assert list(files(skirmish.home)) == [path_of(NAME)]
    with play.open_game(NAME) as game:
        assert game.header.players == {"humans": "human", "orcs": "ai"}
        assert game.content.art["items"]["axes"]
        assert "axes" in game.resting_state().warbands["humans"].gear
        give_up_a_battle(game)
        assert game.settled == 2
        game.roll_back(1)
        assert game.bots == []
    assert not (abroad / "bot.ran").exists()
    with ZipFile(abroad / "saga.zip") as archive:
        assert archive.namelist() == ["export.json", "game.skirmish"]
        save = archive.read("game.skirmish")
    assert save[60:64] == bytes(4)  # Where SQLite keeps the mark that links are tied to.
    assert b"k" * 22 not in save


def test_a_bare_save_is_imported_under_any_name_and_a_bot_runs_only_if_named(
    abroad, skirmish, tmp_path
):
    bare, before = abroad / "bare.skirmish", files(abroad)
    assert list(skirmish.json("campaign import", bare, "--name", "../x")["unseated"]) == ["orcs"]
    assert (save_names(), link_keys.mark_of(path_of("../x"))) == (["../x"], 0)
    (bot := tmp_path / "mine.py").write_text(BOT, encoding="utf-8")
    done = skirmish.json("campaign import", bare, "--player", f"orcs={bot}")
    assert (done["name"], done["players"]["orcs"]) == ("bare", str(bot.resolve()))
    assert "already" in skirmish("campaign import", bare, status=1).stderr
    assert (
        "mean 'orcs'" in skirmish("campaign import --name y --player orc=ai", bare, status=1).stderr
    )
    assert files(abroad) == before


def test_an_export_replaces_a_file_only_if_forced_and_never_a_save(abroad, skirmish, tmp_path):
    shutil.copytree(abroad / "home", skirmish.home)
    (target := tmp_path / "saga.zip").write_bytes(b"mine")
    before = files(tmp_path)
    for message, *rest in (
        ("already a file", target),
        ("never written over", path_of(NAME), "--force"),
        ("cannot write", tmp_path / "nowhere/saga.zip"),
    ):
        assert message in skirmish("campaign export", NAME, *rest, status=1).stderr
    assert files(tmp_path) == before
    skirmish("campaign export --force", NAME, target)
    assert target.read_bytes().startswith(b"PK")


def test_an_older_save_is_migrated_as_it_is_imported(abroad, home, tmp_path):
    saves.import_game(altered(abroad, tmp_path, OLDER), "old")
    assert sql("select count(*) from checkpoint", "old") == [(0,)]
    assert list(home.iterdir()) == [path_of("old")]


def altered(abroad, folder, script):
    path = shutil.copy(abroad / "bare.skirmish", folder / "altered.skirmish")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def refused(file, message, home):
    before = file.read_bytes()
    with pytest.raises(Refusal, match=message):
        saves.import_game(file)
    assert (file.read_bytes(), files(home)) == (before, {})


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("update game set format = 99", "newer"),
        ("drop table ledger", "damaged"),
        ("update event set data = '{' where sequence = 1", "damaged"),
        ("update snapshot set position = '[]'", "damaged"),
        ("update game set players = json_set(players, '$.orcs', 'wizard')", "wizard"),
        ("create trigger again after update on game begin select 1; end", "altered"),
    ],
)
def test_a_save_that_cannot_be_played_is_not_imported(script, message, abroad, home, tmp_path):
    refused(altered(abroad, tmp_path, script), message, home)


def test_a_bad_file_is_not_imported(abroad, home, tmp_path, monkeypatch):
    whole, file = (abroad / "saga.zip").read_bytes(), tmp_path / "bad.zip"
    flips = (len(whole) // 2, 45, len(whole) - 4)
    flipped = [whole[:at] + bytes([whole[at] ^ 64]) + whole[at + 1 :] for at in flips]
    for data in (whole[:-30], whole[:100], *flipped):
        file.write_bytes(data)
        refused(file, "damaged", home)
    for data in (b"", b"dear diary"):
        file.write_bytes(data)
        refused(file, "not a Skirmish save", home)
    for label, message in (
        ({"format": 2}, "newer"),
        ([], "not an exported"),
        ({"format": 1, "name": "a\nb"}, "cannot be a name"),
        ({"format": 1, "name": "a"}, "not a Skirmish save"),
    ):
        with ZipFile(file, "w") as archive:
            archive.writestr("export.json", json.dumps(label))
            archive.writestr("game.skirmish", "dear diary")
        refused(file, message, home)
    monkeypatch.setattr(transfer, "LARGEST", 1000)
    refused(abroad / "saga.zip", "unpacks to more", home)
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(Refusal, match=r"not a file|cannot read"):
            saves.import_game(path)
