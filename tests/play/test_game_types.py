"""A campaign keeps the saved form of its past, which must never be stale."""

from skirmish import play
from skirmish.games.dragon_lairs.play import recording
from skirmish.games.dragon_lairs.play.campaign_type import WholeCampaign
from skirmish.kernel import dump_position


def check_fresh(session):
    kind, position = session.kind, session.transaction().game.position
    assert kind.dump(position) == dump_position(kind.rules, position)
    assert kind.holdings(position.state) == WholeCampaign(session.content).holdings(position.state)


def test_the_saved_form_follows_settlements_orders_and_undo():
    entrants = [play.Entrant("humans", play.HUMAN), play.Entrant("orcs", play.COMPUTER)]
    session = play.start_campaign(None, entrants, seed=1)
    for battle in (1, 2):
        session.play_computers()
        while session.view(None).auction:
            session.answer("humans", {"pass": True})
            session.play_computers()
        session.answer("humans", {"rename": {"figure": "humans-1", "name": "Old Tom"}})
        check_fresh(session)
        session.undo("humans")
        check_fresh(session)
        recording.record_battle(session, {"battle": battle, "winner": "humans"})
        assert session.settled == battle
        check_fresh(session)


def test_what_has_not_changed_is_not_worked_out_again():
    session = play.start_campaign(None, seed=1)
    kind, state = session.kind, session.resting_state().copy()
    holdings = kind.holdings(state)
    assert kind.holdings(state.copy()) is holdings
    state.warbands["humans"].coins += 1
    assert kind.holdings(state).warbands[0]["coins"] == holdings.warbands[0]["coins"] + 1
