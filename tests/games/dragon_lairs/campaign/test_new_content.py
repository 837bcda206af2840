"""What an upgrade to newer content does to a campaign's state (E13, K2)."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import SCHEMA, Definition
from skirmish.games.dragon_lairs.campaign.upgrade import upgraded
from skirmish.games.dragon_lairs.rules.content import Item, Unit
from skirmish.packs import load_content
from tests.games.dragon_lairs.campaign.saga import BLADES, PACK, RIDERS, Saga, content_with
from tests.packs.toy import write_pack

GEAR = {"price": 10, "modifiers": [{"rolls": ["damage"], "add": 1}]}
ARTIFACT = GEAR | {"unique": True}


def having(**items):
    return content_with(entries={"items": items})


def armed(axe):
    saga = Saga(content=having(axe=axe)).camp()
    return saga.order("yeomen", buy="axe").fight()


def moved(saga, new, **more):
    return upgraded(saga.state, saga.rules.content, new, **more)


def test_k6_a_renamed_artifact_keeps_its_holder_bearer_and_history(tmp_path):
    saga = armed(ARTIFACT | {"bearer": {}})
    text, head = "items: {adze: {unique: true, bearer: {}}}", "renames: {items: {axe: adze}}"
    new = load_content(SCHEMA, [PACK, write_pack(tmp_path / "mod", text, head, "dragon-lairs")])
    definition = saga.rules.content.get("campaigns", "saga", Definition)
    state, _ = moved(saga, new.with_entries({"campaigns": {"saga": definition}}))
    assert state.artifacts["adze"] == saga.state.artifacts["axe"]
    assert state.warbands["yeomen"].bearers == {"adze": "yeomen-1"}


def test_k2_an_owned_item_can_be_kept_out_of_the_shop():
    state, content = moved(armed(GEAR), having(), keep_owned=True)
    assert state.items_of("yeomen") == ("axe",)
    assert content.get("items", "axe", Item).price is None


def test_k3_the_unit_of_a_past_casualty_is_kept_for_the_record():
    scout = {"faction": "yeomen", "role": "foot", "health": 5, "melee": "d4", "cost": 5}
    saga = Saga(entries={"units": {"scout": scout}}).camp().order("yeomen", recruit="scout")
    saga.fight(sides={"yeomen": {"fallen": ["yeomen-6"]}}, dice=[6])
    saga.order("yeomen", dismiss="yeomen-6").fight()
    _, content = moved(saga, having())
    assert not content.get("units", "scout", Unit).recruitable


def test_e13_gear_that_becomes_unique_has_one_place():
    state, _ = moved(armed(GEAR), having(axe=ARTIFACT))
    assert (state.holder_of("axe"), state.items_of("yeomen")) == ("yeomen", ("axe",))


def test_e13_an_artifact_that_ceases_to_be_unique_stays_with_its_owner():
    state, _ = moved(armed(ARTIFACT), having(axe=GEAR))
    assert "axe" not in state.artifacts
    assert [state.items_of(seat) for seat in ("yeomen", "bones")] == [("axe",), ()]


def test_e13_a_new_artifact_is_placed_and_a_withdrawn_one_forgotten():
    state, _ = moved(Saga(content=having(axe=ARTIFACT)), having(adze=ARTIFACT))
    assert (state.artifacts["adze"].place, "axe" in state.artifacts) == ("shop", False)


def test_k5_a_dead_monsters_hoard_keeps_only_gear_that_still_exists():
    saga = Saga(content=having(axe=GEAR))
    saga.state.lairs["red"] = replace(saga.state.lairs["red"], alive=False, gear=(BLADES, "axe"))
    assert moved(saga, having())[0].lairs["red"].gear == (BLADES,)


def test_e11_an_open_auction_begins_again():
    state, _ = moved(Saga(), having())
    assert (state.auction, state.lots) == (None, (RIDERS,))
