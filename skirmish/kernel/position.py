"""A position: the state at the start of a step, plus the answers given since."""

from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from typing import Generic

from skirmish.kernel.questions import Answer, Json
from skirmish.kernel.rules import Rules, S


@dataclass(slots=True)
class Progress:
    """A step that stopped at a question. `opening` is None for one that began by itself."""

    opening: Answer | None
    answers: list[Answer] = field(default_factory=list)
    events_told: int = 0
    switched: dict[str, list[int]] = field(default_factory=dict)
    """The counts of dice at which each seat took up or put down real dice during the step."""


@dataclass(slots=True)
class Position(Generic[S]):
    """Everything needed to go on with a game."""

    state: S
    seed: int
    rolls: int = 0
    """How many dice were rolled before this step."""
    answered: dict[str, int] = field(default_factory=dict)
    """Each seat's count of answers, which is the number of its next question."""
    plans: dict[str, Json] = field(default_factory=dict)
    """What each computer seat remembers between questions."""
    real_dice: list[str] = field(default_factory=list)
    """The seats that type in the faces that they rolled."""
    progress: Progress | None = None
    deferred: list[Answer] = field(default_factory=list)
    """Orders given out of turn in the middle of a step, which wait for its end."""
    reached: dict[str, int] = field(default_factory=dict)
    """The highest question number of each seat whose numbers a rollback has set back."""

    def branch(self) -> "Position[S]":
        """A position whose bookkeeping can change without touching this one's."""
        return replace(
            self,
            answered=dict(self.answered),
            plans=dict(self.plans),
            progress=deepcopy(self.progress),
            deferred=list(self.deferred),
        )


def dump_position(rules: Rules[S], position: Position[S]) -> Json:
    return asdict(replace(position, state=None)) | {"state": rules.dump(position.state)}  # type: ignore[arg-type]


def load_position(rules: Rules[S], data: Json) -> Position[S]:
    progress = None
    if stored := data["progress"]:
        opening = Answer(**stored["opening"]) if stored["opening"] else None
        answers = [Answer(**answer) for answer in stored["answers"]]
        switched = deepcopy(stored.get("switched", {}))
        progress = Progress(opening, answers, stored["events_told"], switched)
    return Position(
        state=rules.load(data["state"]),
        seed=data["seed"],
        rolls=data["rolls"],
        answered=dict(data["answered"]),
        plans=deepcopy(data["plans"]),
        real_dice=list(data["real_dice"]),
        progress=progress,
        deferred=[Answer(**answer) for answer in data["deferred"]],
        reached=dict(data.get("reached", {})),
    )
