"""Lists, counts and names, as a sentence has them."""

import re
from collections.abc import Iterable
from unicodedata import normalize

_PLAIN_MARKS = str.maketrans(
    "\u2018\u2019\u02bc\u00b4`\u201c\u201d\u2010\u2011\u2013", "'''''\"\"---"
)
"""The apostrophes, quotes and hyphens that keyboards and word processors put for the plain ones."""


def titled(identifier: str) -> str:
    return identifier.replace("-", " ").capitalize()


def listed(words: Iterable[str], joint: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def numeral(number: float) -> str:
    """A number in full however large, to three places at most."""
    return f"{number:.3f}".rstrip("0").removesuffix(".")


def folded(name: str) -> str:
    """A name as it compares when typed, whatever its case, spacing or shape of apostrophe."""
    return " ".join(normalize("NFKC", name.translate(_PLAIN_MARKS)).casefold().split())


def counted(number: float, noun: str) -> str:
    return f"{numeral(number)} {noun}{'s' * (number != 1)}"


def share(part: float) -> str:
    return {0.5: "half", 1: "full"}.get(part, f"{part:.0%}")


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else None
