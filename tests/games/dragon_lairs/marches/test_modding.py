"""What a pack can do to a map, and what `mod check` and `skirmish test` say of it."""

import json
import re
from pathlib import Path

import pytest

from skirmish.games.dragon_lairs.campaign import SCHEMA, CampaignRules
from skirmish.kernel import Position, play_out
from skirmish.packs import ContentError, Entry, load_content
from tests.mods.workshop import ROOT, shell  # noqa: F401

LEAVE = {"leave": {"text": "Leave."}}
SITES = {
    "west": {"kind": "home", "at": [10, 50]},
    "east": {"kind": "home", "at": [90, 50]},
    "ford": {"kind": "crossing", "at": [50, 50]},
}
ROADS = [["west", "ford"], ["ford", "east"]]
DEN = {"kind": "lair", "at": [50, 90]}


def load(folder, **entries):
    manifest = {"id": "mine", "name": "Mine", "version": 1, "ruleset": "dragon-lairs"}
    (folder / "pack.yaml").write_text(json.dumps(manifest), encoding="utf-8")
    (folder / "mine.yaml").write_text(json.dumps(entries, indent=1), encoding="utf-8")
    return load_content(SCHEMA, [folder])


def founded(content, seed):
    rules = CampaignRules(content)
    position = Position(rules.start("the-marches"), seed)
    play_out(rules, position, {}, lambda state: state.land is not None)
    return position.state


def generated(endings=None, **plan):
    plan = {"sleeper": "hydra"} | plan
    return {"warbands": ["humans", "orcs"], "map": plan, "endings": endings or {}}


def drawn(**plan):
    return generated(**{"sites": SITES, "roads": ROADS} | plan)


def event(**choice):
    return {"choices": {"try": {"text": "Try."} | choice, **LEAVE}}


def ending(**when):
    return generated({"end": {"text": "So.", "when": when}})


ALONE = {"faction": "humans", "zone": [[0, 0], [60, 12]]}
UNKNOWN_TAG = {"modifiers": [{"rolls": ["attack"], "add": 1, "when": {"tags": ["elfs"]}}]}
# The kind, an entry of it, what is said of that, and what stands on the line that is named.
FAULTS = [
    ("campaigns", drawn(roads=[*ROADS, ["ford", "eastt"]]), "did you mean 'east'", "eastt"),
    ("campaigns", drawn(roads=[*ROADS, ["east", "ford"]]), "listed already", "["),
    ("campaigns", drawn(roads=[*ROADS, ["ford", "ford"]]), "two different sites", "["),
    ("campaigns", drawn(roads=ROADS[:1]), "no way leads from 'ford' to 'east'", "east"),
    (
        "campaigns",
        drawn(sites=SITES | {"den": DEN}, roads=[*ROADS, ["east", "den"]]),
        "to 'den' without passing a home",
        "den",
    ),
    ("campaigns", drawn() | {"max_warbands": 3}, "3 warbands need 3 homes", "sites"),
    (
        "campaigns",
        drawn(sites=SITES | {"west": SITES["west"] | {"monster": "griffin"}}),
        "no monster lives at a home",
        "griffin",
    ),
    (
        "campaigns",
        drawn(sites=SITES | {"ford": DEN | {"monster": "griffin"}}),
        "the `sleeper` wakes here",
        "griffin",
    ),
    ("campaigns", drawn(last_site="west"), "cannot be at a home", "last_site"),
    ("campaigns", drawn(last_site="fort"), "did you mean 'ford'", "last_site"),
    ("campaigns", drawn(far_apart=["griffin"]), "belongs to a generated map", "far_apart"),
    ("campaigns", generated(roads=ROADS), "belongs to a drawn map", "roads"),
    ("campaigns", generated(home="town"), "with the role `home` that", "town"),
    ("campaigns", generated(without=["home"]), "role `home` is left", "map"),
    (
        "campaigns",
        generated(without=["village", "town", "mine", "shrine", "crossing"]),
        "role `holding` is left",
        "map",
    ),
    ("campaigns", generated(without=["grifin"]), "did you mean 'griffin'", "grifin"),
    ("campaigns", generated(without=["waking-for-two"]), "suits `last` with 2 sides", "map"),
    ("campaigns", ending(won_by="south"), "test `winner`", "won_by"),
    ("campaigns", ending(slain=["griffin"]), "unknown lair 'griffin'", "griffin"),
    ("campaigns", generated({"end": {"text": "{victor}"}}), "fills in {victor}", "victor"),
    ("events", event() | {"text": "{figur} trips."}, "did you mean 'figure'", "figur"),
    ("events", event(chance=5, fails={"story": "{hero}"}), "fills in {hero}", "hero"),
    ("events", event(needs={"chose": {"toll-keeper": ["pai"]}}), "did you mean 'pay'", "pai"),
    ("events", event(fails={"renown": 1}), "never fails", "fails"),
    ("events", event(joins="griffin"), "a monster cannot join", "griffin"),
    ("events", event() | {"when": {"figure": {"tags": ["fot"]}}}, "the tag 'fot'", "fot"),
    ("weather", UNKNOWN_TAG, "the tag 'elfs'", "elfs"),
    (
        "sites",
        {"weight": 0, "tables": ["fen"], "offers": {"blessing": "boar-spear"}},
        "army gear",
        "blessing",
    ),
    ("objectives", {"extends": "open-battle", "occasions": ["raid"]}, "add one of `lairs`", "raid"),
    (
        "objectives",
        {"occasions": ["meeting"], "table": [60, 60], "sides": {"all": ALONE}},
        "needs two sides or more",
        "meeting",
    ),
    ("objectives", {"extends": "raid", "occasions": ["road"]}, "two sides, with no lair", "road"),
    (
        "objectives",
        {"extends": "open-battle", "sides": {"attackers": {"zone": [[0, 0], [99, 9]]}}},
        "this zone leaves the table",
        "zone",
    ),
]


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    """Every fault is in one pack. Each problem, with the entry and the line that it points to."""
    folder, entries = tmp_path_factory.mktemp("faults"), {}
    for at, (kind, entry, *_) in enumerate(FAULTS):
        entries.setdefault(kind, {})[f"fault-{at}"] = entry
    with pytest.raises(ContentError) as raised:
        load(folder, **entries)
    lines = (folder / "mine.yaml").read_text(encoding="utf-8").splitlines()
    return [
        (
            int(re.findall(r"fault-(\d+)", "".join(lines[: it.place.line]))[-1]),
            it.message,
            lines[it.place.line - 1],
        )
        for it in raised.value.problems
    ]


@pytest.mark.parametrize("at", range(len(FAULTS)), ids=[it[2] for it in FAULTS])
def test_a_fault_is_told_once_and_where_it_is(told, at):
    ((message, line),) = [it[1:] for it in told if it[0] == at]
    assert FAULTS[at][2] in message
    assert FAULTS[at][3] in line


def test_y1_a_packs_kind_of_site_and_monster_are_placed_by_the_generator(tmp_path):
    load(tmp_path, sites={"saltpan": {"weight": 5, "tables": ["fen"]}})
    content = load_content(SCHEMA, [tmp_path, ROOT / "content/examples/wyvern"])
    states = [founded(content, seed) for seed in range(12)]
    assert "saltpan" in {site.kind for it in states for site in it.land.sites.values()}
    assert "wyvern" in {lair.monster for it in states for lair in it.lairs.values()}


def with_its_dependants(kind, key):
    """What a mod of release 1.0 had to remove too: all that names it and is not dispensable."""
    shipped = load_content(SCHEMA)
    spare = [it for pack in shipped.packs for it in pack.dispensable]
    texts = {
        (each, id): entry.model_dump_json(exclude_defaults=True)
        for each in SCHEMA.kinds
        for id, entry in shipped.entries(each, Entry).items()
        if not any(Path(shipped.place(each, id, ()).file).match(it) for it in spare)
    }
    gone = [(kind, key)]
    for _, id in gone:
        gone += [it for it, text in texts.items() if f'"{id}"' in text and it not in gone]
    return {each: [id for it, id in gone if it == each] for each, _ in gone}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "key", "still_plays"),
    [
        ("factions", "elves", False),
        ("units", "auxiliary", True),
        ("items", "bandages", True),
        ("terrain", "water", True),
        ("terrain", "wood", False),
        ("monsters", "red-dragon", False),
    ],
)
def test_a_mod_that_removes_something_need_not_know_of_the_marches(
    tmp_path, kind, key, still_plays
):
    content = load(tmp_path, remove=with_its_dependants(kind, key))
    assert ("the-marches" in content.entries("campaigns", Entry)) == still_plays
    if still_plays:
        assert len(founded(content, 1).land.sites) >= 18


@pytest.mark.slow
def test_a_new_campaign_pack_checks_passes_its_case_and_plays_to_its_end(skirmish):
    skirmish("mod new dale --campaign")
    assert "0 problems, 0 warnings" in skirmish("mod check dale").output
    assert skirmish.json("test dale")["passed"] == 1
    warbands = "--warband humans:easy --warband orcs:easy --option seasons=3"
    skirmish(f"campaign new mine --mod dale --from dale-valley --seed 1 {warbands}")
    skirmish("campaign play mine")
    report = skirmish.json("campaign show mine")
    assert "millers-cat" in {it["event"] for it in report["story"]}
    assert "the price of flour" in report["ending"]["text"]


def test_only_a_ruleset_with_campaigns_starts_one(skirmish):
    refusal = skirmish("mod new dale --campaign --ruleset strategists", status=1)
    assert "has no campaigns" in refusal.output
    assert not Path("dale").exists()


@pytest.mark.parametrize(
    ("given", "coins", "said"),
    [
        ({"id": "harvest", "at": "village"}, 99, "coins: expected 99, actual 25"),
        ({"id": "harvest", "at": "mine"}, 25, "its `when` does not hold"),
        ({"id": "harvets"}, 25, "did you mean 'harvest'"),
        ({"id": "harvest", "chose": {"pedlar": "by"}}, 25, "did you mean 'buy'"),
    ],
)
def test_y6_an_events_case_fails_with_its_reason(skirmish, given, coins, said):
    case = {
        "name": "Harvest",
        "event": {"faction": "orcs", "figures": {"ug": {"unit": "cleaver"}}} | given,
        "steps": [{"answer": "halves"}, {"expect": {"warbands": {"orcs": {"coins": coins}}}}],
    }
    file = {"ruleset": "dragon-lairs", "cases": [case]}
    Path("case.yaml").write_text(json.dumps(file), encoding="utf-8")
    assert said in skirmish("test case.yaml", status=1).output
