"""Faults in a mod that no single field shows."""

import pytest

from skirmish.games.dragon_lairs.rules.content_checks import check_content
from skirmish.packs import ContentError
from tests.games.dragon_lairs.rules.battles import modded, shipped

LAIRS = "lairs: {den: {monster: red-dragon, at: [%s]}}"
DEAD = "slain: {behaviour: dead}"


def scenario(side="", more="", zone="[0, 0], [40, 10]"):
    sides = f"{{one: {{faction: orcs, zone: [{zone}], {side}}}}}"
    return f"scenarios: {{trial: {{sides: {sides}, {more}}}}}"


def monster(states=DEAD, row="", start="idle"):
    table = f"states: {{idle: {{behaviour: rest}}, {states}}}, transitions: [{row}]"
    return f"monsters: {{ogre: {{unit: red-dragon, hoard: red-hoard, start: {start}, {table}}}}}"


def item(when):
    return f"items: {{charm: {{modifiers: [{{rolls: [attack], add: 1, when: {{{when}}}}}]}}}}"


FAULTS = {
    "unknown state 'idel'.*idle": monster(start="idel"),
    "no state is `dead`": monster(states=""),
    "nothing leads to the state 'mad'": monster(f"{DEAD}, mad: {{behaviour: hunt}}"),
    "`within` goes with": monster(row="{from: [idle], event: approached, to: slain}"),
    "'turned' never ends": monster(
        f"{DEAD}, turned: {{behaviour: defect}}", "{from: [idle], event: plundered, to: turned}"
    ),
    "leaves the table": scenario(zone="[0, 0], [90, 10]"),
    "overlaps the lair 'den'": scenario(more=LAIRS % "20, 14"),
    "its monster would overlap": scenario(more=LAIRS % "79, 50"),
    "overlaps that of 'one'": scenario("}, two: {faction: elves, zone: [[30, 5], [70, 15]]"),
    "is off the table": scenario(more="prize_ground: {at: [100, 30]}"),
    "do not fit": scenario(zone="[0, 0], [5, 5]"),
    "unknown lair 'dem'.*den": scenario("objectives: [{goal: slay, lair: dem}]", LAIRS % "40, 50"),
    "`plunder` needs a lair": scenario("objectives: [{goal: plunder}]"),
    "`hold` needs a `prize_ground`": scenario("objectives: [{goal: hold, rounds: 2}]"),
    "only 30 rounds": scenario("objectives: [{goal: survive, rounds: 31}]"),
    "at most 500": scenario("army: {legionary: 500}, reinforcements: {legionary: 1}"),
    "can bear sorrow-standard": scenario("gear: [sorrow-standard]"),
    "a warband has 1 to": "factions: {ghosts: {warband: {legionary: 0}}}",
    "nothing has the tag 'undaed'.*undead": item("against: {tags: [undaed]}"),
    "d6.*d10": item("options: {move_die: d12}"),
}


@pytest.mark.slow
@pytest.mark.parametrize("words", FAULTS)
def test_a_fault_is_named(words, tmp_path):
    with pytest.raises(ContentError, match=words):
        modded(tmp_path / "mod", FAULTS[words])


def test_sound_content_has_no_faults(tmp_path):
    text = "\n".join([scenario(more=LAIRS % "40, 50"), monster(), item("tags: [undead]")])
    for content in (shipped(), modded(tmp_path / "mod", text)):
        assert list(check_content(content)) == []
