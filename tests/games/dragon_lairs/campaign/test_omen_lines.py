import skirmish

WARBANDS = [("humans", "easy"), ("orcs", "easy")]


def test_an_omens_line_says_who_drew_which_card(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))
    with skirmish.start_campaign("ravens-wager", warbands=WARBANDS, seed=1) as game:
        game.play(battles=1)
        events = game._session.events(None)
    omens = [it for it in events if it["type"] == "omen"]
    assert omens
    for omen in omens:
        drawer, _, rest = omen["text"].partition(" draw ")
        assert drawer.lower() == omen["side"]
        assert rest == f"{omen['name']}. {omen['words']}"
