"""The shape of a battle's story."""

from typing import Literal

from typing_extensions import TypedDict


class FigureStory(TypedDict):
    id: str
    name: str
    unit: str
    role: str
    faction: str | None
    dealt: int
    """The health that it took from enemies, so none of a blow's excess."""
    taken: int
    healed: int
    felled: int
    hoards: int
    coins: int
    """In the hoards that it carried clear."""
    fell_in: int | None
    """The round, if it ended the battle fallen."""
    experience: int | None
    """This and the rest come from a campaign."""
    rank: int | None
    """The rank that it rose to."""
    outcome: list[str]
    """What the battle left it with, in words: experience, a rank, coins, its fate."""


class Hits(TypedDict):
    attacks: int
    hits: int
    expected: float
    """The sum of the attacks' exact chances."""
    damage: int
    expected_damage: float
    """What the attacks that hit would do on average."""


class Luck(TypedDict):
    made: Hits
    suffered: Hits
    better_than: float
    """The share of all ways for these attacks to go that have fewer go its way. Ties count half."""
    verdict: str
    words: str


class Champion(TypedDict):
    figure: str
    words: str


class SideStory(TypedDict):
    id: str | None
    """None for the monsters, if they fought."""
    name: str
    seat: int | None
    strength: list[float]
    """Its figures' health as a share of their first: at the start, and after each round."""
    champion: Champion | None
    luck: Luck | None
    figures: list[FigureStory]
    """Those who did most are first."""


class TurningPoint(TypedDict):
    round: int
    kind: Literal["comeback", "swing", "hoard", "slaying"]
    words: str


class BattleStory(TypedDict):
    turning_point: TurningPoint | None
    long_shot: str | None
    """The least likely attack that felled its target, if it was a surprise."""
    sides: list[SideStory]
