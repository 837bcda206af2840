"""Before the first turn: armies, game files, the toss, deployment and the shift."""

import pytest

from skirmish.kernel import Refusal
from skirmish.packs import ContentError
from skirmish.play.catalogue import load
from tests.games.strategists.rules.boards import GAMES, RULES, deployed, opened

CLASSIC = {"horse": (7, 5, 0), "foot": (17, 3, 0)}
FIVE = {"horse": (5, 5, 0), "heroes": (2, 4, 0), "foot": (10, 3, 0)}
FIVE |= {"archers": (4, 2, 3), "javelins": (3, 2, 2)}
# The first turn's cap, and each kind's count, allowance and range.
TABLE = {
    "classic": (None, CLASSIC),
    "four-arms": (
        7,
        {"horse": (8, 4, 0), "foot": (12, 3, 0), "commander": (1, 4, 0), "archers": (3, 2, 2)},
    ),
    "heroes": (
        None,
        {"horse": (3, 7, 0), "heroes": (2, 5, 0), "foot": (14, 4, 0), "archers": (5, 3, 3)},
    ),
    "horse-archers": (
        10,
        {"horse": (4, 7, 0), "horse-archers": (3, 7, 3), "archers": (3, 3, 3), "foot": (14, 4, 0)},
    ),
    "full-board": (3, {"foot": (32, 6, 0)}),
    "sixteen": (None, {"foot": (16, 2, 0)}),
    "pips": (None, CLASSIC),
    "whose-turn": (None, CLASSIC),
    "four-armies": (None, {"foot": (20, 6, 0)}),
    "box": (5, {"horse": (8, 5, 0), "foot": (20, 3, 0)}),
    "fronts": (7, {"horse": (7, 5, 0), "foot": (20, 3, 0)}),
    "five-arms": (7, FIVE),
    "small-war": (None, {"horse": (4, 4, 0), "foot": (8, 3, 0), "archers": (4, 2, 2)}),
    "wall": (7, {"horse": (8, 5, 0), "foot": (16, 3, 0)}),
    "facing": (7, FIVE),
    "great-field": (
        None,
        {"horse": (8, 5, 0), "commander": (1, 4, 0), "foot": (17, 3, 0)}
        | {"javelins": (3, 2, 2), "archers": (4, 3, 3)},
    ),
    "knights": (5, {"horse": (6, 4, 0), "foot": (10, 2, 0), "crossbows": (4, 2, 2)}),
}
HOST = {"horse": (3, 4, 0), "foot": (20, 2, 0), "archers": (3, 2, 2)}
HALVES = ["a1 to h4", "a5 to h8"]
ZONES = {
    "sixteen": ["a1 to h2", "a7 to h8"],
    "four-armies": ["a1 to e5", "a6 to e10", "f6 to j10", "f1 to j5"],
    "great-field": ["a1 to ad15", "a16 to ad30"],
}


def armies(state):
    return [
        {key: (it.count, it.move, it.range) for key, it in side.troops.items()}
        for side in state.sides.values()
    ]


def zones(state):
    return [str(it.zone) for it in state.sides.values()]


@pytest.mark.parametrize("key", sorted({*TABLE, *GAMES}))
def test_g3_g5_the_table_of_games(key):
    state, (cap, army) = deployed(key).state, TABLE[key]
    assert zones(state) == ZONES.get(key, HALVES)
    assert armies(state) == ([army, HOST] if key == "knights" else [army] * len(state.sides))
    assert state.quota.removals == cap


@pytest.mark.parametrize(
    ("board", "halves"),
    [
        ("10x10", ["a1 to j5", "a6 to j10"]),
        ("12x7", ["a1 to l3", "a5 to l7"]),
        ("8x10", ["a1 to h5", "a6 to h10"]),
    ],
)
def test_g14_other_boards(board, halves):
    assert zones(deployed("classic", board=board).state) == halves


def test_g14_unequal_armies():
    state = deployed("classic", army="horse:0", second_army="horse:2 foot:30").state
    assert armies(state) == [{"foot": (17, 3, 0)}, {"horse": (2, 5, 0), "foot": (30, 3, 0)}]


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"army": "foot:26"}, "needs 33 cells, and its zone has 32"),
        ({"army": "foot:19", "long_horse": "all"}, "needs 33 cells"),
        ({"army": "foot:0 horse:0"}, "no figures"),
        ({"army": "hors:3"}, "did you mean 'horse'"),
        ({"allowances": "foot:99"}, "up to 9"),
        ({"board": "big"}, "like 12x7"),
    ],
)
def test_g14_options_that_cannot_work_are_refused(options, why):
    with pytest.raises(Refusal, match=f"{why}.*G14"):
        opened("classic", **options)


@pytest.mark.parametrize(
    ("army", "more", "line", "why"),
    [
        (33, "text: Crowded", 3, "needs 33 cells"),
        (8, "turn: {quota: {foot: 1, fot: 1}}", 4, "'fot'.*foot"),
        (8, "turn: {quota: {foot: 1, horse: 1}}", 4, "no army of this game has the kind 'horse'"),
        (8, "fronts: {beats: {foot: [horse]}}", 4, "no army of this game has the kind 'horse'"),
        (8, "turn: {who: {die: d5}}", 4, "share equally"),
        (8, "turn: {figures: 0}", 4, "nothing could ever move"),
        (8, "sides: {one: {zone: south}, two: {zone: west}}", 4, "overlaps"),
    ],
)
def test_g6_g14_a_game_file_that_cannot_work_is_refused_at_its_line(
    tmp_path, army, more, line, why
):
    text = f"scenarios:\n  trial:\n    army: {{foot: {{count: {army}}}}}\n    {more}\n"
    (tmp_path / "pack.yaml").write_text("id: trial\nruleset: strategists\n", encoding="utf-8")
    (tmp_path / "games.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(ContentError, match=rf"games\.yaml:{line}:.*{why}"):
        load("strategists", [tmp_path])


def test_g3_deployment_is_secret_until_all_have_deployed():
    game = opened("four-armies")
    *early, last = game.state.sides
    assert [it.seat for it in game.questions()] == [*early, last]
    for side in early:
        assert game.answer(side, {"deploy": {}}).events == [{"type": "deployed", "side": side}]
    for seat in (*early, last, None):
        seen = {it["side"] for it in RULES.scene(game.view(seat))["figures"].values()}
        assert seen == {seat} & set(early)
    game.answer(last, {"deploy": {}})
    game.settle()
    assert len(game.view(None).figures) == 80


@pytest.mark.parametrize(
    ("cells", "why"),
    [("a1 a5", "a5 is outside"), ("b2 b2", "two figures.*b2"), ("a1", "place 2 of foot, not 1")],
)
def test_g3_a_bad_deployment_is_refused(cells, why):
    places = [{"unit": "foot", "at": it} for it in cells.split()]
    with pytest.raises(Refusal, match=f"{why}.*G3"):
        opened("sixteen", army="foot:2").answer("south", {"deploy": {"places": places}})


def test_g9_facing_is_chosen_at_deployment_only_where_figures_have_one():
    order = {"deploy": {"places": [{"unit": "foot", "at": "a1", "facing": "east"}]}}
    game = opened("knights", army="horse:0 crossbows:0 foot:1")
    game.answer("south", order)
    assert [it.facing for it in game.state.army("south")] == ["east"]
    with pytest.raises(Refusal, match="G9"):
        opened("fronts", army="horse:0 foot:1").answer("south", order)


def test_g3_the_lot_is_cast_after_deployment_or_before():
    assert opened("classic").state.first is None
    assert {deployed("classic", seed).state.turn for seed in range(8)} == {"south", "north"}
    for seed in range(4):
        first = opened("classic", seed, toss="before").state.first
        assert first and deployed("classic", seed, toss="before").state.turn == first


@pytest.mark.parametrize(("who", "skipped"), [("each", 0), ("second", 1), ("none", 2)])
def test_g11_who_shifts(who, skipped):
    game, asked = deployed("classic", shift=who), []
    while (question := game.questions()[0]).kind == "shift":
        assert len(game.view(question.seat).figures) == 48
        asked.append(question.seat)
        game.answer(question.seat, {"shift": {}})
        game.settle()
    assert asked == game.state.order_from(question.seat)[skipped:]


def test_g11_a_shift_is_of_few_figures_within_the_half():
    game = deployed("classic", shift="each", shift_figures=2)
    if game.state.first == "north":
        game.answer("north", {"shift": {}})

    def shift(moves):
        figures = [{"figure": it[:2], "to": it[3:]} for it in moves.split()]
        game.answer("south", {"shift": {"figures": figures}})

    for moves in ("a4-a1 b4-b1 c4-c1", "a4-a5", "a4-b4", "a5-a1", "a4-a1 a4-b1"):
        with pytest.raises(Refusal, match="G11"):
            shift(moves)
    before = dict(game.state.occupants)
    shift("a4-a1 b4-a4")
    after = game.state.occupants
    assert (after[0, 0].id, after[0, 3].id) == (before[0, 3].id, before[1, 3].id)
    assert (1, 3) not in after


def test_g4_g11_nobody_is_asked_to_shift_after_a_resignation_ends_the_game():
    game = deployed("classic", shift="each")
    game.answer(game.state.first, {"concede": game.state.first})
    assert game.is_over and RULES.questions(game.state) == []
