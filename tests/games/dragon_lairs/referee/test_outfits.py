"""A referee's choice of kit, skills and injuries, and the cards that are printed for them."""

import pytest

from skirmish.battle.ruleset import BattleRequest
from skirmish.games.dragon_lairs.printing import cards, content_reference
from skirmish.games.dragon_lairs.printing.lineup import Lineup
from skirmish.games.dragon_lairs.referee.outfits import fitted_out
from skirmish.games.dragon_lairs.referee.wire import Outfit
from skirmish.games.dragon_lairs.rules import muster
from skirmish.games.dragon_lairs.ruleset import Codex
from skirmish.kernel import Refusal
from tests.games.dragon_lairs.rules.battles import modded
from tests.games.dragon_lairs.rules.outfits import PACK


@pytest.fixture(scope="module")
def codex(tmp_path_factory):
    return Codex(modded(tmp_path_factory.mktemp("packs") / "mod", PACK))


def begun(codex, figure="south-2", **outfit):
    setup = muster.requested_setup(codex, BattleRequest("two-lairs"))
    return muster.begin(codex, fitted_out(codex, setup, {figure: Outfit(**outfit)}))


@pytest.mark.parametrize(
    ("outfit", "message"),
    [
        ({"figure": "nobody"}, "unknown figure"),
        ({"kit": ("test-gong",)}, "does not fit"),
        ({"kit": ("test-relic",)}, "is not kit"),
        ({"skills": ("test-daft",)}, "test-deft"),
        ({"skills": ("test-deft", "test-deft")}, "twice"),
    ],
)
def test_h1_p2_an_outfit_that_cannot_be_is_refused(codex, outfit, message):
    with pytest.raises(Refusal, match=message):
        begun(codex, **outfit)


def test_h5_printed_cards_and_the_reference_have_a_figures_outfit(codex):
    battle = begun(codex, kit=("test-plate", "test-salve"), skills=("test-deft",))
    lineup = Lineup(codex, battle, "", "")
    printed = (it for army in cards.armies(lineup) for it in army["cards"])
    card = next(it for it in printed if it["figure"].id == "south-2")
    assert len(card["boxes"]) == codex.units[card["figure"].unit].health + 4
    assert [(it["name"], it["uses"]) for it in card["outfit"]] == [
        ("Plate", None),
        ("Salve", 2),
        ("Deft", None),
    ]
    lines = {(it.section, it.name) for it in content_reference.lore(lineup)}
    assert {("Kit", "Plate"), ("Kit", "Salve"), ("Skills", "Deft")} <= lines
