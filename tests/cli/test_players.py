"""Naming players, users' bots and hints, from the command line."""

import pytest

PASSIVE = "class Bot:\n    def answer(self, prompt):\n        return prompt.passive_order()\n"


@pytest.fixture
def bot(tmp_path):
    def written(source):
        (tmp_path / "bot.py").write_text(source, encoding="utf-8")
        return tmp_path / "bot.py"

    return written


def answering(*lines):
    return "class Bot:\n    def answer(self, prompt):\n" + "".join(
        f"        {it}\n" for it in lines
    )


def words(result):
    return " ".join(result.stderr.split())


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("esay", "did you mean 'easy'"),
        ("humna", "did you mean 'human'"),
        ("hard+radier", "did you mean 'raider'"),
        ("random+raider", "takes no temperament"),
        ("human+raider", "takes no temperament"),
        ("nowhere.py", "cannot read the bot"),
    ],
)
def test_a_bad_name_is_refused_before_anything_is_saved(skirmish, name, advice):
    for line in (
        f"battle pitched-battle --save b --player south={name}",
        f"campaign new c --warband elves:human --warband orcs:{name}",
    ):
        assert advice in words(skirmish(line, status=1))
    assert skirmish.json("campaign list") == []


@pytest.mark.parametrize(
    ("source", "suffix", "message"),
    [
        ("x = 1\ndef (", "", "line 2: SyntaxError"),
        ("\n\nimport no_such_thing", "", "line 3: ModuleNotFoundError"),
        ("x = 1", "", "no class with a method answer"),
        (PASSIVE, "#Bto", "did you mean 'Bot'"),
        (PASSIVE + "class Other(Bot): ...", "", "bot.py#Bot or bot.py#Other"),
        (answering("1 / 0"), "", "line 3: ZeroDivisionError"),
        (answering("raise SystemExit"), "", "line 3: SystemExit"),
        (answering("prompt.preview({'figure': 'nobody'})"), "", "line 3: Refusal"),
        (answering("prompt.plan['seen'] = {1}"), "", "plan must be plain JSON"),
    ],
)
def test_a_broken_bot_is_one_message(skirmish, bot, source, suffix, message):
    result = skirmish("battle pitched-battle --player", f"south={bot(source)}{suffix}", status=1)
    assert message in words(result)
    assert "bot.py" in "".join(result.stderr.split())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("return {'atack': {}}", "{'atack': {}} was refused"),
        ("return None", "give exactly one order"),
        ("return {'move': float('nan')}", "not plain JSON"),
        ("return {'move': {'figure': prompt.mine[0]['id'], 'face': 90}}", "cut off after 200"),
    ],
)
def test_an_illegal_reply_falls_back_and_is_reported(skirmish, bot, tmp_path, line, message):
    file = bot(
        answering(
            "if prompt.question.kind != 'turn' or prompt.scene['round'] > 1:",
            "    return prompt.passive_order()",
            line,
        )
    )
    result = skirmish("battle pitched-battle --seed 1 --json --player", f"south={file}")
    assert message in words(result)
    assert "passive order: 1." in words(result)


def test_a_bot_cannot_alter_the_game_or_spoil_the_json(skirmish, bot):
    meddler = answering(
        "print('thinking')",
        "for figure in prompt.scene['figures'].values():",
        "    figure['health'] = figure['at'][0] = 0",
        "(prompt.question.detail or {}).clear()",
        "return prompt.passive_order()",
    )
    line = "battle pitched-battle --seed 1 --player north=easy"
    assert skirmish.json(line, f"--player=south={bot(meddler)}") == skirmish.json(
        line, f"--player=south={bot(PASSIVE)}"
    )


@pytest.mark.slow
def test_only_playing_on_runs_a_saves_bot(skirmish, bot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot(PASSIVE)
    skirmish("campaign new c --seed 1 --warband elves:bot.py --warband orcs:easy+raider")
    monkeypatch.chdir(tmp_path / "home")
    bot("raise ValueError('it ran')")
    skirmish("campaign list")
    skirmish("campaign show c")
    assert "it ran" in words(skirmish("campaign play c --battles 1", status=1))
    bot(
        answering(
            "assert (prompt.camp is None) != (prompt.scene is None)", "return prompt.random_order()"
        )
    )
    assert "passive order" not in words(skirmish("campaign play c --battles 1"))


def test_a_hint_is_played_only_if_the_person_says_so(skirmish):
    skirmish("battle pitched-battle --seed 1 --player south=human --save b", typed=["quit"])
    for answer, again in (("no", True), ("yes", False)):
        assert "Hint: Deploy" in skirmish("resume b", typed=["hint", answer, "quit"]).stdout
        assert (
            "Hint: Deploy" in skirmish("resume b", typed=["hint", "no", "quit"]).stdout
        ) == again


def test_there_are_hints_in_camp(camp):
    assert "Hint: " in camp("campaign play c", typed=["hint", "no", "quit"]).stdout
