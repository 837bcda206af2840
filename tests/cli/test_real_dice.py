from skirmish import play


def test_faces_are_typed_refused_saved_and_switched(skirmish):
    start = "battle count-out --player blue=human --real-dice blue --save table"
    first = skirmish(start, typed=["1", "7", "2 3", "two", "help", "quit"]).output
    assert "Roll d6 for how many figures go" in first
    assert "a d6 shows 1 to 6, not 7" in first
    assert "give 1 face, not 2" in first
    skirmish("resume table", typed=["5", "dice", "quit"])
    with play.open_game("table") as game:
        assert "Blue rolls 5." in [it["text"] for it in game.events("blue")]
        assert game.real_dice == []
    assert (
        "Real dice are rolled for Blue" in skirmish("resume table", typed=["dice", "quit"]).output
    )


def test_a_campaign_asks_for_its_income(skirmish):
    skirmish("campaign new c --real-dice humans --option income=2d100")
    assert "for income" in skirmish("campaign play c", typed=["6, 5", "quit"]).output
    assert "rolling 6 + 5" in skirmish("campaign show c --ledger").output
