"""Kit between battles (H1 to H8)."""

from pathlib import Path

import pytest

from skirmish.games.dragon_lairs.campaign import SCHEMA, CampaignRules, growth, market
from skirmish.packs import load_content
from tests.games.dragon_lairs.campaign.long_saga import (
    ON,
    PIPER,
    REEVE,
    SECOND,
    SPEAR,
    THIRD,
    LongSaga,
)


def test_h1_a_piece_that_fills_two_slots_sends_both_their_pieces_to_the_stash():
    saga = LongSaga().buy("club", SPEAR).buy("lid", SPEAR).buy("log", SPEAR)
    assert (saga.kit(SPEAR), saga.stash()) == (["log"], ["club", "lid"])
    saga.order("yeomen", equip={"item": saga["yeomen"].stash[1].id, "figure": SPEAR})
    assert (saga.kit(SPEAR), saga.stash()) == (["lid"], ["club", "log"])
    saga.refuses("yeomen", "has no shield slot", equip={"item": "log", "figure": PIPER})


def test_h1_a_piece_moves_from_figure_to_figure_and_takes_the_field_under_its_own_id():
    saga = LongSaga().buy("club", SPEAR)
    (piece,) = saga.pieces()
    saga.order("yeomen", equip={"item": piece.id, "figure": SECOND}).march()
    figures = saga.state.battle.figures
    assert (figures[SPEAR].kit, [it.id for it in figures[SECOND].kit]) == ((), [piece.id])


def test_h3_a_market_has_every_common_kind_four_uncommon_pieces_and_sometimes_a_rare_one():
    sagas = [LongSaga(seed=seed) for seed in range(12)]
    items = sagas[0].rules.codex.items
    markets = [saga.state.baskets[seat].market for saga in sagas for seat in ("yeomen", "bones")]
    rarities = {tuple(items[it.item].rarity for it in each) for each in markets}
    assert rarities == {("uncommon",) * 4, ("uncommon",) * 4 + ("rare",)}
    assert len({tuple(it.item for it in each) for each in markets}) == len(markets)
    assert LongSaga(seed=0).state.baskets == sagas[0].state.baskets
    assert market.on_sale(sagas[0].context, sagas[0]["yeomen"])["club"] is None


def test_h3_an_uncommon_piece_is_sold_once_and_can_be_put_back():
    saga = LongSaga()
    piece = saga.state.baskets["yeomen"].market[0]
    saga.buy(piece.item).refuses("yeomen", "this market has no", buy=piece.item)
    assert [it.id for it in saga.pieces()] == [piece.id]
    saga.order("yeomen", take_back=piece.id)
    assert (saga["yeomen"].coins, saga.pieces()) == (200, [])
    assert piece in saga.state.baskets["yeomen"].market


def test_h3_every_other_camp_auctions_something_rare():
    saga = LongSaga().fight().fight().fight()
    items = saga.rules.codex.items
    camps, rare = 0, []
    for event in saga.events:
        camps += event["type"] == "chapter"
        if event["type"] == "lot" and items[event["item"]].rarity == "rare":
            rare.append(camps)
            assert event["opening"] == items[event["item"]].price // 2
    assert rare == [2, 4]


def test_h3_without_the_option_no_kit_is_sold():
    saga = LongSaga(options={"income": "200"})
    saga.refuses("yeomen", "option `kit`", buy="club")
    assert saga.state.baskets["yeomen"].market == ()


@pytest.mark.parametrize(
    ("chapter", "item", "spent", "coins"),
    [({}, "club", 0, 5), ({"shop": {"prices": {"club": 2}}}, "club", 0, 2), ({}, "tonic", 1, 6)],
)
def test_h4_h5_a_sale_is_half_the_price_no_more_than_was_paid_and_less_for_uses(
    chapter, item, spent, coins
):
    saga = LongSaga(chapter=chapter).buy(item, SPEAR)
    (piece,) = saga.pieces()
    saga.fight(sides={"yeomen": {"kit": {piece.id: {"uses sip": spent} if spent else {}}}})
    saga.refuses("yeomen", "bought in this camp", take_back=piece.id)
    assert saga.order("yeomen", sell=piece.id).lines("yeomen", "sale") == [(coins, item)]
    assert saga.pieces() == []


def test_h5_a_consumable_takes_its_spent_uses_into_battle_and_is_gone_with_the_last():
    saga = LongSaga().buy("tonic", SPEAR)
    (piece,) = saga.pieces()
    saga.fight(sides={"yeomen": {"kit": {piece.id: {"uses sip": 2}}}}).march()
    assert dict(saga.state.battle.figures[SPEAR].kit[0].counters) == {"uses sip": 2}
    assert saga.fight(sides={"yeomen": {"used_up": [piece.id]}}).pieces() == []


def test_h6_the_kit_of_the_dismissed_and_of_a_recruit_taken_back_goes_to_the_stash():
    saga = LongSaga().buy("club", SPEAR).order("yeomen", recruit="spear")
    (recruit,) = saga.state.baskets["yeomen"].recruits
    saga.buy("lid", recruit.id).order("yeomen", dismiss=SPEAR).order("yeomen", take_back=recruit.id)
    assert saga.stash() == ["club", "lid"]


@pytest.mark.parametrize(
    ("side", "stash", "hoard"),
    [
        ({}, ["club"], []),
        ({"felled_by": {SPEAR: "red"}}, ["club"], []),
        ({"routed": True}, [], []),
        ({"routed": True, "felled_by": {SPEAR: "red"}}, [], ["club"]),
    ],
)
def test_h6_the_kit_of_the_dead_is_kept_unless_their_side_routed(side, stash, hoard):
    saga = LongSaga("caves").buy("club", SPEAR).fell(SPEAR, 1, **side)
    assert (saga.stash(), [it.item for it in saga.state.lairs["red"].kit]) == (stash, hoard)
    assert saga.rob("bones", "red").stash("bones") == hoard


def test_h7_one_order_fits_out_each_figure_of_a_unit_that_lacks_the_piece():
    saga = LongSaga().buy("lid", SECOND).buy("lid", "spear")
    assert [saga.kit(it) for it in (SPEAR, SECOND, THIRD, REEVE)] == [["lid"]] * 3 + [[]]
    assert saga["yeomen"].coins == 170
    saga.refuses("yeomen", "already", buy={"item": "lid", "for": "spear"})
    saga.buy("log", "spear").buy("log")
    saga.refuses("yeomen", "3 of Tonic is 54 coins", buy={"item": "tonic", "for": "spear"})


def test_h8_strength_counts_figures_gear_kit_ranks_levels_and_artifacts():
    saga = LongSaga()
    assert saga.strength() == 80 + 3 * 20 + 10
    saga.buy("club", SPEAR).buy("lid").change(SPEAR, xp=9).grant("yeomen", "hero-staff")
    saga["yeomen"].level = 1
    worth = saga.context.growth.strength
    assert saga.strength() == 150 + 21 + 2 * worth.rank + worth.level + worth.artifact


def test_h1_k6_a_piece_is_traded_in_the_open_unless_it_was_sold_in_secret():
    saga = LongSaga().buy("club", SPEAR).buy("lid", SPEAR).fight()
    club, lid = (it.id for it in saga.pieces())
    saga.order("yeomen", sell=lid)
    saga.order("bones", trade={"to": "yeomen", "give": {"coins": 5}, "take": {"pieces": [lid]}})
    assert saga.game.questions()[0].choices == ("decline",)
    saga.order("yeomen", answer="decline")
    saga.order("bones", trade={"to": "yeomen", "give": {"coins": 5}, "take": {"pieces": [club]}})
    saga.order("yeomen", answer="accept")
    assert ([it.id for it in saga["bones"].stash], saga.pieces()) == ([club], [])
    assert [it.id for it in saga.game.view("bones").warbands["yeomen"].roster[1].kit] == [lid]


def test_h1_an_artifact_with_a_slot_leaves_the_bearers_own_piece_out_of_the_battle():
    sword = {"unique": True, "slots": ["weapon"], "profile": {"attack": 4}}
    saga = LongSaga(entries={"items": {"sword": sword}}, options=ON).grant("yeomen", "sword")
    saga.buy("club", REEVE).buy("lid", REEVE).march()
    assert [it.item for it in saga.state.battle.figures[REEVE].kit] == ["lid"]
    assert saga.fight().kit(REEVE) == ["club", "lid"]


def test_h1_p2_p4_the_modding_guides_slot_kit_skill_and_injury_reach_a_campaign(tmp_path):
    guide = (Path(__file__).parents[4] / "docs/modding.md").read_text(encoding="utf-8")
    example = guide.partition("## A slot")[2].partition("```yaml")[2].partition("```")[0]
    manifest = "id: hats\nname: Hats\nversion: '1'\nruleset: dragon-lairs\n"
    (tmp_path / "pack.yaml").write_text(manifest + example, encoding="utf-8")
    rules = CampaignRules(load_content(SCHEMA, [tmp_path]))
    context = rules.context(rules.start("dragon-lairs", options={"kit": True}))
    humans = context.state.warbands["humans"]
    assert "bucket" in market.kinds(context, "uncommon", humans)
    assert [rules.codex.fits("bucket", it, "humans") for it in ("spearman", "knight")] == [
        True,
        False,
    ]
    assert "headbutt" in growth.learnable(context, humans, humans.roster[1])
    assert rules.codex.injuries["ringing-ears"].kind == "wound"
