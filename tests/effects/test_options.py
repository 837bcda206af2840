import pytest

from skirmish.games.dragon_lairs.rules.content import Options
from skirmish.games.dragon_lairs.ruleset import Codex
from skirmish.games.dragon_lairs.views.descriptions import describe_item
from tests.properties.games import content_of


@pytest.mark.parametrize(("option", "dice"), [("2d4", "2d4"), ("1d6", "d6")])
def test_e6_an_item_is_described_as_the_options_leave_it(option, dice):
    words = describe_item(
        Codex(content_of("dragon-lairs")), "bandages", Options(bandage_heal=option)
    )
    assert words[0].startswith(f"Bandage: The user regains {dice} health. Costs an action")
