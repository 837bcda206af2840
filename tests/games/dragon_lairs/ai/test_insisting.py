"""A plan that gives the same order whenever it is put off."""

from types import SimpleNamespace

import pytest

from skirmish.ai.choice import Choice
from skirmish.games.dragon_lairs.ai import dodging, wary_moves


@pytest.mark.parametrize(
    ("module", "guard"), [(dodging, dodging.heedfully), (wary_moves, wary_moves._off_bad_ground)]
)
def test_it_has_its_way_the_second_time(monkeypatch, module, guard):
    monkeypatch.setattr(dodging, "perils", lambda now: True)
    monkeypatch.setattr(module, "_checked", lambda now, choice: None)
    state = SimpleNamespace(lairs={"den": SimpleNamespace(carrier=None)}, round=1)
    now = SimpleNamespace(state=state, plan={}, soldiers=[], hazards=True)
    lure = Choice({"move": {"figure": "decoy", "to": [1, 2]}}, "It shows itself")
    assert guard(now, iter([lure, lure]).__next__) == lure
