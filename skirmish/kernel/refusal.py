"""The one error that users see: a refusal, which has changed nothing."""

from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches

_MOST_LISTED = 12


class Refusal(Exception):
    """Something asked for cannot be done. `rule` is the rulebook's id, where one applies."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message, rule)
        self.message = message
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.message} ({self.rule})" if self.rule else self.message


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known name that `name` most likely misspells."""
    by_spelling = {each.casefold(): each for each in known}
    typed = name.casefold()[:100]

    def merit(each: str) -> tuple[float, bool]:
        # Of two that are as like it, the one that begins as it does.
        return SequenceMatcher(None, each, typed).ratio(), each[:1] == typed[:1]

    match = max(get_close_matches(typed, by_spelling, cutoff=likeness), key=merit, default=None)
    return None if match is None else by_spelling[match]


def advice(name: str, known: Iterable[str]) -> str:
    """What would be right in place of `name`: the nearest spelling, or the choices."""
    names = list(known)
    if match := nearest(name, names):
        return f"did you mean '{match}'?"
    if not names:
        return "there are none"
    more = ", ..." if len(names) > _MOST_LISTED else ""
    return f"choose from {', '.join(names[:_MOST_LISTED])}{more}"


def unknown(kind: str, name: str, known: Iterable[str]) -> Refusal:
    """The refusal for a name that is not among the `known` ones."""
    return Refusal(f"unknown {kind} '{name}'; {advice(name, known)}")
