"""What every event has, and the form of its sentence.

An event holds facts. Its sentence is made from them each time that it is shown.
"""

from collections.abc import Callable, Mapping
from typing import NotRequired, TypeAlias

from typing_extensions import TypedDict

from skirmish.kernel.questions import Event, Shown

Names: TypeAlias = dict[str, str | list[str]]
"""What the things in an event were called when it happened, by the fact that holds their ids."""

Line: TypeAlias = list[str | list[int]]
"""Words, and among them the faces of dice."""

Sentence: TypeAlias = str | list[Line]
"""Plain words, or a headline with its rolls under it. Empty if there is nothing to say."""

ENVELOPE = frozenset({"sequence", "chapter", "fixture", "version", "text", "lines", "words"})
"""The keys that are added to an event as it is saved or shown, which no fact may use."""


class BaseEvent(TypedDict):
    """Each type of event adds a literal `type`, and its facts."""

    seen_by: NotRequired[list[str]]
    """The seats that may know of it. Without this, all may."""
    names: NotRequired[Names]
    sequence: NotRequired[int]
    chapter: NotRequired[int]
    fixture: NotRequired[int]
    """The battle at whose table it happened, among those that are open side by side."""
    text: NotRequired[str]
    lines: NotRequired[list[Line]]


def name_in(event: Shown, fact: str) -> str:
    name: str = event["names"][fact]
    return name


def names_in(event: Shown, fact: str) -> list[str]:
    names: list[str] = event["names"][fact]
    return names


def with_names(
    event: Event, namers: Mapping[str, Callable[[str], str]], **more: str | list[str]
) -> Event:
    """Name the id, or the ids, in each fact that has a namer."""
    names: Names = {
        fact: name(ids) if isinstance(ids, str) else [name(it) for it in ids]
        for fact, name in namers.items()
        if (ids := event.get(fact)) is not None
    }
    return event | {"names": names | more} if names or more else event


def worded(event: Event, sentence: Sentence) -> Event:
    """An event as it is shown: with its sentence as `text` and as `lines`, in place of `names`."""
    lines: list[Line] = (
        [[it] for it in sentence.split("\n") if sentence] if isinstance(sentence, str) else sentence
    )
    text = "\n".join("".join(map(_written, line)) for line in lines)
    facts = {key: it for key, it in event.items() if key != "names"}
    return facts | {"text": text, "lines": lines}


def _written(part: str | list[int]) -> str:
    return part if isinstance(part, str) else f"[{' '.join(map(str, part))}]"
