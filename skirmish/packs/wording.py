"""pydantic's errors in a modder's words: what is wrong, and what would be right.

pydantic reports a union once for each member, and puts the member's label in the error's path.
Here the labels are taken out, and only the member that came nearest to fitting is reported.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from skirmish.kernel.refusal import advice, nearest
from skirmish.packs.nodes import Node, child
from skirmish.packs.problems import Trail
from skirmish.packs.shapes import Shape

_A_SLIP = 0.72
_MOST_WORDS = 30
_LONGEST_QUOTE = 40
_MOST_SLIPS = 200
_MAPPING = "a mapping of keys to values"
# By the first word of pydantic's error type.
_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a finite number",
    "bool": "true or false",
    "string": "text",
    **dict.fromkeys(("list", "tuple", "set", "frozen", "sequence", "is"), "a list, like [a, b]"),
    **dict.fromkeys(("dict", "mapping", "model", "dataclass"), _MAPPING),
}
_BOUNDS = {
    "greater_than": "more than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "less than {lt}",
    "less_than_equal": "at most {le}",
    "multiple_of": "a multiple of {multiple_of}",
    "string_too_short": "{min_length} or more characters long",
    "string_too_long": "{max_length} or fewer characters long",
    "string_pattern_mismatch": "text that matches {pattern}",
}


@dataclass(frozen=True)
class Complaint:
    """What is wrong at `path`: with its key if `on_key`, otherwise with its value."""

    path: Trail
    message: str
    on_key: bool = False
    missing: bool = False


@dataclass(frozen=True)
class _Slip:
    """One of pydantic's errors. `forks` are the unions above it: each one's depth and label."""

    error: ErrorDetails
    path: Trail
    forks: tuple[tuple[int, str], ...]
    parent: Shape
    shape: Shape
    also: tuple["_Slip", ...] = ()


def complaints(error: ValidationError, tree: Node, shape: Shape, what: str) -> list[Complaint]:
    """Word each error in validating `tree`, which as a whole is called `what`."""
    slips = list(_likeliest([_follow(each, tree, shape) for each in error.errors()[:_MOST_SLIPS]]))
    found = []
    missing: dict[Trail, list[str]] = {}
    misspelt = []
    for slip in slips:
        if slip.error["type"] == "missing" and isinstance(slip.path[-1], str):
            missing.setdefault(slip.path[:-1], []).append(slip.path[-1])
        elif slip.error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            key, known = str(slip.path[-1]), slip.parent.fields
            misspelt.append((*slip.path[:-1], nearest(key, known)))
            found.append(
                Complaint(slip.path, f"unknown key {quote(key)}; {word_advice(key, known)}", True)
            )
        elif not _follows_from_another(slip, slips):
            found.append(_word(slip, what))
    for path, keys in missing.items():
        if lacking := [f"'{key}'" for key in keys if (*path, key) not in misspelt]:
            them = "it" if len(lacking) == 1 else "them"
            message = f"{_subject(path, what)} lacks {', '.join(lacking)}; add {them}"
            found.append(Complaint(path, message, missing=True))
    return found


def quote(value: Any) -> str:
    """A user's value, short enough for a message."""
    if isinstance(value, str):
        return f"'{value[:_LONGEST_QUOTE]}{'...' if len(value) > _LONGEST_QUOTE else ''}'"
    if isinstance(value, bool | int | float):
        return str(value).lower()[:_LONGEST_QUOTE]
    return "empty" if value is None else "a mapping" if isinstance(value, dict) else "a list"


def _follow(error: ErrorDetails, tree: Node, shape: Shape) -> _Slip:
    path: Trail = ()
    forks: tuple[tuple[int, str], ...] = ()
    node: Node | None = tree
    parent, labelled = shape, False
    for step in error["loc"]:
        below = child(node, step) if node else None
        is_label = isinstance(step, str) and shape.is_union
        if step == "[key]":
            shape = parent.key
        elif is_label and (not labelled or (below is None and step not in shape.fields)):
            forks += ((len(path), str(step)),)
            shape, labelled = shape.member(str(step)), True
        else:
            path += (step,)
            node, parent, shape, labelled = below, shape, shape.below(step), False
    return _Slip(error, path, forks, parent, shape)


def _likeliest(slips: list[_Slip]) -> Iterator[_Slip]:
    unions: dict[Trail, dict[str, list[_Slip]]] = {}
    for slip in slips:
        if slip.forks:
            depth, label = slip.forks[0]
            members = unions.setdefault(slip.path[:depth], {})
            members.setdefault(label, []).append(replace(slip, forks=slip.forks[1:]))
        else:
            yield slip
    for path, members in unions.items():
        tries = [list(_likeliest(each)) for each in members.values()]
        near = [each for each in tries if each[0].path != path or not _wanted(each[0])]
        if near:
            yield from min(near, key=lambda each: (each[0].path == path, len(each)))
        else:
            yield replace(tries[0][0], also=tuple(each[0] for each in tries[1:]))


def _follows_from_another(slip: _Slip, slips: list[_Slip]) -> bool:
    """pydantic calls a list too short when it has only dropped a faulty item."""
    return slip.error["type"] == "too_short" and any(
        other.path[: len(slip.path)] == slip.path != other.path for other in slips
    )


def _subject(path: Trail, what: str) -> str:
    if not path:
        return what
    if isinstance(path[-1], int):
        return f"item {path[-1] + 1} of {_subject(path[:-1], what)}"
    return quote(path[-1])


def _wanted(slip: _Slip) -> str | None:
    """What the value must be, where the error says no more than that."""
    kind, context = slip.error["type"], slip.error.get("ctx", {})
    if kind in ("literal_error", "enum"):
        return str(context["expected"])
    if kind in _BOUNDS:
        return _BOUNDS[kind].format(**context).removesuffix(".0")
    return _KINDS.get(kind.partition("_")[0])


def _word(slip: _Slip, what: str) -> Complaint:
    error, path = slip.error, slip.path
    kind, given, context = error["type"], error["input"], error.get("ctx", {})
    on_key = "[key]" in error["loc"]
    subject = "key" if on_key else _subject(path, what)
    if kind.startswith("union_tag"):
        key = str(context["discriminator"]).strip("'")
        tags = [str(each) for each in slip.shape.below(key).choices] or list(slip.shape.fields)
        if key in slip.shape.fields and "tag" in context:
            return Complaint((*path, key), _unknown(f"'{key}'", context["tag"], tags))
        lacks = f"lacks '{key}'" if key in slip.shape.fields else "is of no known sort"
        message = f"{subject} {lacks}; {advice('', tags)}"
    elif kind in ("literal_error", "enum") and isinstance(given, str) and not slip.also:
        message = _unknown(subject, given, [str(each) for each in slip.shape.choices])
    elif kind in ("too_short", "too_long"):
        bound = context.get("min_length", context.get("max_length"))
        message = (
            f"{subject} must hold {bound} or {'more' if kind == 'too_short' else 'fewer'} items"
        )
    elif kind == "missing":
        message = f"{subject} is missing; add it"
    elif wanted := _wanted(slip):
        wants = dict.fromkeys([wanted, *(str(_wanted(each)) for each in slip.also)])
        message = f"{subject} must be {' or '.join(wants)}, not {quote(given)}{_tip(slip)}"
    else:
        message = str(context.get("error", error["msg"]))
    return Complaint(path, message, on_key)


def word_advice(word: str, known: Iterable[str]) -> str:
    """What would be right in place of a key or a fixed choice, all of which the reference lists.

    A word that is only somewhat like one of them is more likely a wish than a slip.
    """
    words = list(known)
    part_of = [each for each in words if len(word) > 2 and each.startswith(word)]
    same_ends = [each for each in words if (each[:1], each[-1:]) == (word[:1], word[-1:])]
    if (
        match := nearest(word, words, _A_SLIP)
        or nearest(word, same_ends)
        or (len(part_of) == 1 and part_of[0])
    ):
        return f"did you mean '{match}'?"
    if not words:
        return "there are none"
    rest = len(words) - _MOST_WORDS
    more = f" and {rest} more, which docs/mod-reference.md lists" if rest > 0 else ""
    return f"choose from {', '.join(words[:_MOST_WORDS])}{more}"


def _unknown(subject: str, given: str, known: list[str]) -> str:
    return f"{subject} cannot be {quote(given)}; {word_advice(given, known)}"


def _tip(slip: _Slip) -> str:
    given = slip.error["input"]
    if not isinstance(given, str):
        return ""
    if slip.shape.number and re.fullmatch(r"[+-]?\d+(,\d+)+", given):
        return "; write numbers like 1.5 or 1500, with no comma"
    if slip.shape.number and re.fullmatch(r"[\u2010-\u2015\u2212][0-9.]+", given):
        return "; that dash is not a plain minus, so type -"
    match = nearest(given, map(str, slip.shape.choices))
    return f"; did you mean '{match}'?" if match else ""
