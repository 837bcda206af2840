import json

import pytest
from typer.testing import CliRunner

from skirmish.cli.application import cli
from skirmish.games.dragon_lairs.balance.appraisal import in_coins, judge
from skirmish.games.dragon_lairs.balance.outfitting import EXTRA_COST, Outfitter
from skirmish.games.dragon_lairs.balance.worth import Worth
from skirmish.lab.arena import Arena
from skirmish.lab.statistics import Mean
from skirmish.play import catalogue


@pytest.fixture(scope="module")
def outfitter():
    return Outfitter(catalogue.load("dragon-lairs"))


@pytest.mark.parametrize(
    ("id", "role"),
    [
        ("windlass-crossbow", "archer"),
        ("company-pennon", "musician"),
        ("mail-barding", "cavalry"),
        ("fire-lore", "hero"),
        ("quilted-jack", "foot"),
    ],
)
def test_a_thing_is_tried_on_the_role_that_it_suits(outfitter, id, role):
    assert [it.role for it in outfitter.subjects if it.id == id] == [role]


def test_a_bout_counts_the_pieces_that_are_really_on_the_table(outfitter):
    arena = Arena(outfitter.content)
    for bout in outfitter.bouts(8, seed=1):
        state, worn = arena.seat(bout.trial).state, dict.fromkeys(bout.lead, 0)
        for figure in state.figures.values():
            for piece in figure.kit:
                worn[piece.item] += 1 if figure.side == "south" else -1
        fielded = {key: side.fielded for key, side in state.sides.items()}
        assert fielded == bout.fielded
        assert worn | {EXTRA_COST: fielded["south"] - fielded["north"]} == dict(bout.lead)


def test_a_worth_is_the_gain_over_that_of_a_coin():
    assert in_coins(Mean(10, 7, 13), Mean(1, 0.6, 1.4), 2) == pytest.approx((20, 10, 30))
    assert in_coins(Mean(10, 7, 13), Mean(1, -0.1, 2.1), 2) == (None, None, None)


@pytest.mark.parametrize(
    ("low", "high", "judgement"),
    [(10, 40, "fair"), (41, 60, "cheap"), (-5, 9, "dear"), (9, 20, "unsettled")],
)
def test_a_price_is_judged_by_the_whole_interval(low, high, judgement):
    assert judge(Worth((low + high) / 2, low, high), 20) == judgement


def test_the_command_lists_a_mods_kit_and_its_name_stays_text(tmp_path):
    manifest = {"id": "trial", "name": "Trial", "version": 1, "ruleset": "dragon-lairs"}
    hat = {"name": "<b>Hat</b>", "slots": ["trinket"], "price": 5, "profile": {"armour": 1}}
    (tmp_path / "pack.yaml").write_text(json.dumps(manifest), encoding="utf-8")
    (tmp_path / "hat.yaml").write_text(json.dumps({"items": {"hat": hat}}), encoding="utf-8")
    out = tmp_path / "kit.html"
    words = ["--mod", str(tmp_path), "--out", str(out), "-n", "2", "--jobs", "1", "--json"]
    result = CliRunner().invoke(cli, ["balance", "--kit", *words])
    assert result.exit_code == 0, result.output
    (found,) = (it for it in json.loads(result.stdout)["valuations"] if it["id"] == "hat")
    assert (found["price"], found["judgement"]) == (5, "unsettled")
    assert "&lt;b&gt;Hat&lt;/b&gt;" in out.read_text(encoding="utf-8")
