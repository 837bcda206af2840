"""What every game's page is sent. The browser's types are written from these.

Where one of these holds plain `Json`, the game's own `wire.py` says what is in it.
"""

from typing import NotRequired, TypeAlias

from typing_extensions import TypedDict

from skirmish.kernel import BaseEvent, Event, Json, Reply
from skirmish.play.fixtures import OpenFixture

__all__ = [
    "Art",
    "CampaignOutline",
    "DetailOutline",
    "DiceDetail",
    "EventOutline",
    "Hint",
    "RefusalReply",
    "Replay",
    "SceneOutline",
    "SeatState",
    "SharingReport",
    "Story",
]


class SideOutline(TypedDict):
    name: str
    seat: int
    """Its place at the table, which gives its badge and colour."""


class ResultOutline(TypedDict):
    winners: list[str]
    reason: str


class TallyOutline(TypedDict):
    """How each side fared, as a table of text."""

    columns: list[str]
    rows: list[list[str]]


class SceneOutline(TypedDict):
    """The keys of any game's scene that the page around the board reads."""

    name: str
    sides: dict[str, SideOutline]
    result: ResultOutline | None
    phase: NotRequired[str]
    """A replay begins once this is no longer `deployment`."""
    tally: NotRequired[TallyOutline | None]
    solo: NotRequired[bool]
    """One person plays every side, so no result is their defeat."""


class EventOutline(BaseEvent):
    """The keys that the page reads, in the events that have them."""

    type: str
    changes: NotRequired[list[list[object]]]
    """Of a `frame`."""
    back_to: NotRequired[int]
    """Of an `undo`, as is `seat`, which a referee's lacks."""
    seat: NotRequired[str | None]
    title: NotRequired[str]
    """Of a `chapter`."""
    reason: NotRequired[str]
    ruling: NotRequired[bool]
    hit: NotRequired[bool]


class Named(TypedDict):
    id: str
    name: str


class BattleOutline(TypedDict):
    winners: list[str]
    sides: list[Named]


class CampaignOutline(TypedDict):
    """The keys of any game's campaign report that the page around the camp reads."""

    phase: str
    warbands: list[Named]
    battles: list[BattleOutline]
    season: NotRequired[int | None]
    """Of a campaign on a map."""


class DetailOutline(TypedDict):
    labels: NotRequired[dict[str, str]]
    """Words for a question's choices."""


class DiceDetail(TypedDict):
    """The detail of a question of kind `dice`."""

    number: int
    sides: int


class AskedQuestion(TypedDict):
    """A `Question` as it is sent."""

    seat: str
    kind: str
    subject: str
    text: str
    choices: list[str]
    detail: Json | None


class Standing(TypedDict):
    """The part of a seat's state that is the same for the host and for a guest."""

    name: str
    title: str
    kind: str
    """`battle` or `campaign`."""
    ruleset: str
    has_camp: bool
    seat: str | None
    """None for a spectator."""
    players: dict[str, str]
    """By seat: `human`, or a computer's name."""
    waiting_for: list[str]
    computer_next: bool
    """There is something to play that needs no person."""
    question: AskedQuestion | None
    number: int
    can_undo: bool
    real_dice: bool
    over: bool
    chapter: int
    """The number of the battle that the seat follows."""
    settled: int
    """How many battles are over and settled."""
    fought: int
    """The last of those that the seat followed, or 0."""
    fixtures: list[OpenFixture]
    """The battles that are open side by side."""
    scene: Json | None
    public_scene: Json | None
    """What frames apply to, where it differs from `scene`."""
    campaign: Json | None
    """`campaign show`, while no battle is on."""
    camp: Json | None
    """The seat's shop, roster and bearers, while no battle is on."""


class Viewpoint(Standing):
    guest: bool
    """It came by a link, and has none of the host's powers."""
    shared: bool
    """It is played on several screens, and the server plays the computers."""
    bots: list[str]
    """The files that playing on would run."""


class SeatState(Viewpoint):
    version: str
    """Changes with whatever this seat may see."""
    events: list[Event]
    sequence: int
    """The last event's number. A guest's is only a bookmark."""
    reset: bool
    """`events` is the whole chapter afresh, and follows from nothing."""


class Hint(TypedDict):
    order: Reply
    words: str
    reason: str
    number: int
    """That of the question that it answers."""


class Replay(TypedDict):
    events: list[Event]


class Story(TypedDict):
    story: Json | None
    """None in a game that tells none, and for a battle that was not fought out on screen."""


class SharedLink(TypedDict):
    seat: str | None
    """None for the spectators."""
    name: str
    player: str | None
    url: str | None
    """None while the computer plays the seat."""
    qr: str | None


class SharingReport(TypedDict):
    available: bool
    shared: bool
    links: list[SharedLink]


class RefusalReply(TypedDict):
    error: str
    options: NotRequired[list[str]]
    """The options of a new game that are to blame."""


Art: TypeAlias = dict[str, dict[str, str]]
"""Pictures as data URIs, by kind and id."""
