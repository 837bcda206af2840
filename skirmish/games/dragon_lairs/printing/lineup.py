"""Who takes the field next, as far as one seat knows: a battle that is set up but not fought."""

from dataclasses import dataclass, field

from skirmish.games.dragon_lairs.campaign import Campaign, graph
from skirmish.games.dragon_lairs.campaign.battle_setup import battle_setup, has_secrets
from skirmish.games.dragon_lairs.campaign.bearers import planned_bearers, planned_items
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.holdings import holder_name
from skirmish.games.dragon_lairs.campaign.opening import open_chapter
from skirmish.games.dragon_lairs.campaign.recording import with_battle
from skirmish.games.dragon_lairs.campaign.roster import planned_roster
from skirmish.games.dragon_lairs.campaign.state import Basket, Member
from skirmish.games.dragon_lairs.play.campaign_type import WholeCampaign
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.muster import begin
from skirmish.games.dragon_lairs.rules.outfit import current_profile
from skirmish.games.dragon_lairs.rules.state import Battle
from skirmish.kernel import Dice, Question, Refusal, Step
from skirmish.play import LEAGUE
from skirmish.play.session import Session
from skirmish.text.words import listed


@dataclass(slots=True)
class Lineup:
    codex: Codex
    battle: Battle
    title: str
    story: str
    notes: dict[str, list[str]] = field(default_factory=dict)
    """By side, what its cards do not say."""
    artifacts: dict[str, str] = field(default_factory=dict)
    """Who has each of a campaign's artifacts."""
    monsters: tuple[str, ...] = ()
    """Those that a campaign has, on this table or not."""


class _Rehearsal(Step):
    """Lets the rules muster a copy. Its only dice are income, which no sheet shows."""

    def roll(self, dice: Dice, owner: str | None, purpose: str) -> list[int]:
        return [1] * dice.number

    def ask(self, question: Question) -> str:
        return question.choices[0]


def lineup_of(session: Session, seat: str | None, battle: int | None = None) -> Lineup:
    """`battle` picks one of a season's open battles. By default it is the seat's own."""
    view = session.view(seat)
    if seat is not None and seat not in session.people:
        raise Refusal(f"the computer plays {seat}, and its secrets are its own", "E2")
    if isinstance(session.kind, WholeCampaign):
        if battle is not None or seat is None:
            view = with_battle(view, battle, session.people)
        if not (view.single and view.battle):
            return _next_battle(session.kind.rules.context(view).codex, view, seat)
        view = view.battle
    if session.header.kind == LEAGUE:
        raise Refusal(f"'{session.name}' is a league; print its round in the browser, or a fixture")
    if not isinstance(view, Battle):
        raise Refusal(f"only Dragon Lairs has sheets to print, and this is {session.header.title}")
    return _single_battle(Codex(session.content), view, seat)


def _single_battle(codex: Codex, view: Battle, seat: str | None) -> Lineup:
    battle = view.copy()
    for figure in battle.figures.values():
        figure.health = current_profile(codex, figure).health
    secret = "Its figures are secret until all have deployed. Its player can print them now."
    notes = {side: [secret] for side in battle.sides if not battle.round and side != seat}
    return Lineup(codex, battle, battle.ground.name, battle.ground.text, notes)


def _next_battle(codex: Codex, view: Campaign, seat: str | None) -> Lineup:
    if view.phase == "over":
        raise Refusal("this campaign is over, so it has no battle to print; try its chronicle")
    context = Context(codex, state := view.copy())
    if context.definition.map:
        if not state.fixtures:
            raise Refusal("no battle is known until the season's marches are made; print it then")
    elif state.phase == "opening":
        open_chapter(context, _Rehearsal())
    revealed = state.battle is not None and not has_secrets(state)
    if state.battle and revealed:
        _recall_hired_swords(context, state.battle)
    else:
        _take_baskets(context)
    battle = begin(codex, battle_setup(context, _Rehearsal()))
    notes = {it.id: _notes(context, battle, it.id, revealed, seat) for it in state.fighting}
    return Lineup(
        codex,
        battle,
        f"Battle {state.number}: {graph.title(context, context.chapter, state.scenario)}",
        graph.story(context),
        notes,
        {
            key: holder_name(context, it)
            for key, it in state.artifacts.items()
            if it.place != "away"
        },
        tuple(it.monster for it in state.lairs.values()),
    )


def _recall_hired_swords(context: Context, battle: Battle) -> None:
    """Once the baskets are gone, only the battle knows of them (P7)."""
    swords = [it for it in battle.figures.values() if it.id.startswith(f"{it.home}-aid-")]
    for warband in context.state.fighting:
        hired = tuple(Member(it.id, it.unit, it.name) for it in swords if it.home == warband.id)
        context.state.baskets[warband.id] = Basket(hired=hired)


def _take_baskets(context: Context) -> None:
    """As if camp ended now. In a view, all baskets but the seat's own are empty."""
    for warband in context.state.fighting:
        owned, bearers = context.state.items_of(warband.id), planned_bearers(context, warband)
        warband.gear += tuple(it for it in planned_items(context, warband) if it not in owned)
        warband.roster = planned_roster(context, warband)
        warband.bearers = {item: figure for item, figure in bearers.items() if figure}


def _notes(
    context: Context, battle: Battle, side: str, revealed: bool, seat: str | None
) -> list[str]:
    warband, notes = context.state.warbands[side], []
    members = {it.id for it in warband.roster}
    own = [it for it in battle.figures.values() if it.side == side]
    if guests := [it.name for it in own if it.id not in members]:
        notes.append(f"For this battle only: {listed(guests)}.")
    if resting := [it.name for it in warband.roster if it.condition == "resting"]:
        notes.append(f"Resting this battle: {listed(resting)}.")
    if not revealed:
        mine = "With its choices in camp so far: keep this from rivals until all have deployed."
        other = "Without its secret choices in camp, so figures, gear and bearers may yet change."
        notes.append(mine if side == seat else other)
    return notes
