"""Rule cases of an event, and those that span camps and battles, all on the case's one table."""

from collections.abc import Iterator

from skirmish.battle.rule_cases import Mismatch, differences_by_id
from skirmish.games.dragon_lairs import cases
from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.bearers import planned_bearers
from skirmish.games.dragon_lairs.campaign.definition import Branch, Chapter, Definition, Shop
from skirmish.games.dragon_lairs.campaign.marches import staged_event
from skirmish.games.dragon_lairs.campaign.members import member_from
from skirmish.games.dragon_lairs.campaign.new_campaign import lay_out
from skirmish.games.dragon_lairs.campaign.rules import CampaignRules
from skirmish.games.dragon_lairs.campaign.state import Campaign, Warband
from skirmish.games.dragon_lairs.rules.content import Codex, Scenario, ScenarioSide
from skirmish.kernel import Refusal, Reply, Step, unknown
from skirmish.packs import Content

_ID = "rule-case"


def rules_for(content: Content, case: cases.Case) -> CampaignRules:
    return EventCaseRules(content, case) if case.event else BattlesCaseRules(content, case)


class _CaseRules(CampaignRules):
    def compare(self, state: Campaign, step: cases.CaseStep) -> Iterator[Mismatch]:
        assert step.expect
        facts = {key: self._facts(state, it) for key, it in state.warbands.items()}
        yield from differences_by_id("warbands", "warband", step.expect.warbands, facts)
        rest = step.expect.model_copy(update={"warbands": {}})
        if state.battle:
            yield from cases.compare(self.battle_rules.field(state.battle), rest)
        elif any(value for _, value in rest):
            raise Refusal("no battle is on; between battles, expect `warbands`")

    def _facts(self, state: Campaign, warband: Warband) -> dict[str, object]:
        pieces = state.pieces_of(warband.id).values()
        return {
            "coins": warband.coins,
            "items": list(state.items_of(warband.id)),
            "units": {it.id: it.unit for it in warband.roster},
            "bearers": planned_bearers(self.context(state), warband),
            "counters": warband.counters | {key: it[key] for it in pieces for key in it},
            "figures": len(warband.roster),
            "renown": warband.renown,
            "experience": {it.id: it.xp for it in warband.roster if it.xp},
            "injuries": {it.id: it.injuries for it in warband.roster if it.injuries},
            "stash": [it.item for it in warband.stash],
        }


class EventCaseRules(_CaseRules):
    """A campaign that is over once its one event has been answered."""

    def __init__(self, content: Content, case: cases.Case) -> None:
        super().__init__(staged_event.with_map(content))

    def stage(self, case: cases.Case) -> Campaign:
        return staged_event.stage(self.codex, case)

    def is_over(self, state: Campaign) -> bool:
        return not self.context(state).land.asked


class BattlesCaseRules(_CaseRules):
    """A campaign of one case's sides, with no income, levy, auction or deployment."""

    def __init__(self, content: Content, case: cases.Case) -> None:
        super().__init__(_with_campaign(content, case))
        self.case = case

    def stage(self, case: cases.Case) -> Campaign:
        state = Campaign(_ID, _ID, {})
        context = self.context(state)
        lay_out(context)
        for side in case.sides:
            warband = Warband(side.id, side.id, side.faction, coins=side.purse)
            warband.roster = tuple(member_from(context, warband, it.setup) for it in side.figures)
            warband.bearers = {item: it.id for it in side.figures for item in it.carries}
            state.warbands[side.id] = warband
            for item in (*side.gear, *warband.bearers):
                if item in state.artifacts:
                    holdings.move(context, item, "warband", side.id, "start")
                else:
                    warband.gear += (item,)
        # A prize is at stake only if a side brings it.
        state.artifacts = {k: it for k, it in state.artifacts.items() if it.place != "unclaimed"}
        return state

    def play(self, state: Campaign, seat: str, order: Reply, step: Step) -> None:
        if order.keys() & {"camp", "to_battle"} and state.phase != "camp":
            raise Refusal("the warbands are not in camp")
        if "to_battle" in order:
            for each in state.baskets:
                super().play(state, each, {"ready": True}, step)
        elif "camp" in order:
            given = dict(order["camp"])
            if (side := str(given.pop("side", seat))) not in state.warbands:
                raise unknown("side", side, state.warbands)
            super().play(state, side, given, step)
        else:
            super().play(state, seat, order, step)

    def advance(self, state: Campaign, step: Step) -> None:
        if state.phase == "opening":
            for warband in state.warbands.values():
                warband.income = 0  # As if it were drawn already.
        was_in_camp = state.phase == "camp"
        super().advance(state, step)
        if was_in_camp and state.battle:
            cases.deploy(self.codex, self.case, state.battle)
            for placed in (it for side in self.case.sides for it in side.figures):
                if placed.health and (figure := state.battle.figures.get(placed.id)):
                    figure.health = placed.health


def _with_campaign(content: Content, case: cases.Case) -> Content:
    assert case.campaign
    if case.lairs or case.unsold:
        raise Refusal("a case with `campaign` has no `lairs` and nothing `unsold`")
    codex = Codex(content)
    ground = cases.ground_of(codex, case)
    sides = {
        it.id: ScenarioSide(
            faction=it.faction,
            zone=((0, 0), case.table),
            alliance=it.alliance,
            objectives=it.objectives,
        )
        for it in case.sides
    }
    scenario = Scenario.model_construct(**dict(ground), sides=sides)
    chapter = Chapter(
        scenario=_ID,
        shop=Shop(without=tuple(key for key, it in codex.items.items() if it.auction)),
        script=case.campaign.script,
        next=(Branch(to=_ID),),
    )
    definition = Definition(
        warbands=tuple(it.faction for it in case.sides),
        max_battles=case.campaign.battles,
        roster_limit=1,  # It leaves no room for the levy.
        purse=0,
        free_foot=0,
        battles={_ID: chapter},
    )
    return content.with_entries({"scenarios": {_ID: scenario}, "campaigns": {_ID: definition}})
