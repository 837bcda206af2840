from pathlib import Path

import pytest

from skirmish import __version__

CASES = Path(__file__).parent.parent / "cases" / "dragon-lairs"


def test_version(skirmish):
    assert skirmish("--version").stdout == f"skirmish {__version__}\n"


def test_list(skirmish):
    listed = skirmish.json("list factions")
    assert ("humans", "Humans", "dragon-lairs") in [
        (it["id"], it["name"], it["ruleset"]) for it in listed
    ]
    assert "pitched-battle" in skirmish("list scenarios").stdout


@pytest.mark.slow
def test_a_battle_tells_highlights_and_with_log_every_die(skirmish):
    line = "battle pitched-battle --seed 1 --faction north=orcs --gear south=bandages"
    report = skirmish.json(line)
    short, full = skirmish(line).stdout, skirmish(f"{line} --log").stdout
    assert report["events"][-1]["type"] == "battle-ended"
    assert f"won by {report['winner']} in {report['rounds']} rounds" in short
    assert "falls." in short and "d20 [" not in short and "d20 [" in full


@pytest.mark.slow
def test_a_campaign_is_started_played_shown_listed_and_deleted(skirmish):
    new = skirmish.json("campaign new c --seed 1 --warband humans:ai --warband orcs:ai")
    assert [it["faction"] for it in new["warbands"]] == ["humans", "orcs"]
    story = skirmish("campaign play c --battles 1").stdout
    assert "Battle 1:" in story and "Victory for" in story and "d20 [" not in story
    shown = skirmish.json("campaign show c")
    assert len(shown["battles"]) == 1 and not shown["finished"]
    for warband in shown["warbands"]:
        lines = [it["coins"] for it in shown["ledger"] if it["warband"] == warband["id"]]
        assert sum(lines) == warband["coins"]
    assert "income" in skirmish("campaign show c --ledger").stdout
    assert [(it["name"], it["chapter"]) for it in skirmish.json("campaign list")] == [("c", 2)]
    skirmish("campaign delete c")
    assert skirmish.json("campaign list") == []


def test_an_import_that_clashes_says_how_to_settle_it(camp, tmp_path):
    file = tmp_path / "band.json"
    camp("campaign export-warband c", file)
    assert "already a file" in camp("campaign export-warband c", file, status=1).stderr
    changed = file.read_text(encoding="utf-8").replace('"Spearman"', '"Pikeman"')
    file.write_text(changed, encoding="utf-8")
    line = "campaign new d --warband orcs:ai"
    assert "--keep units/" in camp(f"{line} --import", file, status=1).stderr
    mine = camp.json(f"{line} --keep all=theirs", "--import", file)["warbands"][0]
    assert mine["player"] == "human"
    assert "Pikeman" in [it["unit_name"] for it in mine["figures"]]


def test_rule_cases_pass_or_fail_with_a_place(skirmish, tmp_path):
    report = skirmish.json("test", CASES / "gear.yaml")
    assert report["failed"] == 0 and report["passed"] == len(report["cases"]) > 0
    broken = tmp_path / "broken.yaml"
    broken.write_text("ruleset: dragon-lairs\ncases: 3\n", encoding="utf-8")
    assert "broken.yaml:2:" in skirmish("test", broken, status=1).stderr
    assert skirmish.json("test", broken, status=1)["failed"] == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("campaign new c", "already"),
        ("campaign new d --warband humens:ai --warband orcs:ai", "did you mean 'humans'"),
        ("campaign new d --warband humans:hooman --warband orcs:ai", "did you mean 'human'"),
        ("campaign new d --option income=7", "2d100"),
        ("campaign new d --from nowhere.yaml", "nowhere.yaml"),
        ("campaign new d --mod nowhere", "nowhere"),
        ("campaign play cc", "did you mean 'c'"),
        ("campaign show cc --json", "did you mean 'c'"),
        ("campaign delete cc", "did you mean 'c'"),
        ("resume cc", "did you mean 'c'"),
        ("battle pitched-batle", "did you mean 'pitched-battle'"),
        ("battle pitched-battle --save b --player suoth=human", "did you mean 'south'"),
        ("list itens", "did you mean 'items'"),
        ("test nowhere", "no file or folder"),
        ("shop c --buy bandagez", "did you mean 'bandages'"),
        ("shop c --buy blackmore-pipe", "(E2)"),
        ("shop c --buy bandages --buy blackmore-pipe --ready", "None of these"),
        ("shop c --bid 60", "(E2)"),
        ("shop c --sell bandages", "(E8)"),
        ("shop c --equip victory-banner=humans-1", "(K6)"),
        ("shop c --trade cursed-legion --give 10 --take hero-staff", "(K6)"),
        ("shop c --warband cursed-legion", "the computer plays"),
    ],
)
def test_bad_input_is_refused_and_changes_no_save(camp, line, told):
    before = camp.saves()
    result = camp(line, status=1)
    assert told in result.stderr and result.stdout == ""
    assert camp.saves() == before


@pytest.mark.parametrize(
    "line",
    [
        "campaign new d --warband humans",
        "campaign play c --battles 0",
        "battle pitched-battle --player south",
        "battle pitched-battle --faction south=orcs --faction south=elves",
        "shop c --bid 60 --pass",
        "shop c --give 10",
        "fight",
    ],
)
def test_wrong_usage_has_status_2(skirmish, line):
    assert skirmish(line, status=2).stdout == ""


def test_a_name_is_never_markup(camp):
    name = "[/bold] :smile: [red]"
    assert name in camp("campaign new", name).stdout
    assert "[/bold]" in camp("campaign list").stdout
    assert name in camp("shop c --rename", f"humans-1={name}").stdout
    assert "\x1b" not in camp("resume", "\x1b[2J", status=1).stderr
