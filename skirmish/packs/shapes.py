"""What a type annotation allows, in the terms of a file.

A `Shape` pools the members of a union: whether text, numbers or flags may stand here, which keys,
and the shape of whatever lies below. Typing scalars, finding references and advising on spelling
all ask it, so annotations are taken apart in this one place.
"""

from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, RootModel

from skirmish.kernel.dice import Dice
from skirmish.packs.model import Ref


class Shape:
    """The pooled members of some annotations. Shapes below are made only when asked for."""

    def __init__(self, annotations: Iterable[Any]) -> None:
        self.text = self.number = self.fraction = self.flag = self.null = self.anything = False
        self.choices: list[Any] = []
        self.refs: list[str] = []
        self.records: list[type] = []
        self._members = 0
        self._items: list[Any] = []
        self._rows: list[tuple[Any, ...]] = []
        self._keys: list[Any] = []
        self._values: list[Any] = []
        self._below: dict[str | int | None, Shape] = {}
        for annotation in annotations:
            self._add(annotation, ())

    @property
    def is_union(self) -> bool:
        return self._members > 1

    @cached_property
    def fields(self) -> dict[str, list[Any]]:
        """Each key that a record here may have, as files spell it, with its annotations."""
        pooled: dict[str, list[Any]] = {}
        for record in self.records:
            for key, annotation in _fields(record).items():
                pooled.setdefault(key, []).append(annotation)
        return pooled

    @cached_property
    def aliases(self) -> dict[str, str]:
        """The Python names of fields that files spell otherwise."""
        models = (each for each in self.records if issubclass(each, BaseModel))
        return {
            name: info.alias
            for model in models
            for name, info in model.model_fields.items()
            if info.alias and info.alias != name
        }

    @cached_property
    def key(self) -> "Shape":
        """The shape of a free mapping's keys."""
        return Shape(self._keys or [str])

    @cached_property
    def item(self) -> "Shape | None":
        """The shape of a list's items, if a list of any length may stand here."""
        return Shape(self._items) if self._items else None

    def below(self, step: str | int) -> "Shape":
        """The shape under a key or at a list position."""
        known = (
            any(step < len(row) for row in self._rows)
            if isinstance(step, int)
            else step in self.fields
        )
        slot = step if known else -1 if isinstance(step, int) else None
        if slot not in self._below:
            if isinstance(step, int):
                found = self._items + [row[step] for row in self._rows if step < len(row)]
            else:
                found = self.fields.get(step, []) + self._values
            self._below[slot] = Shape([*found, Any] if self.anything or not found else found)
        return self._below[slot]

    def member(self, label: str) -> "Shape":
        """The record of a union that pydantic calls `label`, by its name or its tag."""
        for record in self.records:
            shape = shape_of(record)
            named = label == record.__name__ or label.endswith(f" {record.__name__}]")
            if named or any(shape.below(key).choices == [label] for key in shape.fields):
                return shape
        return self

    def _add(self, annotation: Any, refs: tuple[Ref, ...]) -> None:
        origin, args = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            self._add(args[0], (*refs, *(each for each in args[1:] if isinstance(each, Ref))))
        elif origin in (Union, UnionType):
            for member in args:
                self._add(member, refs)
        elif annotation in (None, NoneType):
            self.null = True
        elif hasattr(annotation, "__supertype__"):
            self._add(annotation.__supertype__, refs)
        elif isinstance(annotation, type) and issubclass(annotation, RootModel):
            self._add(annotation.model_fields["root"].rebuild_annotation(), refs)
        else:
            self._members += 1
            if origin is Literal:
                self.choices += args
                self.null |= None in args
            else:
                self._add_class(origin or annotation, args, refs)

    def _add_class(self, kind: Any, args: tuple[Any, ...], refs: tuple[Ref, ...]) -> None:
        if kind is Any or kind is object or not isinstance(kind, type):
            self.anything = self.null = True
        elif issubclass(kind, Enum):
            self.choices += [member.value for member in kind]
        elif kind is bool:
            self.flag = True
        elif issubclass(kind, int | float):
            self.number = True
            self.fraction |= issubclass(kind, float)
        elif issubclass(kind, BaseModel) or is_dataclass(kind) or hasattr(kind, "__total__"):
            self.records.append(kind)
        elif issubclass(kind, str | Dice) or not issubclass(kind, Iterable):
            self.text = True
            self.refs += [ref.kind for ref in refs]
        else:
            self._add_collection(kind, args, refs)

    def _add_collection(self, kind: Any, args: tuple[Any, ...], refs: tuple[Ref, ...]) -> None:
        def marked(annotation: Any) -> Any:
            return Annotated[(annotation, *refs)] if refs else annotation

        if issubclass(kind, Mapping):
            self._keys.append(marked(args[0] if args else str))
            self._values.append(args[1] if len(args) > 1 else Any)
        elif issubclass(kind, tuple) and hasattr(kind, "_fields"):
            self.records.append(kind)
            self._rows.append(tuple(get_type_hints(kind, include_extras=True).values()))
        elif kind is tuple and args and args[-1] is not ...:
            self._rows.append(tuple(map(marked, args)))
        else:
            self._items.append(marked(args[0] if args else Any))


@cache
def shape_of(record: type) -> Shape:
    return Shape([record])


@cache
def _fields(record: type) -> dict[str, Any]:
    if not issubclass(record, BaseModel):
        return get_type_hints(record, include_extras=True)
    record.model_rebuild()  # Resolves any names that were defined after the model.
    return {
        info.alias or name: Annotated[(info.annotation, None, *info.metadata)]
        for name, info in record.model_fields.items()
    }
