"""The one error that users see: a refusal, which has changed nothing."""

from collections.abc import Iterable
from difflib import get_close_matches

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
    matches = get_close_matches(name.casefold()[:100], by_spelling, n=1, cutoff=likeness)
    return by_spelling[matches[0]] if matches else None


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
