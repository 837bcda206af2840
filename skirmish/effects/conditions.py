"""Testing a condition against plain facts, whether pymunk or a tape measure found them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from skirmish.effects.vocabulary import Condition, Tagged, Weapon
from skirmish.packs import Model

B = TypeVar("B", bound=Model)


class Subject(Protocol):
    """The figure that an effect falls on. Each fact is worked out only if a condition asks."""

    @property
    def tags(self) -> frozenset[str]: ...
    @property
    def health_share(self) -> float: ...
    @property
    def terrain(self) -> Sequence[str]: ...
    @property
    def in_formation(self) -> bool: ...
    @property
    def braced(self) -> bool: ...


@dataclass(slots=True)
class Encounter:
    """What is between the subject and the other figure in an attack or an event."""

    other_tags: frozenset[str]
    distance: float
    weapon: Weapon | None = None
    arc: str | None = None
    """`front`, `flank` or `rear`."""
    charging: bool = False


def has_tags(test: Tagged, tags: frozenset[str]) -> bool:
    return (
        tags.issuperset(test.tags)
        and tags.isdisjoint(test.not_tags)
        and not (test.any_tags and tags.isdisjoint(test.any_tags))
    )


def could_hold(when: Condition | None, tags: frozenset[str], options: Mapping[str, str]) -> bool:
    """The part of a condition that cannot change in a battle."""
    return when is None or (
        has_tags(when, tags)
        and all(options.get(name) == value for name, value in when.options.items())
    )


def under_options(block: B, options: Mapping[str, str]) -> B:
    """Effects or an ability as these options leave it, for describing it to a player."""

    def applies(part: Any) -> bool:
        return not part.when or part.when.options.items() <= options.items()

    changes: dict[str, object] = {}
    for name, value in block:
        if name == "when" and value:
            changes[name] = value.model_copy(update={"options": {}})
        elif name in ("modifiers", "triggers", "do"):
            changes[name] = tuple(under_options(it, options) for it in value if applies(it))
        elif name == "abilities":
            changes[name] = {
                k: under_options(it, options) for k, it in value.items() if applies(it)
            }
    return block.model_copy(update=changes)


def needs_encounter(when: Condition) -> bool:
    return bool(when.against or when.weapon or when.arc) or not (
        when.range_at_most is None and when.range_at_least is None and when.charging is None
    )


def holds_now(when: Condition, subject: Subject, encounter: Encounter | None) -> bool:
    """The part of a condition that changes from moment to moment."""
    if not (_meets(when, encounter) if encounter else not needs_encounter(when)):
        return False
    return (
        (when.in_formation is None or subject.in_formation == when.in_formation)
        and (when.braced is None or subject.braced == when.braced)
        and (when.health_at_most is None or subject.health_share <= when.health_at_most)
        and (when.health_at_least is None or subject.health_share >= when.health_at_least)
        and (not when.terrain or any(kind in when.terrain for kind in subject.terrain))
    )


def holds(
    when: Condition | None,
    subject: Subject,
    options: Mapping[str, str],
    encounter: Encounter | None = None,
) -> bool:
    return when is None or (
        could_hold(when, subject.tags, options) and holds_now(when, subject, encounter)
    )


def _meets(when: Condition, encounter: Encounter) -> bool:
    return (
        (not when.weapon or encounter.weapon in when.weapon)
        and (not when.arc or encounter.arc in when.arc)
        and (when.charging is None or encounter.charging == when.charging)
        and (when.range_at_most is None or encounter.distance <= when.range_at_most)
        and (when.range_at_least is None or encounter.distance >= when.range_at_least)
        and (when.against is None or has_tags(when.against, encounter.other_tags))
    )
