"""Validating one file or one piece of JSON against a model. Both get the same words."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from skirmish.kernel.refusal import Refusal
from skirmish.packs.model import STORED
from skirmish.packs.nodes import Node, Table, from_data, is_null, locate
from skirmish.packs.problems import NOWHERE, ContentError, Place, Problem, Trail, dotted
from skirmish.packs.reading import MOST_DEPTH, read_tree
from skirmish.packs.shapes import shape_of
from skirmish.packs.values import respelled, to_data
from skirmish.packs.wording import Complaint, complaints

M = TypeVar("M", bound=BaseModel)

_MOST_TOLD = 5


@dataclass(frozen=True)
class Located(Generic[M]):
    """A file's checked `value`, which can still tell where each part of it was written."""

    value: M
    tree: Node

    def place(self, path: Trail = ()) -> Place:
        """The place of the deepest node on `path`."""
        return locate(self.tree, path)


def build(model: type[M], tree: Node, what: str, context: object = None) -> M | list[Complaint]:
    """The model that a respelled tree describes, or all that is wrong with it."""
    shape = shape_of(model)
    try:
        return model.model_validate(to_data(tree, shape), context=context)
    except ValidationError as error:
        return complaints(error, tree, shape, what)


def placed(complaint: Complaint, tree: Node) -> Problem:
    return Problem(locate(tree, complaint.path, key=complaint.on_key), complaint.message)


def check_tree(model: type[M], tree: Node, what: str, problems: list[Problem]) -> Located[M]:
    """Validate a whole file. Raises ContentError, which includes the `problems` found so far."""
    tree = Table(tree.place) if is_null(tree) else respelled(tree, shape_of(model), problems)
    value = build(model, tree, what)
    if isinstance(value, list):
        raise ContentError([*problems, *(placed(each, tree) for each in value)])
    if problems:
        raise ContentError(problems)
    return Located(value, tree)


def read_model(path: Path, model: type[M]) -> Located[M]:
    """Read a YAML or JSON file as `model`. Raises ContentError."""
    problems: list[Problem] = []
    return check_tree(model, read_tree(path, problems), "the file", problems)


def validate(model: type[M], data: object, what: str, *, stored: bool = False) -> M:
    """Check plain JSON, called `what` in the Refusal. Text may stand for a number or a flag."""
    context = STORED if stored else None
    try:
        return model.model_validate(data, context=context)
    except ValidationError:
        pass  # Sound orders, which are nearly all of them, never pay for the tree below.
    problems: list[Problem] = []
    tree = respelled(from_data(data, MOST_DEPTH), shape_of(model), problems)
    value = build(model, tree, "it", context)
    if isinstance(value, list):
        for each in value[:_MOST_TOLD]:
            within = f"in {dotted(each.path[:-1])}, " if each.path[:-1] else ""
            problems.append(Problem(NOWHERE, within + each.message))
    elif not problems:
        return value
    raise Refusal(f"{what}: {'; also, '.join(map(str, problems))}")
