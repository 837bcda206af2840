"""What a player may see before giving an order: odds, paths and each figure's choices.

A preview works on a copy of a view, with the same functions that the orders use.
"""

from typing import Self, TypeVar, get_args

from pydantic import model_validator

from skirmish.battle.previews import why
from skirmish.effects import Spell, Weapon, describe_ability, under_options
from skirmish.games.dragon_lairs.rules import (
    abilities,
    bows,
    challenges,
    charge,
    deployment,
    disengage,
    melee,
    movement,
)
from skirmish.games.dragon_lairs.rules.attack_modifiers import (
    bands_of,
    explain,
    measure,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.formations import formation, sight_blocker
from skirmish.games.dragon_lairs.rules.orders import Advance, Assault, Attack, Charge, Deploy, Move
from skirmish.games.dragon_lairs.rules.reach import (
    in_reach,
    missile,
    shooting_range,
    why_no_shot,
)
from skirmish.games.dragon_lairs.rules.squads.all_attack import marks_by_nearness, melee_choice
from skirmish.games.dragon_lairs.rules.state import Figure, Pace, Side
from skirmish.games.dragon_lairs.rules.travel import move_dice
from skirmish.games.dragon_lairs.views.areas import areas_of
from skirmish.games.dragon_lairs.views.descriptions import describe_unit
from skirmish.games.dragon_lairs.views.figure_notes import figure_notes, outfit_of
from skirmish.games.dragon_lairs.views.move_preview import (
    forecast_charge,
    forecast_move,
    forecast_reach,
    pip_allowances,
)
from skirmish.games.dragon_lairs.views.openings import warn_of_openings
from skirmish.games.dragon_lairs.views.order_plans import plan_advance, plan_assault
from skirmish.games.dragon_lairs.views.preview_types import (
    AbilityChoice,
    AdvancePlan,
    DeployPreview,
    FigurePreview,
    LeftToDo,
    MovePreview,
    OddsPreview,
    Preview,
    SidePreview,
    TargetChoices,
)
from skirmish.games.dragon_lairs.views.threats import forecast_threats
from skirmish.kernel import Json, Refusal, unknown
from skirmish.packs import Model, validate

_Moves = TypeVar("_Moves", bound=MovePreview | AdvancePlan)


class Reach(Model):
    figures: tuple[str, ...]
    pace: Pace = "walk"


class Query(Model):
    """Exactly one of these."""

    odds: Attack | None = None
    """An attack from where the two stand: melee in contact, otherwise a shot."""
    move: Move | None = None
    charge: Charge | None = None
    figure: str | None = None
    """Everything that this figure could do now, and why not."""
    deploy: Deploy | None = None
    """A ready formation's places, or what is wrong with these ones."""
    reach: Reach | None = None
    advance: Advance | None = None
    assault: Assault | None = None
    side: str | None = None
    """What each figure of this side has left to do."""
    threats: str | None = None
    """Where this side's enemies could strike and shoot in their next turn."""

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError(f"give exactly one of {', '.join(type(self).model_fields)}")
        return self


def preview(field: Battlefield, seat: str | None, query: Json) -> Preview:
    asked = validate(Query, query, "preview")
    if asked.odds:
        return attack_odds(
            field, field.on_table(asked.odds.figure), field.on_table(asked.odds.target)
        )
    if asked.move:
        return _warned(field, forecast_move(field, asked.move), asked.move.face)
    if asked.charge:
        return _warned(field, forecast_charge(field, asked.charge))
    if asked.deploy:
        return _deployment(field, seat, asked.deploy)
    if asked.reach:
        figures = [field.on_table(key) for key in asked.reach.figures]
        return forecast_reach(field, figures, asked.reach.pace)
    if asked.advance:
        return _warned(field, plan_advance(field, asked.advance), asked.advance.face)
    if asked.assault:
        return _warned(field, plan_assault(field, asked.assault))
    if asked.side is not None:
        return _left_to_side(field, field.state.sides[_side(field, asked.side)])
    if asked.threats is not None:
        return forecast_threats(field, _side(field, asked.threats))
    return choices(field, field.on_table(asked.figure or ""))


def _side(field: Battlefield, side: str) -> str:
    if side not in field.state.sides:
        raise unknown("side", side, field.state.sides)
    return side


def _warned(field: Battlefield, told: _Moves, facing: float | None = None) -> _Moves:
    warn_of_openings(field, told["paths"], facing)
    return told


def attack_odds(field: Battlefield, figure: Figure, target: Figure) -> OddsPreview:
    weapon: Weapon | None = "melee"
    if figure is target:
        return {"possible": False, "why": "a figure cannot attack itself"}
    if not in_reach(field, figure, target):
        if objection := why_no_shot(field, figure, target):
            return {"possible": False, "why": str(objection)}
        weapon = missile(field, figure)
    assert weapon
    return {"possible": True, **explain(field, measure(field, figure, target, weapon))}


def choices(field: Battlefield, figure: Figure) -> FigurePreview:
    """Each choice has `why`: None if it is open, or the refusal that it would get."""
    weapon = missile(field, figure)
    return {
        "figure": figure.id,
        "profile": [
            *describe_unit(field.codex, figure.unit, field.profile(figure)),
            *(f"{it}." for it in figure_notes(field, figure)),
        ],
        "outfit": outfit_of(field.codex, figure, field.options),
        "formation": _own_formation(field, figure),
        "paces": {
            pace: {
                "why": why(movement.why_not_move(field, figure, pace)),
                "dice": str(move_dice(field, figure, pace)),
                "allowances": pip_allowances(field, figure, pace),
            }
            for pace in _paces(field, figure)
        },
        "action": {"why": why(why_not_act(field, figure))},
        "disengage": {
            "why": why(disengage.why_not_disengage(field, figure)),
            "caught": {
                it.id: disengage.chance_caught(field, figure, it)
                for it in field.enemies_touching(figure)
            },
        },
        "missile": {
            "weapon": weapon,
            "range": shooting_range(field, figure),
            "bands": [list(band) for band in bands_of(field.profile(figure), weapon)],
        }
        if weapon
        else None,
        "targets": {it.id: _against(field, figure, it) for it in field.enemies(figure)},
        "challenges": challenges.open_to(field, figure),
        "abilities": [
            _ability(field, figure, key) for key in abilities.abilities_of(field, figure)
        ],
    }


def _left_to_side(field: Battlefield, side: Side) -> SidePreview:
    habits = side.reactions
    return {
        "figures": {it.id: _left_to_do(field, it) for it in field.standing(side.id)},
        "standing_orders": [
            {
                "task": it.task,
                "figures": list(it.figures),
                "places": {key: list(at) for key, at in it.places if key in it.figures},
            }
            for it in side.standing_orders
        ],
        "reactions": {"second_rank": habits.second_rank, "free_attack": habits.free_attack},
    }


def _left_to_do(field: Battlefield, figure: Figure) -> LeftToDo:
    """`attack` and `shoots` are what `all_attack` would have it do."""
    acts = not why_not_act(field, figure)
    enemy = melee_choice(field, figure) if acts else None
    return {
        "formation": _own_formation(field, figure),
        "paces": [
            it for it in _paces(field, figure) if not movement.why_not_move(field, figure, it)
        ],
        "acts": acts,
        "attack": enemy.id if enemy else None,
        "shoots": acts and any(marks_by_nearness(field, figure)),
    }


def _paces(field: Battlefield, figure: Figure) -> list[Pace]:
    return [it for it in get_args(Pace) if it != "fly" or field.profile(figure).fly]


def _own_formation(field: Battlefield, figure: Figure) -> list[str]:
    return [it.id for it in formation(field, figure).values() if it.side == figure.side]


def _against(field: Battlefield, figure: Figure, target: Figure) -> TargetChoices:
    may_shoot = bows.why_not_shoot(field, figure, target)
    archers = [] if may_shoot else bows.volley_with(field, figure, target)
    return {
        "distance": field.table.gap(figure.id, target.id),
        "attack": {"why": why(melee.why_not_attack(field, figure, target))},
        "shoot": {"why": why(may_shoot)},
        "charge": {"why": why(charge.why_not_charge(field, [figure], target))},
        "hidden_by": sight_blocker(field, figure, target) if missile(field, figure) else None,
        "volley": [it.id for it in archers] if len(archers) > 1 and figure in archers else [],
        "odds": attack_odds(field, figure, target),
    }


def _ability(field: Battlefield, figure: Figure, key: str) -> AbilityChoice:
    ability = abilities.abilities_of(field, figure)[key]
    free = abilities.is_free(field, figure, ability)
    return {
        "id": key,
        "name": abilities.ability_name(key, ability),
        "text": describe_ability(under_options(ability, field.option_text), field.codex.content),
        "spell": isinstance(ability, Spell),
        "free": free,
        "why": why(abilities.why_not_ready(field, figure, key, free)),
        "target": ability.target,
        "reach": ability.reach,
        "radius": max(0 if it.cone or it.line else it.within or 0 for it in ability.do),
        "areas": areas_of(ability),
        "targets": [it.id for it in abilities.targets_of(field, figure, ability)],
    }


def _deployment(field: Battlefield, seat: str | None, order: Deploy) -> DeployPreview:
    if field.state.phase != "deployment" or seat not in field.state.sides:
        raise Refusal("there is nothing for this seat to deploy", "T3")
    side = field.state.sides[seat]
    places = order.places or deployment.ready_formation(field, side, order.formation)
    why = None
    try:
        deployment.check_places(field, side, places)
    except Refusal as refusal:
        why = str(refusal)
    return {"places": {key: it.model_dump(mode="json") for key, it in places.items()}, "why": why}
