"""What only a real process can show."""

import json
import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "skirmish"]


def run(line, *more, **variables):
    done = subprocess.run(
        [*COMMAND, *line.split(), *more],
        input=b"",
        capture_output=True,
        env=os.environ | variables,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
def test_a_campaign_a_battle_at_a_time_ends_as_in_one_run(skirmish):
    for name in ("whole", "parts"):
        skirmish(f"campaign new {name} --seed 1 --warband humans:ai --warband cursed-legion:ai")
    whole = skirmish.json("campaign play whole")
    assert whole["finished"]
    for battle in range(1, len(whole["battles"]) + 1):
        told = run("campaign play parts --battles 1 --json", PYTHONHASHSEED=str(battle))
        assert len(json.loads(told)["battles"]) == battle
    assert json.loads(told) == whole


def test_help_loads_no_game():
    probe = "import sys, skirmish.cli.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert "typer" in loaded and "pydantic" not in loaded and "skirmish.play" not in loaded


@pytest.mark.slow
def test_an_ascii_terminal_without_colour(camp):
    camp("shop c --rename humans-1=Ярослава")
    told = run("shop c", PYTHONIOENCODING="ascii", NO_COLOR="1")
    assert b"????????" in told and b"\x1b" not in told


@pytest.mark.slow
def test_a_closed_pipe_leaves_no_traceback(skirmish):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    for more in ([], ["--json"]):
        with subprocess.Popen([*COMMAND, "list", "units", *more], **pipes) as process:
            process.stdout.close()
            assert process.stderr.read() == b""
