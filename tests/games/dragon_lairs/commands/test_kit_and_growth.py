"""Kit and growth by command: the shop, corrections, records, exports and printed pages."""

import json

import pytest

from skirmish import play
from skirmish.games.dragon_lairs import referee
from skirmish.games.dragon_lairs.play.recording import marched
from skirmish.games.dragon_lairs.referee.tallies import tallies
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult
from skirmish.games.dragon_lairs.terminal.shopping import let_computers_camp

RULES = "--option kit=true --option ranks=true --option injuries=true --option income=200"
OIL, SPEAR, JACK = "flask-of-fire-oil", "boar-spear", "quilted-jack"


class Table:
    """A campaign of two people, in camp."""

    def __init__(self, shell, name="c", how="--warband humans:human --warband orcs:human"):
        self.run, self.name = shell, name
        shell(f"campaign new {name} --seed 1 {RULES} {how}")
        self.to_camp()

    def to_camp(self):
        with play.open_game(self.name) as game:
            let_computers_camp(game)
            while asked := [it for it in game.people if self._bids(game.question(it))]:
                game.answer(asked[0], {"pass": True})
                let_computers_camp(game)

    @staticmethod
    def _bids(question):
        return question and question.kind == "auction"

    def shop(self, line="", seat="humans", **how):
        return self.run(f"shop {self.name} --warband {seat} {line}", **how)

    def correct(self, line, seat="humans", **how):
        return self.run(f"campaign correct {self.name} --warband {seat} {line}", **how)

    def warband(self, seen_by="humans", seat="humans"):
        with play.open_game(self.name) as game:
            report = play.campaign_report(game, seen_by)
        found = next(it for it in report["warbands"] if it["id"] == seat)
        lines = [it["coins"] for it in report["ledger"] if it["warband"] == seat]
        assert sum(lines) == found["coins"]
        return found

    def figure(self, id, seen_by="humans"):
        found = self.warband(seen_by, id.rsplit("-", 1)[0])
        return next(it for it in found["figures"] + found["dead"] if it["id"] == id)

    def kit(self, id, seen_by="humans"):
        return [it["item"] for it in self.figure(id, seen_by)["kit"]]

    def page(self, line):
        self.run(f"{line} --out", path := self.run.home / "page.html")
        return path.read_text(encoding="utf-8")

    def record(self, account, **how):
        path = self.run.home / "battle.json"
        path.write_text(json.dumps({"battle": 1, "winner": "humans"} | account))
        return self.run(f"campaign record {self.name}", path, **how)


@pytest.fixture
def table(skirmish):
    return Table(skirmish)


def test_h1_h4_h7_kit_is_tried_bought_moved_and_sold(table):
    table.correct("--coins 50")
    coins = table.warband()["coins"]
    assert "With it" in table.shop(f"--try {JACK} --for humans-2").stdout
    assert table.warband()["coins"] == coins
    table.shop(f"--recruit spearman --buy {SPEAR} --for spearman --buy {JACK} --for humans-2")
    camp = json.loads(table.shop("--json").stdout)
    spearmen = [it for it in camp["roster"] if it["unit"] == "spearman"]
    assert all(it["kit"][0]["item"] == SPEAR for it in spearmen)
    jack = next(it["id"] for it in camp["pieces"] if it["item"] == JACK)
    table.shop(f"--equip {jack}=humans-3")
    assert (table.kit("humans-2"), table.kit("humans-3")) == ([SPEAR], [SPEAR, JACK])
    assert jack in table.shop().stdout
    table.shop(f"--sell {jack}")
    assert table.kit("humans-3") == [SPEAR]
    table.shop("--for humans-2", status=2)


def test_p2_p3_p5_p10_a_figure_learns_is_promoted_and_mended_and_its_page_tells_it(table):
    table.correct("--figure humans-2 --xp 15 --add-injury bad-knee")
    listing = table.shop().stdout
    assert "--promote humans-2=gate-sergeant" in listing
    skill = listing.split("--skill ")[1].split()[0]
    table.shop(f"--skill {skill} --promote humans-2=gate-sergeant --treat humans-2 --rest humans-3")
    figure = table.figure("humans-2")
    assert (figure["unit"], figure["injuries"]) == ("gate-sergeant", [])
    assert [f"humans-2={it}" for it in figure["skills"]] == [skill]
    assert table.figure("humans-3")["condition"] == "resting"
    table.shop("--ready")
    table.shop("--ready", "orcs")
    table.record({})
    assert "Became Gate Sergeant" in table.run("campaign show c --figure humans-2").stdout
    assert "Became Gate Sergeant" in table.page("campaign chronicle c")
    assert "rank 3" in table.run("campaign show c").stdout


def test_h7_the_menus_show_the_change_and_then_buy(skirmish):
    table = Table(skirmish, how="--warband humans:human --warband orcs:easy")
    table.correct("--figure humans-3 --xp 4")
    keys = ["market", JACK, "humans-2", "yes", "decide", "1", "1", "kit", "1", "humans-3", "yes"]
    shown = skirmish("campaign play c", typed=[*keys, "roster", "page", "humans-3", "quit"]).stdout
    assert "With it" in shown
    assert "Its story" in shown
    assert (table.kit("humans-3"), len(table.figure("humans-3")["skills"])) == ([JACK], 1)


def test_k6_a_piece_is_traded(table):
    table.correct(f"--give {JACK}")
    table.shop("--trade orcs --give humans-gift-1 --take 5")
    table.shop("--accept", "orcs")
    assert [it["item"] for it in table.warband(seat="orcs")["stash"]] == [JACK]


def test_e2_h1_a_correction_keeps_secret_kit_and_tells_nothing_of_it(table):
    table.shop(f"--buy {SPEAR} --for humans-2")
    spear = table.figure("humans-2")["kit"][0]["id"]
    assert spear not in table.run("campaign correct c").stdout
    table.correct(f"--take {spear}", status=1)
    table.correct(f"--give {JACK} --to humans-3")
    table.correct("--figure humans-2 --xp 3")
    assert (table.kit("humans-2"), table.kit("humans-2", "orcs")) == ([SPEAR], [])
    assert table.kit("humans-3") == table.kit("humans-3", "orcs") == [JACK]
    assert table.figure("humans-2")["xp"] == table.figure("humans-2", "orcs")["xp"] == 3


@pytest.mark.parametrize(
    "ruling", ["--remove humans-2", "--figure humans-2 --condition dead", "--coins -{coins}"]
)
def test_h4_secret_kit_that_is_at_odds_with_a_correction_is_refunded(table, ruling):
    table.correct(f"--give {JACK} --to humans-2")
    coins = table.warband()["coins"]
    table.shop(f"--buy {SPEAR} --for humans-2")
    table.correct(ruling.format(coins=coins))
    own = table.warband()
    pieces = own["stash"] + [it for each in own["figures"] + own["dead"] for it in each["kit"]]
    assert [it["item"] for it in pieces] == [JACK]
    assert own["coins"] == table.warband("orcs")["coins"] == (0 if "coins" in ruling else coins)


def test_p2_a_correction_gives_no_more_skills_than_ranks(table):
    assert "P2" in table.correct("--figure humans-2 --add-skill hard-to-kill", status=1).stderr
    table.correct("--figure humans-2 --xp 4 --add-skill hard-to-kill")
    table.correct("--figure humans-2 --xp 0", status=1)
    table.correct("--figure humans-2 --xp 0 --remove-skill hard-to-kill")
    assert table.figure("humans-2")["skills"] == []


def earned(table):
    battle = table.run.json(f"campaign show {table.name}")["battles"][-1]
    side = next(it for it in battle["sides"] if it["id"] == "humans")
    shared = min(it["xp"] for it in side["experience"])
    return {it["figure"]: it["xp"] - shared for it in side["experience"] if it["xp"] > shared}


def test_p1_h5_a_record_earns_experience_and_spends_uses(table):
    table.record({})  # The second battle has lairs.
    table.to_camp()
    table.shop(f"--buy {OIL} --for humans-2 --buy {OIL} --for humans-3")
    first, second = (table.figure(it)["kit"][0]["id"] for it in ("humans-2", "humans-3"))
    assert f"{first}: 0" in table.run("campaign record c --template").stdout
    humans = {
        "kills": {"humans-3": 1},
        "deeds": {"humans-4": {"hoards": 1, "monsters": 1, "aided": True}},
        "uses": {first: 1, second: 2},
    }
    orcs = {"fallen": ["orcs-1", "orcs-2"], "felled_by": {"orcs-1": "humans-2"}}
    lair = table.run.json("campaign record c --template")["lairs"][0]["id"]
    lairs = {lair: {"slain_by": "humans"}}
    table.record({"battle": 2, "sides": {"humans": humans, "orcs": orcs}, "lairs": lairs})
    assert earned(table) == {"humans-2": 2, "humans-3": 1, "humans-4": 5}
    assert table.figure("humans-2")["kit"][0]["uses"] == {"left": 1, "of": 2}
    assert table.kit("humans-3") == []


def test_p1_a_side_that_concedes_unfought_earns_nothing(table):
    table.record({"sides": {"orcs": {"routed": True, "fought": False}}})
    assert table.figure("orcs-2")["xp"] == 0 < table.figure("humans-2")["xp"]


@pytest.mark.parametrize(
    ("told", "why"),
    [
        ({"uses": {OIL: 3}}, "only 2 left"),
        ({"uses": {"nothing": 1}}, "piece"),
        ({"deeds": {"humans-2": {"hoards": 1}}}, "than plundered"),
        ({"deeds": {"humans-2": {"monsters": 1}}}, "than were slain"),
        ({"deeds": {"humans-2": {"heroes": 1}}}, "has 0 kills"),
        ({"felled_by": {"humans-2": "red"}}, "not among the fallen"),
        ({"fallen": ["humans-2"], "felled_by": {"humans-2": "humans-3"}}, "enemy or lair"),
        ({"fought": False}, "conceded"),
    ],
)
def test_p1_h5_impossible_deeds_are_refused(table, told, why):
    table.shop(f"--buy {OIL} --for humans-2")
    assert why in table.record({"sides": {"humans": told}}, status=1).stderr


def test_p1_p7_hired_swords_are_printed_and_refereed_and_give_no_experience(skirmish):
    table = Table(skirmish)
    for number in range(2, 7):
        table.correct(f"--remove orcs-{number + 3}", "orcs")
    table.record({})
    table.to_camp()
    table.shop("--hire tavern-bravo", "orcs")
    table.shop(f"--buy {SPEAR} --for humans-2")
    assert "Boar Spear" in table.page("print c --warband humans")
    with play.open_game("c") as game:
        for seat in game.people:
            game.answer(seat, {"ready": True})
        (sword,) = (it for it in game.view("orcs").battle.figures.values() if "-aid-" in it.id)
    before = table.figure("humans-2")["xp"] - table.figure("humans-3")["xp"]
    assert f"For this battle only: {sword.name}" in table.page("print c --warband orcs")
    with play.open_game("c") as game:
        refereed = json.dumps(referee.from_campaign(game).view())
    assert sword.id in refereed
    assert "Boar Spear" in refereed
    sides = {"orcs": {"fallen": [sword.id]}, "humans": {"kills": {"humans-2": 1}}}
    table.record({"battle": 2, "sides": sides})
    assert table.figure("humans-2")["xp"] - table.figure("humans-3")["xp"] == before


def test_p1_h5_a_referees_tally_passes_on_deeds_and_kit(table):
    table.shop(f"--buy {OIL} --for humans-2 --buy {OIL} --for humans-3")
    with play.open_game("c") as game:
        battle, codex = marched(game).game.state.battle, Codex(game.content)
    first, second = (battle.figures[it].kit[0].id for it in ("humans-2", "humans-3"))
    humans = {
        "id": "humans",
        "kills": {"humans-2": 1, "humans-3": 1},
        "deeds": {"humans-2": {"heroes": 1, "aided": True}},
        "used_up": [first],
        "kit": {second: {"uses throw-oil": 1}},
    }
    orcs = {"id": "orcs", "fallen": ["orcs-1", "orcs-2"]}
    result = BattleResult(winner="humans", rounds=2, sides=[humans, orcs])
    table.record(tallies(codex, battle, result, battle.figures))
    assert earned(table) == {"humans-2": 3}
    assert (table.kit("humans-2"), table.figure("humans-3")["kit"][0]["uses"]["left"]) == ([], 1)


MANIFEST = "id: relics\nname: Relics\nversion: '1'\nruleset: dragon-lairs\n"
RELICS = """
items: {ITEM: {name: Old Boot, price: 20, slots: [trinket], bearer: {}, profile: {stride: 1}}}
skills: {SKILL: {name: Whistling, profile: {attack: 1}}}
injuries: {INJURY: {name: Gout, profile: {stride: -1}}}
"""


def write_relics(pack, names=("boot", "whistling", "gout"), manifest=""):
    pack.mkdir(exist_ok=True)
    entries = RELICS if names else "items: {}"
    for mark, name in zip(("ITEM", "SKILL", "INJURY"), names, strict=False):
        entries = entries.replace(mark, name)
    (pack / "pack.yaml").write_text(MANIFEST + manifest)
    (pack / "relics.yaml").write_text(entries)


@pytest.fixture
def modded(skirmish, tmp_path):
    write_relics(pack := tmp_path / "relics")
    table = Table(skirmish, how=f"--warband humans:human --warband orcs:human --mod {pack}")
    table.correct("--figure humans-2 --xp 5 --add-skill whistling --add-injury gout")
    table.shop("--buy boot --for humans-2 --buy boot --for stash")
    return table, pack


def career(figure):
    kit = [(it["item"], it["uses"]) for it in figure["kit"]]
    return figure["xp"], figure["skills"], figure["injuries"], kit, figure["story"]


def test_k7_p5_an_export_carries_careers_kit_and_captives_without_their_mod(modded, tmp_path):
    table, _ = modded
    table.shop(f"--buy {OIL} --for humans-2")
    table.record({"sides": {"humans": {"uses": {OIL: 1}}}})
    table.run("campaign export-warband c --warband humans", path := tmp_path / "band.json")
    file = json.loads(path.read_text())
    assert file["stash"] == [{"item": "boot", "paid": 20, "counters": {}}]
    file["captives"] = [{"figure": file["figures"].pop(), "captor": "Orcs"} for _ in range(2)]
    path.write_text(json.dumps(file))
    again = Table(table.run, "d", f"--warband {path}:human --warband orcs:human")
    assert career(again.figure("humans-2")) == career(table.figure("humans-2"))
    assert [it["item"] for it in again.warband()["stash"]] == ["boot"]
    one, other = (it["id"] for it in again.warband()["captives"])
    again.shop(f"--ransom {one}")
    again.correct(f"--free {other}")
    assert len(again.warband()["figures"]) == len(table.warband()["figures"])


def test_h1_an_upgrade_follows_renamed_kit_skills_and_injuries(modded):
    table, pack = modded
    market = json.loads(table.shop("--json").stdout)["market"]
    renames = "renames: {items: {boot: shoe}, skills: {whistling: hum}, injuries: {gout: ague}}"
    write_relics(pack, ("shoe", "hum", "ague"), renames)
    table.run(f"campaign upgrade c --mod {pack} --yes")
    assert career(table.figure("humans-2"))[:4] == (5, ["hum"], ["ague"], [("shoe", None)])
    assert table.kit("humans-2", "orcs") == []
    assert len(json.loads(table.shop("--json").stdout)["market"]) == len(market)


def test_h1_an_upgrade_loses_no_kit_and_sells_none_that_is_retired(modded):
    table, pack = modded
    write_relics(pack, ())
    refused = table.run(f"campaign upgrade c --mod {pack} --yes", status=1).stderr
    assert all(it in refused for it in ("Old Boot", "Whistling", "Gout"))
    table.run(f"campaign upgrade c --mod {pack} --yes --keep-owned")
    assert table.kit("humans-2") == ["boot"]
    table.shop("--buy boot", status=1)
