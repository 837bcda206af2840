"""What the home page is sent. The browser's types are written from these."""

from typing_extensions import TypedDict

from skirmish.play import Listing
from skirmish.play.menus import MenuEntry, Menus, OptionValue

__all__ = ["Catalogue", "Listing", "OptionValue", "Started"]


class ModEntry(MenuEntry):
    version: str
    ruleset: str
    requires: list[str]


class Catalogue(Menus):
    mods: list[ModEntry]


class Started(TypedDict):
    name: str
