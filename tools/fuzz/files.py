"""What comes in files: packs, rule cases, zips, warbands and battle records."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from skirmish import mods, play
from skirmish.games.dragon_lairs.play import recording
from skirmish.kernel import Json, Refusal
from skirmish.packs import ContentError, Entry
from skirmish.play.campaigns import warband_text
from skirmish.registry import game_ids
from tools.fuzz.mutation import as_json, as_yaml, corrupted, mistyped, torn, written, zipped
from tools.fuzz.play import campaign, sendable, show, to_camp
from tools.fuzz.running import Round

ROOT = Path(__file__).resolve().parents[2]


@cache
def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _ruleset(round: Round) -> str:
    return game_ids()[round.number % len(game_ids())]


def _entries(ruleset: str) -> dict[str, Json]:
    """The shipped entries, by kind, as their files have them."""
    kinds = play.catalogue.schema_of(ruleset).kinds
    found: dict[str, Json] = {}
    for folder in (ROOT / "content" / ruleset, ROOT / "content" / "omens", ROOT / "campaigns"):
        for file in sorted(folder.rglob("*.yaml")):
            for kind in (it for it in _read(file) if it in kinds):
                found.setdefault(kind, {}).update(_read(file)[kind])
    return found


def packs(round: Round) -> None:
    """A new pack with one file damaged, or with a damaged patch of a shipped entry added."""
    rng, ruleset = round.rng, _ruleset(round)
    pack = mods.create(round.folder / "mine", ruleset).path
    (pack / "cases.yaml").unlink()
    sound = {file: file.read_bytes() for file in sorted(pack.glob("*.yaml"))}
    entries = _entries(ruleset)
    for _ in range(10):
        if rng.random() < 0.3:
            file = rng.choice(list(sound))
            data = _read(file)
            text = as_yaml(rng, data, entries)
        else:
            file, kind = pack / "patch.yaml", rng.choice([*entries, *["scenarios"] * 4])
            id = rng.choice(list(entries[kind]))
            data = {kind: {id: entries[kind][id]}}
            text = as_yaml(rng, data, entries[kind])
        file.write_bytes(text)
        with round.trying((ruleset, _changes(written(data), text))):
            if problems := mods.check([pack]).problems:
                raise ContentError(problems)
            _start(round, pack, data)
        file.write_bytes(sound.get(file, b"{}"))


def _changes(before: bytes, after: bytes) -> list[bytes]:
    old, new = before.splitlines(), after.splitlines()
    added = [b"+" + it for it in new if it not in old]
    return [*old[:2], *added, *(b"-" + it for it in old if it not in new)]


def _start(round: Round, pack: Path, touched: Json) -> None:
    """A pack that checks clean must start what it changed, or else any one scenario."""
    try:
        content = play.catalogue.load(mods.Mod.at(pack).ruleset, [pack])
        kind = "campaigns" if "campaigns" in touched else "scenarios"
        known = list(content.entries(kind, Entry))
        for id in [it for it in touched.get(kind, ()) if it in known] or [round.rng.choice(known)]:
            if kind == "campaigns":
                game = play.start_campaign(None, source=id, seed=1, mods=[pack])
            else:
                game = play.start_battle(play.BattleRequest(id), seed=1, mods=[pack])
            game.play_computers(orders=6)
            show(game)
    except Refusal as refusal:
        raise AssertionError(f"the pack checks clean, and then: {refusal}") from refusal


def cases(round: Round) -> None:
    rng = round.rng
    source = _read(rng.choice(sorted((ROOT / "tests" / "cases" / _ruleset(round)).glob("*.yaml"))))
    top = {key: it for key, it in source.items() if key not in ("cases", "mods")}
    file = round.folder / "cases.yaml"
    for case in rng.choices(source["cases"], k=12):
        data = {"cases": [case]}
        text = as_yaml(rng, data, source["cases"])
        file.write_bytes(yaml.safe_dump(top).encode() + text)
        with round.trying((case["name"], _changes(written(data), text))):
            for result in mods.run_cases([file]):
                if result.failures:
                    raise ContentError(result.failures)


def archives(round: Round) -> None:
    rng, file = round.rng, round.folder / "pack.zip"
    pack = mods.create(round.folder / "mine", _ruleset(round)).path
    for _ in range(15):
        members = {it.name: it.read_bytes() for it in sorted(pack.glob("*.yaml"))}
        name, way = rng.choice(list(members)), rng.randrange(4)
        if way == 0:
            members[mistyped(rng, name).encode(errors="replace").decode()] = members.pop(name)
        elif way == 1:
            members[name] = corrupted(rng, members[name])
        file.write_bytes(data := zipped(members) if way < 2 else torn(rng, zipped(members)))
        with round.trying((list(members), data[-250:])):
            mods.remove(mods.install(file).id)


def warbands(round: Round) -> None:
    game, file = to_camp(campaign()), round.folder / "warband.json"
    recording.record_battle(game, account(game))
    data = json.loads(warband_text(game, game.people[0]))
    for _ in range(12):
        file.write_bytes(text := as_json(round.rng, data))
        before, after = (it.replace(b", ", b"\n") for it in (json.dumps(data).encode(), text))
        with round.trying(_changes(before, after)):
            entrants = [
                play.Entrant(file, play.COMPUTER),
                play.Entrant(game.people[1], play.COMPUTER),
            ]
            begun = play.start_campaign(None, entrants, seed=1)
            begun.play_computers(orders=4)
            sendable(play.campaign_report(begun, None))


def account(game: play.Session) -> Json:
    """A true record of the battle at hand."""
    sheet = recording.battle_sheet(game)
    sides = {
        side["id"]: {"fallen": [side["figures"][-1]["id"]], "kills": {side["figures"][0]["id"]: 1}}
        | {"routed": False, "rounds_held": 0, "hired_fallen": 0, "score": None}
        for side in sheet["sides"]
    }
    lairs = {it["id"]: {"plundered_by": None, "slain_by": None} for it in sheet["lairs"]}
    winner = next(iter(sides))
    return {
        "battle": 1,
        "winner": winner,
        "rounds": 3,
        "sides": sides,
        "lairs": lairs,
        "dropped": {},
    }


def records(round: Round) -> None:
    game, file = to_camp(campaign()), round.folder / "record.yaml"
    data = account(game)
    for _ in range(15):
        if game.settled:
            game = to_camp(campaign())
        file.write_bytes(text := as_yaml(round.rng, data))
        with round.trying(_changes(written(data), text)):
            recording.record_file(game, file)
            sendable(play.campaign_report(game, None))
