"""Testing a condition against plain facts, whether pymunk or a tape measure found them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar, assert_never

from skirmish.effects.vocabulary import Condition, Measure, Tagged, Weapon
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
    @property
    def items(self) -> Sequence[str]: ...
    @property
    def statuses(self) -> Sequence[str]: ...
    @property
    def side(self) -> str | None: ...
    @property
    def round(self) -> int: ...
    @property
    def lost_health(self) -> int: ...
    @property
    def kills(self) -> int: ...
    @property
    def options(self) -> Mapping[str, str]: ...

    def counter(self, name: str) -> int: ...


@dataclass(slots=True)
class Encounter:
    """What is between the subject and the other figure in an attack or an event."""

    other_tags: frozenset[str]
    distance: float
    weapon: Weapon | None = None
    arc: str | None = None
    """`front`, `flank` or `rear`."""
    charging: bool = False
    kind: str | None = None
    """The kind of the damage."""
    damage: int = 0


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
    return bool(when.against or when.weapon or when.arc or when.damage_kind or when.damage) or not (
        when.range_at_most is None and when.range_at_least is None and when.charging is None
    )


def holds_now(when: Condition, subject: Subject, encounter: Encounter | None) -> bool:
    """The part of a condition that changes from moment to moment. Its `chance` is rolled apart."""
    if not (_meets(when, encounter) if encounter else not needs_encounter(when)):
        return False
    return (
        (when.in_formation is None or subject.in_formation == when.in_formation)
        and (when.braced is None or subject.braced == when.braced)
        and (when.health_at_most is None or subject.health_share <= when.health_at_most)
        and (when.health_at_least is None or subject.health_share >= when.health_at_least)
        and (not when.terrain or any(kind in when.terrain for kind in subject.terrain))
        and (not when.carries or all(it in subject.items for it in when.carries))
        and (not when.has_status or all(it in subject.statuses for it in when.has_status))
        and (not when.side or subject.side in when.side)
        and (when.round is None or when.round.admit(subject.round))
        and (
            not when.counters
            or all(bounds.admit(subject.counter(it)) for it, bounds in when.counters.items())
        )
        and (not (when.not_ or when.any_ or when.all_) or _parts_hold(when, subject, encounter))
    )


def _parts_hold(when: Condition, subject: Subject, encounter: Encounter | None) -> bool:
    def met(part: Condition) -> bool:
        return holds(part, subject, subject.options, encounter)

    return (
        not (when.not_ and met(when.not_))
        and (not when.any_ or any(map(met, when.any_)))
        and all(map(met, when.all_))
    )


def measured(measure: Measure, subject: Subject, encounter: Encounter | None) -> int:
    read: float
    match measure.of:
        case None:
            read = subject.counter(measure.counter or "")
        case "damage":
            read = encounter.damage if encounter else 0
        case "distance":
            read = max(0, encounter.distance) if encounter else 0
        case "round":
            read = subject.round
        case "lost-health":
            read = subject.lost_health
        case "kills":
            read = subject.kills
        case _:
            assert_never(measure.of)
    return measure.scaled(read)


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
        and (not when.damage_kind or encounter.kind in when.damage_kind)
        and (when.damage is None or when.damage.admit(encounter.damage))
        and (when.charging is None or encounter.charging == when.charging)
        and (when.range_at_most is None or encounter.distance <= when.range_at_most)
        and (when.range_at_least is None or encounter.distance >= when.range_at_least)
        and (when.against is None or has_tags(when.against, encounter.other_tags))
    )
