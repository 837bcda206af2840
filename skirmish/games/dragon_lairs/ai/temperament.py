"""The weights behind a player's choices. Points are those of the score (A4): a foot is 20."""

from dataclasses import dataclass, fields

from skirmish.packs import Entry


@dataclass(frozen=True, slots=True)
class Temperament:
    finishing: float = 0.5
    """How much a chance to kill counts, beside the damage itself."""
    bearer_worth: float = 60
    """The points that each item adds to the figure that carries it."""
    cohesion: float = 0.6
    """The points for ending a charge beside a friend (F2)."""
    patience: float = 3.5
    """The points that a charge must promise each figure, to give up a line worth holding."""
    caution: float = 0.5
    """The share of its health at which a bearer leaves the fight."""
    thrift: float = 2
    """The points that one mana, or one charge of an ability, must earn."""
    dragon_odds: float = 1.4
    """How many times a monster's might it wants before a fight that it need not have."""
    raid_odds: float = 0.7
    """The share of the enemy's might that must stay in line during a raid that it need not make."""
    thieves: int = 2
    decoys: int = 3
    recruiting: float = 1
    arming: float = 1
    archery: float = 1
    haste: float = 1
    """These four weigh what it buys, where there is kit."""


def temperament_of(entry: Entry | None) -> Temperament:
    """The usual weights, but for those that a pack's temperament gives."""
    given = {each.name: getattr(entry, each.name, None) for each in fields(Temperament)}
    return Temperament(**{name: value for name, value in given.items() if value is not None})
