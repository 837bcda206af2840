"""What conditions and amounts can ask of a figure."""

from collections.abc import Mapping
from dataclasses import dataclass

from skirmish.games.dragon_lairs.rules import counters
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.state import Figure


def items_of(field: Battlefield, figure: Figure) -> list[str]:
    """What it holds, and its army's gear."""
    army = field.army_of(figure)
    return [*[held.item for held in figure.held], *(army.gear if army else ())]


@dataclass(slots=True)
class FigureFacts:
    """The plain facts about one figure that conditions test. A tape measure could give them."""

    field: Battlefield
    figure: Figure
    tags: frozenset[str]
    health_share: float
    terrain: tuple[str, ...]
    in_formation: bool
    braced: bool
    auras: tuple[str, ...] = ()
    """The keys of the auras that it stands in."""

    @property
    def items(self) -> list[str]:
        return items_of(self.field, self.figure)

    @property
    def statuses(self) -> list[str]:
        army = self.field.army_of(self.figure)
        held = (*self.figure.statuses, *(army.statuses if army else ()))
        return [each.status for each in held if each.active]

    @property
    def side(self) -> str | None:
        return self.figure.side

    @property
    def round(self) -> int:
        return self.field.state.round

    @property
    def lost_health(self) -> int:
        figure = self.figure
        return self.field.profile(figure).health - figure.health if figure.unit else 0

    @property
    def kills(self) -> int:
        return self.figure.kills

    @property
    def options(self) -> Mapping[str, str]:
        return self.field.option_text

    def counter(self, name: str) -> int:
        return counters.read(self.field, self.figure, name)
