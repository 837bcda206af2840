import csv
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from skirmish import play
from skirmish.kernel import play_out
from skirmish.lab import arena
from tests.lab.duel import write_bot, write_mod


@pytest.fixture
def simulate(skirmish, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_mod(tmp_path / "duel")
    return lambda line, **how: skirmish(f"simulate {line} --mod ./duel", **how)


def rows(file):
    with Path(file).open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


def timeless(text):
    return json.loads(text) | {"seconds": None}


def command(line):
    return [sys.executable, "-m", "skirmish", "simulate", *line.split(), "--mod", "./duel"]


def test_the_report_adds_up_the_table_of_battles(simulate):
    result = simulate("duel -n 12 --seed 1 --jobs 1 --json --csv out.csv")
    report, table = json.loads(result.stdout), rows("out.csv")
    winners = [each["winner"] for each in table]
    assert report["battles"] == len(table) == len({each["seed"] for each in table}) == 12
    assert report["wins"] == {side: winners.count(side) for side in ("south", "north")}
    assert report["draws"] == winners.count("")
    assert report["first_turn_wins"] == sum(each["winner"] == each["first"] for each in table)
    assert report["orders"] == sum(int(each["orders"]) for each in table)
    assert report["seconds"] > 0
    south = report["scores"]["south"]
    assert south["low"] < south["value"] < south["high"]
    assert south["value"] == round((winners.count("south") + winners.count("") / 2) / 12, 4)
    assert [each["swapped"] for each in table] == ["0", "1"] * 6
    assert "12/12 battles" in result.stderr


def test_no_swap_and_the_written_report(simulate):
    shown = simulate("duel -n 2 --jobs 1 --no-swap --csv out.csv").stdout
    assert [each["swapped"] for each in rows("out.csv")] == ["0", "0"]
    for words in ("[bold]Duel: 2 battles, in", "95% interval", "Rounds a battle", "--replay K"):
        assert words in shown


@pytest.mark.slow
def test_the_json_is_the_same_in_another_process_with_more_jobs(simulate):
    write_bot(Path("bot.py"))
    line = "duel -n 8 --seed 5 --json --player south=bot.py#Chatty --jobs"
    other = subprocess.run(command(f"{line} 3"), capture_output=True, check=True)
    assert timeless(other.stdout) == timeless(simulate(f"{line} 1").stdout)


def test_csv_cells_stay_text(simulate):
    write_bot(Path("=1+1.py"))
    simulate("duel -n 1 --player south==1+1.py --csv out.csv")
    assert rows("out.csv")[0]["player:south"] == "'=1+1.py"


def test_a_campaign_is_known_by_its_id(simulate):
    line = "feud -n 2 --seed 1 --jobs 1 --json --warband mice:random --warband giants --csv out.csv"
    report = json.loads(simulate(line).stdout)
    assert (report["campaigns"], report["battles"]) == (2, 4)
    assert report["wins"] == {"mice": 0, "giants": 2}
    assert report["first_winner_sweeps"]["value"] == 1
    assert rows("out.csv")[1]["battle_winners"] == "giants giants"
    assert "mice-2" in simulate("feud -n 1").stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", ["two-lairs --faction south=orcs --player north=random", "mismatch", "feud"]
)
def test_a_replay_is_the_game_that_was_counted(simulate, monkeypatch, game):
    ends = []

    def watched(rules, position, players):
        played = play_out(rules, position, players)
        ends.append((rules.dump(position.state), played.orders))
        return played

    monkeypatch.setattr(arena, "play_out", watched)
    simulate(f"{game} -n 2 --seed 3 --jobs 1")
    assert "To watch it" in simulate(f"{game} --seed 3 --replay 2 --save again").stdout
    with play.open_game("again") as saved:
        assert saved.is_over
        assert (saved.kind.rules.dump(saved.resting_state()), saved.orders) == ends[1] != ends[0]
        assert any("scene" in each for each in saved.replay(1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("dual", 1, "did you mean 'duel'"),
        ("duel --player suoth=ai", 1, "did you mean 'south'"),
        ("duel --player south=nromal", 1, "did you mean 'normal'"),
        ("duel --player south=human", 1, "unknown player 'human'"),
        ("duel --player south=normal+nobody", 1, "unknown temperament"),
        ("duel --player south=missing.py", 1, "missing.py"),
        ("duel --faction south=gaints", 1, "did you mean 'giants'"),
        ("duel --gear south=nothing", 1, "unknown item"),
        ("duel --option move_die=d7", 1, "d10"),
        ("duel --csv missing/out.csv", 1, "cannot write"),
        ("feud --warband mice", 1, "is for 2 warbands"),
        ("feud --player south=ai", 2, "--warband"),
        ("duel -n 0", 2, "-n"),
        ("duel --jobs 0", 2, "--jobs"),
        ("duel --replay 1", 2, "--seed"),
        ("duel --save x", 2, "--replay"),
    ],
)
def test_bad_input_is_refused_before_any_work(simulate, line, status, words):
    Path("kept.csv").write_text("kept", encoding="utf-8")
    result = simulate(line + " --csv kept.csv" * ("--csv" not in line), status=status)
    assert words in result.stderr
    assert not result.stdout and "/100" not in result.stderr
    assert Path("kept.csv").read_text(encoding="utf-8") == "kept"


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="it signals a process group, as a terminal does")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_what_is_finished(simulate, jobs):
    with subprocess.Popen(
        command(f"duel -n 20000 --seed 1 --jobs {jobs} --json --csv out.csv"),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        # A shell leaves the signal ignored in what it runs in the background.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert any("/20000" in line for line in process.stderr)
            os.killpg(process.pid, signal.SIGINT)
            out, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    report = json.loads(out)
    assert process.returncode == 1
    assert "Interrupted" in errors and "Traceback" not in errors
    assert not report["finished"]
    assert 0 < report["battles"] == len(rows("out.csv")) < 20000
