"""`campaign record`, at each moment of a campaign."""

import pytest


@pytest.fixture
def filled(skirmish, tmp_path):
    def write(winner="humans", *changes):
        text = skirmish("campaign record c --template").stdout
        for old, new in (("winner:", f"winner: {winner}"), *changes):
            text = text.replace(f"\n{old}", f"\n{new}", 1)
        (tmp_path / "r.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "r.yaml"

    return write


def test_e2_the_auction_comes_first(skirmish):
    skirmish("campaign new c --seed 1 --option income=200")
    assert "Humans must bid or pass" in skirmish("campaign record c --template", status=1).stderr
    assert "either a FILE" in skirmish("campaign record c", status=2).stderr


def test_e2_baskets_are_paid_and_the_computer_shops(camp, filled):
    camp("shop c --buy bandages --recruit spearman")
    before = camp.json("campaign show c")
    sheet = camp.json("campaign record c --template")
    assert sheet["sides"][0]["figures"][-1]["id"] == "humans-14"
    file = filled("humans", ("    fallen: []", "    fallen: [humans-14, Wat]"))
    assert camp.json("campaign show c") == before
    report = camp.json("campaign record c", file)
    paid = {(it["warband"], it["reason"]) for it in report["ledger"]}
    assert {("humans", "purchase"), ("humans", "recruit"), ("cursed-legion", "purchase")} <= paid
    (battle,) = report["battles"]
    assert [it["figure"] for it in battle["sides"][0]["casualties"]] == ["humans-3", "humans-14"]
    again = camp("campaign record c", file, status=1).stderr
    assert "r.yaml:2:9: battle 1 is settled already" in again
    assert camp.json("campaign show c") == report


def test_a_refused_file_is_located_and_nobody_marches(camp, filled):
    before = camp.json("campaign show c")
    file = filled("elves", ("    fallen: []", "    fallen: [Wat, Watt]"))
    said = camp("campaign record c", file, status=1).stderr
    assert "r.yaml:6:9: unknown winner 'elves'" in said
    assert "r.yaml:11:19: unknown figure 'Watt'; did you mean 'Wat'?" in said
    assert camp.json("campaign show c") == before


def test_a_template_lasts_through_the_march_but_not_more_shopping(camp, filled):
    file = filled()
    camp("shop c --buy bandages")
    assert "other armies" in camp("campaign record c", file, status=1).stderr
    camp("shop c --return bandages --ready")
    assert "Victory for Humans, as recorded." in camp("campaign record c", file).stdout


def test_computers_bid_for_themselves_until_the_campaign_is_over(skirmish, filled):
    skirmish("campaign new c --seed 1 --warband humans:ai --warband orcs:ai")
    while not skirmish.json("campaign record c", filled("draw"))["finished"]:
        pass
    assert "campaign is over" in skirmish("campaign record c --template", status=1).stderr
