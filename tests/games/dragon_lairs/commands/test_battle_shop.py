"""E2: a single battle that begins with income, the auction and the shop."""

from dataclasses import replace

import pytest

import skirmish as api
from skirmish import play


def test_it_reports_as_a_battle_does_with_a_ledger(skirmish):
    line = "battle pitched-battle --seed 2 --player south=easy --player north=easy"
    plain, report = skirmish.json(line), skirmish.json(f"{line} --shop --option income=200")
    assert set(report) == {*plain, "ledger"}
    assert (report["title"], report["players"]) == (plain["title"], plain["players"])
    assert report["finished"]
    income = [(it["warband"], it["coins"]) for it in report["ledger"] if it["reason"] == "income"]
    assert income == [("south", 200), ("north", 200)]
    assert any(it["coins"] < 0 for it in report["ledger"])
    assert not {"levy", "rally", "casualty", "campaign-over"} & {
        e["type"] for e in report["events"]
    }


def test_it_is_saved_in_camp_and_resumed_to_a_verdict(skirmish, tmp_path):
    start = "battle pitched-battle --shop --player south=human --option income=200 --save b"
    shown = skirmish(start, typed=["pass", "buy enchanted-blades", "quit"]).stdout
    assert "Camp before the battle" in shown
    assert "Battle 1" not in shown
    with api.open_game("b") as game:
        assert game.camp("south")["coins_left"] == 100
        game.answer("south", {"ready": True})
        game.play()
        game.answer("south", {"concede": "south"})
        game.play()
        assert (game.report()["winner"], game.report()["reason"]) == ("north", "concession")
    shown = skirmish("resume b").stdout
    assert "won by north" in shown
    assert "campaign" not in shown
    skirmish("print b --out", tmp_path / "sheets.html")
    assert "Pitched Battle" in (tmp_path / "sheets.html").read_text(encoding="utf-8")
    assert "one battle" in skirmish("campaign upgrade b", status=1).stderr


def test_with_nothing_bought_every_scenario_is_its_own_battle():
    def unspent(game, side):
        """Income that bought nothing goes into battle in the purse."""
        warbands = getattr(game._session.view(side.id), "warbands", None)
        return warbands[side.id].coins if warbands else 0

    def forces(game):
        while not game.scene():
            game.answer((asked := game.questions()[0]).seat, {ORDERS[asked.kind]: True})
        seen = [game._session.battle(seat) for seat in game.players]
        own = [(it.sides[seat], it) for seat, it in zip(game.players, seen, strict=True)]
        own = [(replace(side, purse=side.purse - unspent(game, side)), it) for side, it in own]
        return [
            (side, battle.lairs, [(it.id, it.name, it.carries) for it in battle.figures.values()])
            for side, battle in own
        ]

    for id, scenario in play.catalogue.load("dragon-lairs").entries("scenarios", object).items():
        first = next(iter(scenario.sides))
        wish = {
            "players": dict.fromkeys(scenario.sides, "human"),
            "factions": {first: "elves"},
            "gear": {first: ["mithril-armour", "hero-staff", "victory-banner"]},
        }
        assert forces(api.start_battle(id, shop=True, **wish)) == forces(
            api.start_battle(id, **wish)
        )


ORDERS = {"auction": "pass", "camp": "ready"}


def test_a_game_with_no_shop_says_so():
    with pytest.raises(api.Refusal, match="Shield Wall has no shop"):
        api.start_battle("clash-of-shields", shop=True)
