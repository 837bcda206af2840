import pytest

import skirmish
from skirmish.kernel import ENVELOPE, worded
from skirmish.play.narration import told
from tests.play.duels import at_first_turn


@pytest.mark.parametrize("key", sorted(ENVELOPE))
def test_a_fact_may_not_use_a_key_of_the_envelope(key):
    session = at_first_turn(None)
    before = session.sequence
    with pytest.raises(ValueError, match=f"may not have the fact '{key}'"):
        session.intervene(lambda state, step: step.emit({"type": "odd", key: "mine"}))
    assert session.sequence == before


def test_a_chapter_has_both_its_number_and_its_id():
    session = skirmish.start_campaign(
        "dragon-lairs", warbands=[("elves", "human"), ("cursed-legion", "ai")]
    )._session
    session.advance()
    (opening,) = [it for it in session.events(None) if it["type"] == "chapter"]
    assert (opening["chapter"], opening["chapter_id"]) == (1, session.view(None).chapter)
    assert opening["words"] == opening["text"] and opening["text"].startswith("Battle 1: ")


def test_a_sentence_keeps_the_names_of_its_day():
    session = skirmish.start_campaign(
        "dragon-lairs", warbands=[("elves", "human"), ("cursed-legion", "ai")], seed=1
    )._session
    while session.play_computers() and session.question("elves").kind != "camp":
        session.answer("elves", {"pass": True})
    figure = session.view("elves").warbands["elves"].roster[0]
    for name in ("Ash [6]", "Birch"):
        session.answer("elves", {"rename": {"figure": figure.id, "name": name}})
    assert [it["lines"] for it in session.events("elves")[-2:]] == [
        [[f"{figure.name} is now called Ash [6]."]],
        [["Ash [6] is now called Birch."]],
    ]


def test_dice_are_faces_in_lines_and_brackets_in_text():
    lines = [["Ann hits."], ["2d6 ", [3, 4], " = 7"]]
    shown = worded({"type": "hit", "names": {"figure": "Ann"}}, lines)
    assert shown == {"type": "hit", "text": "Ann hits.\n2d6 [3 4] = 7", "lines": lines}


def test_an_older_saves_sentence_is_shown_as_it_stands_with_its_dice():
    saved = {"type": "attack", "text": "Ann hits.\nd20 [17] against [3 4]"}
    lines = [["Ann hits."], ["d20 ", [17], " against ", [3, 4]]]
    assert told(None, saved) == saved | {"lines": lines}
