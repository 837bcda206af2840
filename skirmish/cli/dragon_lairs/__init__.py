"""Dragon Lairs in the terminal: its map, its menus and its typed orders."""

from skirmish.cli.dragon_lairs.news import weight
from skirmish.cli.faces import Face

FACE = Face(lambda desk, _: desk.lend("turn"), lambda _: None, lambda *_: {}, weight)
