"""What effects leave to a campaign, and what they do in camp."""

import pytest

from skirmish.games.dragon_lairs.ai.campaign import between_battles
from skirmish.games.dragon_lairs.ai.campaign.worth import Army, item_worth
from skirmish.games.dragon_lairs.campaign.export import export_warband, parse_warband
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.views.descriptions import describe_item
from tests.games.dragon_lairs.campaign.saga import Saga, content_with

ENTRIES = {
    "counters": {
        "souls": {"kept_by": "item", "item": "blade", "lasts": "campaign"},
        "sips": {"kept_by": "item", "item": "flask", "lasts": "campaign"},
        "fame": {"kept_by": "army", "lasts": "campaign"},
        "scars": {"lasts": "campaign"},
        "zeal": {"kept_by": "army"},
    },
    "damage_kinds": {"heat": {}},
    "weapons": {"maul": {"dice": "4d6"}},
    "items": {
        "blade": {"unique": True, "price": 10, "bearer": {}},
        "flask": {"price": 10, "bearer": {}},
        "ring": {"unique": True, "cursed": True, "bearer": {}, "resale": {"coins": 5, "price": 9}},
        "maul": {"bearer": {}, "weapons": ["maul"]},
        "cloak": {"bearer": {}, "modifiers": [{"takes": {"heat": 0}}]},
        "goose": {"triggers": [{"event": "camp", "do": [{"coins": 40}]}]},
    },
}


def saga(*do, trigger=None, **fields):
    script = [{"event": "camp", "do": do, **(trigger or {})}] if do else []
    return Saga(chapter={"script": script}, entries=ENTRIES, **fields).camp()


def told(game):
    return " ".join(game.rules.told(it)["text"] for it in game.events if "camp-" in it["type"])


def test_k2_coins_from_a_battle_go_through_the_ledger_and_stop_at_nothing():
    game = saga().fight(sides={"yeomen": {"earned": 7}, "bones": {"earned": -999}})
    assert game.lines("yeomen", "effect") == [(7, None)]
    assert game.lines("bones", "effect") == [(-200, None)]


def test_lasting_counters_reach_the_next_battle_and_outlive_one_fought_off_screen():
    game = saga({"counter": "zeal"}, trigger={"when": {"round": 1}}).march()
    assert dict(game.state.battle.sides["yeomen"].counters) == {"zeal": 1}
    hero = game["yeomen"].roster[0].id
    kept = {"counters": {"fame": 2}, "figure_counters": {hero: {"scars": 1}}}
    battle = game.fight(sides={"yeomen": kept}).fight().march().state.battle
    assert dict(battle.sides["yeomen"].counters) == {"fame": 2}
    assert dict(battle.figures[hero].counters) == {"scars": 1}


@pytest.mark.parametrize(("item", "counter"), [("blade", "souls"), ("flask", "sips")])
def test_e13_counters_follow_an_item_until_it_is_used_up(item, counter):
    game = saga().order("yeomen", buy=item)
    taken = {"item": item, "owner": "yeomen", "taker": "bones", "how": "picked-up"}
    game.fight(sides={"yeomen": {"pieces": {item: {counter: 3}}}}, spoils=[taken])
    assert game.state.pieces_of("bones") == {item: {counter: 3}}
    game.fight(spoils=[{"item": item, "owner": "bones", "taker": None, "how": "lost"}])
    game.order("bones", buy=item).march()
    assert item in game.state.items_of("bones")
    assert game.state.pieces_of("bones") == {}


def test_k6_k7_counters_go_with_a_trade_a_save_and_an_export():
    game = saga().grant("yeomen", "blade")
    game.fight(
        sides={"yeomen": {"pieces": {"blade": {"souls": 3}}}, "bones": {"counters": {"fame": 1}}}
    )
    game.order("yeomen", trade={"to": "bones", "give": {"items": ["blade"]}})
    game.order("bones", answer="accept")
    state = game.rules.load(game.rules.dump(game.state))
    file = parse_warband(export_warband(game.rules.content, state, "bones").model_dump_json())
    after = saga(start={"warbands": ["yeomen", file]})
    assert after.state.pieces_of("bones") == {"blade": {"souls": 3}}
    assert after["bones"].counters == {"fame": 1}


def test_e13_no_gift_puts_an_artifact_in_two_places():
    game = saga({"give": "blade"}).fight(sides={"bones": {"given": ["blade", "flask"]}})
    assert game.place("blade") == ("warband", "yeomen")
    assert game.state.items_of("bones") == ("flask",)


def test_e2_a_purse_does_not_tell_a_rival_what_was_spent():
    game = saga().order("yeomen", buy="flask").march()
    assert game.game.view("yeomen").battle.sides["yeomen"].purse == 190
    assert game.game.view("bones").battle.sides["yeomen"].purse == 0


def test_k6_a_cursed_item_leaves_only_by_a_take():
    game = saga({"give": "ring", "when": {"round": 1}}, {"take": "ring", "when": {"round": 2}})
    assert "Cursed" in " ".join(describe_item(game.rules.codex, "ring"))
    game.refuses("yeomen", "cursed", sell="ring")
    game.refuses("yeomen", "cursed", equip={"item": "ring"})
    game.refuses("yeomen", "cannot be traded", trade={"to": "bones", "give": {"items": ["ring"]}})
    assert "ring" not in game.fight().state.items_of("yeomen")


def test_the_computer_takes_the_better_choice_and_the_log_tells_it():
    choices = [{"text": f"Take {it}", "do": [{"coins": it}]} for it in (5, 50, -5)]
    game = saga({"story": "A toll."}, {"choose": choices}, {"counter": "fame", "add": 2})
    (question,) = game.game.questions()
    assert question.text.endswith("A toll.")
    assert between_battles(game.game.prompt(question)).order == {"answer": "Take 50"}
    game.order("yeomen", answer="Take 50").order("bones", answer="Take -5")
    assert (game["yeomen"].coins, game["bones"].coins) == (250, 195)
    assert "chose: Take 50." in told(game)
    assert "Fame is now 2." in told(game)


def test_a_chance_in_camp_is_rolled_for_each_warband_and_become_is_for_good():
    unit = saga()["yeomen"].roster[-1].unit
    script = [{"event": "camp", "when": {"chance": 50}, "do": [{"become": unit}]}]
    game = Saga(chapter={"script": script})
    game.dice += [50, 51]
    game.camp()
    assert game["yeomen"].roster[0].unit == unit != game["bones"].roster[0].unit
    assert "rolls 51, needing 50 or less, and nothing happens" in told(game)


@pytest.mark.parametrize("item", ["maul", "cloak", "goose"])
def test_the_computer_values_weapons_resistances_and_income(item):
    codex = Codex(content_with(entries=ENTRIES))
    units = list(codex.factions["yeomen"].warband)
    bearer = units[0] if codex.items[item].bearer else None
    assert item_worth(Army(codex, "yeomen", units, "bones", {}), codex.items[item], bearer) > 0


def test_k6_an_item_that_is_only_a_weapon_is_taken_into_battle():
    assert saga({"give": "maul"}).march().bearer("maul")
