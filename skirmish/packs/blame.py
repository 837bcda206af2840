"""Moving a problem out of a shipped file, to the change in a mod that caused it.

Shipped content is sound by itself, and a modder cannot edit it.
"""

from collections.abc import Iterator, Mapping, Sequence

from skirmish.packs.content import Schema
from skirmish.packs.layers import Layer
from skirmish.packs.nodes import Table, leaves, text_of
from skirmish.packs.problems import Place, Problem, dotted, singular
from skirmish.packs.references import references_in
from skirmish.packs.shapes import shape_of
from skirmish.packs.values import to_data

_Key = tuple[str, str]
_MOST_NAMED = 3


def blamed(
    problems: Sequence[Problem],
    schema: Schema,
    layers: Sequence[Layer],
    trees: Mapping[_Key, Table | None],
) -> list[Problem]:
    """The problems, with all that one change breaks in other shipped entries told once."""
    shipped = {it.place: key for each in layers if each.shipped for key, it in each.entries.items()}
    changes: dict[_Key, tuple[Layer, Place]] = {}
    for layer in (each for each in layers if not each.shipped):
        changes |= {key: (layer, place) for key, place in layer.removals.items()}
        changes |= {key: (layer, _only_place(it)) for key, it in layer.entries.items()}
    kept, echoes = [], dict[_Key, list[tuple[_Key, str]]]()
    for problem in problems:
        broken = _entry_at(problem.place, shipped)
        needs = _needs(broken, schema, layers, trees) if broken else ()
        cause = next((each for each in needs if each in changes), None)
        if not broken or not cause:
            kept.append(problem)
        elif cause == broken:
            kept.append(Problem(changes[cause][1], problem.message))
        else:
            echoes.setdefault(cause, []).append((broken, problem.message))
    for cause, found in echoes.items():
        layer, place = changes[cause]
        names = list(dict.fromkeys(f"{singular(kind)} '{id}'" for (kind, id), _ in found))
        more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
        deed = "changes" if cause in layer.entries else "removes"
        what = f"'{layer.name}' {deed} {dotted(cause)}, which breaks the shipped"
        first = f"in '{found[0][0][1]}', " * (len(names) > 1) + found[0][1]
        kept.append(Problem(place, f"{what} {', '.join(names[:_MOST_NAMED])}{more}: {first}"))
    return kept


def _only_place(patch: Table) -> Place:
    places = [node.place for _, node in leaves(patch)]
    return places[0] if len(places) == 1 else patch.place


def _entry_at(place: Place, starts: Mapping[Place, _Key]) -> _Key | None:
    before = [each for each in starts if each.file == place.file and each <= place]
    return starts[max(before)] if before else None


def _needs(
    key: _Key, schema: Schema, layers: Sequence[Layer], trees: Mapping[_Key, Table | None]
) -> Iterator[_Key]:
    """The entry, then all that it names or extends, nearest first. Some may not exist."""
    queue, seen = [key], {key}
    for kind, id in queue:
        yield kind, id
        written = [each.entries[kind, id] for each in layers if (kind, id) in each.entries]
        named = [(kind, it) for each in written if (it := text_of(each.values.get("extends")))]
        if tree := trees.get((kind, id)):
            shape = shape_of(schema.kinds[kind])
            found = references_in(to_data(tree, shape), shape)
            named += [(its_kind, it.id) for it in found for its_kind in it.kinds]
        queue += [each for each in dict.fromkeys(named) if each not in seen]
        seen.update(named)
