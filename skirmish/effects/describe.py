"""Effects in plain words, made from their data so that the two cannot disagree."""

from collections.abc import Sequence

from skirmish.effects.circumstances import circumstances
from skirmish.effects.clauses import Words, how_many_times, times_a_battle
from skirmish.effects.phrases import Who, exceptions, kind
from skirmish.effects.vocabulary import Ability, Action, Effects, Modifier
from skirmish.packs import Content
from skirmish.text.words import counted, listed, titled, with_article

_TARGETS = {"friend": "a friend", "enemy": "an enemy", "fallen-friend": "a fallen friend"}
_OTHER_USERS = {"enemies": "only enemies can use it", "everyone": "any figure can use it"}


def describe(effects: Effects, content: Content, holder: str = "the figure") -> list[str]:
    """A line for each weapon, ability, modifier and trigger, drawbacks last."""
    words = Words(content, Who(holder), ground=effects.ground)
    lines = [(False, _sentence(each)) for each in words.weapons(effects)]
    lines += [
        (False, f"{each.name or titled(key)}: {describe_ability(each, content)}")
        for key, each in effects.abilities.items()
    ]
    for modifier in effects.modifiers:
        label = f"{modifier.label}: " if modifier.label else ""
        lines.append((_is_drawback(modifier), label + _sentence(words.modifier(modifier))))
    lines += [
        (each.event in ("fall", "pick-up"), _sentence(words.trigger(each)))
        for each in effects.triggers
    ]
    return [text for _, text in sorted(lines, key=lambda line: line[0])]


def describe_ability(ability: Ability, content: Content) -> str:
    """What it does, what it costs, and how often."""
    words = Words(content, Who("the user"), title=ability.name)
    target = Who(_TARGETS.get(ability.target, "the user"))
    centre = {"point": " of a chosen point", "self": ""}.get(ability.target, f" of {target.name}")
    sentences = [words.actions(ability.do, target, centre), _price(ability), _how_often(ability)]
    sentences.append(_OTHER_USERS.get(ability.who, ""))
    for when, only, never in (
        (ability.target_when, "works only on", "does not work on"),
        (ability.when, "can be used only by", "cannot be used by"),
    ):
        if when is None:
            continue
        sort, moment = kind(when, content), circumstances(when, content)
        if sort or moment:
            sentences.append(f"{only} {with_article(sort or 'figure')}{moment}")
        if barred := exceptions(when, content):
            sentences.append(f"{never} {barred}")
    return " ".join(_sentence(each) for each in sentences if each)


def describe_actions(actions: Sequence[Action], content: Content, doer: str) -> str:
    """What a figure's doing these to itself comes to."""
    return _sentence(Words(content, Who(doer)).actions(actions, Who(doer), ""))


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _is_drawback(modifier: Modifier) -> bool:
    hinders = modifier.add < 0 or any(it.startswith("cannot") for it in modifier.traits)
    hinders |= modifier.sight is not None or any(it > 1 for it in modifier.takes.values())
    return hinders != (modifier.who == "enemies")


def _price(ability: Ability) -> str:
    costs = [f"{ability.mana} mana"] * bool(ability.mana)
    costs += [counted(ability.coins, "coin")] * bool(ability.coins) + ["an action"] * ability.action
    price = f"costs {listed(costs)}" if costs else "takes no action"
    price += " but no action" * (bool(costs) and not ability.action)
    if ability.target == "self":
        return price
    sight = " in line of sight" * ability.needs_sight
    return f"{price}, and reaches {counted(ability.reach, 'step')}{sight}"


def _how_often(ability: Ability) -> str:
    limits = []
    if ability.uses and ability.lasts == "campaign":
        limits.append(f"{how_many_times(ability.uses)} in all before it is used up")
    elif ability.uses:
        limits.append(times_a_battle(ability.uses))
    if (ability.cooldown or 1) > 1:
        limits.append(f"once every {ability.cooldown} turns")
    elif ability.uses != 1 and (ability.cooldown or not ability.action):
        limits.append("once a turn")
    user = "can be used"
    if ability.who == "army":
        user = "the army can use it" if ability.shared else "each figure can use it"
    return f"{user} {', at most '.join(limits)}" if limits else ""
