"""The kernel: questions, dice, events and the runners. It knows no game.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.kernel.dice import D6, D20, Dice, derive, parse_dice, seeded_face, spread
from skirmish.kernel.events import (
    ENVELOPE,
    BaseEvent,
    Line,
    Names,
    Sentence,
    name_in,
    names_in,
    with_names,
    worded,
)
from skirmish.kernel.formats import Format
from skirmish.kernel.game import DiceSource, Game, Played, StaleQuestion
from skirmish.kernel.players import Player, Prompt, RandomPlayer, passive_reply
from skirmish.kernel.playout import Playout, play_out
from skirmish.kernel.position import Position, dump_position, load_position
from skirmish.kernel.questions import (
    DICE,
    ROLL_FOR_ME,
    ROLL_THE_REST,
    Answer,
    Event,
    Json,
    Question,
    Reply,
    Shown,
    sees,
    split_reply,
)
from skirmish.kernel.refusal import Refusal, advice, nearest, unknown
from skirmish.kernel.rules import Rules, Step, narrate

__all__ = [
    "D6",
    "D20",
    "DICE",
    "ENVELOPE",
    "ROLL_FOR_ME",
    "ROLL_THE_REST",
    "Answer",
    "BaseEvent",
    "Dice",
    "DiceSource",
    "Event",
    "Format",
    "Game",
    "Json",
    "Line",
    "Names",
    "Played",
    "Player",
    "Playout",
    "Position",
    "Prompt",
    "Question",
    "RandomPlayer",
    "Refusal",
    "Reply",
    "Rules",
    "Sentence",
    "Shown",
    "StaleQuestion",
    "Step",
    "advice",
    "derive",
    "dump_position",
    "load_position",
    "name_in",
    "names_in",
    "narrate",
    "nearest",
    "parse_dice",
    "passive_reply",
    "play_out",
    "seeded_face",
    "sees",
    "split_reply",
    "spread",
    "unknown",
    "with_names",
    "worded",
]
