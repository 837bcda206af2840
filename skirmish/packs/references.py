"""Finding the ids that an entry names, by the `Ref` marks on its model's fields."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pydantic import BaseModel

from skirmish.kernel.refusal import advice
from skirmish.packs.problems import Trail, singular
from skirmish.packs.shapes import Shape, shape_of
from skirmish.packs.wording import Complaint, quote


class Reference(NamedTuple):
    """An `id` at `path`, which must be of one of `kinds`."""

    kinds: tuple[str, ...]
    id: str
    path: Trail
    on_key: bool = False

    def target(self, known: Mapping[str, Mapping[str, object]]) -> tuple[str, str] | None:
        """The kind and id of the entry meant, if there is one."""
        return next(
            ((kind, self.id) for kind in self.kinds if self.id in known.get(kind, ())), None
        )

    def complaint(self, known: Mapping[str, Iterable[str]] | None) -> Complaint:
        """That the id is unknown, with advice from the `known` ones if they are given."""
        message = f"unknown {' or '.join(map(singular, self.kinds))} {quote(self.id)}"
        if known is not None:
            ids = (id for kind in self.kinds for id in known.get(kind, ()))
            message += f"; {advice(self.id, ids)}"
        return Complaint(self.path, message, self.on_key)


def references_in(value: object, shape: Shape, path: Trail = ()) -> Iterator[Reference]:
    """Every reference in a model, or in the plain data of one that failed validation."""
    if isinstance(value, str):
        if shape.refs and value not in shape.choices:
            yield Reference(tuple(dict.fromkeys(shape.refs)), value, path)
    elif isinstance(value, BaseModel):
        shape = shape_of(type(value))
        for name, field in value.__dict__.items():
            if not field or isinstance(field, int | float):  # Most fields, and none names an id.
                continue
            key = shape.aliases.get(name, name)
            if value.__pydantic_root_model__:
                yield from references_in(field, shape, path)
            else:
                yield from references_in(field, shape.below(key), (*path, key))
    elif isinstance(value, Mapping):
        for key, item in value.items():
            for reference in references_in(key, shape.key, (*path, key)):
                yield reference._replace(on_key=True)
            yield from references_in(item, shape.below(str(key)), (*path, key))
    elif isinstance(value, list | tuple | set | frozenset):
        items = value if isinstance(value, list | tuple) else sorted(value, key=str)
        for at, item in enumerate(items):
            yield from references_in(item, shape.below(at), (*path, at))
