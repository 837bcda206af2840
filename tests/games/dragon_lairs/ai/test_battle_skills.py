"""Small staged positions, each showing one skill of the battle player."""

from math import dist

import pytest

from skirmish.ai import computer
from skirmish.games.dragon_lairs.cases import Case
from skirmish.games.dragon_lairs.rules.formations import arc_of, formation, in_pincer
from skirmish.games.dragon_lairs.rules.state import Dropped, Held
from skirmish.games.dragon_lairs.ruleset import RULESET, DragonLairs
from skirmish.kernel import Position, play_out
from skirmish.packs import load_content

CONTENT = load_content(RULESET.schema)
RED = {"id": "wyrm", "monster": "red-dragon", "at": [20, 50]}
SEEDS = range(8)


class Idle:
    def answer(self, prompt):
        if prompt.question.choices:
            return {"answer": prompt.question.choices[-1]}
        return {"end_turn": prompt.question.seat}


def one(key, unit, x, y, facing=0, **more):
    return {"id": key, "unit": unit, "at": [x, y], "facing": facing, **more}


def line(prefix, unit, x, y, count, facing=0):
    return [one(f"{prefix}{n}", unit, x, y + 2.2 * n, facing) for n in range(count)]


def warband(x, y):
    return [
        one("hero", "captain", x, y - 2.2),
        *line("foot", "spearman", x, y, 6),
        *line("bow", "yeoman", x + 2.2, y, 3),
        one("rider0", "knight", x, y - 5),
        one("rider1", "knight", x, y + 13.7),
        one("drum", "drummer", x + 2.2, y + 6.6),
    ]


class Staged:
    """The computer's `us` moves first, against a `them` that by default does nothing."""

    def __init__(self, ours, theirs=(), seed=0, us=None, content=CONTENT, **table):
        sides = [{"id": "us", "faction": "humans", "figures": ours, **(us or {})}]
        if theirs:
            sides.append({"id": "them", "faction": "orcs", "figures": theirs})
        case = {"name": "staged", "sides": sides, "steps": [], "options": {"move_die": "d10"}}
        self.rules = DragonLairs(content)
        self.state = self.rules.stage(Case.model_validate(case | table))
        self.position = Position(self.state, seed)
        self.events = []

    def play(self, rounds=1, them=None):
        last = max(self.state.round, 1) + rounds
        players = {"us": computer("normal"), "them": them or Idle()}
        out = play_out(self.rules, self.position, players, lambda state: state.round >= last)
        assert out.fumbles == []
        self.events += out.events
        return self

    @property
    def field(self):
        return self.rules.field(self.state)

    def __getitem__(self, key):
        return self.state.figures[key]

    def told(self, kind, **fields):
        return [it for it in self.events if it["type"] == kind and fields.items() <= it.items()]


class Charger(Idle):
    def answer(self, prompt):
        if prompt.question.choices or prompt.view.figures["orc"].move_spent:
            return super().answer(prompt)
        return {"charge": {"figure": "orc", "target": "foot0"}}


def far_foe():
    return [one("orc", "cleaver", 190, 95, 180)]


def test_m3_m4_b5_a_far_line_marches_on_one_roll_with_archers_behind():
    ours = [*line("foot", "spearman", 20, 46, 4), *line("bow", "yeoman", 17.8, 48.2, 2)]
    game = Staged(ours, [one("orc", "cleaver", 150, 50, 180)]).play()
    (roll,) = game.told("move-roll")
    assert roll["pace"] == "march"
    game.play(3)
    assert game["foot0"].at[0] > 30
    assert len(formation(game.field, game["foot0"])) == 6
    assert max(game[f"bow{n}"].at[0] for n in (0, 1)) < game["foot1"].at[0]


def test_f5_a_charge_goes_round_to_the_flank_or_rear_when_the_roll_allows():
    orc = [one("orc", "warchief", 24, 50, 180)]
    games = [Staged([one("foot", "spearman", 20, 50)], orc, seed).play() for seed in range(16)]
    long = [it for it in games if it.told("move-roll")[0]["faces"][0] >= 8]
    assert long
    assert {arc_of(it["foot"], it["orc"]) for it in long} == {"rear"}


def test_f6_a_second_figure_closes_a_pincer():
    ours = [one("a", "spearman", 50, 52.3), one("b", "spearman", 50, 46.6)]
    game = Staged(ours, [one("orc", "warchief", 50, 50, 180)]).play()
    assert in_pincer(game.field, game["orc"])


def test_c1_blows_go_to_the_figure_that_may_fall():
    theirs = [one("whole", "cleaver", 52, 51, 180), one("hurt", "cleaver", 52, 49, 180, health=2)]
    game = Staged([one("foot", "spearman", 50, 50)], theirs).play()
    assert [it["target"] for it in game.told("attack")] == ["hurt"]


def test_e9_an_enemy_bearer_is_hunted_first():
    bearer = one("bearer", "cleaver", 60, 46, 180, carries=["victory-banner"])
    game = Staged([one("bow", "yeoman", 50, 50)], [one("orc", "cleaver", 59, 52), bearer]).play()
    assert [it["target"] for it in game.told("attack")] == ["bearer"]


def test_b4_archers_in_formation_volley():
    game = Staged(line("bow", "yeoman", 50, 48, 3), [one("orc", "warchief", 60, 50)]).play()
    assert len(game.told("volley")[0]["figures"]) == 3


def test_a4_m6_it_braces_on_the_prize_ground():
    ours = line("foot", "spearman", 50, 47.8, 3)
    game = Staged(ours, [one("orc", "cleaver", 90, 50)], prize_ground={"at": [50, 50]}).play(3)
    assert game.state.sides["us"].rounds_held == 3
    assert not game.told("move")


def test_b5_the_second_rank_meets_a_charge():
    ours = [*line("foot", "spearman", 50, 50, 1), one("bow", "yeoman", 47.8, 50)]
    game = Staged(ours, [one("orc", "warchief", 53.4, 50, 180)])
    game.state.turn_order = ("them", "us")
    assert game.play(them=Charger()).told("second-rank", figure="bow")


def test_m7_a_hurt_bearer_leaves_and_a_whole_one_fights():
    for health, leaves in ((3, True), (10, False)):
        bearer = one("bearer", "spearman", 50, 50, health=health, carries=["victory-banner"])
        game = Staged([bearer], [one("orc", "cleaver", 52.2, 50, 180)]).play()
        assert bool(game.told("disengage")) == leaves


def test_e9_a_bearer_keeps_out_of_a_charge():
    ours = [*line("foot", "spearman", 50, 48, 3), one("flag", "spearman", 47.8, 50.2)]
    ours[-1]["carries"] = ["victory-banner"]
    game = Staged(ours, [one("orc", "warchief", 56, 50, 180)]).play(4)
    assert game.told("attack", figure="foot1")
    assert not game.told("attack", figure="flag")


def test_e13_a_dropped_artifact_is_fetched():
    game = Staged([one("drum", "drummer", 50, 50)], far_foe())
    game.state.dropped = (Dropped(Held("blackmore-pipe", "them"), (47, 50)),)
    assert game.play(2).told("picked-up", figure="drum")


def test_b7_it_mends_the_hurt_and_not_the_whole():
    ours = [one("hero", "captain", 50, 50), one("a", "knight", 50, 53, health=5)]
    game = Staged([*ours, one("b", "knight", 50, 47)], far_foe()).play()
    assert [(it["ability"], it["target"]) for it in game.told("ability")] == [("mend", "a")]


@pytest.mark.parametrize(("who", "cast"), [("enemies", True), ("friends", False)])
def test_b7_a_modded_spell_is_judged_by_what_it_does(who, cast):
    spell = {"target": "point", "do": [{"damage": "3d6", "who": who, "within": 4}]}
    mage = {"role": "hero", "health": 20, "melee": "d4", "cost": 60, "spells": ["zap"]}
    content = CONTENT.with_entries({"spells": {"zap": spell}, "units": {"mage": mage}})
    game = Staged([one("mage", "mage", 50, 50)], line("orc", "cleaver", 60, 48, 3), content=content)
    assert len(game.play().told("harmed")) == 3 * cast


def test_e12_the_pipe_waits_for_the_melee():
    for x, played in ((120, False), (52.2, True)):
        ours = [*line("foot", "spearman", 50, 48, 3), one("drum", "drummer", 46, 50)]
        ours[-1]["carries"] = ["blackmore-pipe"]
        game = Staged(ours, line("orc", "cleaver", x, 48, 3, 180)).play()
        assert bool(game.told("ability", ability="play-pipe")) == played


def test_a3_l3_runners_go_round_a_lair_without_waking_it():
    way_out = {"objectives": [{"goal": "escape", "edge": "east", "figures": 2}]}
    game = Staged(
        line("foot", "spearman", 5, 50, 2),
        us=way_out,
        lairs=[RED | {"at": [50, 45]}],
        table=[100, 100],
    ).play(30)
    assert game.state.result.reason == "escape"
    assert not game.told("monster-state")


def test_l9_a_dragon_is_attacked_from_flank_and_rear_and_is_sometimes_slain():
    slay = {"objectives": [{"goal": "slay"}]}
    games = [Staged(warband(62, 45), seed=it, us=slay, lairs=[RED]).play(30) for it in SEEDS]
    blows = [it for game in games for it in game.told("attack", target="wyrm")]
    assert {"Flank", "Rear"} <= {term["label"] for it in blows for term in it["attack"]["added"]}
    assert sum(bool(game.state.lairs["wyrm"].slain_by) for game in games) >= 2


def test_l7_decoys_draw_the_dragon_far_off_before_a_rider_takes_the_hoard():
    rob = {"objectives": [{"goal": "plunder"}]}
    games = [Staged(warband(75, 45), seed=it, us=rob, lairs=[RED]).play(30) for it in SEEDS]
    robberies = [game for game in games if game.state.result.reason == "plunder"]
    assert len(robberies) >= len(games) / 2
    for game in robberies:
        taken = game.told("hoard-taken")[0]
        before = game.events[: game.events.index(taken)]
        felled = {it["target"] for it in before if it["type"] == "attack" and not it["health"]}
        assert taken["figure"].startswith("rider") or {"rider0", "rider1"} <= felled
        flown = [it["path"][-1] for it in before if it["type"] == "move" and it["figure"] == "wyrm"]
        assert max(dist(at, RED["at"]) for at in flown) > 16


def test_l7_a_spare_thief_takes_up_a_dropped_hoard():
    rob = {"objectives": [{"goal": "plunder"}]}
    lair = RED | {"monster_at": [150, 50], "state": "pursuing"}
    game = Staged([one("rider", "knight", 36, 50)], us=rob, lairs=[lair])
    game.state.lairs["wyrm"].hoard, game.state.lairs["wyrm"].dropped_at = "dropped", (32, 50)
    assert game.play(5).state.lairs["wyrm"].plundered_by == "us"


def test_l8_a_defected_dragon_is_sent_at_the_enemy():
    lair = RED | {"state": "defected"}
    game = Staged(
        [one("foot", "spearman", 190, 5)], line("orc", "cleaver", 29, 48, 3), lairs=[lair]
    )
    game["wyrm"].side = "us"
    assert game.play(3).told("attack", figure="wyrm")
