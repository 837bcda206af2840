"""A single battle that begins with a camp (E2): a campaign of one chapter, with no aftermath."""

from skirmish.battle.ruleset import BattleRequest
from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.definition import Chapter, Definition
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.members import member_from
from skirmish.games.dragon_lairs.campaign.new_campaign import lay_out
from skirmish.games.dragon_lairs.campaign.state import (
    BattleRecord,
    Campaign,
    SideRecord,
    Warband,
)
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.muster import requested_setup
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult, SideSetup
from skirmish.games.dragon_lairs.ruleset import DragonLairs
from skirmish.kernel import Step
from skirmish.packs import Content

DEFINITION = "single-battle"
CHAPTER = "battle"
ROOM_FOR_RECRUITS = 3
"""What a starting warband has under the usual roster limit. A larger army gets as much."""


def with_definition(content: Content, request: BattleRequest) -> Content:
    """The content, with a campaign of the request's scenario alone."""
    rules = DragonLairs(content)
    battle, scenario = rules.start(request), rules.codex.scenarios[request.scenario]
    largest = max(sum(it.side == side for it in battle.figures.values()) for side in battle.sides)
    usual = Definition.model_fields["roster_limit"].default
    definition = Definition(
        name=scenario.name,
        text=scenario.text,
        warbands=tuple(side.faction for side in battle.sides.values()),
        max_battles=1,
        roster_limit=min(100, max(usual, largest + ROOM_FOR_RECRUITS)),
        purse=0,
        free_foot=0,
        battles={CHAPTER: Chapter(scenario=request.scenario)},
    )
    return content.with_entries({"campaigns": {DEFINITION: definition}})


def found(codex: Codex, request: BattleRequest) -> Campaign:
    """Each side is a warband, with the id, name, figures and gear that it has with no camp."""
    options = codex.options(request.options).model_dump()
    context = Context(codex, Campaign(DEFINITION, CHAPTER, {}, options, single=True))
    lay_out(context)
    for side in requested_setup(codex, request).sides:
        _seat(context, side)
    return context.state


def _seat(context: Context, side: SideSetup) -> None:
    warband = context.state.warbands[side.id] = Warband(side.id, side.name, side.faction)
    warband.roster = tuple(member_from(context, warband, it) for it in side.figures)
    warband.level, warband.counters = side.level, side.counters
    warband.bearers = {item: figure.id for figure in side.figures for item in figure.carries}
    for item in (*side.gear, *warband.bearers):
        if item in context.state.artifacts:
            holdings.move(context, item, "warband", side.id, "start")
        else:
            warband.gear += (item,)
        if item in side.pieces:
            holdings.mark(context, warband, item, side.pieces[item])


def close(context: Context, result: BattleResult, step: Step) -> None:
    """End with the battle, which stays on the table as any single battle does."""
    state, lairs = context.state, result.lairs
    for lair in lairs:
        if warband := state.warbands.get(lair.plundered_by or ""):
            note = f"the hoard of the {context.lair_name(lair.id)}"
            enter(state, step, warband, "plunder", note, state.lairs[lair.id].coins)
    record = BattleRecord(
        number=1,
        chapter=state.chapter,
        scenario=state.scenario,
        winner=result.winner,
        winners=result.winners,
        rounds=result.rounds,
        reason=result.reason,
        sides=tuple(
            SideRecord(it.id, state.warbands[it.id].name, it.id, it.score, it.routed)
            for it in result.sides
        ),
        plundered=tuple(lair.id for lair in lairs if lair.plundered_by),
        slain=tuple(lair.id for lair in lairs if lair.slain),
    )
    state.battles = (record,)
    state.amend_fixture(result=None)
    state.phase, state.winner = "over", result.winner
    step.reveal()
