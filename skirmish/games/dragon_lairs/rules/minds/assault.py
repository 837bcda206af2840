"""What a wild figure does once it has moved: abilities, marked ground, seizing and blows."""

from skirmish.games.dragon_lairs.rules import abilities, lairs
from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import spend_action, why_not_act
from skirmish.games.dragon_lairs.rules.events import MarkedEvent, SeizedEvent
from skirmish.games.dragon_lairs.rules.melee import fight
from skirmish.games.dragon_lairs.rules.minds import state_table
from skirmish.games.dragon_lairs.rules.minds.closing import is_slow_to_turn, manner_of
from skirmish.games.dragon_lairs.rules.minds.prey import suits
from skirmish.games.dragon_lairs.rules.reach import enemies_in_reach, in_contact
from skirmish.games.dragon_lairs.rules.state import Figure, Hold, Lair, Mark
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause, recipients
from skirmish.geometry import Point
from skirmish.kernel import Step


def assail(
    field: Battlefield, step: Step, monster: Figure, prey: Figure | None, repeat: bool
) -> None:
    """Use any ability that would do something, then seize or strike if an action is left."""
    resolve(field, step)  # What its move has set off.
    if prey:
        _use_abilities(field, step, monster, prey)
    if monster.presence != "standing" or why_not_act(field, monster):
        return
    lair = field.state.lairs.get(monster.id)
    if lair and prey and _seize(field, step, lair, prey):
        return
    spared = field.state.lairs[monster.kin].patrons if monster.kin in field.state.lairs else ()
    touching = [it for it in enemies_in_reach(field, monster) if it.side not in spared]
    first = (
        prey if prey in touching else next((it for it in field.standing() if it in touching), None)
    )
    if first:
        facing = monster.facing
        fight(field, step, monster, first, repeat)
        if is_slow_to_turn(field, monster):
            monster.facing = facing


def land_mark(field: Battlefield, step: Step, lair: Lair) -> None:
    """V2. A monster that cannot act loses the attack."""
    mark, lair.mark, monster = lair.mark, None, field.figures[lair.id]
    known = abilities.abilities_of(field, monster) if mark else {}
    if mark and mark.ability in known and not trait(field, monster, "cannot-act"):
        abilities.take_effect(field, step, monster, mark.ability, None, mark.at)


def _seize(field: Battlefield, step: Step, lair: Lair, prey: Figure) -> bool:
    seizure, monster = lairs.state_of(field, lair).seizes, field.figures[lair.id]
    if seizure is None or lairs.held_by(field, lair) or field.is_keeper(prey):
        return False
    if not (in_contact(field, monster, prey) and suits(field, seizure.when, prey)):
        return False
    seize(field, step, lair, prey, seizure.status)
    return True


def seize(field: Battlefield, step: Step, lair: Lair, prey: Figure, status: str) -> None:
    spend_action(field.figures[lair.id])
    step.emit(SeizedEvent(type="seized", figure=lair.id, target=prey.id))
    state_table.lay_status(field, step, prey, status)
    lair.held, lair.answered = Hold(prey.id, status), True
    state_table.consult(field, step, lair, "seized")


def _use_abilities(field: Battlefield, step: Step, monster: Figure, prey: Figure) -> None:
    lair = field.state.lairs.get(monster.id)
    preferred = manner_of(field, monster).uses if lair else None
    for key in [*abilities.abilities_of(field, monster)] if preferred is None else preferred:
        if not monster.presence == prey.presence == "standing":
            return
        # An earlier one may have cost it this.
        if (ability := abilities.abilities_of(field, monster).get(key)) is None:
            continue
        target = {"enemy": prey, "friend": monster}.get(ability.target)
        point = prey.at if ability.target == "point" else None
        deed = Cause(key, monster, target, point)
        hurt = monster.health < field.profile(monster).health
        if (
            abilities.why_not_ready(field, monster, key, free=False)
            or abilities.why_not_aim(field, monster, ability, target, point)
            or not any(
                (it.happens_once or recipients(field, it, deed)) and (hurt or not it.heal)
                for it in ability.do
            )
        ):
            continue
        if not (lair and point and key in lairs.monster_of(field, lair).heavy):
            abilities.carry_out(field, step, monster, key, False, target, point)
        elif lair.mark is None:
            mark_ground(field, step, lair, key, point)


def mark_ground(field: Battlefield, step: Step, lair: Lair, key: str, point: Point) -> None:
    monster = field.figures[lair.id]
    name = abilities.ability_name(key, abilities.abilities_of(field, monster)[key])
    abilities.spend(field, monster, key, free=False)
    lair.mark = Mark(key, point)
    step.emit(MarkedEvent(type="marked", figure=lair.id, ability=key, name=name, at=list(point)))
