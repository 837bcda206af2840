"""What `mod check` warns of: content that loads, but is unlikely to be what was meant."""

from collections.abc import Iterator

from skirmish.games.dragon_lairs.play.crowded_zones import crowded_zones
from skirmish.games.dragon_lairs.rules.monster_checks import dead_ends
from skirmish.packs import Content, Fault


def cautions(content: Content) -> Iterator[Fault]:
    yield from crowded_zones(content)
    yield from dead_ends(content)
