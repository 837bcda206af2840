"""Spells and other abilities (B7, E6, E8, E12): who has them, and using them."""

from skirmish.effects import Ability, Encounter, Spell, holds
from skirmish.games.dragon_lairs.rules import deeds
from skirmish.games.dragon_lairs.rules.actions import perform, resolve
from skirmish.games.dragon_lairs.rules.active_effects import facts_of, hidden_beyond, powers, sight
from skirmish.games.dragon_lairs.rules.artifacts import use_up
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, insist
from skirmish.games.dragon_lairs.rules.combat import spend_action, why_not_act
from skirmish.games.dragon_lairs.rules.counters import mark_piece, piece_of, uses_key
from skirmish.games.dragon_lairs.rules.events import AbilityEvent
from skirmish.games.dragon_lairs.rules.figure_facts import items_of
from skirmish.games.dragon_lairs.rules.formations import sight_blocker
from skirmish.games.dragon_lairs.rules.minds import senses
from skirmish.games.dragon_lairs.rules.movement import check_on_table
from skirmish.games.dragon_lairs.rules.orders import Use
from skirmish.games.dragon_lairs.rules.outfit import spells_of
from skirmish.games.dragon_lairs.rules.sources import ground_sources, known_of, reaches, sources_for
from skirmish.games.dragon_lairs.rules.state import Figure, Held, Usage
from skirmish.games.dragon_lairs.rules.triggers import meeting
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause, recipients
from skirmish.games.dragon_lairs.rules.verbs.marks import pay
from skirmish.geometry import Point
from skirmish.kernel import Refusal, Step, unknown
from skirmish.text.words import titled

_FREE_SPELL = "/free spell"
_UNUSED = Usage()


def abilities_of(field: Battlefield, figure: Figure) -> dict[str, Ability]:
    """Every spell and ability that a figure has, ready or not, by the id that an order names."""
    terrain = field.terrain_under(figure)
    known, key = known_of(field, figure), ("abilities", terrain)
    found: dict[str, Ability] | None = known.get(key)
    if found is None:
        codex = field.codex
        found = known[key] = {spell: codex.spells[spell] for spell in spells_of(codex, figure)}
        for source in sources_for(field, figure) + ground_sources(field, figure, terrain):
            for name, ability in source.effects.abilities.items():
                if reaches(field, source, ability.who, figure):
                    found.setdefault(name, ability)
    return found


def ability_name(key: str, ability: Ability) -> str:
    return ability.name or titled(key)


def free_spell_interval(field: Battlefield, figure: Figure) -> int | None:
    """How many turns a free spell would use up, if the figure has one ready (E8)."""
    if field.state.usage.get(figure.id + _FREE_SPELL, _UNUSED).ready_in_round > field.state.round:
        return None
    given = [each.modifier.free_spell_every for each in powers(field, figure)]
    return min([each for each in given if each], default=None)


def is_free(
    field: Battlefield, figure: Figure, ability: Ability, asked: bool | None = None
) -> bool:
    return (
        asked is not False
        and isinstance(ability, Spell)
        and free_spell_interval(field, figure) is not None
    )


def why_not_ready(field: Battlefield, figure: Figure, key: str, free: bool) -> Refusal | None:
    """What stops a figure from using an ability that it has, whatever the target."""
    ability = abilities_of(field, figure)[key]
    name, rule = ability_name(key, ability), ability.rule or None
    usage = field.state.usage.get(_usage_key(figure, key, ability), _UNUSED)
    army = field.state.sides.get(figure.side or "")
    if ability.coins and (cash := army.cash if army else 0) < ability.coins:
        return Refusal(f"{name} costs {ability.coins} coins, and the side has {cash}", rule)
    if ability.uses and ability.lasts == "battle" and usage.times >= ability.uses:
        return Refusal(f"{figure.name} has no use of {name} left in this battle", rule)
    if usage.ready_in_round > field.state.round:
        return Refusal(f"{name} is not ready until round {usage.ready_in_round}", rule)
    if ability.when and not holds(ability.when, facts_of(field, figure), field.option_text):
        return Refusal(f"{figure.name} does not meet the conditions of {name}", rule)
    if ability.target == "self" and _heals_nobody(field, ability, Cause(name, figure)):
        return Refusal(f"{name} would be wasted at full health", rule)
    if free:
        return None
    if figure.mana < ability.mana:
        return Refusal(
            f"{name} costs {ability.mana} mana, and {figure.name} has {figure.mana}", rule
        )
    return why_not_act(field, figure) if ability.action else None


def why_not_aim(
    field: Battlefield, figure: Figure, ability: Ability, target: Figure | None, point: Point | None
) -> Refusal | None:
    """What is wrong with where an ability is aimed."""
    rule = ability.rule or None
    if ability.target == "self":
        misaimed = point or target not in (None, figure)
        return Refusal(f"{figure.name} can use that only on itself", rule) if misaimed else None
    if ability.target == "point":
        if point is None:
            return Refusal("that is aimed at a point: give `at`", rule)
        gap = field.table.gap_to(figure.id, point)
    elif target is None:
        return Refusal("that is aimed at a figure: give `target`", rule)
    else:
        gap = field.table.gap_to(figure.id, target.at, field.profile(target).radius)
        if objection := _why_not_on(field, figure, ability, target, gap):
            return Refusal(objection, rule)
    if gap > ability.reach:
        return Refusal(f"that is {gap:g} steps away, and the reach is {ability.reach:g}", rule)
    if ability.target != "friend" and gap > (seen := sight(field, figure)):
        return Refusal(f"that is {gap:g} steps away, and {figure.name} sees only {seen:g}", rule)
    if target and ability.target == "enemy" and gap > (near := hidden_beyond(field, target)):
        return Refusal(f"{target.name} is hidden from beyond {near:g} steps", rule)
    if _heals_nobody(field, ability, Cause("", figure, target, point)):
        return Refusal("that would be wasted at full health", rule)
    return None


def targets_of(field: Battlefield, figure: Figure, ability: Ability) -> list[Figure]:
    """The figures that an ability could be aimed at now."""
    if ability.target in ("self", "point"):
        return []
    return [
        it for it in field.figures.values() if not why_not_aim(field, figure, ability, it, None)
    ]


def use(field: Battlefield, step: Step, side: str, order: Use) -> None:
    figure = field.commanded(side, order.figure)
    known = abilities_of(field, figure)
    if order.ability not in known:
        raise unknown(f"ability of {figure.name}", order.ability, known)
    ability = known[order.ability]
    free = is_free(field, figure, ability, order.free)
    if order.free and not free:
        raise Refusal(f"{figure.name} has no free spell ready", "E8")
    target = field.named(order.target) if order.target else None
    point = order.at
    if ability.target == "point":
        point, target = point or (target.at if target else None), None
    if point:
        check_on_table(field, point)
    insist(why_not_ready(field, figure, order.ability, free))
    insist(why_not_aim(field, figure, ability, target, point))
    carry_out(
        field,
        step,
        figure,
        order.ability,
        free,
        target,
        point if ability.target == "point" else None,
    )


def spend(field: Battlefield, figure: Figure, key: str, free: bool) -> None:
    """Take an ability's mana, action and use."""
    ability = abilities_of(field, figure)[key]
    state = field.state
    if free:
        ready = state.round + (free_spell_interval(field, figure) or 1)
        state.usage[figure.id + _FREE_SPELL] = Usage(0, ready)
    else:
        figure.mana -= ability.mana
        if ability.action:
            spend_action(figure)
    # What takes no action is still once a turn, or a turn could go on for ever.
    cooldown = ability.cooldown or (0 if ability.action else 1)
    if cooldown or ability.uses:
        usage_key = _usage_key(figure, key, ability)
        times = state.usage.get(usage_key, _UNUSED).times + 1
        state.usage[usage_key] = Usage(times, state.round + cooldown)


def carry_out(
    field: Battlefield,
    step: Step,
    figure: Figure,
    key: str,
    free: bool,
    target: Figure | None,
    point: Point | None,
) -> None:
    """Pay for an ability that has been checked, and do it."""
    spend(field, figure, key, free)
    take_effect(field, step, figure, key, target, point, free)


def take_effect(
    field: Battlefield,
    step: Step,
    figure: Figure,
    key: str,
    target: Figure | None,
    point: Point | None,
    free: bool = False,
) -> None:
    ability, state = abilities_of(field, figure)[key], field.state
    name, is_spell = ability_name(key, ability), isinstance(ability, Spell)
    event = AbilityEvent(
        type="ability",
        figure=figure.id,
        ability=key,
        name=name,
        spell=is_spell,
        free=free,
        target=target.id if target else None,
        at=list(point) if point else None,
    )
    for it in reversed(ability.do):  # Its first action has the last word.
        if it.kind:
            event["kind"] = it.kind
        if it.within is not None and it.who != "self" and not it.at:
            event["sweep"] = {"within": it.within, "cone": it.cone, "line": it.line}
    step.emit(event)
    if ability.coins and figure.side:
        pay(step, state.sides[figure.side], -ability.coins, name)
    if (item := _item_with(field, figure, key)) and field.codex.items[item].is_instrument:
        deeds.note_aid(figure)
        senses.make_noise(field, step, figure, "instrument")
    piece = lasting_piece(field, figure, key)
    spent = 1 + dict(piece.counters).get(uses_key(key), 0) if piece else 0
    if piece:
        mark_piece(field, figure, piece, uses_key(key), spent)
    encounter = meeting(field, figure, target) if target else None
    perform(
        field,
        step,
        ability.do,
        Cause(name, figure, target, point, spell=is_spell, encounter=encounter),
    )
    if ability.coins and figure.side and target:
        senses.bribe(field, step, figure.side, target, ability.coins)
    if piece and spent >= (ability.uses or 0):
        use_up(field, step, figure, piece.item)
    resolve(field, step)


def lasting_piece(field: Battlefield, figure: Figure, key: str) -> Held | None:
    """The piece that counts an ability's uses, if they last from battle to battle."""
    if abilities_of(field, figure)[key].lasts == "battle":
        return None
    item = _item_with(field, figure, key)
    return piece_of(field, figure, item) if item else None


def _item_with(field: Battlefield, figure: Figure, key: str) -> str | None:
    """The item that gives a figure an ability, if one does."""
    ability, items = abilities_of(field, figure)[key], items_of(field, figure)
    return next((it for it in items if field.codex.items[it].abilities.get(key) is ability), None)


def uses_left(field: Battlefield, figure: Figure, key: str) -> int:
    """Of an ability that has `uses`."""
    ability = abilities_of(field, figure)[key]
    if piece := lasting_piece(field, figure, key):
        spent = dict(piece.counters).get(uses_key(key), 0)
    else:
        spent = field.state.usage.get(_usage_key(figure, key, ability), _UNUSED).times
    return max(0, (ability.uses or 0) - spent)


def _heals_nobody(field: Battlefield, ability: Ability, deed: Cause) -> bool:
    """Whether it does nothing but heal, and nobody that it would reach is hurt (E6)."""
    if not all(action.heal for action in ability.do):
        return False
    if field.referee and any(action.within is not None for action in ability.do):
        return False  # Who stands in an area is not known until the referee is asked.
    reached = (it for action in ability.do for it in recipients(field, action, deed))
    return all(it.health >= field.profile(it).health for it in reached)


def _usage_key(figure: Figure, key: str, ability: Ability) -> str:
    return key if ability.shared else f"{figure.id}/{key}"


def _why_not_on(
    field: Battlefield, figure: Figure, ability: Ability, target: Figure, gap: float
) -> str | None:
    if ability.target == "fallen-friend":
        if target.presence != "fallen":
            return f"{target.name} has not fallen"
        if target.side is not None and field.state.sides[target.side].out:
            return f"{target.name}'s side has left the table"
    elif target.presence != "standing":
        return f"{target.name} is not on the table"
    if field.are_enemies(figure, target) != (ability.target == "enemy"):
        return f"{target.name} is not {'an enemy' if ability.target == 'enemy' else 'a friend'}"
    if ability.target != "enemy" and target is not figure and field.is_keeper(target):
        return f"{target.name} takes no help from the side that it serves"
    encounter = Encounter(field.tags(figure), gap)
    if not holds(ability.target_when, facts_of(field, target), field.option_text, encounter):
        return f"it has no effect on {target.name}"
    in_view = ability.needs_sight and target.presence == "standing" and target is not figure
    if in_view and (blocker := sight_blocker(field, figure, target)):
        return f"{blocker} hides {target.name}"
    return None
