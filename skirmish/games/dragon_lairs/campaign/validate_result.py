"""Hearing an account: every name in it is looked up, and every claim checked against the muster."""

from collections import Counter
from dataclasses import dataclass, field

from skirmish.games.dragon_lairs.campaign.comebacks import has_comebacks
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.record_sheet import figures_of, unsold_troops
from skirmish.games.dragon_lairs.campaign.table_result import (
    DRAW,
    NOBODY,
    Account,
    Flaw,
    LairAccount,
    SideAccount,
)
from skirmish.games.dragon_lairs.campaign.typed_names import meant_by
from skirmish.games.dragon_lairs.rules.content import Objective
from skirmish.games.dragon_lairs.rules.setup_and_result import LairResult
from skirmish.games.dragon_lairs.rules.state import Battle, Figure, Side
from skirmish.kernel import unknown
from skirmish.packs import Trail
from skirmish.text.words import folded


@dataclass(slots=True)
class Fortune:
    """A side, and what became of it."""

    side: Side
    told: SideAccount
    figures: list[Figure]
    fallen: list[Figure] = field(default_factory=list)
    kills: dict[str, int] = field(default_factory=dict)
    routed: bool = False
    hired: list[str] = field(default_factory=list)
    """The units of the unsold troops, if it plundered and so may have had them (E11)."""
    comebacks: bool = False
    """Its figures may have fallen more often than `fallen` shows."""
    felled_by: dict[str, str] = field(default_factory=dict)
    """For those of its fallen of whom it is told, the id of a figure or a lair."""

    @property
    def is_wiped_out(self) -> bool:
        return self.losses >= len(self.figures) + len(self.hired)

    @property
    def losses(self) -> int:
        return len(self.fallen) + self.told.hired_fallen


class ResultValidator:
    """An account in the battle's own terms. It can be relied on only if there are no `flaws`."""

    def __init__(self, context: Context, battle: Battle, account: Account) -> None:
        self.context, self.battle, self.account = context, battle, account
        self.flaws: list[Flaw] = []
        self._side_names = {key: side.name for key, side in battle.sides.items()}
        self.written: dict[str, str] = {}
        """By side, the key that its part of the account stands under."""
        for key in account.sides:
            if (side := self.side_named(key, ("sides", key), on_key=True)) in self.written:
                self.object(("sides", key), f"'{side}' is given twice; keep one", on_key=True)
            elif side:
                self.written[side] = key
        self.fortunes = {key: self._fortune(side) for key, side in battle.sides.items()}
        self._hear_who_felled()
        self.lairs: list[LairResult] = []
        for key, told in account.lairs.items():
            if lair := self._lair(key, told or LairAccount()):
                self.lairs.append(lair)
        self.winners: list[Fortune] = []
        if account.winner is None:
            self.object(("winner",), f"name the winner: {', '.join(battle.sides)} or {DRAW}")
        elif winner := self.side_meant(account.winner):
            self.winners = self.alliance_of(self.fortunes[winner])
        elif folded(account.winner) != DRAW:
            self.object(("winner",), str(unknown("winner", account.winner, [*battle.sides, DRAW])))
        if not self.flaws:  # A misspelt name would make the sums wrong too.
            self._check_kills()
            self._check_rounds()
            self._check_hired()
            self._check_winners()

    def object(self, path: Trail, message: str, *, on_key: bool = False) -> None:
        self.flaws.append(Flaw(path, message, on_key))

    def side_meant(self, name: str | None) -> str | None:
        meant = meant_by(name or "", self._side_names)
        return meant[0] if len(meant) == 1 else None

    def side_named(self, name: str, path: Trail, *, on_key: bool = False) -> str | None:
        """The id of a side. Anything else is a flaw."""
        if side := self.side_meant(name):
            return side
        absent = {key: it.name for key, it in self.context.state.warbands.items()}
        if meant := [it for it in meant_by(name, absent) if it not in self.battle.sides]:
            self.object(path, f"{absent[meant[0]]} sat this battle out", on_key=on_key)
        else:
            self.object(path, str(unknown("side", name, self.battle.sides)), on_key=on_key)
        return None

    def path_to(self, side: str, *rest: str | int) -> Trail:
        return ("sides", self.written.get(side, side), *rest)

    def alliance_of(self, fortune: Fortune) -> list[Fortune]:
        return [it for it in self.fortunes.values() if it.side.alliance == fortune.side.alliance]

    def enemies_of(self, fortune: Fortune) -> list[Fortune]:
        return [it for it in self.fortunes.values() if it.side.alliance != fortune.side.alliance]

    def soldiers_felled(self, fortune: Fortune) -> int:
        """A side's kills, less its monsters."""
        monsters = sum(lair.slain_by == fortune.side.id for lair in self.lairs)
        return max(0, sum(fortune.kills.values()) - monsters)

    def _fortune(self, side: Side) -> Fortune:
        told = self.account.sides.get(self.written.get(side.id, side.id)) or SideAccount()
        fortune = Fortune(side, told, figures_of(self.battle, side.id))
        fortune.comebacks = has_comebacks(self.context.codex, self.battle, side)
        robbers = [self.side_meant(it.plundered_by) for it in self.account.lairs.values() if it]
        if side.id in robbers:
            fortune.hired = unsold_troops(self.context, self.battle)
        for at, name in enumerate(told.fallen):
            path = self.path_to(side.id, "fallen", at)
            if (figure := self.figure_named(fortune, name, path)) in fortune.fallen:
                self.object(path, f"'{name}' is among the fallen twice; a figure falls once")
            elif figure:
                fortune.fallen.append(figure)
        for name, kills in told.kills.items():
            path = self.path_to(side.id, "kills", name)
            if not kills or not (figure := self.figure_named(fortune, name, path)):
                continue
            if figure.id in fortune.kills:
                self.object(path, f"{figure.name}'s kills are given twice; keep one", on_key=True)
            fortune.kills[figure.id] = kills
        fielded, lost = self.costs(fortune)
        broken = fortune.is_wiped_out or (lost > 0 and 3 * lost >= 2 * fielded)
        fortune.routed = told.routed or broken or side.out is not None
        return fortune

    def _hear_who_felled(self) -> None:
        """A figure has at least as many kills as there are fallen who name it."""
        for side, fortune in self.fortunes.items():
            foes = {it.id: it.name for each in self.enemies_of(fortune) for it in each.figures}
            foes |= {
                key: it.name for key, it in self.battle.figures.items() if key in self.battle.lairs
            }
            for name, by in fortune.told.felled_by.items():
                path = self.path_to(side, "felled_by", name)
                if by is None or not (victim := self.figure_named(fortune, name, path)):
                    continue
                if victim not in fortune.fallen:
                    self.object(path, f"{victim.name} is not among the fallen", on_key=True)
                elif len(meant := meant_by(by, foes)) != 1:
                    self.object(path, str(unknown("enemy or lair", by, meant or foes)))
                else:
                    fortune.felled_by[victim.id] = meant[0]
        named = Counter(by for it in self.fortunes.values() for by in it.felled_by.values())
        for fortune in self.fortunes.values():
            for key in (it.id for it in fortune.figures if it.id in named):
                fortune.kills[key] = max(fortune.kills.get(key, 0), named[key])

    def costs(self, fortune: Fortune) -> tuple[int, int]:
        """What a side fielded, and what it lost."""
        units = self.context.codex.units
        hired = sorted(units[it].cost for it in fortune.hired)
        lost = sum(units[it.unit].cost for it in fortune.fallen)
        return fortune.side.fielded + sum(hired), lost + sum(hired[: fortune.told.hired_fallen])

    def figure_named(self, fortune: Fortune, name: str, path: Trail) -> Figure | None:
        side, figures = fortune.side, fortune.figures
        ids = meant_by(name, {it.id: it.name for it in figures})
        meant = [self.battle.figures[it] for it in ids]
        if len(meant) == 1:
            return meant[0]
        warband, other = self.context.state.warbands.get(side.id), self.battle.figures.get(name)
        absent = [*warband.roster, *warband.dead] if warband else []
        if meant:
            message = f"several are called '{name}'; write {' or '.join(it.id for it in meant)}"
        elif other:
            message = f"{other.name} ({name}) did not fight for {side.name}"
        elif member := next((it for it in absent if meant_by(name, {it.id: it.name})), None):
            message = f"{member.name} did not take the field in this battle (K3)"
        else:
            known = [*(it.id for it in figures), *(it.name for it in figures)]
            message = str(unknown("figure", name, known))
        self.object(path, message, on_key=True)
        return None

    def _lair(self, typed: str, told: LairAccount) -> LairResult | None:
        path, monsters = ("lairs", typed), self.context.codex.monsters
        memories = self.context.state.lairs
        names = {key: monsters[memories[key].monster].name for key in self.context.scenario.lairs}
        if len(meant := meant_by(typed, names)) != 1:
            self.object(path, str(unknown("lair", typed, self.battle.lairs)), on_key=True)
            return None
        key, lair = meant[0], self.battle.lairs.get(meant[0])
        if any(it.id == key for it in self.lairs):
            self.object(path, f"'{key}' is given twice; keep one", on_key=True)
            return None
        name, flaws = self.context.lair_name(key), len(self.flaws)
        robber, slayer = told.plundered_by, told.slain_by
        if robber is not None and (lair is None or lair.hoard == "none"):
            self.object((*path, "plundered_by"), f"the {name} is empty already (K5)")
        elif robber is not None:
            robber = self.side_named(robber, (*path, "plundered_by"))
        if slayer is not None and key not in self.battle.figures:
            self.object((*path, "slain_by"), f"the keeper of the {name} is dead already (K5)")
        elif slayer is not None and folded(slayer) != NOBODY:
            slayer = self.side_named(slayer, (*path, "slain_by"))
        states = self.context.codex.monsters[self.context.state.lairs[key].monster].states
        for part, known in (("wounded_by", self.battle.figures), ("states_seen", states)):
            for at, it in enumerate(getattr(told, part)):
                if it not in known:
                    what = "state" if known is states else "figure"
                    self.object((*path, part, at), str(unknown(what, it, known)))
        if lair is None or len(self.flaws) > flaws:
            return None
        slayers = self.fortunes.get(slayer or "")
        if robber is None and slayers and not slayers.routed and lair.hoard != "none":
            robber = slayer  # L9
        slain_by = slayers.side.id if slayers else None
        return LairResult(
            id=key,
            plundered_by=robber,
            slain_by=slain_by,
            slain=slayer is not None,
            wounds=told.wounds,
            wounded_by=told.wounded_by,
            states_seen=told.states_seen,
        )

    def _check_kills(self) -> None:
        """If each alliance has victims enough, and so have all together, every kill has its own."""
        fortunes, flaws = self.fortunes.values(), len(self.flaws)
        for fortune in {it.side.alliance: it for it in fortunes if it.kills}.values():
            allies = self.alliance_of(fortune)
            kills = sum(map(self.soldiers_felled, allies))
            enemies = self.enemies_of(fortune)
            fallen = sum(it.losses for it in enemies)
            if kills > fallen and not any(it.comebacks for it in enemies or allies):
                who = " and ".join(it.side.name for it in allies)
                message = (
                    f"{who}: more kills ({kills}, monsters aside) than enemy fallen ({fallen})"
                )
                self.object(self.path_to(fortune.side.id, "kills"), message)
        kills, fallen = sum(map(self.soldiers_felled, fortunes)), sum(it.losses for it in fortunes)
        if kills > fallen and len(self.flaws) == flaws and not any(it.comebacks for it in fortunes):
            self.object(("sides",), f"there are more kills in all ({kills}) than fallen ({fallen})")

    def _check_rounds(self) -> None:
        ground, held = self.battle.ground, 0
        if (rounds := self.account.rounds or ground.rounds) > ground.rounds:
            self.object(("rounds",), f"this battle lasts at most {ground.rounds} rounds (A4)")
        for key, fortune in self.fortunes.items():
            held += fortune.told.rounds_held
            path = self.path_to(key, "rounds_held")
            if fortune.told.rounds_held and not ground.prize_ground:
                self.object(path, "this battle has no prize ground to hold (A4)")
            elif fortune.told.rounds_held and held > rounds:
                self.object(path, f"the ground cannot be held for {held} rounds of {rounds} (A4)")

    def _check_hired(self) -> None:
        troops = len(unsold_troops(self.context, self.battle))
        for key, fortune in self.fortunes.items():
            if not fortune.told.hired_fallen:
                continue
            joined = troops * any(lair.plundered_by == key for lair in self.lairs)
            if fortune.told.hired_fallen > joined:
                message = f"{joined or 'no'} unsold troops joined {fortune.side.name} (E11)"
                self.object(self.path_to(key, "hired_fallen"), message)
            troops -= joined

    def _check_winners(self) -> None:
        if not (winners := self.winners):
            return
        who, enemies = " and ".join(it.side.name for it in winners), self.enemies_of(winners[0])
        if any(self._may_be_met(goal) for it in winners for goal in it.side.post.objectives):
            return
        if not enemies:
            self.object(("winner",), f"{who} met no objective, and with no enemy must (A4)")
        elif all(it.routed for it in enemies):
            return
        elif all(it.is_wiped_out for it in winners):
            self.object(("winner",), f"{who} cannot win with nobody left (A3)")
        elif all(it.routed for it in winners):
            self.object(("winner",), f"{who} routed and met no objective, so cannot win (A3)")

    def _may_be_met(self, objective: Objective) -> bool:
        """Whether the winners can have met it. An account does not tell who escaped."""
        ids = [it.side.id for it in self.winners]
        lairs = [it for it in self.lairs if objective.lair in (None, it.id)]
        needed = objective.rounds or 0
        match objective.goal:
            case "plunder":
                return any(lair.plundered_by in ids for lair in lairs)
            case "slay":
                return any(lair.slain_by in ids for lair in lairs)
            case "hold":
                return sum(it.told.rounds_held for it in self.winners) >= needed
            case "survive":
                lasted = (self.account.rounds or needed) >= needed
                return lasted and not all(it.routed for it in self.winners)
            case goal:
                return goal == "escape"
