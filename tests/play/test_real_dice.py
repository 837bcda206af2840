from random import Random

import pytest

from skirmish import play
from skirmish.kernel import DICE, ROLL_FOR_ME, ROLL_THE_REST, Refusal
from tests.play import duels

STRIKE = {"strike": {}}
PASS = {"answer": "pass"}


def to_a_roll(game):
    """Play on as the hints say, and give the next question that asks for dice."""
    while game.play_computers() != "over":
        question = next(iter(game.questions()), None)
        if question and question.kind == DICE:
            return question
        if question:
            game.answer(question.seat, game.hint(question.seat).order)
    return None


def battle(scenario, side, name=None):
    request = play.BattleRequest(scenario)
    return play.start_battle(request, players={side: "human"}, real_dice=[side], seed=1, name=name)


def striking():
    game = duels.at_first_turn()
    game.use_real_dice("ann", True)
    game.answer("ann", STRIKE)
    return game


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenario", "side", "told_as"),
    [
        ("two-lairs", "south", "move-roll"),
        ("clash-of-shields", "south", "blow"),
        ("pips", "south", "quota"),
        ("meeting", "russia", "charges"),
    ],
)
def test_every_ruleset_takes_typed_faces_and_refuses_impossible_ones(scenario, side, told_as):
    with battle(scenario, side, "table") as game:
        question = to_a_roll(game)
    with play.open_game("table") as game:
        assert game.question(side) == question
        number, sides = question.detail["number"], question.detail["sides"]
        before = game.sequence
        for faces in ([], [1] * (number + 1), [0] * number, [sides + 1] * number, "1", None):
            with pytest.raises(Refusal, match=f"d{sides}"):
                game.answer(side, {DICE: faces})
        assert (game.sequence, game.question(side)) == (before, question)
        typed = []
        while not any(it["type"] == told_as and it["faces"] in typed for it in game.events(side)):
            question = to_a_roll(game)
            typed.append([question.detail["sides"]] * question.detail["number"])
            assert question.seat == side and len(typed) < 20
            game.answer(side, {DICE: typed[-1]})
            assert not game.can_undo(side)


@pytest.mark.slow
def test_a_campaign_asks_for_income_and_for_the_fates_of_the_fallen():
    entrants = [play.Entrant("humans", "human", real_dice=True), play.Entrant("orcs", "ai")]
    with play.start_campaign("c", entrants, seed=1, options={"income": "2d100"}) as game:
        assert game.question("humans").text == "Roll 2d100 for income"
        game.answer("humans", {DICE: [6, 5]})
        assert any("rolling 6 + 5" in it["text"] for it in game.ledger("humans"))
        game.finish("humans", "camp")
        game.play_computers()
        while not any(
            it["presence"] == "fallen" and it["side"] == "humans"
            for it in game.scene(None)["figures"].values()
        ):
            game.finish("humans", "turn")
            game.play_computers()
        game.answer("humans", {"concede": "humans"})
        assert to_a_roll(game).subject.startswith("the fate of")
        assert play.campaign_report(game, "humans")["battles"] is not None
        game.answer("humans", ROLL_THE_REST)
        assert (game.settled, game.fumbles()) == (1, [])
        assert to_a_roll(game).subject == "income"


@pytest.mark.parametrize(("seat", "why"), [("north", "only a person"), ("suoth", "south")])
def test_only_a_persons_seat_can_have_real_dice(seat, why):
    with pytest.raises(Refusal, match=why):
        play.start_battle(play.BattleRequest("pips"), players={"south": "human"}, real_dice=[seat])


def test_an_order_can_be_undone_until_its_first_die():
    with striking() as game:
        game.undo("ann")
        game.answer("ann", STRIKE)
        game.answer("ann", {DICE: [6]})
        with pytest.raises(Refusal, match="nothing to undo"):
            game.undo("ann")


def test_a_typed_die_stands_when_the_dice_are_put_away_in_mid_step():
    with striking() as game:
        game.answer("ann", {DICE: [6]})
        game.answer("bob", PASS)
        game.use_real_dice("ann", False)
        assert game.real_dice == []
        assert game.view(None)["health"]["bob"] < 30
        assert DICE not in [it.kind for it in game.questions()]


@pytest.mark.slow
def test_switching_at_any_moment_rolls_no_die_twice():
    """With every roll left to the game, the story must be that of a game without real dice."""

    def story(rng):
        duels.start(name := f"duel-{bool(rng)}").close()
        for _ in range(30):
            with duels.reopen(name) as game:
                while (question := next(iter(game.questions()), None)) and rng:
                    seat = rng.choice(["ann", "bob"])
                    game.use_real_dice(seat, rng.random() < 0.6)
                    question = next(iter(game.questions()), None)
                    if not question or question.kind != DICE:
                        break
                    game.answer(question.seat, rng.choice([ROLL_FOR_ME, ROLL_THE_REST]))
                if question is None:
                    break
                order = {"charm": "oak"} if question.kind == "charm" else STRIKE
                if game.view(None)["struck"]:
                    order = {"end_turn": question.seat}
                game.answer(question.seat, PASS if question.choices else order)
        with duels.reopen(name) as game:
            for seat in game.real_dice * (not game.is_over):
                game.use_real_dice(seat, False)
            return [it["text"] for it in game.events(None) if "from now on" not in it["text"]]

    plain = story(None)
    assert len(plain) > 10
    assert story(Random(1)) == plain


def test_the_computer_rolls_for_a_seat_that_it_is_lent_or_given():
    with battle("pips", "south") as game:
        to_a_roll(game)
        assert game.hint("south").order == ROLL_FOR_ME
        game.finish("south", "turn")
        assert game.question("south").kind != DICE
        to_a_roll(game)
        game.hand_over("south", "easy")
        assert game.real_dice == []
        game.play_computers(orders=10)
        assert game.fumbles() == []
        with pytest.raises(Refusal, match="the computer plays"):
            game.use_real_dice("south", True)


def test_conceding_in_mid_roll_asks_for_no_more_dice():
    with battle("two-lairs", "south") as game:
        to_a_roll(game)
        game.answer("south", {"concede": "south"})
        assert game.is_over
