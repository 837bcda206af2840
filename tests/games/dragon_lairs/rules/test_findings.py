"""What is kept from one copy of a battle to the next never changes an answer."""

from random import Random

import pytest

from skirmish.ai import computer
from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.battle_rules import DragonLairs
from skirmish.games.dragon_lairs.rules.abilities import abilities_of
from skirmish.games.dragon_lairs.rules.active_effects import bonuses
from skirmish.games.dragon_lairs.rules.outfit import belongings
from skirmish.kernel import Game, Position
from skirmish.play import catalogue


def seen(rules, state):
    field = rules.field(state)
    return rules.scene(state), [
        (field.profile(it), abilities_of(field, it), bonuses(field, it, field.terrain_under(it)))
        for it in field.standing()
    ]


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["pitched-battle", "dragon-hunt"])
def test_kept_findings_agree_with_fresh_ones_after_every_step(scenario):
    content = catalogue.load("dragon-lairs")
    rules, lots, player = DragonLairs(content), Random(3), computer("normal")
    codex = rules.codex
    state = rules.start(BattleRequest(scenario))
    for figure in state.figures.values():
        if figure.side:
            figure.skills = tuple(lots.sample(sorted(codex.skills), 2))
    assert any(
        it.entry.reaches_others for x in state.figures.values() for it in belongings(codex, x)
    )
    game = Game(rules, Position(state.copy(), 3))
    game.settle()
    while not game.is_over and game.state.round < 10:
        game.consult(player, game.questions()[0])
        game.settle()
        assert seen(rules, game.state) == seen(DragonLairs(content), game.state)
    assert any(it.presence == "fallen" for it in game.state.figures.values())
