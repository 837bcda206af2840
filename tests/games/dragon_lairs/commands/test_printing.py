"""`print` and `campaign chronicle`: what the pages say, and what they keep to themselves."""

import html
import json
import re

import pytest

from skirmish import play
from skirmish.games.dragon_lairs.play.corrections import correct
from skirmish.games.dragon_lairs.play.recording import record_battle
from skirmish.games.dragon_lairs.printing.chronicle import coins_chart

MARKUP = "<script>x</script>"


def words(page, section=None):
    if section:
        page = re.search(rf'id="{section}">(.*?)</section>', page, re.DOTALL)[1]
    return " ".join(
        html.unescape(re.sub(r"<style>.*?</style>|<.*?>", " ", page, flags=re.S)).split()
    )


@pytest.fixture
def written(skirmish, tmp_path):
    def write(line):
        skirmish(f"{line} --out", tmp_path / "out.html")
        page = (tmp_path / "out.html").read_text(encoding="utf-8")
        assert not re.search(r'<script|@import|(href|src)="(?!#|data:)|url\((?!#)| style=', page)
        assert set(re.findall(r'href="#(.*?)"', page)) <= set(re.findall(r' id="(.*?)"', page))
        return page

    return write


def test_e2_a_basket_changes_only_its_owners_sheets(camp, written):
    before = written("print c"), written("campaign chronicle c")
    with play.open_game("c") as game:
        game.answer_all("humans", [{"buy": "mithril-armour"}, {"recruit": "knight"}])
    saves = camp.saves()
    assert (written("print c"), written("campaign chronicle c")) == before
    own = words(written("print c --warband humans"))
    assert "Army gear: Mithril Armour" in own
    assert own.count("Knight · cost") == words(before[0]).count("Knight · cost") + 1
    assert "the computer plays" in camp("print c --warband cursed-legion", status=1).stderr
    assert camp.saves() == saves


def test_e2_purchases_stay_secret_until_deployment_is_revealed(camp, written):
    with play.open_game("c") as game:
        game.answer_all("humans", [{"buy": "mithril-armour"}, {"ready": True}])
        game.play_computers()
        assert game.battle(None).round == 0
        assert "Mithril" not in written("print c") + written("campaign chronicle c")
        assert "Mithril" in written("print c --warband humans")
        while not game.battle(None).round:
            game.finish("humans", "turn")
            game.play_computers(orders=1)
    assert "Army gear: Mithril Armour" in words(written("print c"))


def test_t1_t6_the_map_measures_from_every_edge(skirmish, written):
    play.start_battle(play.BattleRequest("two-lairs"), players={"south": "human"}, name="b").close()
    page = written("print b --warband south")
    table = words(page, "map")
    assert "160 × 70 steps, which is 160 × 70 cm (63 × 27.6 inches)" in table
    assert "Lair: Red Dragon 10 3.9″ 150 59.1″ 35 13.8″ 35 13.8″ radius 6" in table
    assert "Rock 20 7.9″ 126 49.6″ 52 20.5″ 8 3.1″ 14 × 10" in table
    assert "No cards for Humans (north)" in words(page)
    dragon = re.search(r"<b>Health 170</b>(.*?)</p>", page, re.DOTALL)[1]
    assert dragon.count("<i>") == 170
    assert "one battle" in skirmish("campaign chronicle b", status=1).stderr


def test_another_ruleset_is_refused(skirmish):
    play.start_battle(play.BattleRequest("poltava"), name="b").close()
    assert "only Dragon Lairs" in skirmish("print b", status=1).stderr


def test_the_reference_follows_the_saves_own_mod_and_options(skirmish, written, tmp_path):
    pack = tmp_path / "fen"
    pack.mkdir()
    files = {
        "pack.yaml": {"id": "fen", "name": "Fen", "version": "1", "ruleset": "dragon-lairs"},
        "fen.yaml": {
            "units": {"pikeman": {"extends": "spearman", "name": "Pikeman", "health": 13}},
            "spells": {"mend": {"do": [{"heal": "5d4"}]}},
            "terrain": {"bog": {"name": MARKUP, "cost": 3}},
            "monsters": {"blue-dragon": {"name": "Wyrm", "prey_within": 17}},
        },
    }
    for name, data in files.items():
        (pack / name).write_text(json.dumps(data), encoding="utf-8")
    skirmish("campaign new m --option flank_bonus=4 --option disengage_margin=2 --mod", pack)
    (pack / "fen.yaml").unlink()
    reference = words(written("print m"), "reference")
    for line in (
        "Pikeman 13 +2 +2 +3 d8",
        "regains 5d4 health",
        f"{MARKUP} Each step in it costs 3",
        "Wyrm Prey Figures within 17",
        "Flank, past 45° +4 attack",
        "Rear, past 135° +4 attack and +2 damage",
        "wins by 2 or more",
    ):
        assert line in reference
    assert "Basilisk" not in reference  # The campaign has none.


def test_a_bad_path_is_refused_and_leaves_all_as_it_was(camp, tmp_path):
    saves, save = camp.saves(), camp.home / "c.skirmish"
    (tmp_path / "link.html").symlink_to(save)
    (tmp_path / "backup").write_bytes(save.read_bytes())
    for out in (save, f"{save}-wal", tmp_path / "link.html", tmp_path / "backup"):
        assert "saved game" in camp("print c --out", out, status=1).stderr
    for out in (tmp_path, tmp_path / "missing" / "out.html"):
        assert "cannot write" in camp("campaign chronicle c --out", out, status=1).stderr
    assert camp.saves() == saves


def test_k2_k6_the_chronicle_tells_recorded_battles_and_corrections(camp, written):
    with play.open_game("c") as game:
        fallen = game.view(None).warbands["cursed-legion"].roster[1]
        sides = {"cursed-legion": {"fallen": [fallen.id], "routed": True}}
        record_battle(game, {"battle": 1, "winner": "humans", "sides": sides})
        assert "Battle 2:" in words(written("print c"), "map")
        correct(game, {"warband": "humans", "coins": 7, "note": MARKUP})
        report = play.campaign_report(game, None)
    told = words(written("campaign chronicle c"))
    for line in ("Victory for Humans.", fallen.name, "Battle 1 · prize Humans", MARKUP, "+7 coins"):
        assert line in told
    closing = [line["closing"][-1] for line in coins_chart(report)["series"]]
    assert closing == [warband["coins"] for warband in report["warbands"]]
