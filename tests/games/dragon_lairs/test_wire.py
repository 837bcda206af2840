"""What a seeded campaign really sends has the shapes that the board and the camp are promised."""

from math import dist

from skirmish import play
from skirmish.games.dragon_lairs import wire
from skirmish.games.dragon_lairs.play.corrections import correction_choices
from skirmish.games.dragon_lairs.play.recording import battle_sheet, record_battle
from skirmish.games.dragon_lairs.views import preview_types as previews
from tests.wire import conform

SEATS = [play.Entrant("humans", "human"), play.Entrant("orcs", "human")]


def turn_queries(scene, seat):
    standing = {key: it for key, it in scene["figures"].items() if it["presence"] == "standing"}
    own = [key for key, it in standing.items() if it["side"] == seat]
    yield {"side": seat}, previews.SidePreview
    for figure in own[:: max(1, len(own) // 2)]:
        at = standing[figure]["at"]
        others = [key for key, it in standing.items() if it["side"] != seat]
        target = min(others, key=lambda it: dist(standing[it]["at"], at))
        to = standing[target]["at"]
        yield {"figure": figure}, previews.FigurePreview
        yield {"reach": {"figures": [figure]}}, previews.ReachPreview
        yield {"odds": {"figure": figure, "target": target}}, previews.OddsPreview
        yield {"move": {"figure": figure, "to": to}}, previews.MovePreview
        yield {"charge": {"figure": figure, "target": target}}, previews.MovePreview
        yield {"advance": {"figures": [figure], "to": to, "face": 90}}, previews.AdvancePlan
        yield {"advance": {"figures": own, "to": to}}, previews.AdvancePlan
        yield {"assault": {"figures": own, "target": target}}, previews.AssaultPlan


def test_scenes_previews_and_details_of_a_battle():
    planned, asked = set(), set()
    options = {"omens": True, "duels": True}
    with play.start_campaign(None, SEATS, seed=2, options=options) as game:
        while not game.settled:
            question = game.questions()[0]
            seat, scene = question.seat, game.scene(question.seat)
            if question.detail:
                conform(wire.Detail, question.detail)
                asked.add(question.kind)
            if scene:
                conform(wire.Scene, scene)
            if question.kind == "deploy":
                conform(previews.DeployPreview, game.preview(seat, {"deploy": {}}))
            if question.kind == "turn" and game.orders % 12 == 0:
                for query, kind in turn_queries(scene, seat):
                    conform(kind, told := game.preview(seat, query))
                    planned.update(*told.get("orders", []))
            game.answer(seat, game.hint(seat).order)
        last = [it["scene"] for it in game.replay(1) if it["type"] == "frame"][-1]
    assert last["result"]
    conform(wire.Scene, last)
    assert planned >= {"move", "charge", "attack"}
    assert len(asked) > 1


def test_reports_camps_and_sheets_from_the_first_camp_to_the_end():
    kinds = set()
    with play.start_campaign("saga", SEATS, seed=1) as game:
        while not game.is_over:
            question = game.questions()[0]
            report = play.campaign_report(game, question.seat)
            conform(wire.CampaignReport, report)
            conform(wire.CampOffers, play.shop_offers(game, question.seat))
            kinds.add(question.kind)
            if question.detail:
                conform(wire.Detail, question.detail)
            if question.kind == "camp" and "ready" in game.hint(question.seat).order:
                conform(wire.CorrectionChoices, correction_choices(game))
                conform(wire.RecordSheet, sheet := battle_sheet(game))
                side = sheet["sides"][0]
                lost = {side["id"]: {"fallen": [it["id"] for it in side["figures"][1:4]]}}
                record_battle(
                    game, {"battle": sheet["battle"], "winner": side["id"], "sides": lost}
                )
                game.advance()
            else:
                game.answer(question.seat, game.hint(question.seat).order)
        report = play.campaign_report(game, None)
    conform(wire.CampaignReport, report)
    assert kinds >= {"auction", "camp"}
    assert report["ending"]
    assert any(it["dead"] for it in report["warbands"])
