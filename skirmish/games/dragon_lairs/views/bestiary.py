"""The bestiary: all that can be learned of each monster. The reader's browser knows how much is."""

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.rules.content import Codex, Monster
from skirmish.games.dragon_lairs.views.descriptions import describe_unit
from skirmish.games.dragon_lairs.views.monster_lines import DOINGS


class LoreShown(TypedDict):
    text: str
    after: str | None


class WayShown(TypedDict):
    state: str
    text: str


class BestiaryPage(TypedDict):
    id: str
    name: str
    text: str
    profile: list[str]
    lore: list[LoreShown]
    ways: list[WayShown]


def pages(codex: Codex) -> list[BestiaryPage]:
    return [_page(codex, key, it) for key, it in codex.monsters.items()]


def _page(codex: Codex, key: str, monster: Monster) -> BestiaryPage:
    return {
        "id": key,
        "name": monster.name,
        "text": monster.text,
        "profile": describe_unit(codex, monster.unit),
        "lore": [{"text": it.text, "after": it.after} for it in monster.lore],
        "ways": [
            {"state": state, "text": it.text or f"{DOINGS[it.behaviour]}."}
            for state, it in monster.states.items()
        ],
    }
