"""What every ruleset offers beyond the kernel's rules: battles, previews and rule cases."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from skirmish.battle.rule_cases import CaseFile, Mismatch
from skirmish.battle.verdict import Verdict
from skirmish.kernel import Event, Json, Refusal, Reply, Rules, Shown, split_reply
from skirmish.packs import Content, Model, Schema, validate

S = TypeVar("S")
Raid: TypeAlias = Literal["untouched", "woken", "failed", "plundered", "slain"]
"""What became of something that could be robbed."""


@dataclass(frozen=True)
class BattleRequest:
    """A scenario, and what a user changed in it. All but options go by side."""

    scenario: str
    factions: Mapping[str, str] = field(default_factory=dict)
    gear: Mapping[str, Sequence[str]] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)
    armies: Mapping[str, Json] = field(default_factory=dict)
    """In place of the scenario's own. `play.with_warbands` makes them from warband files."""


def read_order(orders: type[Model], reply: Reply) -> tuple[str, Any]:
    """An order's name and its checked fields, by a ruleset's model of all its orders."""
    name, fields = split_reply(reply)
    if name in ("answer", "dice"):
        raise Refusal("no reaction or roll is waiting for an answer")
    if fields is None:
        raise Refusal(f"the order '{name}' needs its fields")
    return name, getattr(validate(orders, reply, "order"), name)


class BattleRules(Rules[S], Protocol[S]):
    """The rules of one battle, over one body of content."""

    content: Content

    def start(self, request: BattleRequest) -> S:
        """A battle before its first step. Refuses unknown names and bad options."""

    def verdict(self, state: S) -> Verdict:
        """The end of a battle that is over."""

    def preview(self, view: S, seat: str | None, query: Json) -> Shown:
        """What a board shows before an order: odds, paths, reach. Changes and rolls nothing."""

    def stage(self, case: Any) -> S:
        """The battle that a rule case describes."""

    def compare(self, state: S, step: Any) -> Iterable[Mismatch]:
        """Where a state differs from what a case's step expects."""


@dataclass(frozen=True)
class Ruleset:
    id: str
    name: str
    schema: Schema
    """Its kinds of content, `scenarios` among them."""
    rules: Callable[[Content], BattleRules[Any]]
    case_file: type[CaseFile]
    options: type[Model]
    """Its switches, for menus."""
    offered: Callable[[Content, str], Json] | None = None
    """The switches that change one scenario, with its values for them. By default, all do."""
    standing_figures: Callable[[Json], list[Json]] = lambda scene: []
    """From a scene, a bot's lists of figures. Without them a bot reads the scene."""
    raids: Callable[[Any, Sequence[Event]], Mapping[str, Raid]] = lambda state, events: {}
    """From a finished battle, what the lab counts beside its winner."""
    options_with: Callable[[Content], type[Model]] | None = None
    """Its switches together with those that some content declares, if content can."""
    heroes: Callable[[Content], Mapping[str, Sequence[str]]] = lambda content: {}
    """By faction, the units that may lead it in a campaign. The usual one is first."""
    gear_groups: Callable[[Content], Mapping[str, Sequence[str]]] = lambda content: {}
    """The items that menus list apart, by heading."""

    def options_of(self, content: Content) -> type[Model]:
        return self.options_with(content) if self.options_with else self.options
