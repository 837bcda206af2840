"""A tree to plain data, with the schema deciding what each scalar is.

`No` is a name where text belongs and false where a flag does. Text that fits nothing is passed on
as it is, for validation to refuse in its own words.
"""

import re
from collections.abc import Container
from typing import Any

from skirmish.packs.nodes import Items, Node, Removed, Scalar, Table, is_null, text_of
from skirmish.packs.problems import Problem
from skirmish.packs.reading import duplicate
from skirmish.packs.shapes import Shape, shape_of

_WHOLE = re.compile(r"[+-]?[0-9]{1,30}")
_FRACTION = re.compile(r"[+-]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE][+-]))([eE][+-]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.000")
_PADDED = re.compile(r"0[0-9]+")
_FLAGS = {"true": True, "false": False}
_LOOSE_FLAGS = _FLAGS | {"yes": True, "no": False, "on": True, "off": False}


def respelled(node: Node, shape: Shape, problems: list[Problem]) -> Node:
    """The tree with each key in the schema's spelling, so that patches meet their fields."""
    if isinstance(node, Items):
        items = [respelled(item, shape.below(at), problems) for at, item in enumerate(node.items)]
        return Items(node.place, items)
    if isinstance(node, Table):
        return respelled_table(node, shape, problems)
    only_whole = shape.number and not (shape.fraction or shape.text)
    if only_whole and (unclear := _THOUSANDS.fullmatch(text_of(node) or "")):
        ones = unclear[0].removesuffix(".000")
        problems.append(
            Problem(node.place, f"'{unclear[0]}' may be {ones} or {ones}000; write one")
        )
    return node


def respelled_table(node: Table, shape: Shape, problems: list[Problem]) -> Table:
    table = Table(node.place)
    for written, value in node.values.items():
        key = _spelling(shape.aliases.get(written, written), shape.fields or shape.key.choices)
        if key in table.values:
            problems.append(duplicate(key, node.keys[written], table.keys[key]))
        else:
            table.put(key, node.keys[written], respelled(value, shape.below(key), problems))
    return table


def to_data(node: Node, shape: Shape) -> Any:
    """The plain data that a respelled tree means."""
    if isinstance(node, Scalar):
        return _typed(node.value, node.plain, shape) if isinstance(node.value, str) else node.value
    if isinstance(node, Items):
        return [to_data(item, shape.below(at)) for at, item in enumerate(node.items)]
    if isinstance(node, Removed):
        return None
    shape = _tagged(node, shape)
    data = {}
    for key, value in node.values.items():
        below = shape.below(key)
        left_empty = is_null(value) and key in shape.fields and not below.null
        if not left_empty and not isinstance(value, Removed):
            data[_typed(key, False, shape.key)] = to_data(value, below)
    return data


def _tagged(table: Table, shape: Shape) -> Shape:
    """The member of a union that the table's tag picks, since members may type a key apart."""
    if len(shape.records) > 1:
        for member in map(shape_of, shape.records):
            for key, value in table.values.items():
                tag = [text_of(value)]
                if member.below(key).choices == tag and shape.below(key).choices.count(*tag) == 1:
                    return member
    return shape


def _spelling(word: str, known: Container[str]) -> str:
    if "armor" in word and word not in known and word.replace("armor", "armour") in known:
        return word.replace("armor", "armour")
    return word


def _typed(text: str, plain: bool, shape: Shape) -> Any:
    if shape.choices and (choice := _spelling(text, shape.choices)) in shape.choices:
        return choice
    if shape.item and not (shape.text or shape.number or shape.flag or shape.anything):
        return _typed(text, plain, shape.item)  # A model may take one item for a list of one.
    wordy = shape.text or shape.anything
    if wordy and (not plain or _PADDED.fullmatch(text)):
        return text
    # A scalar where a record belongs is a shorthand, which only the model understands.
    unknown = shape.anything or (plain and bool(shape.records) and not wordy)
    kinds = [type(choice) for choice in shape.choices]
    if unknown or shape.number or int in kinds or float in kinds:
        if _WHOLE.fullmatch(text):
            return int(text)
        if _FRACTION.fullmatch(text):
            return float(text)
    if (shape.flag or bool in kinds) and not wordy:
        return _LOOSE_FLAGS.get(text.lower(), text)
    return _FLAGS.get(text.lower(), text) if unknown or shape.flag else text
