"""Real scenes, previews and questions have the shapes that the boards are promised."""

from importlib import import_module
from random import Random

import pytest

from skirmish import registry
from skirmish.games.northern_war.views import payloads as war
from skirmish.games.shield_wall.views import payloads as wall
from skirmish.games.strategists.rules.board import payloads as cells
from skirmish.games.strategists.rules.skittles import payloads as skittles
from tests.properties.games import SCENARIOS, play_one, start
from tests.wire import conform

GAMES = ("shield-wall", "northern-war", "strategists")


def wire_of(game_id):
    return import_module(f"{registry.game(game_id).package}.wire")


def moments(game_id, scenario, steps):
    """Each question of a seeded game, with the rules and its seat's view."""
    game = start(game_id, scenario, 1)
    for _ in range(steps):
        for question in game.questions()[:1]:
            yield game.rules, game.rules.view(game.state, question.seat), question
        if game.state.result:
            return
        play_one(game)


@pytest.mark.parametrize(("game_id", "scenario"), [it for it in SCENARIOS if it[0] in GAMES])
def test_every_scene_and_detail_fits_its_type(game_id, scenario):
    wire, seen = wire_of(game_id), 0
    for rules, view, question in moments(game_id, scenario, 25):
        conform(wire.Scene, rules.scene(view))
        if question.detail:
            conform(wire.Detail, question.detail)
        seen += 1
    assert seen


def wall_queries(scene, question, order):
    if question.kind == "deploy":
        yield {"deploy": {}}, wall.DeployPreview
    else:
        yield {"side": question.seat}, wall.SidePreview
    if "move" in order:
        yield order, wall.MovePreview


def war_queries(scene, question, order):
    if question.kind == "deploy":
        yield {"deploy": {}}, war.DeployPreview
        return
    for cell in scene["waiting"][:2]:
        yield {"cell": {"cell": cell}}, war.CellPreview
    if "move" in order:
        yield order, war.MovePreview
    for piece in scene["pieces"].values():
        if piece["side"] == question.seat and piece["kind"] == "courier" and not piece["moved"]:
            yield {"piece": piece["id"]}, war.PiecePreview
    own = next(it for it in scene["units"].values() if it["side"] == question.seat)
    yield {"reform": own["id"]}, war.ReformPreview


def cell_queries(scene, question, order):
    if question.kind == "deploy":
        yield {"shuffle": 3}, cells.LinePreview
    elif "move" in order:
        yield {"path": {"path": order["move"]["path"][:1]}}, cells.PathPreview


def skittles_queries(scene, question, order):
    yield order, skittles.SetUpPreview if "deploy" in order else skittles.AimPreview


def first_of(game_id, play=None):
    games = {it: start(game_id, it, 1) for each, it in SCENARIOS if each == game_id}
    return next(it for it, game in games.items() if getattr(game.state, "play", None) == play)


@pytest.mark.parametrize(
    ("game_id", "play", "queries", "kinds"),
    [
        ("shield-wall", None, wall_queries, 3),
        ("northern-war", None, war_queries, 5),
        ("strategists", "board", cell_queries, 2),
        ("strategists", "skittles", skittles_queries, 2),
    ],
)
def test_every_kind_of_preview_fits_its_type(game_id, play, queries, kinds):
    seen, rng = set(), Random(1)
    for rules, view, question in moments(game_id, first_of(game_id, play), 150):
        if question.choices:
            continue
        order = rules.sample(view, question, rng)
        for query, kind in queries(rules.scene(view), question, order):
            reply = rules.preview(view, question.seat, query)
            refused = list(reply) == ["why"]
            conform(wire_of(game_id).Preview if refused else kind, reply)
            seen |= set() if refused else {kind}
    assert len(seen) == kinds
