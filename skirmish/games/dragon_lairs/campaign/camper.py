"""A figure in camp, as conditions and amounts see it, and the counters that it can reach."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.bearers import planned_bearers
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.roster import find, full_health, starting_health
from skirmish.games.dragon_lairs.campaign.state import Member, Piece, Warband


@dataclass(frozen=True)
class Camper:
    """An `effects.Subject`. With no table, it stands in no terrain and has no status."""

    context: Context
    warband: Warband
    id: str
    terrain: Sequence[str] = ()
    statuses: Sequence[str] = ()
    in_formation: bool = False
    braced: bool = False

    @property
    def member(self) -> Member:
        return find(self.warband.roster, self.id)

    @property
    def tags(self) -> frozenset[str]:
        return self.context.codex.tags(self.member.unit, self.warband.faction)

    @property
    def health_share(self) -> float:
        return 1 - self.lost_health / full_health(self.context.codex, self.member)

    @property
    def lost_health(self) -> int:
        codex = self.context.codex
        return full_health(codex, self.member) - starting_health(codex, self.member)

    @property
    def items(self) -> Sequence[str]:
        """What it would take into battle, and its army's gear."""
        bearers = planned_bearers(self.context, self.warband)
        owned = self.context.state.items_of(self.warband.id)
        kit = [piece.item for piece in self.member.kit]
        return kit + [item for item in owned if bearers.get(item, self.id) == self.id]

    def piece(self, item: str) -> Piece | None:
        return next((it for it in self.member.kit if it.item == item), None)

    @property
    def side(self) -> str | None:
        posts = self.context.state.posts
        return next((post for post, seat in posts.items() if seat == self.warband.id), None)

    @property
    def round(self) -> int:
        return self.context.state.number

    @property
    def kills(self) -> int:
        return self.member.kills

    @property
    def options(self) -> Mapping[str, str]:
        context = self.context
        return context.scenario.options.overlaid(context.options).as_text(context.codex.switches)

    def counter(self, name: str) -> int:
        return (self._counters_with(name) or {}).get(name, self.context.codex.counters[name].starts)

    def set_counter(self, name: str, value: int) -> None:
        counter, counters = self.context.codex.counters[name], self._counters_with(name)
        if counters is None:
            return
        counters = counters | {name: counter.bounded(value)}
        if counter.item and (piece := self.piece(counter.item)):
            kit = self.member.kit
            self.amend(
                kit=tuple(replace(it, counters=counters) if it is piece else it for it in kit)
            )
        elif counter.item:
            holdings.mark(self.context, self.warband, counter.item, counters)
        elif counter.kept_by == "army":
            self.warband.counters = counters
        else:
            self.amend(counters=counters)

    def amend(self, **changes: Any) -> None:
        self.warband.roster = tuple(
            replace(it, **changes) if it.id == self.id else it for it in self.warband.roster
        )

    def _counters_with(self, name: str) -> dict[str, int] | None:
        """None if a counter's keeper is not here: the battle, or an item that it lacks."""
        counter = self.context.codex.counters[name]
        if counter.item and (piece := self.piece(counter.item)):
            return piece.counters
        if counter.item:
            has_it = counter.item in self.items
            return self.context.state.counters_of(self.warband.id, counter.item) if has_it else None
        keepers = {"figure": self.member.counters, "army": self.warband.counters}
        return keepers.get(counter.kept_by)


def campers(context: Context, warband: Warband) -> list[Camper]:
    """The whole roster, heroes first."""
    units = context.codex.units
    roster = sorted(warband.roster, key=lambda it: units[it.unit].role != "hero")
    return [Camper(context, warband, it.id) for it in roster]
