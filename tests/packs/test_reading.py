"""Files as people really save them: read rightly, or refused with a place and a cause."""

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skirmish.kernel import Dice
from skirmish.packs import ContentError, load_content, pack_ruleset
from tests.packs.toy import SCHEMA, SHIPPED, Heal, Summon, Unit, problems, write_pack

HEAD = "units:\n  u:\n    health: 5\n    "


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("name: No", "name", "No"),
        ("name: Null", "name", "Null"),
        ("name: 1:30", "name", "1:30"),
        ("name: 2001-13-45", "name", "2001-13-45"),
        ("name: 1.50", "name", "1.50"),
        ("tags: [no, 010, 7th-legion, 龙]", "tags", ("no", "010", "7th-legion", "龙")),
        ("armour: +2", "armour", 2),
        ("armour: 010", "armour", 10),
        ("armor: 3", "armour", 3),
        ("armour:", "armour", 0),
        ("rolls: [armor]", "rolls", ("armour",)),
        ("radius: .5", "radius", 0.5),
        ("flies: Yes", "flies", True),
        ("files: 4", "files", 4),
        ("rank: 4", "rank", 4),
        ("rank: '4'", "rank", "4"),
        ("rank: no", "rank", "no"),
        ("reach: far", "reach", "far"),
        ("melee: 2D6 + 1", "melee", Dice(2, 6, 1)),
        ("melee: 200", "melee", Dice(0, 0, 200)),
        ("from: on", "from_", "on"),
        ("at: [1,5]", "at", (1, 5)),
        ("<<: {armour: 4, health: 9}", "armour", 4),
        ("<<: {armour: 4, health: 9}", "health", 5),
        (
            "notes: {a: [1, -2.5, true, null, no, '3', 010, 1:30, 1e3, .nan]}",
            "notes",
            {"a": [1, -2.5, True, None, "no", "3", "010", "1:30", "1e3", ".nan"]},
        ),
    ],
)
def test_the_schema_decides_a_scalars_type(unit, line, field, value):
    assert getattr(unit(HEAD + line), field) == value


def test_a_tag_picks_the_type_of_a_shared_key(mod):
    text = "units:\n  7: {health: 1, do: [{type: heal, value: 7}, {type: summon, value: 7}]}"
    assert load_content(SCHEMA, [mod(text)]).get("units", "7", Unit).do == (
        Heal(type="heal", value=7),
        Summon(type="summon", value="7"),
    )


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(unit, encoding, newline):
    assert (
        unit((HEAD + "name: Змей 龙\n").replace("\n", newline).encode(encoding)).name == "Змей 龙"
    )


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        (HEAD + "health: 6", "4:5", "duplicate key 'health', on lines 3 and 4"),
        (HEAD + "armor: 1\n    armour: 2", "5:5", "duplicate key 'armour', on lines 4 and 5"),
        ("units:\n\tu: {}", "2:1", "a tab indents this line"),
        ("units:\n  u:\n    helth: 5", "3:5", "unknown key 'helth'; did you mean 'health'?"),
        (HEAD + "flys:", "4:5", "unknown key 'flys'; did you mean 'flies'?"),
        ("unit:\n  u: {}", "1:1", "did you mean 'units'?"),
        ("units:\n  zzz: {}", "2:3", "unit 'zzz' lacks 'health'"),
        ("units:\n  pwan: {armour: 1}", "2:3", "did you mean to change 'pawn'?"),
        ("units:\n  a b: {health: 1}", "2:3", "'a b' cannot be an id"),
        ("units:\n  pawn:", "2:3", "remove: {units: [pawn]}"),
        ("units: [a]", "1:8", "must map ids to entries"),
        ("- a", "1:1", "must be a mapping"),
        ((HEAD + "name: Змей").encode("cp1251"), "4:11", "legacy encoding"),
        (HEAD + "name: a\x1bb", "4:12", "control character U+001B"),
        (HEAD + "radius: 1,5", "4:13", "like 1.5"),
        ("units:\n  u: {health: 1, radius: 1,5}", "2:28", "like 1.5"),
        ("units:\n  u: {health: 1, name: Al, the Bold}", "2:28", "quote any text"),
        (HEAD + "radius: .inf", "4:13", "must be a number"),
        (HEAD + "radius: nan", "4:13", "must be a finite number"),
        (HEAD + "armour: true", "4:13", "must be a whole number, not 'true'"),
        (HEAD + "armour: 1:30", "4:13", "must be a whole number"),
        (HEAD + "melee: 2x6", "4:12", "write it like d8"),
        (HEAD + "files: 3", "4:12", "must be 2 or 4, not 3"),
        (HEAD + "rolls: [atack]", "4:13", "did you mean 'attack'?"),
        (HEAD + "tags: a", "4:11", "must be a list"),
        (HEAD + "at: [1]", "4:9", "item 2 of 'at' is missing"),
        (HEAD + "reach: fat", "4:12", "a whole number or 'far' or a mapping"),
        (HEAD + "reach: {radius: 0}", "4:21", "'radius' must be more than 0, not 0"),
        (HEAD + "do: [{type: hael}]", "4:17", "did you mean 'heal'?"),
        (HEAD + "do: [{value: 1}]", "4:10", "lacks 'type'; choose from heal, summon"),
        (HEAD + "do: [{type: heal, valu: 1}]", "4:23", "did you mean 'value'?"),
        (HEAD + "name: !shout hi", "4:11", "the tag '!shout' is not allowed"),
        (HEAD + "name: a: b", "4:12", "quote any text"),
        (HEAD + "name: *who", "4:11", "no finished anchor"),
        (HEAD + "tags: &t [*t]", "4:15", "no finished anchor"),
        (HEAD + "[a]: 1", "4:5", "a key must be text"),
        ("units:\n---\nfactions:", "3:1", "a second document"),
        (HEAD + "tags: " + "[" * 500, "4:48", "nested more than 40 deep"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_one_mistake_gets_one_line(mod, text, place, words):
    (line,) = problems(mod(text))
    assert line.startswith(f"mod/a.yaml:{place}: ")
    assert words in line


def test_alias_expansion_is_limited(mod):
    lines = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 9)]
    (line,) = problems(mod("\n".join(["k0: &k0 x", *lines])))
    assert "aliases expand past" in line


def test_file_size_is_limited(mod):
    assert problems(mod("#" * (4 * 2**20 + 1))) == [
        "mod/a.yaml:1:1: the file is over 4 MB; split it"
    ]


def test_the_python_parser_reads_the_same(unit, monkeypatch):
    text = HEAD + "notes: {a: '1', b: 1, c: null}"
    fast = unit(text)
    monkeypatch.setattr("skirmish.packs.reading.LOADER", yaml.SafeLoader)
    assert unit(text) == fast


def test_which_files_of_a_folder_are_read(mod):
    folder = mod("# Nothing yet.\n")
    (folder / "войска").mkdir()
    (folder / "войска" / "b.YML").write_text("units: {u: {health: 1}}", encoding="utf-8")
    (folder / "rules.yaml").write_text("ruleset: toy\ncases: []", encoding="utf-8")
    write_pack(folder / "another", "[")
    for name in ("a.yaml~", "a.yaml.bak", "a.bak.yaml", ".#a.yaml", "._a.yaml", "notes.txt"):
        (folder / name).write_text("[", encoding="utf-8")
    assert list(load_content(SCHEMA, [folder]).entries("units", Unit)) == ["pawn", "stray", "u"]


@pytest.mark.parametrize(("name", "target"), [("b.yaml", "other/a.yaml"), ("more", "other")])
def test_links_may_not_leave_the_pack(mod, tmp_path, name, target):
    mod(id="other")
    folder = mod()
    (folder / name).symlink_to(tmp_path / target)
    (line,) = problems(folder)
    assert line.startswith(f"mod/{name}:1:1: this link leads out of the pack")


def test_manifests(mod, tmp_path):
    folder = mod(head="units: {u: {health: 1}}")
    assert pack_ruleset(folder) == pack_ruleset(folder / "pack.yaml") == "toy"
    content = load_content(SCHEMA, [folder, folder])
    assert [(pack.id, pack.version) for pack in content.packs] == [("toy", "1.10"), ("mod", "1.10")]
    assert content.get("units", "u", Unit).health == 1
    assert "no such folder" in problems(tmp_path / "lost")[0]
    assert "did you mean 'requires'?" in problems(mod(head="require: [toy]"))[0]
    assert problems(mod("ships: {}", ruleset="sea")) == [
        "mod/pack.yaml:4:10: this is for the ruleset 'sea', but the game is 'toy'"
    ]


WORDS = [
    "",
    "null",
    "[]",
    "{}",
    "[[1]]",
    "{a: b}",
    "-1",
    "x",
    "*a",
    "&a",
    ":",
    "\n",
    "\t",
    "'",
    "?",
]
WORDS += ["extends:", "remove:", "abstract:", "<<:", "do:", "reach:", "mounts:", "---", "\\ud800"]


@pytest.mark.slow
@settings(deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(0, 25), st.sampled_from(WORDS)), min_size=1, max_size=3))
def test_a_mangled_file_loads_or_is_refused_with_places(mod, edits):
    words = SHIPPED.split(" ")
    for at, word in edits:
        words[at] = word
    try:
        assert load_content(SCHEMA, [mod(" ".join(words))]).packs[-1].id == "mod"
    except ContentError as error:
        assert all(problem.place.file for problem in error.problems)
        assert len(str(error).splitlines()) == len(error.problems) > 0
