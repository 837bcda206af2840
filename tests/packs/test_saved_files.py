"""Files as people save and paste them, and files past the limits."""

import pytest

from skirmish.packs import read_manifest
from tests.packs.toy import problems

CLEAN = "units:\n  u:\n    name: Old Zo\u00eb\n    health: 3\n"


@pytest.mark.parametrize(
    "text",
    [f"\n```yaml\n{CLEAN}```\n", CLEAN.replace(" ", "\u00a0"), CLEAN.replace("\u00eb", "e\u0308")],
)
def test_pasted_text_reads_as_it_looks(unit, text):
    assert unit(text) == unit(CLEAN)
    assert unit(text).name == "Old Zo\u00eb"


def test_a_manifest_may_be_in_capitals_and_keeps_its_renames(mod):
    pack = mod(head="renames: {units: {old: new}}")
    (pack / "pack.yaml").rename(pack / "Pack.YAML")
    assert read_manifest(pack).renames == {"units": {"old": "new"}}


def test_a_file_saved_as_txt_is_not_passed_over(mod):
    pack = mod(CLEAN)
    (pack / "a.yaml").rename(pack / "a.yaml.txt")
    assert problems(pack) == [
        "mod/a.yaml.txt:1:1: an editor has added .txt to this name; take it off"
    ]


def many(count, line):
    return "units:\n" + "".join(f"  u{at}: {line}\n" for at in range(count))


REFUSED = {
    "1:1: ``` is a Markdown fence": f"```yaml\n{CLEAN}",
    "3:1: the colon here is full-width": CLEAN.replace("name: ", "name\uff1a"),
    "5:1: this is the mark of a merge conflict": f"{CLEAN}<<<<<<< HEAD\n  v: {{}}\n",
    "4:13: '1.000' may be 1 or 1000": CLEAN.replace("3", "1.000"),
    "that dash is not a plain minus": f"{CLEAN}    armour: \u22122",
    "invisible character U+200B": f"{CLEAN}    tags: [un\u200bdead]",
    "5:11: a backslash here makes the control character U+001B": f'{CLEAN}    text: "\\e[2J"',
    "5:11: this list has over 1,000 items": f"{CLEAN}    tags: [{'a,' * 1001}]",
    "1:1: the file has over 400,000 commas": "," * 400_001,
    "1:1: this mapping has over 20,000 keys": many(20_001, "{}"),
    "these packs have over 20,000 entries": many(20_000, "{}"),
    "copied over 1,000,000 values": many(1000, "{extends: v}") + f"  v: {{tags: [{'a,' * 1000}]}}",
}


@pytest.mark.slow
@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_names_the_place_and_the_cause(mod, message):
    [problem] = problems(mod(REFUSED[message]))
    assert message in problem
