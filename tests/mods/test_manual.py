import re
from pathlib import Path

import pytest

from tests.mods.workshop import ROOT, shell  # noqa: F401
from tools import write_reference


def blocks(page):
    """Each fenced block, with the prose before it and its language."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"(.*?)```(\w+)\n(.*?)```", text, re.S)


@pytest.mark.slow
def test_the_tutorial_works_step_by_step(skirmish):
    for prose, language, body in blocks("modding.md"):
        if language == "yaml":
            Path(re.search(r"`(\S+)`:\s*$", prose)[1]).write_text(body, encoding="utf-8")
        elif language == "console":
            line, *told = body.splitlines()
            result = skirmish(line.removeprefix("$ skirmish "), status=int(".yaml:" in told[0]))
            assert told[0] in result.output.replace("\\", "/").splitlines()
        else:
            for line in body.splitlines():
                skirmish(line.removeprefix("skirmish "))
    assert (skirmish.home / "mods/marsh/troll.yaml").is_file()


def test_the_example_of_a_case_passes(skirmish):
    Path("case.yaml").write_text(blocks("rule-cases.md")[0][2], encoding="utf-8")
    assert skirmish.json("test case.yaml")["passed"] == 1


def test_the_reference_is_up_to_date():
    written = write_reference.PAGE.read_text(encoding="utf-8")
    assert written == write_reference.reference(), "run python tools/write_reference.py"
