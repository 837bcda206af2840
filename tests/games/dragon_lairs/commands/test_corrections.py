"""`campaign correct` and `campaign rollback`."""


def test_a_correction_is_told_and_shown_in_the_ledger(camp):
    told = camp("campaign correct c --warband humans --coins -20 --note", "[b]overpaid").stdout
    assert told == "Humans: the referee takes 20 coins: [b]overpaid.\n"
    assert "correction" in camp("campaign show c --ledger").stdout
    done = camp.json("campaign correct c --warband humans --figure Wat --name Walter --kills 3")
    mine = done["campaign"]["warbands"][0]
    assert mine["coins"] == 180
    assert [it["name"] for it in mine["figures"] if it["veteran"]] == ["Walter"]


def test_with_no_correction_the_choices_are_listed(camp):
    assert "humans-1" in camp("campaign correct c").stdout
    assert "lost" in camp.json("campaign correct c")["places"]["hero-staff"]


def test_a_refusal_is_one_message_and_changes_nothing(camp):
    before = camp.saves()
    assert "did you mean" in camp("campaign correct c --artifact hero-staf", status=1).stderr
    assert "choose 1 to 1" in camp("campaign rollback c 2", status=1).stderr
    assert camp.saves() == before


def test_a_rollback_names_its_copy_which_is_listed(camp):
    camp("campaign correct c --artifact hero-staff --to humans")
    done = camp.json("campaign rollback c 1 --note again")
    assert done["campaign"]["warbands"][0]["items"] == []
    assert [it["name"] for it in camp.json("campaign list")] == ["c", done["copy"]]
    assert camp.json("campaign show", done["copy"])["warbands"][0]["items"] == ["hero-staff"]
    assert "'c before rollback 2'" in camp("campaign rollback c 1").stdout
