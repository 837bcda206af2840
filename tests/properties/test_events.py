"""Every event of real play is of its declared type, and is saved without its sentence."""

from importlib import import_module

import pytest

import skirmish
from skirmish import registry
from tests.properties.games import SCENARIOS, start
from tests.wire import conform


def check_log(session):
    any_event = import_module(f"{registry.game(session.header.ruleset).package}.events").AnyEvent
    shown = {
        it["sequence"]: it for seat in session.seats() for it in session.events(seat, frames=True)
    }
    assert len(shown) > 3
    for event in shown.values():
        conform(any_event, event)
    assert not any({"text", "words", "lines"} & set(it) for it in session._store.events())
    return list(shown.values())


@pytest.mark.slow
@pytest.mark.parametrize(("ruleset_id", "scenario"), SCENARIOS)
def test_a_battles_events_are_of_their_types(ruleset_id, scenario):
    game = start(ruleset_id, scenario, 3)
    players = dict.fromkeys(game.rules.seats(game.state), "random")
    session = skirmish.start_battle(scenario, players=players, seed=3)._session
    session.play_computers()
    assert "battle-ended" in {it["type"] for it in check_log(session)}


@pytest.mark.slow
@pytest.mark.parametrize("player", ["random", "ai"])
def test_a_campaigns_events_are_of_their_types(player):
    warbands = [("elves", player), ("cursed-legion", player)]
    options = {"omens": True, "duels": True}
    session = skirmish.start_campaign(
        "dragon-lairs", warbands=warbands, options=options, seed=2
    )._session
    session.play_computers(battles=2)
    types = {it["type"] for it in check_log(session)}
    assert types >= {"chapter", "basket", "camp-revealed", "omen", "casualty", "settled", "ledger"}
