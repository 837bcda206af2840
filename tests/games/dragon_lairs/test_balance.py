import json
from collections import Counter
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from skirmish.cli.application import cli
from skirmish.games.dragon_lairs import balance
from skirmish.games.dragon_lairs.balance.budget import schedule
from skirmish.games.dragon_lairs.balance.field import RULESET
from skirmish.games.dragon_lairs.balance.figures import Good, Score, Survey
from skirmish.games.dragon_lairs.balance.studies import Planner
from skirmish.games.dragon_lairs.balance.worth import worth
from skirmish.lab.statistics import share
from skirmish.play import catalogue

MARKUP = "<script>alert(1)</script> [bold]{{ 7*7 }}"
DOOM = {
    "name": MARKUP,
    "price": 5,
    "modifiers": [{"rolls": ["attack", "evasion", "armour"], "add": 20}],
}
YARDSTICK = share(300, 400)


def pack(folder, **entries):
    manifest = {"id": "trial", "name": MARKUP, "version": 1, "ruleset": RULESET}
    (folder / "pack.yaml").write_text(json.dumps(manifest), encoding="utf-8")
    (folder / "entries.yaml").write_text(json.dumps(entries), encoding="utf-8")
    return folder


def plan(folder):
    return Planner(catalogue.load(RULESET, [folder]), catalogue.load(RULESET)).plan()


def levels(**sections):
    survey = replace(Survey([], 1, True, 0, 0, 0, []), **sections)
    return [it.level for it in balance.findings(survey)]


@pytest.mark.slow
def test_a_strong_cheap_item_is_named_and_markup_stays_text(tmp_path):
    out, mod = tmp_path / "report.html", pack(tmp_path, items={"doom": DOOM})
    words = ["balance", "--mod", str(mod), "--out", str(out), "-n", "40", "--jobs", "1", "--json"]
    result = CliRunner().invoke(cli, words)
    assert result.exit_code == 0, result.output
    report = json.loads(result.stdout)
    worst = report["findings"][0]
    assert (worst["level"], worst["id"], worst["modded"]) == ("broken", "doom", True)
    assert all(report[it] for it in ("pairs", "factions", "first_turn", "raids", "campaigns"))
    assert report["goods"][0]["share"]["low"] > 0.5
    page = out.read_text(encoding="utf-8")
    assert "&lt;script&gt;alert(1)&lt;/script&gt; [bold]{{ 7*7 }} is worth more than twice" in page
    assert not any(it in page for it in ("<script", "<link", "src=", "Interrupted"))


@pytest.mark.parametrize("games", [0, 3])
def test_an_interrupted_survey_reports_what_is_finished(tmp_path, games):
    def interrupt(done, total):
        if done == games:
            raise KeyboardInterrupt

    survey = balance.survey([pack(tmp_path, items={"doom": DOOM})], jobs=1, progress=interrupt)
    assert (survey.finished, survey.games) == (False, games)
    assert "broken" not in [it.level for it in balance.findings(survey)]
    assert f"the {games} games that were finished" in balance.render(survey)


def test_a_mods_battles_come_first_and_are_most_of_the_budget(tmp_path):
    work = schedule(plan(pack(tmp_path, items={"doom": DOOM})).studies, 500, seed=1)
    assert {study.topic for study, _ in work[:370]} == {"item", "yardstick"}
    assert {study.id for study, _ in work if study.topic == "item"} == {"doom"}
    assert len({trial.seed for _, trial in work}) == len(work) <= 500
    seatings = Counter((study, trial.swapped) for study, trial in work)
    assert all(seatings[study, True] == seatings[study, False] for study, _ in work)


def test_a_changed_unit_is_measured_with_its_faction_and_is_not_the_yardstick(tmp_path):
    unit = {"faction": "humans", "role": "foot", "health": 90, "melee": "d8", "cost": 20}
    studies = plan(pack(tmp_path, units={"spearman": unit})).studies
    modded = [it for it in studies if it.modded]
    assert [it.id for it in modded if it.topic == "unit"] == ["spearman"]
    assert [it.id.split("/")[0] for it in modded if it.topic == "pair"] == ["humans"] * 3
    assert [it.id != "spearman" for it in studies if it.topic == "yardstick"] == [True]


def test_an_item_that_no_warband_can_bear_is_reported_untried(tmp_path):
    found = plan(pack(tmp_path, items={"saddle": {"bearer": {"tags": ["dragon"]}}}))
    assert "saddle" not in [it.id for it in found.studies]
    assert [it.split(":")[0] for it in found.skipped] == ["Saddle"]


def test_worth_grows_with_the_log_odds_of_winning():
    assert worth(share(200, 400), YARDSTICK, 60).value == 0
    assert worth(YARDSTICK, YARDSTICK, 60).value == pytest.approx(60)
    double = worth(share(360, 400), YARDSTICK, 60)
    assert double.low < double.value == pytest.approx(120) and double.high > 120


def test_worth_is_left_open_where_the_battles_cannot_bound_it():
    unbeaten = worth(share(50, 50), YARDSTICK, 60)
    assert unbeaten.value is None and unbeaten.high is None and unbeaten.low > 100
    assert worth(share(30, 50), share(3, 4), 60).high is None


@pytest.mark.parametrize(
    ("wins", "games", "price", "expected"),
    [
        (360, 400, 20, ["broken"]),
        (400, 400, None, ["broken"]),
        (360, 400, 60, ["doubtful"]),
        (200, 400, 500, ["doubtful"]),
        (300, 400, 60, []),
        (360, 400, 900, ["unsettled"]),
        (4, 4, 20, ["unsettled"]),
    ],
)
def test_a_good_is_judged_by_its_interval(wins, games, price, expected):
    found = share(wins, games)
    good = Good("x", "X", True, games, 0, found, "item", "", 1, price, worth(found, YARDSTICK, 60))
    assert levels(goods=[good]) == expected


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(8, 10, []), (520, 1000, []), (600, 1000, ["doubtful"]), (200, 1000, ["broken"])],
)
def test_a_pair_of_factions_is_judged_by_its_interval(wins, games, expected):
    assert levels(pairs=[Score("a/b", "A", False, games, 0, share(wins, games))]) == expected


def test_a_report_that_cannot_be_written_is_refused_before_any_battle(tmp_path):
    result = CliRunner().invoke(cli, ["balance", "--out", str(tmp_path / "no" / "report.html")])
    assert result.exit_code == 1 and "report.html" in result.stderr


@pytest.mark.slow
def test_a_mods_skill_kit_and_homeless_monster_are_each_measured(tmp_path):
    edge = [{"rolls": ["attack", "evasion", "armour"], "add": 20}]
    mod = pack(
        tmp_path,
        skills={"knack": {"name": "Knack", "modifiers": edge}},
        items={"charm": {"slots": ["trinket"], "price": 1, "modifiers": edge}},
        monsters={"cousin": {"extends": "hill-giant", "name": "Cousin"}},
    )
    survey = balance.survey([mod], battles=40, jobs=1)
    goods = {it.id: (it.kind, it.count, it.share.value) for it in survey.goods}
    assert goods == {"knack": ("skill", 6, 1), "charm": ("item", 6, 1)}
    assert [it.name for it in survey.raids if it.modded] == ["Cousin, in a plain hunt"]
    assert "What each skill is worth" in balance.render(survey)


def test_the_map_is_studied_without_a_mod_and_for_one_that_changes_it(tmp_path):
    def maps(found):
        return [(it.id, it.modded) for it in found.studies if it.topic == "map"]

    assert maps(Planner(catalogue.load(RULESET), None).plan()) == [("the-marches", False)]
    assert maps(plan(pack(tmp_path, items={"doom": DOOM}))) == []
    assert maps(plan(pack(tmp_path, weather={"drizzle": {}}))) == [("the-marches", True)]
    assert levels(maps=[Score("m", "M", False, 100, 0, share(85, 100))]) == ["doubtful"]
