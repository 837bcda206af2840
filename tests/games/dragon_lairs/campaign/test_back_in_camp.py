"""Taking a march back (E2)."""

import pytest

from skirmish import play
from skirmish.kernel import Refusal

BACK = {"ready": False}


def test_e2_ready_is_taken_back_only_while_another_is_in_camp(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))
    entrants = [play.Entrant(it, "human") for it in ("humans", "orcs")]
    with play.start_campaign("back", entrants, seed=1) as game:
        game.advance()
        while (question := game.questions()[0]).kind == "auction":
            game.answer(question.seat, {"pass": True})
        with pytest.raises(Refusal, match="not ready"):
            game.answer("humans", BACK)
        game.answer("humans", {"ready": True})
        game.answer("humans", BACK)
        assert game.waiting_for() == ["humans", "orcs"]
        for seat in ("humans", "orcs"):
            game.answer(seat, {"ready": True})
        with pytest.raises(Refusal):
            game.answer("humans", BACK)
