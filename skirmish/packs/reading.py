"""YAML text to a located tree.

The tree is built straight from the parser's events. So no scalar is given a type, no tag builds an
object, duplicate keys are seen, and a file is refused the moment that it passes a limit.
"""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from skirmish.packs.decoding import CONTROL, read_text
from skirmish.packs.nodes import Items, Node, Scalar, Table, text_of
from skirmish.packs.problems import ContentError, Place, Problem

MOST_DEPTH = 40
#: The characters that aliases may add to one file, counting at least 10 a value.
MOST_ALIASED = 2_000_000
MOST_ITEMS = 1_000
MOST_KEYS = 20_000
#: Commas, colons and dashes, which tell how many values a file holds before it is parsed.
MOST_SEPARATORS = 400_000

_LEAST_WEIGHT = 10
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null")
_TEXT_TAG = "tag:yaml.org,2002:str"
_TAGS = (None, _TEXT_TAG, "tag:yaml.org,2002:map", "tag:yaml.org,2002:seq")
_ESCAPES = re.compile(r"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})")
_HINTS = {
    "mapping values are not allowed": "check the indent, and quote any text that holds ': '",
    "expected ',' or '}'": "close the { with }, and quote any text that holds punctuation",
    "expected ',' or ']'": "close the [ with ], and quote any text that holds punctuation",
    "expected ':'": "write key: value, with a space after the colon",
    "end of stream": "close the quotation",
    "escape": "put text that holds a backslash in single quotes",
    "cannot start any token": "quote text that starts with a symbol",
    "nesting depth": f"nest at most {MOST_DEPTH} deep",
}
# Signs on a faulty line that say more than the parser does.
_SIGNS = {
    r" *```": "``` is a Markdown fence, not YAML; delete it and any words outside it",
    r"<{7} |={7}$|>{7} ": "this is the mark of a merge conflict; settle it and delete the marks",
    r"[^:#]*\uff1a": "the colon here is full-width (U+FF1A); type a plain : and a space",
    r" *\u3000": "a full-width space (U+3000) indents this line; use plain spaces",
}


def read_tree(path: Path, problems: list[Problem]) -> Node:
    """Read a file, noting the `problems` that can be read past. Others raise ContentError."""
    text = read_text(path)
    if sum(map(text.count, (",", ":", "- ", "-\n"))) > MOST_SEPARATORS:
        most = f"{MOST_SEPARATORS:,} commas, colons and list dashes"
        raise _stop(Place(str(path)), f"the file has over {most}; split it")
    if path.suffix.lower() == ".json" or text.startswith("{"):
        text = _ESCAPES.sub(_join_pair, text)
    builder = _Builder(str(path), problems)
    try:
        for event in yaml.parse(text, LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise ContentError([_syntax_problem(str(path), text, error)]) from None
    return builder.root


def duplicate(key: str, place: Place, first: Place) -> Problem:
    where = f", on lines {first.line} and {place.line}" if place.file else ""
    return Problem(place, f"duplicate key '{key}'{where}; keep only one")


def _join_pair(escape: re.Match[str]) -> str:
    """JSON escapes an emoji as two halves, which YAML does not read."""
    return str(json.loads(f'"{escape[1]}"')) if escape[1] else escape[0]


def _syntax_problem(file: str, text: str, error: yaml.MarkedYAMLError) -> Problem:
    mark, opened = error.problem_mark, error.context_mark
    line, column = (mark.line, mark.column) if mark else (0, 0)
    lines = text.split("\n")
    written = "".join(lines[line : line + 1])
    if (tab := re.match(r" *\t", written)) and not written[:column].strip():
        return Problem(Place(file, line + 1, tab.end()), "a tab indents this line; use spaces")
    # The parser may only notice on the line after.
    for at in (line, max(line - 1, 0)):
        for sign, message in _SIGNS.items():
            if re.match(sign, "".join(lines[at : at + 1])):
                return Problem(Place(file, at + 1), message)
    cause = str(error.problem)
    hint = next((hint for sign, hint in _HINTS.items() if sign in cause), "check the indent")
    if opened and opened.line != line:
        cause += f", in what starts on line {opened.line + 1}"
    return Problem(Place(file, line + 1, column + 1), f"not valid YAML: {cause}; {hint}")


@dataclass(slots=True)
class _Branch:
    """A node, with the size and depth that it has once its aliases are written out."""

    node: Node
    anchor: str | None
    weight: int = _LEAST_WEIGHT
    height: int = 0
    flow: bool = False
    key: Scalar | None = None


class _Builder:
    def __init__(self, file: str, problems: list[Problem]) -> None:
        self.file = file
        self.problems = problems
        self.root: Node = Scalar(Place(file), None)
        self.open: list[_Branch] = []
        self.anchors: dict[str, _Branch] = {}
        self.aliased = 0

    def take(self, event: Any) -> None:
        place = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if getattr(event, "tag", None) not in _TAGS:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            raise _stop(place, f"the tag '{tag}' is not allowed; delete it, or quote the text")
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event, place)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._begin(event, place)
        elif isinstance(event, yaml.CollectionEndEvent):
            self._end(self.open.pop())
        elif isinstance(event, yaml.AliasEvent):
            self._alias(str(event.anchor), place)

    def _scalar(self, event: Any, place: Place) -> None:
        plain = not event.style and event.tag != _TEXT_TAG
        parent = self.open[-1] if self.open else None
        key = parent.key if parent else None
        is_key = parent is not None and key is None and isinstance(parent.node, Table)
        if parent and key and parent.flow and plain and not event.value:
            self.problems.append(Problem(key.place, _stray(str(key.value))))
            parent.key = None
            return
        if event.style == '"' and (control := CONTROL.search(event.value)):
            message = f"a backslash here makes the control character U+{ord(control[0]):04X}"
            self.problems.append(Problem(place, f"{message}; use single quotes"))
        value = None if plain and not is_key and event.value in _NULLS else event.value
        weight = max(len(event.value), _LEAST_WEIGHT)
        self._add(_Branch(Scalar(place, value, plain), event.anchor, weight))

    def _begin(self, event: Any, place: Place) -> None:
        self._check_depth(1, place)
        if self.open and (key := self.open[-1].key) and not event.flow_style:
            place = key.place  # People know a block by the line that names it.
        node = Table(place) if isinstance(event, yaml.MappingStartEvent) else Items(place)
        self.open.append(_Branch(node, event.anchor, height=1, flow=bool(event.flow_style)))

    def _end(self, branch: _Branch) -> None:
        table = branch.node
        if isinstance(table, Table) and "<<" in table.values:
            merged = table.values.pop("<<")
            place = table.keys.pop("<<")
            for source in merged.items if isinstance(merged, Items) else [merged]:
                if not isinstance(source, Table):
                    raise _stop(place, "<< takes the alias of a mapping, like <<: *base")
                for key, value in source.values.items():
                    if key not in table.values:
                        table.put(key, source.keys[key], value)
        self._add(branch)

    def _alias(self, name: str, place: Place) -> None:
        if name not in self.anchors:
            raise _stop(place, f"no finished anchor &{name} stands above *{name}; add one")
        branch = self.anchors[name]
        self.aliased += branch.weight
        if self.aliased > MOST_ALIASED:
            raise _stop(place, f"aliases expand past {MOST_ALIASED:,} characters; use fewer")
        self._check_depth(branch.height, place)
        self._add(branch)

    def _check_depth(self, height: int, place: Place) -> None:
        if len(self.open) + height > MOST_DEPTH:
            raise _stop(place, f"this is nested more than {MOST_DEPTH} deep; flatten it")

    def _add(self, branch: _Branch) -> None:
        node = branch.node
        if branch.anchor:
            self.anchors[branch.anchor] = branch
        if not self.open:
            self._finish_document(node)
            return
        parent = self.open[-1]
        parent.weight += branch.weight
        parent.height = max(parent.height, branch.height + 1)
        if isinstance(parent.node, Items):
            parent.node.items.append(node)
            if len(parent.node.items) > MOST_ITEMS:
                raise _stop(
                    parent.node.place, f"this list has over {MOST_ITEMS:,} items; use fewer"
                )
        elif isinstance(parent.node, Table) and parent.key:
            self._put(parent.node, parent.key, node)
            parent.key = None
        elif isinstance(node, Scalar):
            parent.key = node
        else:
            raise _stop(node.place, "a key must be text, not a list or a mapping")

    def _put(self, table: Table, key: Scalar, value: Node) -> None:
        name = str(key.value)
        if name in table.values:
            self.problems.append(duplicate(name, key.place, table.keys[name]))
        else:
            table.put(name, key.place, value)
        if len(table.values) > MOST_KEYS:
            raise _stop(table.place, f"this mapping has over {MOST_KEYS:,} keys; use fewer")

    def _finish_document(self, node: Node) -> None:
        if isinstance(node, Scalar) and text_of(node) is None:
            return
        if not isinstance(self.root, Scalar) or self.root.value is not None:
            raise _stop(node.place, "a second document starts here; delete the --- above it")
        self.root = node


def _stray(key: str) -> str:
    if key.isdecimal():
        return f"a comma cuts off '{key}'; write numbers like 1.5 or 1500, with no comma"
    return f"'{key}' has no value; write key: value, and quote any text that holds a comma"


def _stop(place: Place, message: str) -> ContentError:
    return ContentError([Problem(place, message)])
