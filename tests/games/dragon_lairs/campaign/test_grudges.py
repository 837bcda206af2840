"""Monsters between battles (V5)."""

from tests.games.dragon_lairs.campaign.long_saga import REEVE, SPEAR, LongSaga
from tests.games.dragon_lairs.campaign.saga import BOOTS, Saga

HURT = {
    "id": "red",
    "wounds": 61,
    "wounded_by": [SPEAR, "yeomen-ally-1"],
    "states_seen": ["hunting"],
}


def test_v5_a_monster_heals_half_its_wounds_and_remembers_who_dealt_them():
    saga = LongSaga("caves").fight(lairs=[HURT]).march()
    battle = saga.state.battle
    assert (battle.figures["red"].health, battle.lairs["red"].old_enemies) == (140, (SPEAR,))
    assert saga["bones"].lore == {"red-dragon": ("hunting",)}


def test_k5_under_the_original_rules_a_dragon_comes_back_whole():
    assert Saga().fight(lairs=[HURT]).march().state.battle.figures["red"].health == 170


def test_v5_one_that_fells_a_hero_earns_a_name_and_a_skill():
    skills = {"thick-hide": {"figures": {"tags": ["red-dragon"]}, "profile": {"armour": 2}}}
    saga = LongSaga("caves", entries={"skills": skills})
    hero = saga.member(REEVE).name
    saga.fight(
        sides={"yeomen": {"fallen": [REEVE], "felled_by": {REEVE: "red"}}}, lairs=[{"id": "red"}]
    )
    dragon = saga.march().state.battle.figures["red"]
    assert (dragon.name, len(dragon.skills)) == (f"Red Dragon, Bane of {hero}", 1)


def test_v5_what_a_monster_took_is_won_back_with_its_hoard():
    spoil = {"item": BOOTS, "owner": "yeomen", "taker": None, "how": "lost", "lair": "red"}
    saga = LongSaga("caves").grant("yeomen", BOOTS).fight(spoils=[spoil])
    assert saga.place(BOOTS) == ("hoard", "red")
    assert saga.rob("bones", "red").place(BOOTS) == ("warband", "bones")
