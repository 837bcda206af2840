"""Stored JSON has versions, which are read."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from skirmish import play
from skirmish.effects import Ability
from skirmish.games.dragon_lairs.rules.content import Item
from skirmish.kernel import Format, Refusal
from skirmish.packs import Content
from tests.play.duels import sql

SCENARIOS = ["pitched-battle", "clash-of-shields", "classic", "count-out", "meeting"]


def test_upgraders_run_in_order_from_the_stored_version_and_leave_the_original():
    steps = [lambda it: it["path"].append(2), lambda it: it["path"].append(3)]
    format, stored = Format("it", steps), {"path": []}
    assert format.read(stored) == {"path": [2, 3]}
    assert format.read(stored | {"version": 2}) == {"path": [3]}
    assert format.read(format.stamped(stored)) == stored == {"path": []}


@pytest.mark.parametrize("version", [0, "1", None, True, 1.5])
def test_a_version_that_is_no_number_is_damage(version):
    with pytest.raises(Refusal, match="damaged"):
        Format("it").read({"version": version})


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize(
    "change",
    [
        "snapshot set position = json_set(position, '$.state.version', 99)",
        "content set data = json_set(data, '$.version', 99)",
    ],
)
def test_a_newer_battle_or_content_is_refused(scenario, change):
    play.start_battle(play.BattleRequest(scenario), name="duel").close()
    sql(f"update {change}")
    with pytest.raises(Refusal, match="newer Skirmish"):
        play.open_game("duel")


@pytest.mark.parametrize("path", ["state", "state.fixtures[0].battle"])
def test_a_newer_campaign_or_battle_within_it_is_refused(path):
    entrants = [play.Entrant("humans", "ai"), play.Entrant("orcs", "ai")]
    with play.start_campaign("duel", entrants, seed=1) as game:
        while game.battle(None) is None:
            game.play_computers(orders=1)
    sql(f"update snapshot set position = json_set(position, '$.{path}.version', 99)")
    with pytest.raises(Refusal, match="newer Skirmish"):
        play.open_game("duel")


def test_saved_content_goes_through_its_upgraders():
    def dearer(saved):
        saved["entries"]["items"]["bandages"]["price"] += 1

    content = play.catalogue.load("dragon-lairs")
    format = Format("this content", [*content.schema.format.upgraders, dearer])
    schema = replace(content.schema, format=format)
    twice = Content.load(schema, Content.load(schema, content.dump()).dump())
    assert twice.dump()["entries"]["items"]["bandages"]["price"] == 51


def test_a_changed_default_does_not_make_saved_content_unreadable(monkeypatch):
    """An author is told of a `reach` that does nothing. A save has every default written out."""
    content = play.catalogue.load("dragon-lairs")
    saved = content.dump()
    monkeypatch.setattr(Ability.model_fields["reach"], "default", 15)
    with pytest.raises(ValidationError, match="does nothing here"):
        Item.model_validate(saved["entries"]["items"]["bandages"])
    assert Content.load(content.schema, saved).dump() == saved
