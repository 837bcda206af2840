import pytest

from skirmish.rulesets.dragon_lairs import Codex
from skirmish.rulesets.dragon_lairs.content import Options
from skirmish.rulesets.dragon_lairs.wording import describe_item
from tests.properties.games import content_of


@pytest.mark.parametrize(("option", "dice"), [("2d4", "2d4"), ("1d6", "d6")])
def test_e6_an_item_is_described_as_the_options_leave_it(option, dice):
    words = describe_item(
        Codex(content_of("dragon-lairs")), "bandages", Options(bandage_heal=option)
    )
    assert words[0].startswith(f"Bandage: The user regains {dice} health. Costs an action")
