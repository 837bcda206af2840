"""Content that would take too long to check is refused by its size."""

import pytest

from skirmish.games.dragon_lairs.rules.content import Ground
from skirmish.kernel import Refusal
from skirmish.packs import validate


def test_a_table_has_a_limit_on_its_corners():
    def comb(teeth):
        return {
            "kind": "wood",
            "outline": [[-1, -5], *([x, x % 2] for x in range(teeth)), [teeth, -5]],
        }

    assert len(validate(Ground, {"terrain": [comb(98)] * 20}, "ground").terrain) == 20
    with pytest.raises(Refusal, match="2100 corners; a table has at most 2000"):
        validate(Ground, {"terrain": [comb(98)] * 21}, "ground")
