"""Kit, skills and injuries on the table, and the deeds that earn experience."""

import pytest

from skirmish.battle.ruleset import BattleRequest
from skirmish.games.dragon_lairs.rules.muster import profile_for
from skirmish.games.dragon_lairs.rules.setup_and_result import Deeds, FigureSetup, PieceSetup
from skirmish.games.dragon_lairs.ruleset import Codex, DragonLairs
from skirmish.games.dragon_lairs.views.figure_sheet import describe_entry, matchup, sheet
from skirmish.games.dragon_lairs.views.preview import attack_odds
from skirmish.kernel import Refusal
from skirmish.packs import ContentError
from tests.games.dragon_lairs.rules.battles import PAWN, figure, modded, staged
from tests.games.dragon_lairs.rules.outfits import PACK

HIT = (19, 1, 4, 1)
OGRE = {"id": "ogre", "monster": "test-ogre", "at": [12, 10]}


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("packs") / "mod", PACK)


def give(game, **order):
    game.answer(game.questions()[0].seat, order)
    game.settle()


def results(game):
    """West's and east's, once whoever is to play has conceded."""
    give(game, concede=game.questions()[0].seat)
    return game.state.result.sides


def spearman(*kit, **more):
    pieces = tuple(PieceSetup(id=it, item=it) for it in kit)
    return FigureSetup(id="a", unit="spearman", kit=pieces, **more)


def test_h1_p4_health_and_stride_never_fall_to_nothing(content):
    profile = profile_for(
        Codex(content), spearman("test-plate", injuries=("test-frail",)), "humans"
    )
    assert (profile.health, profile.stride) == (1, 0.25)


def test_h1_p2_the_odds_name_what_changed_the_profile(content):
    a = figure("a", 10, 10, skills=["test-deft"], kit=["test-knife"])
    game = staged([a], [figure("z", 12, 10, kit=["test-plate"], facing=180)], content=content)
    field = game.rules.field(game.state)
    rolls = attack_odds(field, field.figures["a"], field.figures["z"])["rolls"]
    assert [(it["label"], it["add"]) for it in rolls["attack"]["added"]] == [
        ("Deft", 2),
        ("Knife", 1),
    ]
    assert rolls["armour"]["added"] == [{"label": "Plate", "add": 3, "rule": "H1"}]
    assert field.figures["z"].health == 24


def test_h1_kit_gives_way_to_an_artifact_in_its_slot(content):
    profile = profile_for(Codex(content), spearman("test-pike", carries=("test-relic",)), "humans")
    assert profile.melee_weapon.reach == 0


def test_h1_p1_kit_stays_with_the_fallen_whose_slayer_has_a_deed(content):
    east = [figure("z", 12, 10, "mage", health=1, kit=["test-knife"]), figure("y", 90, 90)]
    game = staged([figure("a", 10, 10)], east, content=content, faces=HIT)
    give(game, attack={"figure": "a", "target": "z"})
    assert [it.item for it in game.state.figures["z"].kit] == ["test-knife"]
    west, _ = results(game)
    assert (game.state.dropped, game.state.result.spoils) == ((), ())
    assert (west.deeds, west.fought) == ({"a": Deeds(heroes=1)}, True)


@pytest.mark.parametrize("who", ["a", "z"])
@pytest.mark.parametrize("how", ["lent", "summoned"])
def test_p1_the_lent_and_the_summoned_neither_earn_nor_give(content, who, how):
    game = staged(
        [figure("a", 10, 10)], [figure("z", 12, 10, health=1)], content=content, faces=HIT
    )
    setattr(game.state.figures[who], how, True)
    give(game, attack={"figure": "a", "target": "z"})
    assert game.state.figures["z"].presence == "fallen"
    assert results(game)[0].deeds == {}


def test_p1_conceding_before_a_blow_is_not_fighting(content):
    west, east = results(staged([figure("a", 10, 10)], content=content))
    assert (west.fought, east.fought) == (False, True)


def test_h5_each_piece_counts_its_own_uses(content):
    salved = {"kit": ["test-salve"], "health": 1}
    game = staged([figure("a", 10, 10, **salved), figure("b", 12, 10, **salved)], content=content)
    give(game, use={"figure": "a", "ability": "salve", "target": "a"})
    give(game, use={"figure": "b", "ability": "salve", "target": "a"})
    give(game, end_turn="west")
    give(game, end_turn="east")
    give(game, use={"figure": "a", "ability": "salve", "target": "a"})
    west, _ = results(game)
    assert (west.used_up, west.kit) == (("a/test-salve",), {"b/test-salve": {"uses salve": 1}})
    assert (west.pieces, game.state.result.spoils) == ({}, ())
    assert west.deeds == {"b": Deeds(aided=True)}, "P1: healing oneself is no deed"


def test_p1_an_instrument_is_what_only_a_musician_bears(content):
    west = [figure("a", 10, 10, "piper", kit=["test-gong"])]
    game = staged(west, content=content, units={"piper": PAWN | {"role": "musician"}})
    give(game, use={"figure": "a", "ability": "gong"})
    assert results(game)[0].deeds == {"a": Deeds(aided=True)}


def test_p1_all_who_wounded_a_slain_monster_share_in_it(content):
    west = [figure("a", 10, 10), figure("b", 14, 10), figure("c", 50, 50)]
    game = staged(west, content=content, lairs=[OGRE], faces=HIT * 2)
    give(game, attack={"figure": "b", "target": "ogre"})
    give(game, attack={"figure": "a", "target": "ogre"})
    give(game, end_turn="west")
    assert results(game)[0].deeds == {"a": Deeds(felled=1, monsters=1), "b": Deeds(monsters=1)}
    assert [it.item for it in game.state.figures["a"].kit] == ["test-plate"], "L9: its hoard"


def test_h6_the_result_names_the_monster_that_felled_a_figure(content):
    west = [figure("a", 10, 10, health=1), figure("b", 150, 50)]
    game = staged(west, content=content, lairs=[OGRE], faces=HIT)
    give(game, end_turn="west")
    give(game, end_turn="east")
    assert results(game)[0].felled_by == {"a": "ogre"}


def test_p2_a_skill_has_triggers_and_teaches_spells(content):
    a = figure("a", 10, 10, skills=["test-learned"])
    game = staged(
        [a, figure("b", 14, 10)],
        [figure("z", 12, 10, skills=["test-thorny"])],
        content=content,
        faces=(1, 20),
    )
    give(game, attack={"figure": "b", "target": "z"})
    give(game, use={"figure": "a", "ability": "test-spark", "target": "z"})
    assert (game.state.figures["b"].health, game.state.figures["a"].mana) == (19, 1)


def test_h1_many_of_a_kind_can_be_given_and_what_is_used_up_is_not_kept(content):
    west = [figure(key, 10, y, skills=["test-forager"]) for key, y in (("a", 10), ("b", 14))]
    game = staged(west, [figure("z", 16, 10)], content=content)
    for key in "ab":
        give(game, use={"figure": key, "ability": "forage"})
    assert game.state.sides["west"].given == ("test-dart", "test-dart")
    give(game, use={"figure": "a", "ability": "dart", "target": "z"})
    west, _ = results(game)
    assert (west.given, west.used_up, game.state.result.spoils) == (("test-dart",), (), ())


def test_h1_gear_that_is_kit_goes_on_all_that_it_fits(content):
    rules = DragonLairs(content)
    side = next(iter(rules.codex.scenarios["pitched-battle"].sides))
    state = rules.start(BattleRequest("pitched-battle", gear={side: ["test-knife", "test-pike"]}))
    kit = {
        rules.codex.units[it.unit].role: [held.item for held in it.kit]
        for it in state.figures.values()
        if it.side == side
    }
    assert (kit["foot"], kit["archer"]) == (["test-pike"], ["test-knife"])


def test_h1_a_case_cannot_fill_a_slot_twice(content):
    with pytest.raises(Refusal, match="Pike and Knife both need a's weapon slot"):
        staged([figure("a", 10, 10, kit=["test-pike", "test-knife"])], content=content)


def test_h7_a_matchup_has_the_odds_of_the_table(content):
    codex, own = Codex(content), spearman("test-knife", "test-arbalest")
    found = matchup(codex, own, "humans", spearman("test-plate"), "orcs")
    for x, key in ((12, "melee_dealt"), (22, "shot_dealt")):
        west = [figure("a", 10, 10, "spearman", kit=["test-knife", "test-arbalest"])]
        east = [figure("z", x, 10, "spearman", kit=["test-plate"], facing=180)]
        game = staged(west, east, content=content)
        field = game.rules.field(game.state)
        real = attack_odds(field, field.figures["a"], field.figures["z"])
        assert (found[key]["hit"], found[key]["mean"]) == (real["hit"], real["mean"])
    assert found["shot_dealt"]["a_turn"] == found["shot_dealt"]["mean"] / 2
    assert found["shot_taken"] is None


def test_p10_each_number_is_the_sum_of_its_sources(content):
    own = spearman("test-plate", skills=("test-deft",), injuries=("test-frail",))
    numbers = {it["id"]: it for it in sheet(Codex(content), own, "humans")["numbers"]}
    assert all(
        sum(it["add"] for it in each["sources"]) == each["value"] for each in numbers.values()
    )
    assert [it["label"] for it in numbers["attack"]["sources"]][1:] == ["Deft", "Frail"]
    assert numbers["evasion"]["sources"][-1] == {"label": "Deft", "add": 1}


def test_entries_are_described_from_their_data(content):
    codex = Codex(content)
    assert describe_entry(codex, "items", "test-plate") == [
        "Health +4, armour +3, stride -5.",
        "Fills the armour slot.",
    ]
    assert describe_entry(codex, "skills", "test-learned")[1].startswith("Teaches Spark: ")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("items: {x: {slots: [shield], price: 1, bearer: {tags: [dragon]}}}", "no unit has these"),
        ("skills: {x: {figures: {tags: [foot, hero]}}}", "no unit is among"),
        ("injuries: {x: {figures: {tags: [fot]}}}", "nothing has the tag 'fot'"),
        ("skills: {x: {needs: [z]}, z: {needs: [x]}}", "lead back to this skill"),
        ("skills: {x: {modifiers: [{rolls: [attack], add: 1, when: {tags: [fot]}}]}}", "'fot'"),
        (
            "units: {x: {extends: spearman, faction: orcs, promoted_from: [spearman]}}",
            "one faction",
        ),
    ],
)
def test_what_could_never_be_used_is_a_located_fault(tmp_path, text, message):
    with pytest.raises(ContentError, match=message) as raised:
        modded(tmp_path / "mod", text)
    assert all(it.place.line for it in raised.value.problems)
