from textwrap import indent

import pytest

from skirmish.kernel import Refusal
from skirmish.mods import run_cases

HEAD = """\
ruleset: dragon-lairs
units:
  pawn: {role: foot, radius: 1, health: 20, attack: 0, evasion: 0, armour: 0, melee: d8, cost: 20}
cases:
  - name: a blow
    sides:
      - {id: west, faction: humans, figures: [{id: a, unit: pawn, at: [10, 10]}]}
      - {id: east, faction: orcs, figures: [{id: b, unit: pawn, at: [12, 10], facing: 180}]}
    steps:
"""
ATTACK = "attack: {figure: a, target: b}"
HIT = f"- {{{ATTACK}, dice: [11, 10, 7, 14]}}\n"


def write(path, steps=HIT):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(HEAD + indent(steps, " " * 6), encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "steps",
    [
        HIT + f"- expect: {{figures: {{b: {{health: 13}}}}}}\n- {{{ATTACK}, refused: true}}",
        "- concede: east\n- {end_turn: west, refused: true}",
        "- {disengage: {figure: a, to: [5, 10]}}\n- answer: attack\n- end_turn: west",
    ],
)
def test_a_true_case_passes(steps, tmp_path):
    (result,) = run_cases([write(tmp_path / "case.yaml", steps)])
    assert (result.name, result.failures) == ("a blow", ())


@pytest.mark.parametrize(
    ("steps", "line", "message"),
    [
        (HIT + "- expect:\n    figures:\n      b: {health: 12}", 13, "expected 12, actual 13"),
        (f"- {{{ATTACK}, dice: [11, 10, 7]}}", 10, "too few dice"),
        (f"- {{{ATTACK}, dice: []}}", 10, "too few dice"),
        (f"- {{{ATTACK}, dice: [10, 10, 7]}}", 10, "too many dice"),
        (f"- {{{ATTACK}, dice: [11, 10, 9, 14]}}", 10, "d8, which cannot show 9"),
        (f"- {{{ATTACK}, refused: true}}", 10, "expected a refusal"),
        (HIT + HIT, 11, "actual refusal"),
        ("- expect: {figures: {b: {helth: 1}}}", 10, "did you mean 'health'"),
    ],
)
def test_a_false_case_says_where_and_why(steps, line, message, tmp_path):
    path = write(tmp_path / "case.yaml", steps)
    ((failure,),) = [result.failures for result in run_cases([path])]
    assert str(failure).startswith(f"{path}:{line}:")
    assert message in str(failure)


def test_a_folder_means_its_case_files_and_not_a_packs_other_files(tmp_path):
    write(tmp_path / "cases" / "deep" / "one.yml")
    write(tmp_path / "two.yaml")
    manifest = "id: mine\nname: Mine\nversion: '1'\nruleset: dragon-lairs\n"
    (tmp_path / "pack.yaml").write_text(manifest, encoding="utf-8")
    (tmp_path / "units.yaml").write_text("units: {}", encoding="utf-8")
    assert [result.passed for result in run_cases([tmp_path])] == [True, True]


def test_a_packs_own_cases_can_load_the_pack(tmp_path):
    units = HEAD[HEAD.index("units:") : HEAD.index("cases:")]
    manifest = "id: mine\nname: Mine\nversion: '1'\nruleset: dragon-lairs\n"
    (tmp_path / "pack.yaml").write_text(manifest + units, encoding="utf-8")
    case = write(tmp_path / "cases" / "one.yaml")
    case.write_text(case.read_text("utf-8").replace(units, "mods: [..]\n"), encoding="utf-8")
    assert [result.failures for result in run_cases([tmp_path])] == [()]


@pytest.mark.parametrize("text", ["cases: [", "ruleset: dragon-lairs\ncase: []", "cases: []"])
def test_a_broken_case_file_is_never_skipped(text, tmp_path):
    write(tmp_path / "a.yaml")
    (tmp_path / "b.yaml").write_text(text, encoding="utf-8")
    assert [result.passed for result in run_cases([tmp_path])] == [True, False]


def test_a_path_with_no_cases_is_refused(tmp_path):
    with pytest.raises(Refusal, match="no rule cases"):
        run_cases([tmp_path])
    with pytest.raises(Refusal, match="no file or folder"):
        run_cases([tmp_path / "gone"])


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    (tmp_path / "elsewhere.yaml").write_text("cases: []", encoding="utf-8")
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "link.yaml").symlink_to(tmp_path / "elsewhere.yaml")
    with pytest.raises(Refusal, match="no rule cases"):
        run_cases([tmp_path / "pack"])
