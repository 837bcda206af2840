"""The referee's sheet: all that the page shows of a battle on a real table."""

from dataclasses import replace

from skirmish.effects import Ability, Timed, describe_ability, under_options
from skirmish.games.dragon_lairs.referee.checkboxes import ticks_of
from skirmish.games.dragon_lairs.referee.figure_calls import may_escape
from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField
from skirmish.games.dragon_lairs.referee.monster_prompts import lair_card
from skirmish.games.dragon_lairs.referee.wire import (
    AbilityCard,
    AbsentFigure,
    FigureCard,
    MoveReport,
    SideCard,
    StandingFigure,
    TableSheet,
    TimedStatus,
    WeaponCard,
)
from skirmish.games.dragon_lairs.rules import abilities, challenges, victory
from skirmish.games.dragon_lairs.rules.active_effects import facts_of
from skirmish.games.dragon_lairs.rules.outfit import idle_terrain
from skirmish.games.dragon_lairs.rules.reach import missile, shooting_range
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult
from skirmish.games.dragon_lairs.rules.state import Figure, Side
from skirmish.games.dragon_lairs.rules.triggers import answers
from skirmish.games.dragon_lairs.rules.turns import can_brace
from skirmish.games.dragon_lairs.views import narration
from skirmish.games.dragon_lairs.views.figure_notes import figure_notes, outfit_of, spendable
from skirmish.geometry import path_length
from skirmish.kernel import Event, name_in, worded


def sheet(field: MeasuredField) -> TableSheet:
    state, codex = field.state, field.codex
    return {
        "phase": state.phase,
        "round": state.round,
        "rounds": state.ground.rounds,
        "turn": state.turn,
        "sides": [_side(field, each) for each in state.sides.values()],
        "figures": [_figure(field, each) for each in field.figures.values()],
        "lairs": [lair_card(field, each) for each in state.lairs.values()],
        "statuses": [{"id": key, "name": it.name} for key, it in codex.statuses.items()],
        "dropped": [
            {"id": it.held.item, "name": item.name}
            for it in state.dropped
            if (item := codex.items[it.held.item]).pick_up
        ],
        "verdict": _verdict(field, state.result) if state.result else None,
    }


def told(field: MeasuredField, event: Event) -> str:
    text: str = told_event(narration.named(field.codex, field.state, event))["text"]
    return text


def told_event(event: Event) -> Event:
    """The game's own words for an event, without the places that a real table does not have."""
    match event["type"]:
        case "noted":
            return worded(event, event["note"])
        case "call" | "battle-began":
            return worded(event, "")
        case "move":
            steps = path_length([(x, y) for x, y in event["path"]])
            return worded(
                event, f"Push {name_in(event, 'figure')} {steps:.1f} steps straight back."
            )
        case "ability":
            event = event | {"at": None}
    return narration.told(event)


def _verdict(field: MeasuredField, result: BattleResult) -> str:
    return told(field, {"type": "battle-ended"} | result.model_dump())


def _side(field: MeasuredField, side: Side) -> SideCard:
    return {
        "id": side.id,
        "name": side.name,
        "level": side.level,
        "out": side.out,
        "score": victory.score(side),
        "lost": victory.fallen_cost(field, side),
        "fielded": side.fielded,
        "gear": [field.codex.items[it].name_for(side.faction) for it in side.gear]
        + [f"{side.cash} coins to spend"] * bool(spendable(field, side)),
        "statuses": [_timed(field, each) for each in side.statuses],
    }


def _timed(field: MeasuredField, timed: Timed) -> TimedStatus:
    name = field.codex.statuses[timed.status].name
    return {"id": timed.status, "name": name, "turns": timed.turns, "active": timed.active}


def _figure(field: MeasuredField, figure: Figure) -> StandingFigure | AbsentFigure:
    unit = field.profile(figure)
    card: FigureCard = {
        "id": figure.id,
        "name": figure.name,
        "unit": unit.name,
        "side": figure.side,
        "monster": field.is_keeper(figure),
        "health": figure.health,
        "full": unit.health,
        "mana": figure.mana if unit.mana else None,
        "kills": figure.kills,
        "acted": figure.acted,
        "veteran": figure.veteran,
        "rank": figure.rank,
        "outfit": outfit_of(field.codex, figure, field.options),
        "carries": [field.codex.items[it.item].name_for(figure.faction) for it in figure.carries],
        "statuses": [_timed(field, each) for each in figure.statuses],
    }
    if figure.presence != "standing":
        return {**card, "presence": figure.presence}
    reach = unit.melee_weapon.reach
    weapons: list[WeaponCard] = [{"id": "melee", "dice": str(unit.melee), "reach": reach}]
    if shot := missile(field, figure):
        reach = shooting_range(field, figure)
        weapons.append({"id": shot, "dice": str(getattr(unit, shot)), "reach": reach})
    known = abilities.abilities_of(field, figure)
    return {
        **card,
        "presence": "standing",
        "weapons": weapons,
        "enemies": [each.id for each in field.enemies(figure)],
        "ticks": [
            {"id": it.id, "label": it.label, "on": it.on, "role": it.role}
            for it in ticks_of(field, figure)
        ],
        "abilities": [_ability(field, figure, key, it) for key, it in known.items()],
        "challenges": [
            each.id
            for each in (field.enemies(figure) if field.options.duels and figure.side else ())
            if not challenges.why_not_challenge(field, figure, each)
        ],
        "notes": figure_notes(field, figure),
        "reports": _reports(field, figure),
        "can_brace": can_brace(field, figure),
        "may_escape": may_escape(field, figure),
    }


def _reports(field: MeasuredField, figure: Figure) -> list[MoveReport]:
    facts = facts_of(field, figure)
    reports: list[MoveReport] = []
    if "moved" in field.trigger_events and answers(field, "moved", facts):
        reports.append({"label": "It has moved", "into": None})
    if "entered" in field.trigger_events and not figure.airborne:
        idle = idle_terrain(field.codex, field.state)
        reports += [
            {"label": f"It enters the {kind.name.lower()}", "into": key}
            for key, kind in field.codex.terrain.items()
            if key not in idle
            and not kind.blocks_bases
            and answers(field, "entered", replace(facts, terrain=(key,)))
        ]
    return reports


def _ability(field: MeasuredField, figure: Figure, key: str, ability: Ability) -> AbilityCard:
    free = abilities.is_free(field, figure, ability)
    objection = abilities.why_not_ready(field, figure, key, free)
    aimed = ability.target not in ("self", "point")
    return {
        "id": key,
        "name": abilities.ability_name(key, ability),
        "text": describe_ability(under_options(ability, field.option_text), field.codex.content),
        "free": free,
        "why_not": str(objection) if objection else None,
        "targets": [it.id for it in abilities.targets_of(field, figure, ability)]
        if aimed
        else None,
    }
