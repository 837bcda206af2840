"""A running campaign moved to a newer version of its mod."""

import json
import shutil

import pytest
from typer.testing import CliRunner

from skirmish import play
from skirmish.cli.application import cli

MANIFEST = "id: runes\nname: Runes\nversion: '1'\nruleset: dragon-lairs\n"
AXES = "{price: 10, unique: true, modifiers: [{rolls: [damage], add: %d, when: {tags: [humans]}}]}"


class Runes:
    """A campaign after its first battle, in which the humans own the mod's axes."""

    def __init__(self, folder):
        self.pack = folder / "runes"
        self.pack.mkdir()
        self.write(f"items: {{axes: {AXES % 2}}}")
        entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", "ai")]
        with play.start_campaign("saga", entrants, seed=1, mods=[self.pack]) as game:
            self.into_camp(game)
            game.answer("humans", {"buy": "axes"})
            game.finish("humans", "camp")
            game.answer("humans", {"concede": "humans"})

    @staticmethod
    def into_camp(game):
        while game.play_computers() == "person" and game.question("humans").kind == "auction":
            game.answer("humans", {"pass": True})

    def write(self, entries, manifest=""):
        (self.pack / "pack.yaml").write_text(MANIFEST + manifest, encoding="utf-8")
        (self.pack / "runes.yaml").write_text(entries, encoding="utf-8")

    def upgrade(self, *flags):
        mod = ["--mod", str(self.pack)] if self.pack.exists() else []
        return CliRunner().invoke(cli, ["campaign", "upgrade", "saga", *mod, *flags])

    def saved(self):
        with play.open_game("saga") as game:
            return game.content.dump(), play.campaign_report(game, "humans")

    def shop(self):
        with play.open_game("saga") as game:
            self.into_camp(game)
            return {it["id"]: it for it in play.shop_offers(game, "humans")["items"]}


@pytest.fixture
def runes(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path / "home"))
    return Runes(tmp_path)


def test_the_differences_come_first_and_change_nothing(runes):
    assert "newest content already" in runes.upgrade().output
    before = runes.saved()
    runes.write(f"items: {{axes: {AXES % 3}, shields: {AXES % 1}, bandages: {{price: 40}}}}")
    shown = runes.upgrade().output
    assert "items axes: changed modifiers.1.add: 2 -> 3" in shown
    assert "items bandages: changed price: 50 -> 40" in shown
    assert "items shields: added" in shown
    assert runes.saved() == before

    assert json.loads(runes.upgrade("--yes", "--json").output)["upgraded"]
    shop = runes.shop()
    assert "+3" in shop["axes"]["words"][0] and shop["axes"]["owned"]
    assert shop["shields"]["locked"] is None


def test_a_declared_rename_is_followed_with_its_history(runes):
    runes.write(
        f"items: {{hatchets: {AXES % 2}}}", "renames: {items: {axes: adzes, adzes: hatchets}}"
    )
    assert "items axes: renamed to hatchets" in runes.upgrade("--yes").output
    _, report = runes.saved()
    assert "hatchets" in report["warbands"][0]["items"]
    (history,) = [it["history"] for it in report["artifacts"] if it["id"] == "hatchets"]
    assert [deed["how"] for deed in history] == ["start", "purchase"]
    assert "newest content already" in runes.upgrade().output


def test_nothing_owned_is_ever_lost(runes):
    before = runes.saved()
    shutil.rmtree(runes.pack)
    assert "--without runes" in runes.upgrade("--yes").output
    refused = runes.upgrade("--yes", "--without", "runes")
    assert refused.exit_code == 1
    assert "Humans would lose Axes" in refused.output
    assert runes.saved() == before

    assert runes.upgrade("--yes", "--without", "runes", "--keep-owned").exit_code == 0
    axes = runes.shop()["axes"]
    assert axes["owned"] and axes["price"] is None


def test_e13_an_artifact_that_becomes_common_stays_with_its_owner(runes):
    runes.write(f"items: {{axes: {AXES.replace('true', 'false') % 2}}}")
    runes.upgrade("--yes")
    _, report = runes.saved()
    assert "axes" in report["warbands"][0]["items"]
    assert "axes" not in [it["id"] for it in report["artifacts"]]


def test_in_camp_the_baskets_are_emptied_and_play_goes_on(runes):
    with play.open_game("saga") as game:
        runes.into_camp(game)
        game.answer("humans", {"recruit": "drummer"})
    runes.write(f"items: {{axes: {AXES % 2}}}\nunits: {{drummer: {{cost: 900}}}}")
    assert runes.upgrade("--yes").exit_code == 0
    with play.open_game("saga") as game:
        offers = play.shop_offers(game, "humans")
        assert offers["coins_left"] == offers["coins"]
        game.finish("humans", "camp")
    assert "a battle is on" in runes.upgrade("--yes").output
