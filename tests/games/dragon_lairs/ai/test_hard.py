"""The hard player: legal everywhere, repeatable, and right about the enemy's reply."""

import json

import pytest

from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.ai import BattlePlayer, Temperament
from skirmish.games.dragon_lairs.ai.hard import HardPlayer
from skirmish.games.dragon_lairs.ai.hard.last_blow import raced_for, stance_in
from skirmish.games.dragon_lairs.ai.hard.reply import Reply
from skirmish.games.dragon_lairs.ai.hard.search import Search
from skirmish.games.dragon_lairs.ai.hard.trial_table import KnownOdds, TrialTable
from skirmish.games.dragon_lairs.ai.hard.urgency import urgency
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.rules.formations import arc_of, in_pincer
from skirmish.games.dragon_lairs.ruleset import DragonLairs
from skirmish.kernel import Game, Position, dump_position, load_position, play_out
from tests.games.dragon_lairs.ai.test_battle_skills import CONTENT, Idle, Staged, one

RULES = DragonLairs(CONTENT)


def begun(scenario, seed):
    return Position(RULES.start(BattleRequest(scenario)), seed)


def after_a_turn(ours, theirs, seed=0):
    staged = Staged(ours, theirs, seed)
    players = {"us": HardPlayer(), "them": Idle()}
    out = play_out(staged.rules, staged.position, players, lambda state: state.turn == "them")
    assert out.fumbles == []
    staged.events += out.events
    return staged


def table_of(ours, theirs):
    return TrialTable(
        Situation(Staged(ours, theirs).field, "us", {}, Temperament(), {}), KnownOdds()
    )


class Watched(HardPlayer):
    def answer(self, prompt):
        figures = repr(prompt.view.figures)
        order, reason = self.choose(prompt)
        assert reason
        assert repr(prompt.view.figures) == figures
        return order


@pytest.mark.slow
@pytest.mark.parametrize("scenario", RULES.codex.scenarios)
def test_it_plays_every_scenario_legally_with_reasons_and_leaves_its_view_alone(scenario):
    position = begun(scenario, 1)
    first, *others = position.state.sides
    players = {first: Watched()} | {side: BattlePlayer() for side in others}
    assert play_out(RULES, position, players).fumbles == []
    assert position.state.result


@pytest.mark.slow
def test_a_new_player_at_every_question_of_a_reloaded_game_plays_the_same():
    straight = begun("pitched-battle", 3)
    players = dict.fromkeys(straight.state.sides, HardPlayer())
    play_out(RULES, straight, players, lambda state: state.round == 6)
    assert all("agenda" in plan["search"] for plan in straight.plans.values())
    game = Game(RULES, begun("pitched-battle", 3))
    while game.state.round < 6:
        if questions := game.questions():
            game.consult(HardPlayer(), questions[0])
        else:
            game.advance()
        saved = json.loads(json.dumps(dump_position(RULES, game.position)))
        game = Game(RULES, load_position(RULES, saved))
    assert RULES.dump(game.state) == RULES.dump(straight.state)


def test_f3_m6_it_fears_most_for_a_back_that_is_turned_and_least_when_braced():
    def danger(facing, braced):
        table = table_of([one("foot", "spearman", 20, 20, facing)], [one("orc", "cleaver", 25, 20)])
        piece = table.pieces["foot"]
        table.lift(piece)
        piece.braced = braced
        return Reply(table).danger(piece)

    assert danger(180, False) > danger(0, False) > danger(0, True) > 0


def test_b3_it_knows_that_an_archer_in_contact_cannot_shoot():
    def danger(x):
        ours = [one("rider", "knight", x, 20), one("drum", "drummer", 30, 25)]
        table = table_of(ours, [one("bow", "skewerer", 30, 20, 180)])
        table.lift(table.pieces["rider"])
        return Reply(table).danger(table.pieces["rider"])

    assert danger(27.2) < 0 < danger(24)


def test_f5_f6_a_second_attacker_goes_round_an_enemy_that_is_held():
    ours = [one("holder", "spearman", 30, 22.2, 270), one("rider", "knight", 28, 16.5, 90)]
    for seed in range(6):
        staged = after_a_turn(ours, [one("chief", "warchief", 30, 20)], seed)
        if staged.told("move-roll")[0]["faces"][0] >= 3:
            assert in_pincer(staged.field, staged["chief"])
            assert arc_of(staged["rider"], staged["chief"]) != "front"


def test_b6_m6_a_hero_with_a_clear_shot_takes_it_and_stays_braced():
    staged = after_a_turn(
        [one("hero", "captain", 20, 20)], [one("orc", "horn-blower", 29, 20, 180)]
    )
    assert staged["hero"].braced
    assert staged.told("attack", figure="hero", weapon="magic")


def racing(scenario="race-elder-dragon"):
    """A race once both sides have deployed, as the hunters see it."""
    position = begun(scenario, 0)
    players = dict.fromkeys(position.state.sides, BattlePlayer())
    play_out(RULES, position, players, lambda state: state.turn is not None)
    now = Situation(RULES.field(position.state), "hunters", {}, Temperament(), {})
    return now, raced_for(now)


def test_l9_it_follows_a_rival_in_and_strikes_when_the_monster_could_fall():
    now, lair = racing()
    monster = now.field.figures[lair.id]
    assert stance_in(now, lair) == "follow"  # The rival is strong enough to go in at once.
    monster.health = 2000
    assert stance_in(now, lair) == "duel"
    lair.attackers = (now.rival_figures[0].id,)
    assert stance_in(now, lair) == "follow"
    now.field.put(now.soldiers[0], (monster.at[0], monster.at[1] - now.radius(monster) - 2))
    assert stance_in(now, lair) == "follow"
    monster.health = 2
    assert stance_in(now, lair) == "finish"


def test_it_does_not_cross_to_a_rival_under_the_eyes_of_a_pack():
    assert stance_in(*racing("race-wolf-pack")) is None


def test_a4_near_the_round_limit_it_presses_when_behind_and_guards_a_lead():
    now, _ = racing()
    early = urgency(now)
    now.state.round = now.state.ground.rounds
    now.rivals[0].felled = 20
    behind = urgency(now)
    now.side.felled = 100
    ahead = urgency(now)
    assert behind.caution < early.caution < ahead.caution
    assert behind.haste > early.haste > ahead.haste


def test_t7_a_close_fight_takes_few_orders_and_each_move_ends_where_it_was_planned():
    given = []

    class Noted(HardPlayer):
        def answer(self, prompt):
            given.append(super().answer(prompt))
            return given[-1]

    ours = [one(f"foot-{it}", "spearman", 20 + 2.2 * it, 20, 90) for it in range(4)]
    staged = Staged(ours, [one("chief", "warchief", 23, 23.6, 270)], 1)
    players = {"us": Noted(), "them": Idle()}
    play_out(staged.rules, staged.position, players, lambda state: state.turn == "them")
    (moves,) = (it["advance"]["moves"] for it in given if "advance" in it)
    assert len(moves) > 1
    assert all(staged[it["figure"]].at == pytest.approx(it["to"], abs=0.01) for it in moves)
    assert any("all_attack" in it for it in given)


def test_a3_a_blow_that_could_rout_a_side_counts_for_more():
    def blow(others):
        theirs = [one(f"orc-{it}", "cleaver", 22.2 + 5 * it, 20, 180) for it in range(others + 1)]
        table = table_of([one("foot", "spearman", 20, 20)], theirs)
        table.pieces["orc-0"].figure.health = 2
        return table.blow(table.pieces["foot"], table.pieces["orc-0"], "front", False, False)

    assert blow(0) > 2 * blow(3) > 0


def test_l9_it_holds_its_fire_at_a_monster_that_it_would_only_soften_for_the_rival():
    def target(stance):
        now, lair = racing()
        monster = now.field.figures[lair.id]
        hero = next(it for it in now.soldiers if now.field.profile(it).role == "hero")
        now.plan |= {"stance": stance, "quarry": [lair.id]}
        now.field.put(hero, (monster.at[0], monster.at[1] - 12))
        return Search(TrialTable(now, KnownOdds()), hero).best_here().target is monster

    assert target("finish")
    assert not target("follow")
